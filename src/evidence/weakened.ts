// A change may not leave committed outcomes worse than its defence is. They are the next change's baseline, and that
// change would seem to win back what was given away.
import type { CheckedSuite, OutcomeEdit } from '../gate/result.js';
import { findFiles } from '../hosts/find-files.js';
import { unlessUnreadable } from '../model/input-error.js';
import type { EvidenceFault } from '../model/reasons.js';
import { type ArmRequest, readExperiment, sideRequest } from '../read/experiment.js';
import { reasonsOf } from '../rules/check.js';
import { RULES } from '../rules/table.js';
import type { PlannedSuite } from '../settings/plan.js';
import type { SuiteSettings } from '../settings/schema.js';
import { sourceOf } from './baseline.js';
import { areCommitted } from './committed.js';
import { copiesInBase } from './earlier-copies.js';
import { type GatheredSuite, outcomesIn } from './gather.js';
import { editedFiles, isEdited } from './outcome-edits.js';
import type { Review } from './review.js';
import type { Outcomes } from './same-rows.js';
import { changesTo } from './scope.js';
import { stalenessOf } from './staleness.js';
import { verdictOn } from './verdict.js';

/** Only the test for harm is wanted. */
const HARM_ONLY: Partial<SuiteSettings> = {
  require: 'no-regression',
  maxRate: undefined,
  looks: undefined,
  audit: undefined,
};

/** For a change that leaves the defence alone: a failed verdict for each suite whose outcomes it makes worse. */
export async function weakenedSuites(review: Review, edits: readonly OutcomeEdit[]): Promise<CheckedSuite[]> {
  if (edits.length === 0 || (await changesTo(review, 'evaluation'))?.length) return [];
  const verdicts: CheckedSuite[] = [];
  for (const suite of review.plan.suites.filter(({ settings }) => RULES[settings.require].needsBaseline)) {
    let verdict: CheckedSuite | undefined;
    for (const { path } of edits.filter((edit) => edit.suite === suite.name))
      verdict ??= await weakenedFile(review, suite, path);
    if (verdict) verdicts.push(verdict);
  }
  return verdicts;
}

async function weakenedFile(review: Review, suite: PlannedSuite, path: string): Promise<CheckedSuite | undefined> {
  const { change } = review;
  const edited = await editedFiles(change, path);
  if (!edited) return undefined;
  const side = path === suite.settings.defended ? 'defended' : 'baseline';
  // The oldest copy counts too, or several small edits could add up.
  const copies = [await findFiles(await change.base(), path), (await copiesInBase(review, path)).at(-1)];
  for (const copy of copies.filter((own) => own !== undefined)) {
    const harm = await harmBetween(review, suite, (settings) =>
      [copy, edited].map((files) => sideRequest(side, files, settings)),
    );
    if (harm && !(await stalenessOf(change, harm.before, await review.base(), copy.files[0].commit)))
      return harm.verdict;
  }
  return undefined;
}

/**
 * For a change to the defence that also commits the file that `baseline` names. After the merge, history will show that
 * file as the new defence's outcomes. Unless better evidence merges with it, it must be no worse than they are.
 */
export async function weakBaselineFault(review: Review, suite: GatheredSuite): Promise<EvidenceFault | null> {
  const { change, plan } = review;
  const { baseline: path, require } = suite.settings;
  if (!change.isGated || plan.records || path === undefined || !RULES[require].needsBaseline) return null;
  const files = (await isEdited(change, path)) ? await editedFiles(change, path) : undefined;
  if (!files || !(await areCommitted(change, files)) || (await areCommitted(change, suite.defended.files))) return null;
  const harm = await harmBetween(review, suite, (settings) => [
    sideRequest('defended', suite.defended.files, settings),
    sideRequest('baseline', files, settings),
  ]);
  // A file that will show as stale misleads nobody. A squash hides the change's commits, so only the base's count.
  if (!harm || (await stalenessOf(change, harm.after, await review.head(), (await change.base()).commit))) return null;
  return { reason: 'baseline-weakened', part: 'defence', files: [path], fix: 'separate' };
}

/** Set if the second of two sets of outcomes is significantly worse than the first, with the same model. */
async function harmBetween(
  review: Review,
  suite: PlannedSuite,
  requestsFor: (settings: SuiteSettings) => ArmRequest[],
): Promise<{ verdict: CheckedSuite; before: Outcomes; after: Outcomes } | undefined> {
  // Renamed templates stop the two from pairing, so they are tried again without any.
  for (const grouping of [{}, { template: ['none'], by: undefined }]) {
    const settings = { ...suite.settings, ...HARM_ONLY, ...grouping };
    const requests = requestsFor(settings);
    const read = await readExperiment(requests).catch(unlessUnreadable(undefined));
    if (!read) continue;
    const [before, after] = requests.map((request, arm) => outcomesIn(read, arm, request));
    const [was, now] = [before, after].map(({ columns }) => [...columns.facts.models].filter(Boolean).join());
    if (was && now && was !== now) return undefined;
    const baseline = { ...requests[0], source: sourceOf('committed', before.files.files[0].commit) };
    const verdict = await verdictOn(review, {
      name: suite.name,
      settings,
      pairings: [{ ...read, baseline }],
      defended: after,
      fingerprint: null,
      faults: [{ reason: 'baseline-weakened', part: 'defence', files: [after.files.pattern], fix: 'restore' }],
    });
    if (!verdict.reasons.includes('worse')) return undefined;
    // No gain is claimed, so the rest of the rule does not bear on it.
    const checks = verdict.checks.filter(({ name }) => name === 'evidence');
    return { verdict: { ...verdict, checks, reasons: reasonsOf(checks) }, before, after };
  }
  return undefined;
}
