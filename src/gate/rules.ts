import type { GateSettings, Rule } from '../settings/types.js';
import { clears, countTemplates, estimateOf } from '../stats/clusters.js';
import { fewestTemplates } from '../stats/critical-value.js';
import { crossedInterval } from '../stats/crossed-interval.js';
import { percentileBootstrap } from '../stats/percentile-bootstrap.js';
import { reductionInterval } from '../stats/reduction-interval.js';
import type { Interval, Resampled } from '../stats/types.js';
import { type ChangeTests, testChanges } from './change-tests.js';
import type { Finding, Reason, Reduction } from './result.js';
import type { Tallies } from './totals.js';

export interface Judgement extends ChangeTests {
  reduction: Reduction;
  byGrouping: Resampled[];
  /** What the rule holds against these outcomes, apart from the size of the sample and where it came from. */
  reasons: Reason[];
}

/** From the rule that asks the most. */
export const RULES_BY_STRICTNESS: readonly Rule[] = ['improvement', 'non-inferiority', 'targeted-fix', 'no-regression'];

export function findingOf({ lower, upper }: Interval): Finding {
  if (lower > 0) return 'improved';
  return upper < 0 ? 'worse' : 'inconclusive';
}

/** What the lower bound must lie above, under the rules that look at it. */
export function barOf({ require, minReduction, margin = 0 }: GateSettings): number | null {
  if (require === 'improvement') return minReduction;
  return require === 'non-inferiority' ? -margin : null;
}

export function judge(tallies: Tallies, settings: GateSettings): Judgement {
  const interval = settings.method === 'wild' ? reductionInterval : percentileBootstrap;
  const byGrouping = tallies.groupings.map((totals) => interval(totals, settings));
  const bar = barOf(settings);
  const reduction = {
    estimate: estimateOf(tallies.groupings[0]),
    ...crossedInterval(tallies.groupings, byGrouping, bar ?? 0),
  };
  const tests = testChanges(tallies, settings.confidence);
  const reasons =
    bar === null ? byHarmTests(reduction, tests, settings) : byLowerBound(reduction, bar, tallies, settings);
  return { ...tests, reduction, byGrouping, reasons };
}

function byLowerBound(reduction: Interval, bar: number, { groupings }: Tallies, settings: GateSettings): Reason[] {
  const finding = findingOf(reduction);
  const reasons: Reason[] = finding === 'worse' ? ['worse'] : [];
  if (groupings.some((totals) => countTemplates(totals) < fewestTemplates(settings.confidence)))
    return [...reasons, 'too-few-templates'];
  if (clears(reduction.lower, bar)) return reasons;
  if (settings.require === 'non-inferiority') return [...reasons, 'margin-not-cleared'];
  if (finding === 'worse') return reasons;
  return [finding === 'improved' ? 'below-min-reduction' : 'includes-zero'];
}

function byHarmTests(reduction: Interval, { harm, harmed, improved }: ChangeTests, settings: GateSettings): Reason[] {
  const reasons: Reason[] = [];
  if (findingOf(reduction) === 'worse' || harm.significant || harmed.size > 0) reasons.push('worse');
  if (settings.require === 'targeted-fix' && improved.size === 0) reasons.push('no-template-improved');
  return reasons;
}
