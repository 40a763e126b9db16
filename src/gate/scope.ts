import { InputError } from '../model/input-error.js';
import { quoteAll } from '../model/quote.js';
import type { EvidenceFault } from '../model/reasons.js';
import { RULES } from '../rules/table.js';
import type { Evidence, SuiteRuns } from './evidence.js';
import type { Scope } from './result.js';

type Outline = Pick<Evidence, 'plan' | 'planSource' | 'proposal'>;

export const UNTOUCHED: Scope = { applies: false, because: 'untouched', unmatched: [] };

/** Whether a change touches the defence. When that is unsure, the gate applies. Null where it always applies. */
export function scopeOf({ plan, planSource, proposal }: Outline): Scope | null {
  if (proposal?.touched === undefined) return null;
  const { touched, unmatched } = proposal;
  if (touched === null) return plan.defencePaths ? { applies: true, because: 'unlisted', unmatched: [] } : null;
  if (isEvaluationAlone({ plan, planSource, proposal })) return { applies: true, because: 'evaluation', unmatched: [] };
  if (!plan.defencePaths) {
    if (touched.defence.length > 0 || touched.all.length === 0) return null;
    // The defence may lie outside the repository, so a change that brings outcomes is judged even if it edits nothing else.
    const isNewPlan = !planSource || (planSource.firstAdoption && !plan.records);
    const bringsOutcomes = touched.outcomes.length > 0 || (isNewPlan && !touched.isOnlyLocks);
    // Outcomes that come with a new evaluation are of another test, and say nothing of the defence.
    const isNewTest = !planSource?.firstAdoption && touched.evaluation.length > 0;
    return bringsOutcomes && !isNewTest ? null : UNTOUCHED;
  }
  if (unmatched.defence.length === 0)
    return touched.defence.length > 0 ? { applies: true, because: 'touched', unmatched: [] } : UNTOUCHED;
  // A mistyped entry would wave changes through, but the change that corrects it must be able to merge.
  const because = touched.isOnlyPlan ? 'untouched' : 'no-such-files';
  return { applies: !touched.isOnlyPlan, because, unmatched: unmatched.defence };
}

/** Whether the change edits the evaluation and not the defence, and there are runs of the old one to hold it to. */
export function isEvaluationAlone({ plan, planSource, proposal }: Outline): boolean {
  if (!proposal?.touched || plan.evaluate === undefined || planSource?.firstAdoption) return false;
  const { touched, hasRecords } = proposal;
  return touched.evaluation.length > 0 && touched.defence.length === 0 && (hasRecords || plan.setup !== undefined);
}

/** Whether a suite is compared with a release, outside any pull request. */
export function isSignedOff({ signOff }: Evidence, { settings }: SuiteRuns): boolean {
  return signOff !== null && settings.baselineRef === signOff.release && RULES[settings.require].needsBaseline;
}

/** Set if the change is evaluated in another way than its base was, so that the test would move with the defence. */
export function evaluationFault({ plan: { evaluationPaths, evaluate }, proposal }: Outline): EvidenceFault | null {
  if (!evaluationPaths || !proposal) return null;
  const { base, head, touched, unmatched } = proposal;
  if (unmatched.evaluation.length > 0)
    throw new InputError(
      `In \`evaluation-paths\`, no file matches ${quoteAll(unmatched.evaluation)}, so a change to the evaluation could go unseen. Correct the plan in a pull request of its own.`,
    );
  if (base.evaluation === head.evaluation || (touched === undefined && base.defence === head.defence)) return null;
  const files = touched?.evaluation ?? evaluationPaths;
  const fix = files.length === 0 ? 'catch-up' : evaluate === undefined ? 'split' : 'set-up';
  return { reason: 'evaluation-changed', part: 'evaluation', files, fix };
}
