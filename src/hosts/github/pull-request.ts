import type { Api } from './api.js';
import { type Event, freshBase } from './event.js';

export interface PullRequest {
  number: number;
  html_url: string;
  merged_at: string | null;
  head: { sha: string };
  base: { ref: string; sha: string };
  labels?: { name: string }[];
  changed_files?: number;
}

/** The pull request as it is now. A run that is started again gets its first payload, whose labels may be out of date. */
export function fetchPullRequest(api: Api, number: number): Promise<PullRequest> {
  return api.get<PullRequest>('pulls/{number}', { number }, (pull) => pull.head.sha);
}

/** The pull request that brought a commit to the default branch. */
export async function mergedBy(api: Api, commit: string): Promise<PullRequest | undefined> {
  const pulls = await api.list<PullRequest>('commits/{commit}/pulls', { commit }, 100);
  return pulls.find((pull) => pull.merged_at !== null);
}

/** The 300 that were updated last, into one branch or into any. */
export function openPullRequests(api: Api, base?: string): Promise<PullRequest[]> {
  return api.list<PullRequest>('pulls', { state: 'open', base, sort: 'updated', direction: 'desc' }, 300);
}

/** A `workflow_run` for a fork does not name its pull request, so it is looked for by its head commit. */
export async function withPullRequest(api: Api, event: Event): Promise<Event> {
  if (event.name !== 'workflow_run' || event.pullRequest !== undefined) return event;
  const own = (await openPullRequests(api)).find((pull) => pull.head.sha === event.head);
  return own ? { ...event, pullRequest: own.number, base: freshBase(own.base), target: own.base.ref } : event;
}
