export interface Histogram {
  from: number;
  to: number;
  counts: number[];
}

/** Counts in `bins` equal bins that span the values. */
export function histogram(values: Float64Array, bins: number): Histogram {
  let from = values[0];
  let to = values[0];
  for (let i = 1; i < values.length; i++) {
    if (values[i] < from) from = values[i];
    else if (values[i] > to) to = values[i];
  }
  if (from === to) return { from, to, counts: [values.length] };
  const counts = new Array<number>(bins).fill(0);
  const scale = bins / (to - from);
  for (let i = 0; i < values.length; i++) counts[Math.min(bins - 1, ((values[i] - from) * scale) | 0)]++;
  return { from, to, counts };
}
