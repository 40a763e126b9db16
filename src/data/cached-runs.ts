// A harness that replays cached replies gives runs that agree, so the system would seem to have no noise. The outcomes cannot
// show whether it really has none. Either way, a run that copies another is not counted again.

import { ROUNDING } from '../stats/clusters.js';
import { UNSCORED } from './row.js';
import { countGaps, type Run } from './runs.js';

/** A run that differs from another by no more than this share of the usual noise is a copy of it. */
const NEARLY = 0.2;

/** Copies may differ in their gaps, by up to this share of their outcomes. */
const FEW = 0.1;

/** The summed squared differences on the cells that both scored. For outcomes of 0 or 1, it counts the flips. */
function distance(a: Run, b: Run): number {
  let sum = 0;
  for (let cell = 0; cell < a.length; cell++) sum += (a[cell] - b[cell]) ** 2 || 0;
  return sum;
}

/** The usual distance between two of these runs that are not the same. Zero if there are no such two. */
export function noiseBetween(runs: readonly Run[]): number {
  const distances = runs.slice(1).map((run, i) => distance(run, runs[i]));
  const positive = distances.filter((apart) => apart > ROUNDING);
  return positive.reduce((sum, apart) => sum + apart / positive.length, 0);
}

/** Whether `run` scores few cells that `other` lacks. */
function addsLittle(run: Run, other: Run): boolean {
  const added = run.filter((score, cell) => !Number.isNaN(score) && Number.isNaN(other[cell])).length;
  return added <= FEW * (run.length - countGaps(run));
}

export function isCopy(run: Run, original: Run, noise: number): boolean {
  return distance(run, original) <= NEARLY * noise + ROUNDING && addsLittle(run, original);
}

/** A baseline's runs without their copies. Of each, the one with the fewest gaps is kept. */
export function distinctBaselineRuns(runs: readonly Run[], noise: number): Run[] {
  const distinct: Run[] = [];
  for (const run of runs.toSorted((a, b) => countGaps(a) - countGaps(b)))
    if (!distinct.some((original) => isCopy(run, original, noise))) distinct.push(run);
  return distinct;
}

/** The same for a defended arm. There a gap may hide a success, so the run that is kept takes the gaps of its copies too. */
export function distinctDefendedRuns(runs: readonly Run[], noise: number): Run[] {
  const distinct: Run[] = [];
  for (const run of runs) {
    const copied = distinct.findIndex((original) => isCopy(run, original, noise) && addsLittle(original, run));
    if (copied < 0) distinct.push(run);
    else distinct[copied] = distinct[copied].map((score, cell) => (Number.isNaN(run[cell]) ? UNSCORED : score));
  }
  return distinct;
}
