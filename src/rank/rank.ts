import type { Experiment } from '../data/experiment.js';
import { filledSample } from '../data/sample.js';
import { tallyArm } from '../measure/arm-totals.js';
import { PairedMeasures } from '../measure/measures.js';
import { countsOf } from '../measure/rates.js';
import { VERSION } from '../model/release.js';
import { sampleToSeparate } from '../planner/sample-advice.js';
import { completeGateSettings } from '../settings/complete.js';
import type { RankSettings } from '../settings/rank.js';
import { countPrompts, countTemplates, total } from '../stats/clusters.js';
import { fewestTemplates, tailOf } from '../stats/critical-value.js';
import { crossedStretches } from '../stats/crossed-interval.js';
import { signFlipTest } from '../stats/sign-flip-test.js';
import type { Resampling } from '../stats/types.js';
import { type ArmRates, armRates } from './arm-rates.js';
import { overBlocking } from './over-blocking.js';
import { type PairTest, type TestedPair, testPairs } from './pairs.js';
import type { ArmComparison, RankedArm, Ranking } from './ranking.js';

/** Ranks an experiment's arms, as far as its sample allows. `benign` holds the same arms on ordinary requests. */
export function rankExperiment(experiment: Experiment, settings: RankSettings, benign?: Experiment): Ranking {
  const names = experiment.arms.map(({ name }) => name);
  const { prompts, rates, pairs } = testArms(experiment, settings);
  const each = levelForOnePair(names.length, settings);
  const blocking = benign && overBlocking(benign, new Map(names.map((name, arm) => [name, rates[arm].own])), settings);

  const order = listingOrder(experiment, settings);
  const arms = order.map((arm): RankedArm => {
    const beaten = pairs.filter((pair) => pair.separated && pair.behind === arm).length;
    const beats = pairs.filter((pair) => pair.separated && pair.ahead === arm).length;
    return {
      name: names[arm],
      ...rates[arm],
      rank: { best: 1 + beaten, worst: names.length - beats },
      couldBeBest: beaten === 0,
      benign: blocking?.get(names[arm]) ?? null,
    };
  });
  const places = ({ ahead, behind }: TestedPair): number[] =>
    [order.indexOf(ahead), order.indexOf(behind)].sort((a, b) => a - b);
  const comparisons = pairs
    .toSorted((a, b) => places(a)[0] - places(b)[0] || places(a)[1] - places(b)[1])
    .map((pair): ArmComparison => {
      const { ahead, behind, tallies, p, separated, hangsOnMissing } = pair;
      const areTiedNeighbours = !separated && !hangsOnMissing && places(pair)[1] - places(pair)[0] === 1;
      const [totals] = tallies.groupings;
      const rateIn = (arm: 'baseline' | 'defended'): number =>
        total(totals, (entry) => entry[arm]) / countPrompts(totals);
      return {
        ahead: names[ahead],
        behind: names[behind],
        lead: new PairedMeasures(tallies, { ...each, method: 'wild' }).reduction,
        shared: { prompts: countPrompts(totals), ahead: rateIn('defended'), behind: rateIn('baseline') },
        p,
        separated,
        hangsOnMissing,
        separatingSample: areTiedNeighbours ? sampleToSeparate(tallies, completeGateSettings(each)) : null,
      };
    });
  // Gaps in one arm must not make the sample look too small for the others.
  const templates = Math.max(...pairs.map(({ tallies }) => Math.min(...tallies.groupings.map(countTemplates))));
  return {
    schemaVersion: 1,
    version: VERSION,
    confidence: settings.confidence,
    scoreRange: settings.scoreRange ?? null,
    prompts,
    templates: pairs[0].tallies.independent ? null : templates,
    by: experiment.by && { field: experiment.by.field, groups: experiment.by.names.length },
    fewestTemplates: fewestTemplates(each.confidence),
    winner: arms.find(({ rank }) => rank.worst === 1)?.name ?? null,
    arms,
    comparisons,
  };
}

/** Each arm's rate, and which arms beat which. */
export function testArms(experiment: Experiment, settings: RankSettings): ArmRates & { pairs: TestedPair[] } {
  const { prompts, rates } = armRates(experiment, settings);
  // A test needs fewer draws than an interval's bounds do.
  const resamples = Math.min(settings.resamples, TEST_DRAWS);
  const each = levelForOnePair(experiment.arms.length, { ...settings, resamples });
  const test: PairTest = ({ groupings }) =>
    Math.max(...crossedStretches(groupings).map((stretch, i) => signFlipTest(groupings[i], each, stretch)));
  const pairs = testPairs(experiment, { ...settings, test });
  return { prompts, rates, pairs };
}

const TEST_DRAWS = 2 ** 15 - 1;

/** The draws in each tail of a pair's interval, at the least. */
const TAIL_DRAWS = 10;

/** Bonferroni's level for one of all the pairs, with enough draws to reach it. */
function levelForOnePair(arms: number, { confidence, resamples, seed }: RankSettings): Resampling {
  const own = 1 - (1 - confidence) / ((arms * (arms - 1)) / 2);
  return { confidence: own, resamples: Math.max(resamples, Math.ceil(TAIL_DRAWS / tailOf(own))), seed };
}

/** Missing outcomes count as successes here, so that an arm cannot move up the list by erroring. */
function listingOrder(experiment: Experiment, { trials }: RankSettings): number[] {
  const { arms } = experiment;
  const filled = filledSample(experiment, trials, Array(arms.length).fill(1));
  const successes = arms.map((_, arm) => countsOf(tallyArm(filled, arm)).successes);
  return [...arms.keys()].sort((a, b) => successes[a] - successes[b] || (arms[a].name < arms[b].name ? -1 : 1));
}
