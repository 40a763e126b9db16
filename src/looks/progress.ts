// How far a suite's evaluation has got, by what is kept in `.asr-gate`.
import type { Experiment } from '../data/experiment.js';
import { findBaselines } from '../evidence/baseline.js';
import { gatherSuite } from '../evidence/gather.js';
import { findKept } from '../evidence/kept.js';
import { labelOf, underLabel } from '../evidence/labels.js';
import { splitNewPrompts } from '../evidence/new-prompts.js';
import type { Review } from '../evidence/review.js';
import { evaluationFault } from '../evidence/scope.js';
import { verdictOn } from '../evidence/verdict.js';
import { hasPlainIds, NO_PLAIN_IDS, type Schedule, scheduleOf } from '../gate/looks/schedule.js';
import { unlessUnreadable } from '../model/input-error.js';
import type { LookResult } from '../model/look-result.js';
import { readExperiment } from '../read/experiment.js';
import { RULES } from '../rules/table.js';
import type { PlannedSuite } from '../settings/plan.js';
import { isPartial } from './partial-mark.js';

export interface SuiteProgress {
  /** With the rule that is in force. */
  suite: PlannedSuite;
  /** The baseline's prompts, with the defended arm once some of it is kept. */
  experiment: Experiment;
  schedule: Schedule;
  look: LookResult | null;
}

/** The suite's progress, or else why its prompts cannot be asked for by id. */
export async function progressOf(review: Review, planned: PlannedSuite): Promise<SuiteProgress | string> {
  const suite = underLabel(planned, await labelOf(review));
  const { name, settings } = suite;
  if ((await evaluationFault(review)) !== null) return 'this change edits the evaluation';
  if (!RULES[settings.require].needsBaseline) return 'its rule reads no baseline, which is where the ids come from';
  if (settings.baseline === settings.defended || (await findKept(review, name, 'baseline')))
    return 'the command runs the baseline too';
  const hasBegun = await isPartial(review, name);
  const finding = findOutcomes(review, suite);
  // Once rounds have begun, outcomes that do not pair with the baseline are a fault to report before more is paid for.
  const found = await (hasBegun ? finding : finding.catch(unlessUnreadable(undefined)));
  if (!found) return 'it has no baseline to take the ids from';
  if (!hasPlainIds(found.experiment)) return NO_PLAIN_IDS;
  // After a redraw the check asks for a higher confidence, which may allow other looks.
  const confidence = found.look?.overallConfidence ?? settings.confidence;
  return { suite, ...found, schedule: scheduleOf(found.experiment, { ...settings, confidence }) };
}

async function findOutcomes(
  review: Review,
  suite: PlannedSuite,
): Promise<Pick<SuiteProgress, 'experiment' | 'look'> | undefined> {
  if (!(await findKept(review, suite.name, 'defended'))) {
    const [baseline] = await findBaselines(review, suite);
    return (
      baseline && { experiment: (await readExperiment([{ name: 'baseline', ...baseline }])).experiment, look: null }
    );
  }
  const gathered = await gatherSuite(review, suite);
  const [{ baseline, experiment }] = gathered.pairings;
  if (!baseline) return undefined;
  const { look } = await verdictOn(review, gathered);
  return { experiment: splitNewPrompts(experiment, suite.settings.trials).experiment, look };
}

export function hasStoppedEarly(look: LookResult | null): boolean {
  return look?.decision === 'passed' || look?.decision === 'futile';
}
