import quickselect from 'quickselect';
import { snapToZero } from './clusters.js';
import type { Interval } from './types.js';

/** The range left once the `count` smallest and `count` largest values are set aside. Reorders `values`. */
export function trimTails(values: Float64Array, count: number): Interval {
  const list = values as unknown as number[];
  const last = values.length - 1 - count;
  quickselect(list, count);
  const lower = snapToZero(values[count]);
  quickselect(list, last, count);
  return { lower, upper: snapToZero(values[last]) };
}
