// What a change that is to be merged does to the base's version.
import type { Proposal, Touched } from '../gate/evidence.js';
import type { Commit } from '../hosts/host.js';
import { matcher, treePath } from '../hosts/paths.js';
import { differingPart, type Part } from '../model/version.js';
import { hashOfPart } from '../version/identify.js';
import { isLockFile, memberOf } from '../version/parts.js';
import { differInMethod, type Review, versionIn } from '../version/review.js';
import type { Store } from './store.js';

export async function proposalOf({ review, records }: Store): Promise<Proposal> {
  const { change } = review;
  const [base, head, changed] = await Promise.all([review.base(), review.head(), change.changedFiles?.()]);
  const unmatchedIn = (part: 'defence' | 'evaluation'): string[] =>
    head.parts[part].unmatched.filter((entry) => base.parts[part].unmatched.includes(entry));
  const touched = changed && (await touchedBy(review, changed));
  return {
    base: base.version,
    head: head.version,
    touched,
    hasRecords: Boolean(touched?.evaluation.length) && (await records()).length > 0,
    unmatched: { defence: unmatchedIn('defence'), evaluation: unmatchedIn('evaluation') },
    isDefenceNamed: base.parts.isDefenceNamed,
    isBehind: false,
    isQueued: change.job?.trigger === 'queue',
  };
}

async function touchedBy(review: Review, all: string[]): Promise<Touched> {
  const [base, head] = [await review.base(), await review.head()];
  const inTree = (path: string): string => treePath(path, head.tree.root);
  const inPart = async (part: 'defence' | 'evaluation'): Promise<string[]> => {
    const [wasIn, isIn] = [await memberOf(base.parts[part]), await memberOf(head.parts[part])];
    return all.filter((path) => wasIn(path) || isIn(path));
  };
  return {
    all,
    defence: await inPart('defence'),
    evaluation: await inPart('evaluation'),
    outcomes: all.filter(await matcher(head.layout.outcomePaths.map(inTree))),
    isOnlyPlan: all.length === 1 && all[0] === inTree(review.planSource?.path ?? ''),
    isOnlyLocks: all.every(isLockFile),
  };
}

/** Whether the head is a test merge that brings edits to the defence which the change's own branch lacks. */
export async function isBehind(review: Review): Promise<boolean> {
  const { change } = review;
  const [head, commit] = [await review.head(), await change.head()];
  const [first, second] = commit ? await change.parents(commit) : [];
  if (!second || first !== (await change.base()).commit) return false;
  return (await hashOfPart(change.open(second), head.parts.defence)) !== head.version.defence;
}

/** The part in which the target branch's version now differs from the base's. */
export async function movedPart(review: Review): Promise<Part | undefined> {
  const base = await review.base();
  // Without `defence-paths` every merge changes the version, and without `evaluate` the author could not cheaply catch up.
  if (!base.parts.isDefenceNamed && review.plan.evaluate === undefined) return undefined;
  for (const tree of (await review.change.otherBases?.()) ?? []) {
    const part = differingPart((await versionIn(review, tree)).version, base.version);
    if (part) return part;
    if (await differInMethod(review, (base.tree as Commit).commit, tree.commit)) return 'method';
  }
  return undefined;
}
