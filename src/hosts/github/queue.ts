// A merge queue's commit holds every entry ahead of its own, and the queue may merge them all on this one verdict.
import { unlessUnreadable } from '../../model/input-error.js';
import { quote } from '../../model/quote.js';
import { type Api, cannotRead } from './api.js';
import { compare } from './changed-files.js';
import { type CommitReader, forkPoint } from './commits.js';
import { type Event, queuedPullRequest } from './event.js';
import { mergedBy } from './pull-request.js';

export interface QueueEntry {
  number: number;
  /** The queue's commit for it. */
  commit: string;
}

export interface Queue {
  /** The target branch's tip when the head was made. The payload's base is the entry before, which may have failed. */
  base: string;
  /** Those that the head holds and `base` lacks, the head's own first. */
  entries: QueueEntry[];
}

export async function readQueue(api: Api, event: Event, commitOf: CommitReader): Promise<Queue> {
  const { head, pullRequest, base: before = head, target = '' } = event;
  const entries = pullRequest === undefined ? [] : [{ number: pullRequest, commit: head }];
  let base = await forkPoint(api, target, before);
  if (base !== before) {
    const [{ commits }, queued] = await Promise.all([compare(api, base, before), entriesOf(api, target)]).catch(
      cannotRead(`the merge queue of ${quote(target)}`),
    );
    entries.push(...commits.toReversed().flatMap(({ sha }) => queued.filter(({ commit }) => commit === sha)));
  }
  // Entries merge while this one is evaluated. They have no record yet, and the check must have the base that `evaluate` had.
  const made = Date.parse((await commitOf(head)).commit.committer.date);
  for (;;) {
    const pull = await mergedBy(api, base).catch(unlessUnreadable(undefined));
    if (!pull || Date.parse(pull.merged_at as string) <= made) return { base, entries };
    if (!entries.some(({ number }) => number === pull.number)) entries.push({ number: pull.number, commit: base });
    base = (await commitOf(base)).parents[0].sha;
  }
}

/** The entries that have a branch in the queue now. */
export async function entriesOf(api: Api, target: string): Promise<QueueEntry[]> {
  const refs = await api.get<{ ref: string; object: { sha: string } }[]>(
    'git/matching-refs/{ref}',
    { ref: `heads/gh-readonly-queue/${target}/` },
    Array.isArray,
  );
  return refs.flatMap(({ ref, object }) => {
    const number = queuedPullRequest(ref);
    return number === undefined ? [] : [{ number, commit: object.sha }];
  });
}
