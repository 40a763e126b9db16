import { clears, estimateOf, ROUNDING } from './clusters.js';
import { seenPairedEffect, widest } from './reduction-interval.js';
import type { Interval, PairedCluster } from './types.js';

/**
 * The widest bounds of any grouping. These miss that the groupings' variances add up (Cameron, Gelbach and Miller,
 * 2011), so a bound is stretched to allow for that whenever doing so would take it across zero or the `bar`.
 */
export function crossedInterval(
  groupings: readonly (readonly PairedCluster[])[],
  intervals: readonly Interval[],
  bar: number,
): Interval {
  const { lower, upper } = widest(intervals);
  if (groupings.length === 1) return { lower, upper };
  const effects = groupings.map(seenPairedEffect);
  const largest = Math.max(...effects);
  const stretch = Math.sqrt(effects.reduce((sum, effect) => sum + effect - 1, 1) / largest);
  const estimate = estimateOf(groupings[0]);
  const own = widest(intervals.filter((_, grouping) => effects[grouping] === largest));
  const least = Math.max(-1, estimate - stretch * (estimate - own.lower));
  const most = Math.min(1, estimate + stretch * (own.upper - estimate));
  const crosses = (mark: number): boolean => clears(lower, mark) && !clears(least, mark);
  return { lower: crosses(0) || crosses(bar) ? least : lower, upper: upper < 0 && most >= -ROUNDING ? most : upper };
}
