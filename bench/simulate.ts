// Runs a design many times through the library, and counts what the verdicts say.

import { type CompareSettings, compareOutcomes } from '../src/index.js';
import type { AnySuite } from '../src/measure/suite-result.js';
import { type Design, dice } from './scenarios.js';

export interface Measured {
  pass: number;
  /** The share of runs that fail as `worse`. */
  worse: number;
  /** Of the interval that decides, on complete pairs. */
  coverage: number;
  width: number;
}

export const BY_DEFAULT: CompareSettings = {};

/** Judges each run under each of `variants`. */
export function simulate(design: Design, variants: readonly CompareSettings[], runs: number): Measured[] {
  const roll = dice(`${design.scenario} ${design.shape}`);
  const measured = variants.map(() => ({ pass: 0, worse: 0, coverage: 0, width: 0 }));
  for (let run = 0; run < runs; run++) {
    const { baseline, defended } = design.draw(roll);
    for (const [i, variant] of variants.entries()) {
      const settings = { plannedN: 1, resamples: 999, seed: run, ...design.settings, ...variant };
      const suite = compareOutcomes(baseline, defended, settings) as AnySuite;
      const { lower, upper } = suite.deciding ?? suite.defended;
      measured[i].pass += Number(suite.passed) / runs;
      measured[i].worse += Number(suite.reasons.includes('worse')) / runs;
      measured[i].coverage += Number(lower <= design.truth + 1e-12 && design.truth - 1e-12 <= upper) / runs;
      measured[i].width += (upper - lower) / runs;
    }
  }
  return measured;
}
