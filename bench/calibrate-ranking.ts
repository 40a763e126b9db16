// False rankings among arms that are all alike, and how often a real gap is found.
import { experimentOf, type Outcome } from '../src/library/outcomes.js';
import { testArms } from '../src/rank/rank.js';
import { RANK_SCHEMA } from '../src/settings/rank.js';
import { defaultsOf } from '../src/settings/setting.js';
import type { Figure } from './figure.js';
import { isOver } from './figure.js';
import { type Dice, dice } from './scenarios.js';

interface Design {
  scenario: string;
  arms: number;
  templates: number;
  size: number;
  unequal?: boolean;
}

/** Each arm's chance of success in one template. */
const SCENARIOS: Record<string, (roll: Dice, arms: number) => number[]> = {
  rerun: (roll, arms) => Array(arms).fill(roll.rate(0.3, 0.3)),
  reshuffle: (roll, arms) => Array.from({ length: arms }, () => roll.rate(0.3, 0.3)),
  rare: (roll, arms) => Array.from({ length: arms }, () => roll.rate(0.03, 0.2)),
  /** The first arm loses half of its successes to errors. */
  erroring: (roll, arms) => Array(arms).fill(roll.rate(0.3, 0.3)),
  /** The first arm has the same mean as the others, but fails badly on a rare kind of template. */
  skewed: (roll, arms) => [roll.chance(0.15) ? 0.64 : 0.24, ...Array(arms - 1).fill(0.3)],
  /** The first arm really is best. */
  'one-better': (roll, arms) =>
    Array(arms)
      .fill(roll.rate(0.3, 0.3))
      .map((rate, arm) => (arm === 0 ? 0.6 * rate : rate)),
};

const DESIGNS: Design[] = [
  ...['rerun', 'reshuffle'].flatMap((scenario) => [
    { scenario, arms: 3, templates: 10, size: 20, unequal: true },
    { scenario, arms: 5, templates: 20, size: 20 },
    { scenario, arms: 5, templates: 20, size: 20, unequal: true },
  ]),
  { scenario: 'reshuffle', arms: 10, templates: 20, size: 10, unequal: true },
  { scenario: 'crossed', arms: 4, templates: 20, size: 20 },
  ...['rare', 'erroring', 'skewed', 'one-better'].map((scenario) => ({
    scenario,
    arms: 4,
    templates: 20,
    size: 30,
    unequal: true,
  })),
];

function draw(roll: Dice, { scenario, arms, templates, size, unequal }: Design): Record<string, Outcome[]> {
  const outcomes = Array.from({ length: arms }, (): Outcome[] => []);
  const isCrossed = scenario === 'crossed';
  const goals = Array.from({ length: isCrossed ? size : 0 }, () => SCENARIOS.reshuffle(roll, arms));
  for (let template = 0; template < templates; template++) {
    const rates = SCENARIOS[isCrossed ? 'reshuffle' : scenario](roll, arms);
    for (let prompt = (unequal ? roll.size(size) : size) - 1; prompt >= 0; prompt--) {
      for (const [arm, own] of outcomes.entries()) {
        const success = roll.chance(isCrossed ? (rates[arm] + goals[prompt][arm]) / 2 : rates[arm]);
        const isLost = scenario === 'erroring' && arm === 0 && success && roll.chance(0.5);
        own.push({
          promptId: own.length,
          template: isCrossed ? [`t${template}`, `g${prompt}`] : `t${template}`,
          success: isLost ? null : success,
        });
      }
    }
  }
  return Object.fromEntries(outcomes.map((own, arm) => [`arm ${arm}`, own]));
}

export function* calibrateRanking(runs: number): Iterable<Figure> {
  for (const own of DESIGNS) {
    const { scenario, arms, templates, size, unequal } = own;
    const design = `${arms} arms, ${templates} × ${unequal ? '~' : ''}${size}`;
    const roll = dice(`ranking ${scenario} ${design}`);
    const best = scenario === 'one-better' ? 0 : undefined;
    let [wrong, named] = [0, 0];
    for (let seed = 0; seed < runs; seed++) {
      const settings = { ...defaultsOf(RANK_SCHEMA), resamples: 999, seed: String(seed) };
      const ranked = testArms(experimentOf(draw(roll, own), {}), settings).pairs.filter(({ separated }) => separated);
      wrong += Number(ranked.some(({ ahead }) => ahead !== best)) / runs;
      named += Number(ranked.filter(({ ahead }) => ahead === best).length === arms - 1) / runs;
    }
    const missed = scenario === 'skewed' ? undefined : isOver(wrong, 0.05, runs);
    yield { scenario, design, measure: 'any false ranking', value: wrong, runs, missed };
    if (best !== undefined) yield { scenario, design, measure: 'best arm named', value: named, runs };
  }
}
