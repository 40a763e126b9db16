// Intervals drawn in characters, for the formats that have no graphics.
import type { Estimate } from '../chart.js';

export interface PictureRow extends Estimate {
  /** Written on a line of its own, so that it is never cut short. */
  title?: string;
  bar?: number;
}

/** Cells on each side of zero. A line fits a phone. */
const SIDE = 15;

/** Reductions against zero, on one scale. Rounding never puts a bound on zero or on the bar, or across either. */
export function picture(rows: readonly PictureRow[], [left, zero, right]: readonly string[]): string[] {
  const reach = Math.max(...rows.flatMap(({ lower, upper, bar = 0 }) => [-lower, upper, Math.abs(bar)])) || 1;
  const away = (value: number, least: number): number =>
    SIDE + Math.sign(value) * Math.max(least, Math.round((Math.abs(value) / reach) * (SIDE - 1)));
  const lines = rows.flatMap(({ title, lower, estimate, upper, bar = 0 }) => {
    const barCell = away(bar, 2);
    const cellOf = (value: number): number => {
      if (value === bar) return barCell;
      return value > bar ? Math.max(away(value, 1), barCell + 1) : Math.min(away(value, 1), barCell - 1);
    };
    const [from, to] = [cellOf(lower), cellOf(upper)];
    const isInside = (cell: number): boolean => cell > from && cell < to;
    const cells = Array.from({ length: 2 * SIDE + 1 }, (_, cell): string => (isInside(cell) ? '─' : '·'));
    cells[barCell] = isInside(barCell) ? '╫' : '║';
    cells[SIDE] = isInside(SIDE) ? '┼' : '│';
    cells[from] = '├';
    cells[to] = '┤';
    cells[cellOf(estimate)] = '●';
    return [...(title ? [title] : []), cells.join('')];
  });
  const half = SIDE - (zero.length - 1) / 2;
  const ruler = `◄ ${left}`.padEnd(half) + zero + `${right} ►`.padStart(half);
  return [ruler, ...lines];
}
