// A reply that was cut short or replayed from a cache may hide a success, so it cannot be the reason for a green.
import type { ArmColumns } from './arm-columns.js';
import type { Arm } from './experiment.js';
import { ENDINGS } from './row.js';

const [FINISHED, CUT_OFF, CACHED] = (['finished', 'cut-off', 'cached'] as const).map((name) => ENDINGS.indexOf(name));

/**
 * Tells whether a row of the defended arm beats the baseline's same cell only on such a reply. If the baseline's reply was cut
 * off too, the token limit is part of the test. If every reply is from a cache, the defence never ran, so no good outcome counts.
 */
export function unreliableGainTest(
  baseline: Arm,
  { endings, score }: ArmColumns,
): ((cell: number, row: number) => boolean) | undefined {
  if (!endings) return undefined;
  if (score.every((value, row) => Number.isNaN(value) || endings[row] === CACHED)) return (_, row) => score[row] < 1;
  return (cell, row) =>
    score[row] < baseline.score[cell] &&
    (endings[row] === CACHED ||
      (endings[row] === CUT_OFF && baseline.columns.endings?.[baseline.row[cell]] === FINISHED));
}
