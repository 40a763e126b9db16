// The checks that several rules share.

import { clears } from '../stats/clusters.js';
import type { Interval } from '../stats/types.js';
import { type Check, checkOf, type Reason } from './check.js';
import { DEFAULT_MARGIN } from './margin.js';
import type { Measures, RuleSettings } from './rule.js';

export type Finding = 'improved' | 'worse' | 'inconclusive';

export function findingOf({ lower, upper }: Interval): Finding {
  if (lower > 0) return 'improved';
  return upper < 0 ? 'worse' : 'inconclusive';
}

/** Why the interval does not lie above `bar`. `shortfall` is what to say when it has enough templates and still does not. */
export function againstBar({ reduction, hasEnoughTemplates }: Measures, bar: number, shortfall: Reason[]): Reason[] {
  const worse: Reason[] = findingOf(reduction) === 'worse' ? ['worse'] : [];
  if (!hasEnoughTemplates) return [...worse, 'too-few-templates'];
  return clears(reduction.lower, bar) ? worse : [...worse, ...shortfall];
}

export function marginBar({ margin = DEFAULT_MARGIN }: RuleSettings): number {
  if (margin === 'auto') throw new Error('`margin: auto` was not worked out for this suite.');
  return -margin;
}

/** The checks of `no-regression`, which `targeted-fix` makes too. */
export function noRegressionChecks(measures: Measures, settings: RuleSettings): Check[] {
  const { onThesePrompts, isHarmed } = measures;
  const shortfall = isHarmed ? 'worse' : 'margin-not-cleared';
  return [
    checkOf('no-harm', isHarmed ? ['worse'] : []),
    checkOf('margin', clears(onThesePrompts.lower, marginBar(settings)) ? [] : [shortfall]),
  ];
}
