import type { Scope } from '../gate/result.js';
import { matcher, treePath } from '../hosts/paths.js';
import { InputError } from '../model/input-error.js';
import { quoteAll } from '../model/quote.js';
import type { EvidenceFault } from '../model/reasons.js';
import { memberOf, type Parts } from './parts.js';
import type { Review } from './review.js';

export const UNTOUCHED: Scope = { applies: false, because: 'untouched', unmatched: [] };

/** The changed files that are in a part, as the base or the head has it. Null if the changes cannot be listed. */
export async function changesTo(review: Review, part: keyof Parts): Promise<string[] | null> {
  const changed = await review.change.changedFiles?.();
  if (!changed) return null;
  const [before, after] = [await review.base(), await review.head()];
  const [wasIn, isIn] = [await memberOf(before[part]), await memberOf(after[part])];
  return changed.filter((path) => wasIn(path) || isIn(path));
}

/** Whether a change touches the defence. When that is unsure, the gate applies. Null where it always applies. */
export async function scopeOf(review: Review): Promise<Scope | null> {
  const { change, plan, planSource } = review;
  if (!change.changedFiles) return null;
  const changed = await change.changedFiles();
  if (changed === null) return plan.defencePaths ? { applies: true, because: 'unlisted', unmatched: [] } : null;
  const isTouched = (await changesTo(review, 'defence'))?.length !== 0;
  if (!plan.defencePaths) {
    // The defence may lie outside the repository, so a change that brings outcomes is judged even if it edits nothing else.
    const isOutcome = await matcher(review.layout.outcomePaths.map((path) => treePath(path, change.files.root)));
    const hasOutcomes = changed.some(isOutcome) || (planSource?.firstAdoption && !plan.records) || !planSource;
    // Outcomes that come with a new evaluation are of another test, and say nothing of the defence.
    const isNewTest = !planSource?.firstAdoption && (await changesTo(review, 'evaluation'))?.length !== 0;
    return isTouched || (hasOutcomes && !isNewTest) || changed.length === 0 ? null : UNTOUCHED;
  }

  const [before, after] = [await review.base(), await review.head()];
  const unmatched = after.defence.unmatched.filter((entry) => before.defence.unmatched.includes(entry));
  if (unmatched.length === 0) return isTouched ? { applies: true, because: 'touched', unmatched } : UNTOUCHED;
  // A mistyped entry would wave changes through, but the change that corrects it must be able to merge.
  const editsOnlyPlan = changed.length === 1 && changed[0] === treePath(planSource?.path ?? '', change.files.root);
  return editsOnlyPlan ? { ...UNTOUCHED, unmatched } : { applies: true, because: 'no-such-files', unmatched };
}

/** Set if the change is evaluated in another way than its base was, so that the test would move with the defence. */
export async function evaluationFault(review: Review): Promise<EvidenceFault | null> {
  const { evaluationPaths } = review.plan;
  if (!evaluationPaths || !review.change.isGated) return null;
  const [before, after] = [await review.base(), await review.head()];
  const unmatched = after.evaluation.unmatched.filter((entry) => before.evaluation.unmatched.includes(entry));
  if (unmatched.length > 0)
    throw new InputError(
      `In \`evaluation-paths\`, no file matches ${quoteAll(unmatched)}, so a change to the evaluation could go unseen. Correct the plan in a pull request of its own.`,
    );
  if (before.ids.evaluation === after.ids.evaluation) return null;
  if (!review.change.changedFiles && before.ids.defence === after.ids.defence) return null;
  const files = (await changesTo(review, 'evaluation')) ?? evaluationPaths;
  return { reason: 'evaluation-changed', part: 'evaluation', files, fix: files.length > 0 ? 'split' : 'catch-up' };
}
