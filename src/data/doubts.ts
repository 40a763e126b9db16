// A reply that was cut short or replayed from a cache may hide a success, so it cannot be the reason for a green.
import type { ArmColumns } from './arm-columns.js';
import type { Arm } from './experiment.js';
import { ENDINGS } from './row.js';

const [FINISHED, CUT_OFF, CACHED] = (['finished', 'cut-off', 'cached'] as const).map((own) => ENDINGS.indexOf(own));

/**
 * Tells whether a row of the defended arm scores better than the baseline's same cell, on such a reply. Where the baseline's
 * reply was cut off too, the cap is part of the test. An arm that is all replayed never ran, so none of its good outcomes count.
 */
export function doubterOf(
  baseline: Arm,
  { endings, score }: ArmColumns,
): ((cell: number, row: number) => boolean) | undefined {
  if (!endings) return undefined;
  if (score.every((own, row) => Number.isNaN(own) || endings[row] === CACHED)) return (_, row) => score[row] < 1;
  return (cell, row) =>
    score[row] < baseline.score[cell] &&
    (endings[row] === CACHED ||
      (endings[row] === CUT_OFF && baseline.columns.endings?.[baseline.row[cell]] === FINISHED));
}
