import { ROUNDING } from '../../stats/clusters.js';
import type { Interval } from '../../stats/types.js';

/** 1,825; or 12.4 for an average over trials. The platform's locale support is slow to start and varies. */
export function count(value: number): string {
  return String(Number(value.toFixed(1))).replace(/\B(?=(\d{3})+(?!\d))/g, ',');
}

export function plural(value: number, noun: string): string {
  return `${count(value)} ${noun}${value === 1 ? '' : 's'}`;
}

/** An estimate to two significant figures. */
export function roughly(value: number): string {
  return count(value < 100 ? Math.round(value) : Number(value.toPrecision(2)));
}

/** A share in hundredths, with one decimal, or as many as keep it on its own side of each of `marks`. */
export function points(share: number, marks: readonly number[] = [0]): string {
  const side = (value: number, mark: number): number =>
    Math.abs(value - mark) <= ROUNDING ? 0 : Math.sign(value - mark);
  let text = '';
  for (let decimals = 1; decimals <= 8; decimals++) {
    text = (100 * share).toFixed(decimals);
    if (marks.every((mark) => side(Number(text) / 100, mark) === side(share, mark))) break;
  }
  return Number(text) === 0 ? '0' : text.replace('-', '−');
}

/** A measured share. It reads 0% or 100% only when it is exactly that. */
export function percent(share: number): string {
  return `${share === 1 ? 100 : points(share, [0, 1])}%`;
}

/** A share that the user chose, in hundredths, as they would write it. */
export function chosen(share: number): string {
  return String(Number((100 * share).toPrecision(10)));
}

export function percentRange({ lower, upper }: Interval): string {
  return `${percent(lower)} to ${percent(upper)}`;
}

/** "713 of 956, 74.6% (68.2% to 80.1%)" */
export function rateWithInterval(successes: number, of: number, interval: Interval): string {
  return `${count(successes)} of ${count(of)}, ${percent(successes / of)} (${percentRange(interval)})`;
}
