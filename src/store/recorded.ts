// Which records are a commit's own.
import type { Commit } from '../hosts/host.js';
import { fixedPart } from '../hosts/paths.js';
import { unlessUnreadable } from '../model/input-error.js';
import { differingPart, type Part, versionId } from '../model/version.js';
import type { Plan } from '../settings/plan.js';
import { earlierRecordName } from '../version/earlier-names.js';
import { isWanted } from '../version/parts.js';
import { ownVersion, planAt, type Review, versionIn } from '../version/review.js';
import type { StoredRecord } from './records.js';

/** Past these, a check would spend too many of GitHub's requests on history. */
export const MOST_COMMITS = 20;
const MOST_PATHS = 16;

/**
 * The newest record of a commit's version. One from before the default branch last changed version is not the commit's
 * own, even if a revert brought that version back, as the model may have drifted. A release stands for itself.
 */
export async function recordOf(
  review: Review,
  records: readonly StoredRecord[],
  tree: Commit,
  isRelease = false,
): Promise<StoredRecord | undefined> {
  if (records.length === 0) return undefined;
  const newestUnder = async (plan: Plan): Promise<StoredRecord | undefined> => {
    const identified = await versionIn(review, tree, plan);
    const earlier = records.some(({ project }) => !project) && (await earlierRecordName(identified, plan));
    return records.findLast(({ version }) => version === versionId(identified.version) || version === earlier);
  };
  const isUnderThisPlan = review.planSource?.commit === tree.commit;
  // A release is looked up under its own plan first. Under today's, it would match a later commit that changed only the command.
  const record =
    (isRelease && review.release ? await newestUnder(await planAt(review, tree)) : undefined) ??
    (await newestUnder(review.plan)) ??
    (isUnderThisPlan ? undefined : await newestUnder(await planAt(review, tree)));
  if (!record || isRelease || record.commit === tree.commit) return record;
  const hasChanged = await changedVersion(review, record.commit, tree).catch(unlessUnreadable(undefined));
  // If the history cannot be read, take any later record to mean that the version changed in between.
  return (hasChanged ?? record !== records.at(-1)) ? undefined : record;
}

/** Whether any commit between two changed the version. Undefined if there are too many to look at. */
async function changedVersion(review: Review, since: string, tree: Commit): Promise<boolean | undefined> {
  const commits = await commitsTouching(review, since, tree);
  if (commits.length > MOST_COMMITS) return undefined;
  for (const commit of commits) if (await partChangedBy(review, commit)) return true;
  return false;
}

/** The commits after `since` that touched the plan, the files of the tree's version or `more`, newest first for each path. */
export async function commitsTouching(
  review: Review,
  since: string,
  tree: Commit,
  more: readonly string[] = [],
): Promise<string[]> {
  const { change, planSource } = review;
  const { defence, evaluation, environment } = (await versionIn(review, tree)).parts;
  const globs = [defence, evaluation, environment].flatMap((part) => part.globs.filter(isWanted));
  const paths = [...new Set([...[...globs, ...more].map(fixedPart), planSource?.path ?? []].flat())];
  const commits = new Set<string>();
  for (const path of paths.length > MOST_PATHS || paths.includes('.') ? ['.'] : paths)
    for (const commit of await change.history(tree.commit, path, since)) commits.add(commit);
  return [...commits];
}

/** A part of the version that a commit changed, if any: the evaluation or the method, before the others. */
export async function partChangedBy(review: Review, commit: string): Promise<Part | undefined> {
  const [parent] = await review.change.parents(commit);
  if (!parent) return undefined;
  const [was, now] = [await ownVersion(review, parent), await ownVersion(review, commit)];
  return differingPart({ evaluation: was.evaluation, method: was.method }, now) ?? differingPart(was, now);
}
