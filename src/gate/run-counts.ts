// How many runs of a suite to make.

import type { Experiment } from '../data/experiment.js';
import { completeSample } from '../data/sample.js';
import { WHOLE_SUITE } from '../measure/change-tests.js';
import { noiseShareOf } from '../measure/run-totals.js';
import { ifReadable } from '../model/input-error.js';
import { autoMargin } from '../rules/margin.js';
import type { GateSettings } from '../settings/gate.js';
import { tailOf } from '../stats/critical-value.js';
import { meanOf } from '../stats/spread.js';

/** A suite is run about often enough to make this many outcomes, but no more than `MOST` times. */
const OUTCOMES = { reference: 800, gain: 500 };
const MOST = 8;

/** The squared margin must be this many times the variance of a reference's rate. The noisiest system needs 800 outcomes for that. */
const PRECISION = 32;

/** However steady a system looks, it is taken to have this share of noise, as a rewording moves its outcomes too. */
const LEAST_NOISE = 0.4;

type RunSettings = Pick<GateSettings, 'maxRuns' | 'trials' | 'margin' | 'confidence'>;

/** The runs that a reference needs if every run draws its outcomes afresh. */
export function runsAtWorst(prompts: number): number {
  return Math.min(MOST, Math.ceil(OUTCOMES.reference / prompts));
}

/** The share of noise in an experiment with one arm, as `noiseShareOf` defines it. */
export function noiseIn(experiment: Experiment, { trials }: Pick<GateSettings, 'trials'>): number | undefined {
  return experiment.arms[0].runs && ifReadable(() => noiseShareOf(completeSample(experiment, trials)));
}

/**
 * The runs that a new reference needs, given those so far as an experiment's one arm. It takes enough to know its rate well
 * within the margin, and enough to show that a whole template has broken. `lastNoise` serves until there are two runs.
 */
export function referenceRunsFor(experiment: Experiment, lastNoise: number | undefined, settings: RunSettings): number {
  const { prompts, groupings } = experiment;
  const most = Math.min(runsAtWorst(prompts), maxRunsOf(prompts, settings));
  const scores = most > 1 && ifReadable(() => completeSample(experiment, settings.trials).scores[0]);
  if (!scores) return most;
  const scored = Array.from(scores).filter((score) => !Number.isNaN(score));
  // A rate of 0 would claim that there is no noise, so one prompt of each outcome is added.
  const rate = meanOf([0, 1, ...scored]);
  const margin = Math.min(autoMargin(rate, prompts), typeof settings.margin === 'number' ? settings.margin : 1);
  const noise = Math.max(LEAST_NOISE, noiseIn(experiment, settings) ?? lastNoise ?? 1);
  const forMargin = (PRECISION * noise * rate * (1 - rate)) / (scored.length * margin ** 2);
  const forTemplates = groupings.map(({ names }) => runsToShowBreak(prompts, names.length, settings));
  return Math.min(most, Math.ceil(Math.max(forMargin, ...forTemplates)));
}

/** Beside k runs in which it held, a template of m prompts that all succeed in one run has a p of (k + 1)^−m. */
function runsToShowBreak(prompts: number, templates: number, { confidence }: RunSettings): number {
  const level = ((1 - WHOLE_SUITE) * tailOf(confidence)) / templates;
  return level ** (-templates / prompts) - 1;
}

/** `max-runs`, or its default for a suite of this size. */
export function maxRunsOf(prompts: number, { maxRuns }: Pick<GateSettings, 'maxRuns'> = {}): number {
  return maxRuns ?? Math.max(4, 3 * runsAtWorst(prompts));
}

/** An unclear result is looked at again after 2, 4, 8 … runs. */
export function nextLookAt(held: number, most: number): number {
  return Math.min(most, 2 ** Math.floor(Math.log2(held) + 1));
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
