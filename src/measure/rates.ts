import type { Experiment } from '../data/experiment.js';
import { trialSamples } from '../data/sample.js';
import { GATE_SCHEMA, type GateSettings } from '../settings/gate.js';
import { countPrompts, total } from '../stats/clusters.js';
import { effectiveSize } from '../stats/effective-size.js';
import { spreadOf } from '../stats/spread.js';
import { wilsonInterval } from '../stats/wilson.js';
import { type ArmTallies, tallyArm } from './arm-totals.js';
import type { Counts, Rate, TrialRates } from './suite-result.js';

export function countsOf([clusters]: ArmTallies): Counts {
  // Sums of trial means that make a whole number should read as one.
  return { prompts: countPrompts(clusters), successes: Math.round(1e6 * total(clusters, ({ sum }) => sum)) / 1e6 };
}

/** One arm's rate, with Wilson's interval on the least effective size that any grouping leaves. */
export function rateOf(tallies: ArmTallies, confidence: number, correlation = GATE_SCHEMA.correlation.default): Rate {
  const { prompts, successes } = countsOf(tallies);
  const effectiveN = Math.min(...tallies.map((clusters) => effectiveSize(clusters, confidence, correlation)));
  const rate = successes / prompts;
  return { successes, rate, ...wilsonInterval(rate, effectiveN, confidence), effectiveN };
}

/** One arm's rate in each trial. */
export function trialRatesOf(
  experiment: Experiment,
  arm: number,
  confidence: number,
  correlation?: number,
): (Rate & { name: string; prompts: number })[] {
  return trialSamples(experiment).map(({ name, sample }) => ({
    name,
    prompts: sample.scores[arm].length,
    ...rateOf(tallyArm(sample, arm), confidence, correlation),
  }));
}

/** The baseline's and the defended arm's rates in each trial. */
export function trialRates(experiment: Experiment, { confidence, correlation }: GateSettings): TrialRates | null {
  const rows = trialSamples(experiment).map(({ name, sample }) => {
    const [baseline, defended] = [0, 1].map((arm) => rateOf(tallyArm(sample, arm), confidence, correlation));
    return { name, prompts: sample.scores[0].length, baseline, defended };
  });
  if (rows.length < 2) return null;
  return {
    rows,
    baseline: spreadOf(rows.map((row) => row.baseline.rate)),
    defended: spreadOf(rows.map((row) => row.defended.rate)),
  };
}
