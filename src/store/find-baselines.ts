// Where the outcomes that a suite's settings name as its baseline are.
import { findFiles } from '../hosts/find-files.js';
import { isTag, treeAt } from '../hosts/host.js';
import { InputError } from '../model/input-error.js';
import { quote, shortCommit } from '../model/quote.js';
import { namesShowSwap, refuseSwappedFilters } from '../read/sides.js';
import type { PlannedSuite } from '../settings/plan.js';
import { settingsFor } from '../settings/reading.js';
import type { SuiteSettings } from '../settings/schema.js';
import { isOtherEvaluation, type Review } from '../version/review.js';
import { areCommitted, asCheckoutOf } from './committed.js';
import { type Found, sourceOf } from './outcomes.js';
import type { Store } from './store.js';

/** As `SuiteRuns` describes them. */
export interface FoundBaselines {
  own: Found[];
  named: Found[];
  supplied: Found[];
  noBaseline?: InputError;
}

/** The commit that the baseline is read at; undefined for the working tree. */
export function baselineRefOf({ baseline, baselineRef }: SuiteSettings): string | undefined {
  return baselineRef ?? (baseline === undefined ? 'base' : undefined);
}

/** `isEdited` says whether the change touches the file that `baseline` names. */
export async function findBaselines(store: Store, suite: PlannedSuite, isEdited: boolean): Promise<FoundBaselines> {
  const { change, plan } = store.review;
  const { baseline: path, defended } = suite.settings;
  refuseSwappedNames(suite.settings);
  const ref = baselineRefOf(suite.settings);
  const release = ref !== undefined && (await isTag(change, ref)) ? ref : null;
  if (release && (await isOutdated(store.review, release))) return inPlaceOf(release, store, suite);
  // A pull request is compared with the base commit's own outcomes, unless `baseline-ref` names a release. Even then they
  // are needed if it changes the evaluation, to show that the new one finds as much.
  const isNewEvaluation =
    change.isGated && (await store.review.base()).version.evaluation !== (await store.review.head()).version.evaluation;
  const own = change.isGated && (!release || isNewEvaluation) ? await store.runsAt(await change.base(), suite) : [];
  const found: FoundBaselines = { own, named: [], supplied: [] };
  const settings = settingsFor('baseline', suite.settings);
  const isBothArms = path === defended;
  const readAt = ref ?? (change.isGated && !isBothArms ? 'base' : undefined);
  const tree = readAt === undefined ? undefined : await treeAt(change, readAt);

  if (path === undefined) {
    if (tree && !(change.isGated && ref === 'base')) found.named = await store.runsAt(tree, suite, release !== null);
  } else {
    const files = tree && (await findFiles(tree, path));
    if (files) found.named = [{ files, settings, source: sourceOf('committed', tree.commit) }];
    const onDisk = ref === undefined && (!files || isEdited) ? await findFiles(change.files, path) : undefined;
    const checkedOut = onDisk && tree && !files ? await asCheckoutOf(tree, onDisk) : undefined;
    if (checkedOut) found.named = [{ files: checkedOut, settings, source: sourceOf('committed', tree?.commit) }];
    else if (onDisk) {
      const source = sourceOf(tree && (await areCommitted(change, onDisk)) ? 'change' : 'workspace');
      // A file that holds both arms is vouched for as the defended one.
      found.supplied = [{ files: onDisk, settings, source, vouched: isBothArms ? { stamp: {} } : undefined }];
    }
  }
  for (const { source } of found.named) source.release = release;
  if ([...own, ...found.named, ...found.supplied].length > 0 || (plan.records && !release)) return found;
  const missing = quote(path ?? defended);
  const message = !(ref && tree)
    ? `No outcome file is at ${missing}. Check the path, and that the evaluation ran and wrote it.`
    : release && plan.records
      ? `The release ${quote(release)} has no record, and no ${missing}. Check it out, and run \`asr-gate evaluate\` and \`asr-gate record --push\`. Or set \`setup\` in the plan, and \`evaluate\` runs its defence itself.`
      : `There is no baseline yet: the commit ${shortCommit(tree.commit)} has no ${missing}. Run the evaluation without this change and commit its outcomes at that path on the base branch, or set \`baseline\` to a file in this run.`;
  return { ...found, noBaseline: new InputError(message) };
}

/** In a pull request, a test that has become easier since the release would pass for a better defence. */
async function isOutdated(review: Review, release: string): Promise<boolean> {
  const { change, plan } = review;
  if (!change.isGated || !(plan.evaluationPaths || plan.evaluate)) return false;
  const [tag, { commit }, { version }] = [await change.at(release), await change.base(), await review.base()];
  return isOtherEvaluation(review, tag, commit, version);
}

/** The base commit's own outcomes, which are from today's evaluation. */
async function inPlaceOf(release: string, store: Store, suite: PlannedSuite): Promise<FoundBaselines> {
  const { change, plan } = store.review;
  const own = await store.runsAt(await change.base(), suite);
  for (const { source } of own) source.inPlaceOf = release;
  const noBaseline = new InputError(
    `The evaluation has changed since ${quote(release)}, so its outcomes cannot be compared with this change's. Tag a commit that has today's evaluation and its outcomes, and name that tag in \`baseline-ref\` by a pull request of its own.`,
  );
  return { own, named: [], supplied: [], noBaseline: own.length > 0 || plan.records ? undefined : noBaseline };
}

function refuseSwappedNames(settings: SuiteSettings): void {
  const { baseline, defended } = settings;
  refuseSwappedFilters(settings);
  if (baseline !== undefined && namesShowSwap(baseline, defended))
    throw new InputError(
      `The names say that the files are swapped: \`baseline\` is ${quote(baseline)}, and \`defended\` is ${quote(defended)}. Swap them back or, if they are right, rename the files.`,
    );
}
