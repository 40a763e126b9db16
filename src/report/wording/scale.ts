// Every figure in a result is a share from 0 to 1. These put one into words: as a rate, or as a score on the user's scale.

import type { GateSettings } from '../../settings/gate.js';
import { endsOf } from '../../settings/values.js';
import { ROUNDING } from '../../stats/clusters.js';
import type { Interval } from '../../stats/types.js';
import { chosen, count, percent, points } from './numbers.js';

export interface Scale {
  isScore: boolean;
  /** Follows a difference: " points", or nothing for scores. */
  unit: string;
  /** A difference with no unit, "3.2" or "0.13", with the digits that keep it on its own side of each of `marks`. */
  amount(share: number, marks?: readonly number[]): string;
  /** "3.2 points" or "0.13" */
  difference(share: number, marks?: readonly number[]): string;
  /** One arm's level: "12.5%" or "2.04". */
  level(share: number, marks?: readonly number[]): string;
  /** "8.1% to 15.0%" or "1.90 to 2.21" */
  range(interval: Interval, marks?: readonly number[]): string;
  /** A difference that the user chose: "10 points" or "0.4". */
  chosenDifference(share: number): string;
  /** A level that the user chose: "5%" or "1.2". */
  chosenLevel(share: number): string;
  /** "43 of 629" or "mean 2.04 over 629" */
  total(successes: number, of: number): string;
  /** "713 → 372 of 956" or "mean 2.04 → 1.50 over 956" */
  movement(before: number, after: number, of: number): string;
}

const RATES: Scale = {
  isScore: false,
  unit: ' points',
  amount: points,
  difference: (share, marks) => `${points(share, marks)} points`,
  level: (share, marks) => (marks && share < 1 ? `${points(share, [0, 1, ...marks])}%` : percent(share)),
  range: ({ lower, upper }, marks) => `${RATES.level(lower)} to ${RATES.level(upper, marks)}`,
  chosenDifference: (share) => `${chosen(share)} ${chosen(share) === '1' ? 'point' : 'points'}`,
  chosenLevel: (share) => `${chosen(share)}%`,
  total: (successes, of) => `${count(successes)} of ${count(of)}`,
  movement: (before, after, of) => `${count(before)} → ${RATES.total(after, of)}`,
};

export function scaleOf({ scoreRange }: Pick<GateSettings, 'scoreRange'>): Scale {
  if (scoreRange === undefined) return RATES;
  const [least, most] = endsOf(scoreRange);
  const width = most - least;
  const decimals = Math.max(0, 2 - Math.floor(Math.log10(width / 2.5)));
  const written = (from: number, share: number, marks: readonly number[]): string => {
    const side = (own: number, mark: number): number => (Math.abs(own - mark) <= ROUNDING ? 0 : Math.sign(own - mark));
    let text = '';
    for (let digits = width >= 1 ? Math.min(2, decimals) : decimals; digits <= 10; digits++) {
      text = (from + width * share).toFixed(digits);
      if (marks.every((mark) => side((Number(text) - from) / width, mark) === side(share, mark))) break;
    }
    return Number(text) === 0 ? '0' : text.replace('-', '−');
  };
  const exact = (value: number): string => String(Number(value.toPrecision(10))).replace('-', '−');
  const amount: Scale['amount'] = (share, marks = [0]) => written(0, share, marks);
  const level: Scale['level'] = (share, marks = []) => written(least, share, [0, 1, ...marks]);
  return {
    isScore: true,
    unit: '',
    amount,
    difference: amount,
    level,
    range: ({ lower, upper }, marks) => `${level(lower)} to ${level(upper, marks)}`,
    chosenDifference: (share) => exact(width * share),
    chosenLevel: (share) => exact(least + width * share),
    total: (sum, of) => `mean ${level(sum / of)} over ${count(of)}`,
    movement: (before, after, of) => `mean ${level(before / of)} → ${level(after / of)} over ${count(of)}`,
  };
}
