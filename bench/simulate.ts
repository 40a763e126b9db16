// Runs a design many times through the library, and counts passes and misses.
import { type CompareSettings, compareOutcomes, type SuiteResult } from '../src/index.js';
import { tFor } from '../src/stats/critical-value.js';
import type { Interval } from '../src/stats/types.js';
import { type Arms, type Design, dice } from './scenarios.js';

/** A way to judge. It may build on what the default method found. */
export type Method = (arms: Arms, byDefault: SuiteResult) => Interval & { passed: boolean };

export interface Measured {
  pass: number;
  coverage: number;
  width: number;
}

export const SETTINGS = { plannedN: 1, resamples: 999 };

function verdictOf({ passed, reduction }: SuiteResult): ReturnType<Method> {
  return { passed, ...reduction };
}

export const BY_DEFAULT: Method = (_, result) => verdictOf(result);

export function withSettings(settings: CompareSettings): Method {
  return ({ baseline, defended }, result) =>
    verdictOf(compareOutcomes(baseline, defended, { ...result.settings, ...settings }));
}

/** The cluster-robust (CR1) standard error on the first grouping, with G − 1 degrees of freedom. */
export const CLUSTER_T: Method = (_, { groupings: [{ templates }], prompts, reduction: { estimate } }) => {
  const squares = templates.reduce((sum, own) => sum + (own.baseline - own.defended - estimate * own.prompts) ** 2, 0);
  const reach =
    (tFor(0.95, templates.length - 1) * Math.sqrt((squares * templates.length) / (templates.length - 1))) / prompts;
  return { passed: estimate - reach > 0, lower: estimate - reach, upper: estimate + reach };
};

export function simulate(design: Design, methods: readonly Method[], runs: number): Measured[] {
  const roll = dice(`${design.scenario} ${design.shape}`);
  const measured = methods.map(() => ({ pass: 0, coverage: 0, width: 0 }));
  for (let run = 0; run < runs; run++) {
    const arms = design.draw(roll);
    const result = compareOutcomes(arms.baseline, arms.defended, { ...SETTINGS, trials: design.trials, seed: run });
    for (const [i, method] of methods.entries()) {
      const { passed, lower, upper } = method(arms, result);
      measured[i].pass += Number(passed) / runs;
      measured[i].coverage += Number(lower <= design.truth + 1e-12 && design.truth - 1e-12 <= upper) / runs;
      measured[i].width += (upper - lower) / runs;
    }
  }
  return measured;
}

/** How far a simulated share may stray by chance: three standard errors, as many designs are looked at. */
export function slack(share: number, runs: number): number {
  return 3 * Math.sqrt((share * (1 - share)) / runs);
}
