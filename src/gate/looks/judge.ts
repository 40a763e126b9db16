import { type Experiment, promptsIn } from '../../data/experiment.js';
import { selectPrompts } from '../../data/select.js';
import type { SuiteResult } from '../../measure/suite-result.js';
import type { LookResult } from '../../model/look-result.js';
import { type Check, checkOf, reasonsOf } from '../../rules/check.js';
import type { LookSettings } from '../../settings/schema.js';
import { tailOf } from '../../stats/critical-value.js';
import type { Look } from '../../stats/look-levels.js';
import { judgeSuite, type SuiteRequest } from '../suite.js';
import { holdsAtFullWeight, isFutile } from './early-stop.js';
import { baselineTemplates, orderedTemplates, promptsAt, sizeAt } from './order.js';
import { type Schedule, scheduleOf } from './schedule.js';

/** The draws in each tail that a look's stricter level is given, whatever `resamples` says. */
const LEAST_TAIL = 25;

/**
 * The ordinary gate, at the level of the look that the defended rows belong to. `look` stays null when the
 * suite has no early looks, or its rows are neither a look's nor complete.
 */
export function judgeWithLooks(request: SuiteRequest, settings: LookSettings): SuiteResult {
  const { experiment } = request;
  const schedule = scheduleOf(experiment, settings);
  if (schedule.early.length === 0) return judgeSuite(request, settings);

  const allCalls = callsIn(experiment);
  const shared = { of: schedule.early.length + 1, overallConfidence: settings.confidence, allCalls };
  // Rows of prompts that the baseline lacks belong to no look.
  const hasOthers = (request.whole ?? experiment).prompts > experiment.prompts;
  const reached = hasOthers ? undefined : lookReached(experiment, schedule, settings.seed);
  if (reached) {
    const { look, prompts } = reached;
    const part = selectPrompts(experiment, prompts);
    const early = { ...request, experiment: part, whole: undefined, skipsAdvice: true };
    const { suite, decision } = judgeEarly(early, experiment, look, settings);
    const number = schedule.early.indexOf(look) + 1;
    const { share, confidence } = look;
    return { ...suite, look: { ...shared, number, share, confidence, decision, calls: callsIn(part) } };
  }
  const suite = judgeSuite(request, atLevel(settings, schedule.last));
  const last = { number: shared.of, share: 1, confidence: schedule.last, calls: allCalls };
  const isShort = suite.reasons.includes('below-planned-n');
  return { ...suite, look: isShort ? null : { ...shared, ...last, decision: 'complete' } };
}

function atLevel<T extends LookSettings>(settings: T, confidence: number): T {
  const resamples = Math.max(settings.resamples, Math.round(LEAST_TAIL / tailOf(confidence)) - 1);
  return { ...settings, confidence, resamples };
}

function callsIn({ arms: [baseline] }: Experiment): number {
  return baseline.row.reduce((calls, row) => calls + Number(row >= 0), 0);
}

/** The early look whose prompts are exactly those that the defended arm has rows for. */
function lookReached(
  experiment: Experiment,
  { early }: Schedule,
  seed: string,
): { look: Look; prompts: number[] } | undefined {
  const isEvaluated = promptsIn(experiment, experiment.arms[1]);
  const evaluated = isEvaluated.reduce((sum, one) => sum + one, 0);
  const templates = baselineTemplates(experiment);
  const look = early.find(({ share }) => sizeAt(share, templates) === evaluated);
  if (!look) return undefined;
  const prompts = promptsAt(look.share, orderedTemplates(experiment, seed));
  return prompts.every((prompt) => isEvaluated[prompt]) ? { look, prompts } : undefined;
}

function judgeEarly(
  request: SuiteRequest,
  whole: Experiment,
  look: Look,
  planned: LookSettings,
): { suite: SuiteResult; decision: LookResult['decision'] } {
  const part = request.experiment;
  const settings = atLevel(planned, look.confidence);
  // The look may lack the same share of its outcomes as the full sample may.
  const plannedN = planned.plannedN && Math.ceil((planned.plannedN * part.prompts) / whole.prompts);
  const judged = judgeSuite(request, { ...settings, plannedN });
  const suite = { ...judged, plannedN: planned.plannedN ?? null, settings };

  // More prompts cannot mend where the outcomes came from, or a plan with no size.
  const isOnOutcomes = (check: Check): boolean => check.name !== 'evidence' && !check.reasons.includes('no-plan');
  const reasons = reasonsOf(suite.checks.filter(isOnOutcomes));
  if (reasons.length === 0 && holdsAtFullWeight(part, whole, settings)) return { suite, decision: 'passed' };
  if (!reasons.includes('below-planned-n') && isFutile(part, look, settings)) return { suite, decision: 'futile' };

  // An unfinished evaluation has no verdict yet, so the rule's checks are set aside.
  const checks = suite.checks.map((check): Check => {
    if (check.name === 'planned-size') return checkOf(check.name, [...check.reasons, 'below-planned-n']);
    return isOnOutcomes(check) ? { ...check, status: 'skipped', reasons: [] } : check;
  });
  return { suite: { ...suite, passed: false, checks, reasons: reasonsOf(checks) }, decision: 'unfinished' };
}
