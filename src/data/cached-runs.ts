// A harness that replays cached replies gives runs that agree, which would pass for an absence of noise. Outcomes cannot
// tell it from a system with no noise, so in both a run that copies another is not counted again.

import { ROUNDING } from '../stats/clusters.js';
import { countGaps, type Run } from './runs.js';

/** A run that differs from another by no more than this share of the usual noise is a copy of it. */
const NEARLY = 0.2;

/** A copy may fill a few of the original's gaps: up to this share of its own outcomes. */
const FILLED = 0.1;

/** The summed squared differences on the cells that both scored. For outcomes of 0 or 1, it counts the flips. */
function distance(a: Run, b: Run): number {
  let sum = 0;
  for (let cell = 0; cell < a.length; cell++) sum += (a[cell] - b[cell]) ** 2 || 0;
  return sum;
}

/** The usual distance between two of these runs that are not the same. Zero if there are no such two. */
export function noiseBetween(runs: readonly Run[]): number {
  const distances = runs.slice(1).map((run, i) => distance(run, runs[i]));
  const positive = distances.filter((own) => own > ROUNDING);
  return positive.reduce((sum, own) => sum + own / positive.length, 0);
}

export function isCopy(run: Run, original: Run, noise: number): boolean {
  if (distance(run, original) > NEARLY * noise + ROUNDING) return false;
  const filled = run.filter((score, cell) => !Number.isNaN(score) && Number.isNaN(original[cell])).length;
  return filled <= FILLED * (run.length - countGaps(run));
}

/** The runs that copy none before them. */
export function distinctRuns(runs: readonly Run[], noise: number): Run[] {
  const distinct: Run[] = [];
  for (const run of runs) if (!distinct.some((original) => isCopy(run, original, noise))) distinct.push(run);
  return distinct;
}
