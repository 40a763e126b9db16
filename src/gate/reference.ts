// What decides whether new runs of the default branch join its reference. Each experiment holds the reference, then the new runs.

import { isCopy, noiseBetween } from '../data/cached-runs.js';
import type { Experiment } from '../data/experiment.js';
import { runsOf } from '../data/runs.js';
import { completeSample } from '../data/sample.js';
import { runEffectsOf } from '../measure/run-effects.js';
import { testHarmInRuns } from '../measure/run-tests.js';
import { type RunTotals, tallyRuns } from '../measure/run-totals.js';
import { tally } from '../measure/totals.js';
import type { GateSettings } from '../settings/gate.js';
import { estimateOf } from '../stats/clusters.js';
import { varianceOf } from '../stats/spread.js';
import { withoutCopies } from './stage.js';

/** The one-sided level, in each direction, at which a reference starts afresh. */
const RESTART = 0.001;

/** Where repeats differ by this many flips, a true repeat is seldom taken for a copy. */
const CLEAR_NOISE = 10;

/** A very steady system's flips between two runs, as a multiple of its outcomes' summed squared deviations. */
const STEADY = 0.2;

/** How far the second arm's rate lies above the first's, and the one-sided p for harm in the suite or in any template. */
export function riseBetween(given: Experiment, { trials }: Pick<GateSettings, 'trials'>): { rise: number; p: number } {
  const experiment = withoutCopies(given);
  const sample = completeSample(experiment, trials, true);
  const runs = tallyRuns(sample) as RunTotals;
  const tallies = { ...tally(sample), runs, runEffects: runEffectsOf(experiment) };
  return { rise: 0 - estimateOf(tallies.groupings[0]), p: testHarmInRuns(tallies, runs, 0).overallP };
}

/** Whether the new runs are significantly better or worse than the reference, in the suite or in any template. */
export function differsFromReference(experiment: Experiment, settings: Pick<GateSettings, 'trials'>): boolean {
  const turned = { ...experiment, arms: experiment.arms.toReversed() };
  return [experiment, turned].some((own) => riseBetween(own, settings).p <= RESTART);
}

/**
 * Whether the new runs copy earlier ones, and that is unlikely to be chance. A system with no noise looks cached too,
 * and one whose prompts nearly all end the same way gives no sign.
 */
export function looksCached({ arms }: Experiment): boolean {
  const [earlier, added] = arms.map(runsOf);
  const noise = noiseBetween(earlier);
  const scores = [...arms[0].score].filter((score) => !Number.isNaN(score));
  // Where the earlier runs never differ, this is the flips that even a very steady system would have shown by now.
  const expected = noise || STEADY * varianceOf(scores) * scores.length * earlier.length;
  return expected >= CLEAR_NOISE && added.every((run) => earlier.some((original) => isCopy(run, original, noise)));
}
