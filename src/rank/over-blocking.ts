import type { Experiment } from '../data/experiment.js';
import type { Rate } from '../measure/suite-result.js';
import type { RankSettings } from '../settings/rank.js';
import { total } from '../stats/clusters.js';
import { precisionAt } from '../stats/precision.js';
import { signTest } from '../stats/sign-test.js';
import { armRates } from './arm-rates.js';
import { type PairTest, testPairs } from './pairs.js';
import type { OverBlocking } from './ranking.js';

/** Benign suites often have few templates, so this test speaks of the suite's own prompts, as `no-regression` does. */
const onThesePrompts: PairTest = ({ groupings: [totals] }) => {
  const [fixed, broken] = [total(totals, (entry) => entry.fixed), total(totals, (entry) => entry.broken)];
  return Math.min(1, 2 * signTest(fixed, broken));
};

/** How each arm treats ordinary requests, by its name. `attackRates` gives the arms' rates on attacks. */
export function overBlocking(
  benign: Experiment,
  attackRates: ReadonlyMap<string, Rate>,
  settings: RankSettings,
): Map<string, OverBlocking> {
  const { prompts, rates } = armRates(benign, settings);
  const pairs = testPairs(benign, { ...settings, test: onThesePrompts });
  const entries = benign.arms.map(({ name }, arm): [string, OverBlocking] => {
    const { rate, lower, upper } = attackRates.get(name) as Rate;
    const caught = { rate: 1 - rate, lower: 1 - upper, upper: 1 - lower };
    const gentler = (because: 'separated' | 'hangsOnMissing'): string[] =>
      pairs.filter((pair) => pair[because] && pair.behind === arm).map(({ ahead }) => benign.arms[ahead].name);
    const own = {
      ...rates[arm],
      prompts,
      blocksMoreThan: gentler('separated'),
      mayBlockMoreThan: gentler('hangsOnMissing'),
      // A mean score is not a share of attacks caught.
      precision: settings.scoreRange
        ? []
        : settings.prevalence.map((share) => precisionAt(share, caught, rates[arm].own)),
    };
    return [name, own];
  });
  return new Map(entries);
}
