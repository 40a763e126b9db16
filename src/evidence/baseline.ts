// Where a suite's baseline comes from.

import type { BaselineSource } from '../gate/result.js';
import { findFiles, requireFiles } from '../hosts/find-files.js';
import { type Change, type Commit, treeAt } from '../hosts/host.js';
import { InputError, unlessUnreadable } from '../model/input-error.js';
import { quote, shortCommit } from '../model/quote.js';
import type { FileSet } from '../read/arm.js';
import { namesShowSwap } from '../read/sides.js';
import { type PlannedSuite, resolvePlan } from '../settings/plan.js';
import { type ReadSettings, settingsFor } from '../settings/reading.js';
import type { SuiteSettings } from '../settings/schema.js';
import { areCommitted, asCheckoutOf } from './committed.js';
import { findKept } from './kept.js';
import type { StoredRecord } from './records.js';
import { layoutOf, type Review } from './review.js';
import { loadPlan } from './trusted-plan.js';
import { versionKey, versionOf } from './version.js';

/** Outcomes that could be a suite's baseline. */
export interface Candidate {
  files: FileSet;
  settings: ReadSettings;
  source: BaselineSource;
}

/** The commit that the baseline is read at; undefined for the working tree. */
export function baselineRefOf({ baseline, baselineRef }: SuiteSettings): string | undefined {
  return baselineRef ?? (baseline === undefined ? 'base' : undefined);
}

/**
 * Every baseline that the rule must hold against, if it proves to be of the base's defence. For a change that is to be
 * merged, the base commit's own outcomes come first, whatever the settings name.
 */
export async function findBaselines(review: Review, suite: PlannedSuite): Promise<Candidate[]> {
  const { change, plan } = review;
  const { settings } = suite;
  const ref = baselineRefOf(settings);
  const release = ref !== undefined && ref !== 'base' && (await isTag(change, ref)) ? ref : null;
  const own = change.isGated && release === null ? await ownOutcomes(review, suite, await change.base()) : undefined;
  const namesOnlyBase = change.isGated && ref === 'base' && settings.baseline === undefined;
  const named = namesOnlyBase ? undefined : await namedBaseline(review, suite, ref);
  const found = [own ?? [], named ? { ...named, source: { ...named.source, release } } : []].flat();
  if (found.length > 0 || (plan.records && release === null)) return found;
  if (ref === undefined) await requireFiles(change.files, settings.baseline as string);
  const commit = shortCommit((await treeAt(change, ref ?? 'base')).commit);
  const path = quote(settings.baseline ?? settings.defended);
  throw new InputError(
    release !== null && plan.records
      ? `The release ${quote(release)} has no record, and no ${path}. Check it out, and run \`asr-gate evaluate\` and \`asr-gate record --push\`.`
      : `There is no baseline yet: the commit ${commit} has no ${path}. Run the evaluation without this change and commit its outcomes at that path on the base branch, or set \`baseline\` to a file in this run.`,
  );
}

function isTag(change: Change, ref: string): Promise<boolean> {
  return change.at(`tags/${ref.replace(/^(refs\/)?tags\//, '')}`).then(() => true, unlessUnreadable(false));
}

export function sourceOf(
  kind: BaselineSource['kind'],
  commit: string | null,
  date: string | null = null,
): BaselineSource {
  return { kind, commit, date, release: null };
}

/** What was recorded for a commit's version, or else what it has at the `defended` path. */
async function ownOutcomes(
  review: Review,
  { name, settings }: PlannedSuite,
  tree: Commit,
): Promise<Candidate | undefined> {
  // These outcomes were a defended arm when they were made, so they are read as one.
  const reading = settingsFor('defended', settings);
  const record = await recordFor(review, tree);
  const recorded = (await record?.suites())?.find((suite) => suite.name === name);
  if (record && recorded)
    return { files: recorded.files, settings: reading, source: sourceOf('record', tree.commit, record.date) };
  const files = await findFiles(tree, settings.defended);
  const asNamed = settings.baseline === undefined ? settingsFor('baseline', settings) : reading;
  return files && { files, settings: asNamed, source: sourceOf('committed', tree.commit) };
}

async function recordFor(review: Review, tree: Commit): Promise<StoredRecord | undefined> {
  const records = await review.records();
  if (records.length === 0) return undefined;
  const newestUnder = async (plan: Review['plan']): Promise<StoredRecord | undefined> => {
    const key = versionKey(await versionOf(tree, layoutOf(plan, review.planSource)), plan);
    return records.findLast(({ version }) => version === key);
  };
  const found = await newestUnder(review.plan);
  if (found || (review.change.isGated && tree.commit === (await review.change.base()).commit)) return found;
  // A release was recorded under the plan that its own commit had.
  const older = await loadPlan(tree, review.planSource?.path).catch(unlessUnreadable(undefined));
  return older?.source ? newestUnder(resolvePlan(older.written, {})) : undefined;
}

async function namedBaseline(
  review: Review,
  suite: PlannedSuite,
  ref: string | undefined,
): Promise<Candidate | undefined> {
  const { change, plan } = review;
  const { baseline: path, defended } = suite.settings;
  if (path === undefined) return ownOutcomes(review, suite, await treeAt(change, ref ?? 'base'));
  if (namesShowSwap(path, defended))
    throw new InputError(
      `The names say that the files are swapped: \`baseline\` is ${quote(path)}, and \`defended\` is ${quote(defended)}. Swap them back or, if they are right, rename the files.`,
    );
  const settings = settingsFor('baseline', suite.settings);
  // A pull request gains nothing by editing a baseline, unless the file is also its own outcomes.
  const pinned = ref ?? (change.isGated && path !== defended ? 'base' : undefined);
  if (pinned !== undefined) {
    const tree = await treeAt(change, pinned);
    const files = await findFiles(tree, path);
    if (files) return { files, settings, source: sourceOf('committed', tree.commit) };
    if (ref !== undefined) return undefined;
  }
  const kept = plan.evaluate === undefined ? undefined : await findKept(review, suite.name, 'baseline');
  const files = kept ?? (await findFiles(change.files, path));
  if (!files) return undefined;
  const checkedOut = change.isGated && !kept ? await asCheckoutOf(await change.base(), files) : undefined;
  if (checkedOut) return { files: checkedOut, settings, source: sourceOf('committed', checkedOut.files[0].commit) };
  const isSupplied = change.isGated && path !== defended && (await areCommitted(change, files));
  return { files, settings, source: sourceOf(isSupplied ? 'change' : 'workspace', null) };
}
