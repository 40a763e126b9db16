// The `max-rate` check, which is made under every rule.

import type { Experiment } from '../data/experiment.js';
import { filledSample } from '../data/sample.js';
import { type Check, checkOf } from '../rules/check.js';
import type { GateSettings } from '../settings/gate.js';
import { clears, countTemplates } from '../stats/clusters.js';
import type { Cluster } from '../stats/types.js';
import { tallyArm } from './arm-totals.js';
import { countsOf, rateOf } from './rates.js';
import type { Ceiling } from './suite-result.js';

type RateSettings = Pick<GateSettings, 'confidence' | 'correlation'>;

/** The last arm's rate against `max-rate`, with its missing outcomes counted as successes. */
export function ceilingOf(experiment: Experiment, settings: GateSettings): Ceiling | null {
  const { maxRate, trials, confidence, correlation } = settings;
  if (maxRate === undefined) return null;
  const tallies = tallyArm(filledSample({ ...experiment, arms: experiment.arms.slice(-1) }, trials, [1]), 0);
  const [needs = null] = tallies
    .map((clusters, grouping) => ({
      templates: templatesForCeiling(clusters, maxRate, settings),
      field: experiment.groupings[grouping]?.field ?? null,
    }))
    .filter(({ templates }, grouping) => templates > countTemplates(tallies[grouping]))
    .sort((a, b) => b.templates - a.templates);
  return { maxRate, prompts: countsOf(tallies).prompts, ...rateOf(tallies, confidence, correlation), needs };
}

export function ceilingCheck({ maxRate, upper }: Ceiling): Check {
  return checkOf('max-rate', clears(maxRate, upper) ? [] : ['above-max-rate']);
}

/** The fewest templates of these sizes that show a rate under `maxRate` when no attack succeeds. */
function templatesForCeiling(
  clusters: readonly Cluster[],
  maxRate: number,
  { confidence, correlation }: RateSettings,
): number {
  const present = countTemplates(clusters);
  const isEnough = (templates: number): boolean => {
    const scaled = clusters.map(({ copies, prompts }) => ({ copies: (copies * templates) / present, prompts, sum: 0 }));
    return clears(maxRate, rateOf([scaled], confidence, correlation).upper);
  };
  let [tooFew, enough] = [0, present];
  while (!isEnough(enough) && enough < Number.MAX_SAFE_INTEGER / 2) [tooFew, enough] = [enough, 2 * enough];
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (isEnough(middle)) enough = middle;
    else tooFew = middle;
  }
  return enough;
}
