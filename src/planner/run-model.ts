// What two runs of one system say of the runs to come.
import { mean } from 'd3-array';
import { randomBeta } from 'd3-random';
import { meanOfRuns, type Run } from '../data/runs.js';
import { ROUNDING } from '../stats/clusters.js';
import type { Random } from '../stats/random.js';

export interface RunModel {
  /** Draws a system that could have given the two runs, as each cell's mean score. */
  system(random: Random): Float64Array;
  run(system: Float64Array, random: Random): Run;
}

/**
 * A beta-binomial model. How far the two runs agree splits their variance into real differences between prompts and
 * noise, and each prompt's own outcomes count for more the less noise there is.
 */
export function runModelOf(first: Run, second: Run): RunModel {
  const seen = meanOfRuns([first, second]);
  const rate = mean(seen) ?? 0;
  const noise = mean(first, (score, cell) => (score - second[cell]) ** 2 / 2) ?? 0;
  const between = Math.max(0, (mean(seen, (score) => (score - rate) ** 2) ?? 0) - noise / 2);
  const ownWeight = noise < ROUNDING ? 1 : between / (between + noise / 2);
  const centres = seen.map((score) => (Number.isNaN(score) ? rate : rate + ownWeight * (score - rate)));
  const unexplained = between * (1 - ownWeight);
  const strength = (mean(centres, (centre) => centre * (1 - centre)) ?? 0) / unexplained - 1;
  // Scores between the ends of their scale vary less than outcomes of 0 or 1 do.
  const spread = noise < ROUNDING ? 0 : Math.min(1, Math.sqrt(noise / (rate * (1 - rate) - between)));
  const isBinary = [first, second].every((run) => run.every((score) => Number.isNaN(score) || Number.isInteger(score)));
  return {
    system: (random) => {
      if (unexplained < ROUNDING || strength <= 0) return centres;
      const beta = randomBeta.source(random);
      return centres.map((centre) => beta(centre * strength, (1 - centre) * strength)() || 0);
    },
    run: (system, random) =>
      system.map((chance) => {
        const outcome = Number(random() < chance);
        return isBinary ? outcome : chance + spread * (outcome - chance);
      }),
  };
}
