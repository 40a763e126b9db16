// What a change has by way of pull requests: its own, those that a merge queue holds, or the one that it merged.
import { unlessUnreadable } from '../../model/input-error.js';
import { memo, once } from '../../model/once.js';
import type { Change } from '../host.js';
import { within } from '../paths.js';
import { discussionsIn, mergeOf } from '../thread.js';
import { type Api, cannotRead } from './api.js';
import { filesOfPullRequest } from './changed-files.js';
import type { Origin } from './earlier-runs.js';
import type { Event } from './event.js';
import { fetchPullRequest, mergedBy } from './pull-request.js';
import type { Queue } from './queue.js';
import { readThread } from './thread.js';

type FromPullRequests = Pick<Change, 'labels' | 'discussions' | 'merged' | 'bringEarlierRuns'>;

interface Place {
  root: string;
  folder: string;
  queue?: Queue;
  /** With one, only that comment's memory counts. */
  marker?: string;
}

const cannotReadLabels = cannotRead(
  "the pull request's labels, which choose the rule",
  'Give the job `pull-requests: read`.',
);

export function pullRequestsOf(api: Api, event: Event, { root, folder, queue, marker }: Place): FromPullRequests {
  const queued = queue?.entries ?? [];
  const numbers = queue ? queued.map(({ number }) => number) : [event.pullRequest ?? []].flat();
  const merge = memo(async (commit: string) => (event.isToRecord ? mergedBy(api, commit) : undefined));

  async function origins(): Promise<Origin[]> {
    const pulls = [
      await merge(event.sha),
      ...(await Promise.all(queued.map(({ number }) => fetchPullRequest(api, number)))),
    ];
    // The queue's commit is the one that the default branch gets, and its run began with the pull request's outcomes.
    const inQueue = event.isToRecord ? [event.sha] : queued.map(({ commit }) => commit);
    return [
      ...inQueue.map((commit): Origin => ({ commit, event: 'merge_group' })),
      ...pulls.flatMap((pull): Origin[] => (pull ? [{ commit: pull.head.sha, event: 'pull_request' }] : [])),
    ];
  }

  return {
    async labels(paths) {
      const wanted = new Set(paths?.map(within(folder).toRoot));
      const labels: string[] = [];
      for (const number of numbers) {
        const pull = await fetchPullRequest(api, number).catch(cannotReadLabels);
        const files =
          numbers.length > 1 && wanted.size > 0 && (await filesOfPullRequest(api, number).catch(cannotReadLabels));
        if (!files || files.some((path) => wanted.has(path)))
          labels.push(...(pull.labels ?? []).map(({ name }) => name));
      }
      return labels;
    },
    discussions: once(async () => {
      const threads = await Promise.all(numbers.map((number) => readThread(api, number))).catch(unlessUnreadable(null));
      // A queue may be checked by another workflow than its pull requests were. Then no comment has its marker, and all count.
      const hasOwnComment = !queue || threads?.some(({ comments }) => comments.some((own) => own.marker === marker));
      return threads?.flatMap((thread) => discussionsIn(thread, hasOwnComment ? marker : undefined)) ?? null;
    }),
    merged: (commit) =>
      merge(commit)
        .then(async (pull) => pull && mergeOf(pull.number, pull.html_url, await readThread(api, pull.number)))
        .catch(unlessUnreadable(undefined)),
    async bringEarlierRuns(version) {
      const { bringEarlierRuns } = await import('./earlier-runs.js');
      await bringEarlierRuns(api, event.workflow, origins, root, queue ? undefined : version);
    },
  };
}
