// What a change has by way of pull requests: its own, those that a merge queue holds, or the one that it merged.
import { InputError, unlessUnreadable } from '../../model/input-error.js';
import { once } from '../../model/once.js';
import type { Change } from '../host.js';
import { within } from '../paths.js';
import { discussionsIn, mergeOf } from '../thread.js';
import { type Api, ApiError } from './api.js';
import { filesOfPullRequest } from './changed-files.js';
import type { Origin } from './earlier-runs.js';
import type { Event } from './event.js';
import { fetchPullRequest, mergedBy } from './pull-request.js';
import { entriesSince, type QueueEntry } from './queue.js';
import { readThread } from './thread.js';

type Said = Pick<Change, 'labels' | 'discussions' | 'merged' | 'bringEarlierRuns'>;

/** With a `marker`, only that comment's memory counts. */
export function pullRequestsOf(
  api: Api,
  event: Event,
  { base, files, folder }: Pick<Change, 'base' | 'files' | 'folder'>,
  marker?: string,
): Said {
  const isQueued = event.name === 'merge_group';
  const entries = once(async (): Promise<QueueEntry[]> => {
    if (isQueued) return entriesSince(api, event, (await base()).commit);
    return event.pullRequest === undefined ? [] : [{ number: event.pullRequest, commit: event.head }];
  });
  const merge = once(async () => (event.isToRecord ? mergedBy(api, event.sha) : undefined));

  async function origins(): Promise<Origin[]> {
    const queued = isQueued ? await entries() : [];
    const pulls = [await merge(), ...(await Promise.all(queued.map(({ number }) => fetchPullRequest(api, number))))];
    // The queue's commit is the one that the default branch gets, and its run began with the pull request's outcomes.
    const inQueue = event.isToRecord ? [event.sha] : queued.map(({ commit }) => commit);
    return [
      ...inQueue.map((commit): Origin => ({ commit, event: 'merge_group' })),
      ...pulls.flatMap((pull): Origin[] => (pull ? [{ commit: pull.head.sha, event: 'pull_request' }] : [])),
    ];
  }

  return {
    async labels(paths) {
      const all = await entries();
      const wanted = new Set(paths?.map(within(folder()).toRoot));
      const labels: string[] = [];
      for (const { number } of all) {
        const pull = await fetchPullRequest(api, number).catch(cannotReadLabels);
        const own =
          all.length > 1 && wanted.size > 0 && (await filesOfPullRequest(api, number).catch(cannotReadLabels));
        if (!own || own.some((path) => wanted.has(path))) labels.push(...(pull.labels ?? []).map(({ name }) => name));
      }
      return labels;
    },
    discussions: once(async () => {
      const threads = await entries()
        .then((all) => Promise.all(all.map(({ number }) => readThread(api, number))))
        .catch(unlessUnreadable(null));
      // A queue may be checked by another workflow than its pull requests were.
      const isKnown = !isQueued || threads?.some(({ comments }) => comments.some((own) => own.marker === marker));
      return threads?.flatMap((thread) => discussionsIn(thread, isKnown ? marker : undefined)) ?? null;
    }),
    merged: () =>
      merge()
        .then(async (pull) => pull && mergeOf(pull.number, pull.html_url, await readThread(api, pull.number)))
        .catch(unlessUnreadable(undefined)),
    async bringEarlierRuns(version) {
      const { bringEarlierRuns } = await import('./earlier-runs.js');
      await bringEarlierRuns(api, event.workflow, origins, files.root, isQueued ? undefined : version);
    },
  };
}

function cannotReadLabels(error: unknown): never {
  if (!(error instanceof ApiError)) throw error;
  throw new InputError(
    `Could not read the pull request's labels, which choose the rule: ${error.message}. ${error.isDenied ? 'Give the job `pull-requests: read`.' : 'Run the job again.'}`,
  );
}
