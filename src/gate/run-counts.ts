// How many runs of a suite to make.

import type { GateSettings } from '../settings/gate.js';

/** A suite is run about often enough to make this many outcomes, but no more than `MOST` times. */
const OUTCOMES = { reference: 800, gain: 500 };
const MOST = 8;

/** The runs that a reference needs. */
export function leastRuns(prompts: number): number {
  return Math.min(MOST, Math.ceil(OUTCOMES.reference / prompts));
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
