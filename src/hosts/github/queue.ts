// A merge queue's commit holds every entry ahead of its own, and the queue may merge them all on this one verdict.
import { quote } from '../../model/quote.js';
import type { Api } from './api.js';
import { cannotRead } from './api-tree.js';
import { compare } from './changed-files.js';
import { type Event, queuedPullRequest } from './event.js';

export interface QueueEntry {
  number: number;
  /** The queue's commit for it. */
  commit: string;
}

/** The entries that the head holds and `base` lacks, the head's own first. */
export async function entriesSince(api: Api, event: Event, base: string): Promise<QueueEntry[]> {
  const own = event.pullRequest === undefined ? [] : [{ number: event.pullRequest, commit: event.head }];
  if (base === event.base) return own;
  const [{ commits }, refs] = await Promise.all([
    compare(api, base, event.base as string),
    api.get<{ ref: string; object: { sha: string } }[]>(
      'git/matching-refs/{ref}',
      { ref: `heads/gh-readonly-queue/${event.target}/` },
      Array.isArray,
    ),
  ]).catch(cannotRead(`the merge queue of ${quote(event.target as string)}`));
  const ahead = commits.toReversed().flatMap(({ sha: commit }) => {
    const number = queuedPullRequest(refs.find(({ object }) => object.sha === commit)?.ref ?? '');
    return number === undefined ? [] : [{ number, commit }];
  });
  return [...own, ...ahead];
}
