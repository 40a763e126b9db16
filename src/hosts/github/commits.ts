// Commits, their history and the change's base, as GitHub's API tells of them.
import { quote } from '../../model/quote.js';
import { MOST_COMMITS } from '../local/git.js';
import type { Api } from './api.js';
import { cannotRead } from './api-tree.js';
import { compare } from './changed-files.js';
import type { Event } from './event.js';

interface ApiCommit {
  sha: string;
  parents: { sha: string }[];
}

export function commitReader(api: Api): (ref: string) => Promise<ApiCommit> {
  const commits = new Map<string, ApiCommit>();
  return async (ref) => {
    const commit =
      commits.get(ref) ??
      (await api.get<ApiCommit>(
        'commits/{ref}',
        { ref, per_page: 1 },
        (body) => body.sha && Array.isArray(body.parents),
      ));
    commits.set(ref, commit).set(commit.sha, commit);
    return commit;
  };
}

export async function historyOf(api: Api, sha: string, path: string): Promise<string[]> {
  const commits = await api
    .list<ApiCommit>('commits', { sha, ...(path === '.' ? {} : { path }) }, MOST_COMMITS)
    .catch(cannotRead(`the history of ${quote(path)}`));
  return commits.map((commit) => commit.sha);
}

export async function findBase(api: Api, event: Event, commitOf: (ref: string) => Promise<ApiCommit>): Promise<string> {
  if (
    event.pullRequest !== undefined &&
    event.name !== 'merge_group' &&
    !event.runsOnDefaultBranch &&
    event.sha !== event.head
  ) {
    // The payload's base can be hours old. The test merge's first parent is what the change was merged with.
    const { parents } = await commitOf(event.sha);
    if (parents.length > 1) return parents[0].sha;
  }
  if (event.base !== undefined) return event.base;
  if (event.target !== undefined) {
    const { merge_base_commit: fork } = await compare(api, event.target, event.head).catch(
      cannotRead(`the branch ${quote(event.target)}`),
    );
    if (fork.sha !== event.head) return fork.sha;
  }
  // A repository's first commit has nothing before it but itself.
  return (await commitOf(event.head)).parents[0]?.sha ?? event.head;
}
