import { InputError, unlessUnreadable } from '../../model/input-error.js';
import { memo, once } from '../../model/once.js';
import { whyFailed } from '../api-error.js';
import type { Change, Host } from '../host.js';
import { type LocalChange, localGit } from '../local/change.js';
import { discussionsIn, mergeOf } from '../thread.js';
import type { GitLabApi } from './api.js';
import { readNotes } from './notes.js';
import type { Pipeline } from './pipeline.js';

/** A newer pipeline has the older ones' outcomes from the cache, unless it was cancelled before it evaluated. */
const MOST_PIPELINES = 5;

interface ApiRequest {
  iid: number;
  state: string;
  web_url: string;
  source_project_id: number;
  target_project_id: number;
}

export interface GitLabOptions extends LocalChange {
  /** That of the job's note, if it keeps one. Only that note's memory then counts. */
  marker?: string;
  say(sentence: string): void;
}

/** Local git, with what GitLab's variables and API add to it. What was given as flags comes first. */
export function gitLab(pipeline: Pipeline, options: GitLabOptions): Host {
  const { request, api } = pipeline;
  // A merged-results pipeline runs on a merge with the target's tip. The older fork would credit it with that tip's gains.
  const usesPipelineBase = request && (options.base === undefined || options.base === request.fork);
  const base = usesPipelineBase ? (request.mergedWith ?? request.fork) : options.base;
  const local = localGit({ base, labels: options.labels ?? request?.labels, target: request?.target });
  return async (root) => ({ ...(await local(root)), ...(api && fromApi(api, pipeline, options, root)) });
}

function fromApi(
  api: GitLabApi,
  { request, commit, job }: Pipeline,
  { marker, say }: GitLabOptions,
  root: string,
): Partial<Change> {
  if (request)
    return {
      discussions: once(() =>
        readNotes(api, request.iid).then((thread) => discussionsIn(thread, marker), unlessUnreadable(null)),
      ),
    };
  const merge = memo(async (sha: string) =>
    (await api.get<ApiRequest[]>(`repository/commits/${sha}/merge_requests`)).find(({ state }) => state === 'merged'),
  );
  return {
    merged: (sha) =>
      merge(sha)
        .then(async (found) => found && mergeOf(found.iid, found.web_url, await readNotes(api, found.iid)))
        .catch(unlessUnreadable(undefined)),
    async bringEarlierRuns(version) {
      try {
        const merged = await merge(commit);
        const { unpackKept } = await import('../kept-archive.js');
        if (merged && (await unpackKept(await newestOutcomes(api, merged, job), root, version)) > 0)
          say("Took the outcomes that the merge request's pipeline made.");
      } catch (error) {
        say(`Earlier outcomes could not be reused. ${whyFailed(error)}`);
      }
    },
  };
}

/** The artifacts of the job with this name, in the newest of a merge request's pipelines that has them. */
async function newestOutcomes(api: GitLabApi, request: ApiRequest, job: string): Promise<string[]> {
  if (request.source_project_id !== request.target_project_id) throw new InputError('They were made for a fork.');
  const pipelines = await api.get<{ id: number }[]>(`merge_requests/${request.iid}/pipelines`);
  for (const { id } of pipelines.sort((a, b) => b.id - a.id).slice(0, MOST_PIPELINES)) {
    const jobs = await api.get<{ id: number; name: string; artifacts_file?: object }[]>(
      `pipelines/${id}/jobs?per_page=100`,
    );
    const found = jobs.find((own) => own.name === job && own.artifacts_file);
    if (found) return [await api.download(`jobs/${found.id}/artifacts`)];
  }
  throw new InputError("The merge request's artifacts have expired, or there were none.");
}
