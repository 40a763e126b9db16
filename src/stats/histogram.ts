export interface Histogram {
  from: number;
  to: number;
  counts: number[];
}

/** More values than this would not change the picture. */
const ENOUGH = 10_000;

/** Counts in `bins` equal bins that span the values, or an evenly spaced part of them when there are many. */
export function histogram(values: Float64Array, bins: number): Histogram {
  const step = Math.ceil(values.length / ENOUGH);
  const part = new Float64Array(Math.ceil(values.length / step));
  for (let i = 0; i < part.length; i++) part[i] = values[i * step];
  const [from, to] = [Math.min(...part), Math.max(...part)];
  if (from === to) return { from, to, counts: [part.length] };
  const counts = new Array<number>(bins).fill(0);
  for (const value of part) counts[Math.min(bins - 1, Math.floor((bins * (value - from)) / (to - from)))]++;
  return { from, to, counts };
}
