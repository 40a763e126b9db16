export interface Spread {
  mean: number;
  sd: number;
}

export function sumOver<T>(items: readonly T[], of: (item: T) => number): number {
  let sum = 0;
  for (const item of items) sum += of(item);
  return sum;
}

export function meanOf(values: readonly number[]): number {
  return sumOver(values, (value) => value) / values.length;
}

/** The sample variance (n − 1) of two or more values. */
export function varianceOf(values: readonly number[]): number {
  const mean = meanOf(values);
  return sumOver(values, (value) => (value - mean) ** 2) / (values.length - 1);
}

export function spreadOf(values: readonly number[]): Spread {
  return { mean: meanOf(values), sd: Math.sqrt(varianceOf(values)) };
}
