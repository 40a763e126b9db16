// Commits, their history and the change's base, as GitHub's API tells of them.
import { memo } from '../../model/once.js';
import { quote } from '../../model/quote.js';
import type { Change } from '../host.js';
import { MOST_COMMITS } from '../local/git.js';
import { type Api, cannotRead } from './api.js';
import { compare } from './changed-files.js';
import type { Event } from './event.js';

interface ApiCommit {
  sha: string;
  parents: { sha: string }[];
  commit: { committer: { date: string } };
}

export type CommitReader = (ref: string) => Promise<ApiCommit>;

export function commitReader(api: Api): CommitReader {
  const isWhole = ({ sha, parents }: ApiCommit): unknown => sha && Array.isArray(parents);
  return memo((ref: string) => api.get('commits/{ref}', { ref, per_page: 1 }, isWhole));
}

export function historyReader(api: Api): Change['history'] {
  const whole = memo((sha: string, path: string) =>
    api
      .list<ApiCommit>('commits', { sha, ...(path === '.' ? {} : { path }) }, MOST_COMMITS)
      .then((commits) => commits.map((commit) => commit.sha), cannotRead(`the history of ${quote(path)}`)),
  );
  // One comparison serves every path, unless it is too long to list.
  const between = memo(async (since: string, sha: string) => {
    const { commits, total_commits: total } = await compare(api, since, sha).catch(
      cannotRead(`the history of ${quote(sha)}`),
    );
    return commits.length < total ? undefined : commits.map((commit) => commit.sha);
  });
  return async (sha, path, since) => {
    if (since === undefined) return whole(sha, path);
    const newer = await between(since, sha);
    if (newer) return newer.length === 0 ? [] : (await whole(sha, path)).filter((commit) => newer.includes(commit));
    const older = await whole(since, path);
    return (await whole(sha, path)).filter((commit) => !older.includes(commit));
  };
}

/** The newest commit that both have. */
export async function forkPoint(api: Api, base: string, head: string): Promise<string> {
  return (await compare(api, base, head).catch(cannotRead(`the history of ${quote(base)}`))).merge_base_commit.sha;
}

export async function findBase(api: Api, event: Event, commitOf: CommitReader): Promise<string> {
  if (event.pullRequest !== undefined && !event.runsOnDefaultBranch && event.sha !== event.head) {
    // The payload's base can be hours old. The test merge's first parent is what the change was merged with.
    const { parents } = await commitOf(event.sha);
    if (parents.length > 1) return parents[0].sha;
  }
  if (event.base !== undefined) return event.base;
  if (event.target !== undefined) {
    const fork = await forkPoint(api, event.target, event.head);
    if (fork !== event.head) return fork;
  }
  // A repository's first commit has nothing before it but itself.
  return (await commitOf(event.head)).parents[0]?.sha ?? event.head;
}
