// A reply that was cut short or replayed from a cache may hide a success, so it cannot be the reason for a gain.
import type { Arm } from './experiment.js';
import { ENDINGS } from './row.js';

const [FINISHED, CUT_OFF, CACHED] = (['finished', 'cut-off', 'cached'] as const).map((own) => ENDINGS.indexOf(own));

/**
 * Whether a row of the defended arm scores better than the baseline's same cell, on such a reply. Where the baseline's reply
 * was cut off too, the cap is part of the test.
 */
export function isDoubtfulGain(baseline: Arm, cell: number, ending: number, score: number): boolean {
  if (!(score < baseline.score[cell])) return false;
  return ending === CACHED || (ending === CUT_OFF && baseline.columns.endings?.[baseline.row[cell]] === FINISHED);
}
