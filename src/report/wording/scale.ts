// Every figure in a result is a share from 0 to 1. These put one into words: as a rate, or as a score on the user's scale.

import { endsOf } from '../../settings/values.js';
import { ROUNDING } from '../../stats/clusters.js';
import type { Interval } from '../../stats/types.js';
import { count } from './numbers.js';

/** Settings, a ranking or a record: anything that says whether its outcomes are scores. */
export interface Scaled {
  scoreRange?: string | null;
}

export interface Scale {
  isScore: boolean;
  /** "rate" or "mean score" */
  noun: string;
  /** Follows a difference: " points", or nothing for scores. */
  unit: string;
  /** A difference with no unit, "3.2" or "0.13", with enough digits that rounding never moves it onto or past any of `marks`. */
  amount(share: number, marks?: readonly number[]): string;
  /** "3.2 points" or "0.13" */
  difference(share: number, marks?: readonly number[]): string;
  /** One arm's level: "12.5%" or "2.04". It reads 0% or 100% only when it is exactly that. */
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
  /** "713 of 956, 74.6% (68.2% to 80.1%)" */
  withInterval(successes: number, of: number, interval: Interval): string;
}

/** A rate is a score from 0 to 100 with a unit. With `isAveraged`, totals are rates, as "12.5 of 60 attacks" would puzzle a reader. */
export function scaleOf({ scoreRange }: Scaled, isAveraged = false): Scale {
  const [least, most] = scoreRange ? endsOf(scoreRange) : [0, 100];
  const [unit, sign] = scoreRange ? ['', ''] : [' points', '%'];
  const width = most - least;
  const decimals = Math.max(0, 2 - Math.floor(Math.log10(width / 2.5)));
  const written = (from: number, share: number, marks: readonly number[]): string => {
    let text = '';
    for (let digits = width >= 1 ? Math.min(2, decimals) : decimals; digits <= 10; digits++) {
      text = (from + width * share).toFixed(digits);
      if (marks.every((mark) => side((Number(text) - from) / width, mark) === side(share, mark))) break;
    }
    return Number(text) === 0 ? '0' : text.replace('-', '−');
  };
  const exact = (value: number): string => String(Number(value.toPrecision(10))).replace('-', '−');
  const amount: Scale['amount'] = (share, marks = [0]) => written(0, share, marks);
  const level: Scale['level'] = (share, marks = []) =>
    sign && share === 1 ? '100%' : written(least, share, [0, 1, ...marks]) + sign;
  const range: Scale['range'] = ({ lower, upper }, marks) => `${level(lower)} to ${level(upper, marks)}`;
  const isCounted = !scoreRange && !isAveraged;
  const figure = (sum: number, of: number): string => (isCounted ? count(sum) : level(sum / of));
  const outOf = (figures: string, of: number): string =>
    scoreRange ? `mean ${figures} over ${count(of)}` : `${figures} of ${count(of)}`;
  return {
    isScore: Boolean(scoreRange),
    noun: scoreRange ? 'mean score' : 'rate',
    unit,
    amount,
    difference: (share, marks) => amount(share, marks) + unit,
    level,
    range,
    chosenDifference: (share) => exact(width * share) + (unit && exact(width * share) === '1' ? ' point' : unit),
    chosenLevel: (share) => exact(least + width * share) + sign,
    total: (sum, of) => outOf(figure(sum, of), of),
    movement: (before, after, of) => outOf(`${figure(before, of)} → ${figure(after, of)}`, of),
    withInterval: (sum, of, interval) =>
      `${outOf(figure(sum, of), of)}${isCounted ? `, ${level(sum / of)}` : ''} (${range(interval)})`,
  };
}

function side(value: number, mark: number): number {
  return Math.abs(value - mark) <= ROUNDING ? 0 : Math.sign(value - mark);
}

/** For shares that are never scores. */
export const RATES = scaleOf({});
