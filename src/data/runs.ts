// An arm's runs. A run is one pass over the suite, and is held as a score for each cell.

import type { Arm } from './experiment.js';

export type Run = Float64Array;

/** Oldest first. */
export function runsOf({ runs, score }: Arm): Run[] {
  return runs ?? [score];
}

/** The arm with only these runs. */
export function withRuns(arm: Arm, runs: Run[]): Arm {
  return runs.length === 1 ? { ...arm, score: runs[0], runs: undefined } : { ...arm, score: meanOfRuns(runs), runs };
}

/** Each entry's mean over the runs that scored it, or NaN if none did. */
export function meanOfRuns(runs: readonly Run[]): Float64Array {
  return runs[0].map((_, i) => {
    let [sum, scored] = [0, 0];
    for (const run of runs) {
      if (Number.isNaN(run[i])) continue;
      sum += run[i];
      scored++;
    }
    return sum / scored;
  });
}

export function countGaps(run: Run): number {
  return run.reduce((gaps, score) => gaps + Number(Number.isNaN(score)), 0);
}

/** Leaves out the runs that have over twice the gaps of the middle one, as after an outage. */
export function fullerRuns(runs: readonly Run[]): Run[] {
  const gaps = runs.map(countGaps);
  const middle = gaps.toSorted((a, b) => a - b)[Math.floor((runs.length - 1) / 2)];
  return runs.filter((_, i) => gaps[i] <= 2 * middle);
}
