// What the reports say of a suite with `looks`.
import type { LookResult } from '../../model/look-result.js';
import { chosen, count } from './numbers.js';
import type { Wording } from './wording.js';

function where({ number, of, share }: LookResult): string {
  return `look ${number} of ${of} (${chosen(share)}% of each template's prompts)`;
}

function callsSaved({ calls, allCalls }: LookResult): string {
  return `saved ${count(allCalls - calls)} of ${count(allCalls)} model calls`;
}

/** Where the evaluation stopped, and what that means for the figures. */
export function lookInWords(look: LookResult): string {
  const level = `The interval is at ${chosen(look.confidence)}%, to keep ${chosen(look.overallConfidence)}% confidence over all the looks.`;
  return {
    passed: `**Stopped early** at ${where(look)}, which ${callsSaved(look)}. The drop seen at an early stop tends to be higher than the true one. ${level}`,
    futile: `**Stopped early** at ${where(look)}, as the rest was unlikely to pass. That ${callsSaved(look)}. ${level}`,
    unfinished: `These figures are from ${where(look)}, which settled nothing. ${level}`,
    complete: `Judged on every prompt, at the last of ${look.of} looks, so no model calls were saved. ${level}`,
  }[look.decision];
}

/** In place of the wording of `below-planned-n`. */
export const UNFINISHED: Wording = {
  headline: () => 'The evaluation stopped before it had a verdict',
  advice: () =>
    'Run `asr-gate evaluate` again. It goes on from this look, and asks only for the prompts that are left.',
};

/** For the log of `evaluate`. */
export function stopInWords(look: LookResult): string {
  const why = look.decision === 'passed' ? 'the drop is already clear' : 'the rest was unlikely to pass';
  return `It stopped at ${where(look)}, as ${why}. That ${callsSaved(look)}.`;
}
