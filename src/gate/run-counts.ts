// How many runs of a suite to make.

import type { Experiment } from '../data/experiment.js';
import { completeSample } from '../data/sample.js';
import { noiseShareOf } from '../measure/run-totals.js';
import { ifReadable } from '../model/input-error.js';
import type { GateSettings } from '../settings/gate.js';

/** A suite is run about often enough to make this many outcomes, but no more than `MOST` times. */
const OUTCOMES = { reference: 800, gain: 500 };
const MOST = 8;

/** However steady a system looks, it is taken to have this share of noise, as a rewording moves its outcomes too. */
const LEAST_NOISE = 0.4;

/** The runs that a reference needs. `noise` is as `noiseShareOf` gives it: the steadier a system, the fewer it needs. */
export function leastRuns(prompts: number, noise = 1): number {
  const share = Math.min(1, Math.max(LEAST_NOISE, noise));
  return Math.min(MOST, Math.ceil((share * OUTCOMES.reference) / prompts));
}

/** The same for a suite whose noise shows in `repeated`, an experiment with one arm of several runs. */
export function referenceRunsFor(
  prompts: number,
  repeated: Experiment | undefined,
  settings: Pick<GateSettings, 'maxRuns' | 'trials'>,
): number {
  const noise = repeated && ifReadable(() => noiseShareOf(completeSample(repeated, settings.trials)));
  return Math.min(leastRuns(prompts, noise), maxRunsOf(prompts, settings));
}

/** `max-runs`, or its default for a suite of this size. */
export function maxRunsOf(prompts: number, { maxRuns }: Pick<GateSettings, 'maxRuns'> = {}): number {
  return maxRuns ?? Math.max(4, 3 * leastRuns(prompts));
}

/** The runs on which a gain is judged, and its confidence. They are fixed before any outcome is seen. */
export function gainTestFor(
  prompts: number,
  settings: Pick<GateSettings, 'maxRuns' | 'confidence'>,
  failedAttempts = 0,
): { runs: number; confidence: number } {
  const runs = Math.min(MOST, Math.max(1, Math.floor(OUTCOMES.gain / prompts))) + Math.min(1, failedAttempts);
  const confidence = failedAttempts > 0 ? Number((1 - (1 - settings.confidence) / 2).toFixed(10)) : settings.confidence;
  return { runs: Math.min(runs, maxRunsOf(prompts, settings)), confidence };
}
