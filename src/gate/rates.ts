import type { Arm } from '../outcomes/arm-rows.js';
import type { Pairs } from '../outcomes/pairs.js';
import { countPrompts, total } from '../stats/clusters.js';
import { effectiveSize } from '../stats/effective-size.js';
import { spreadOf } from '../stats/spread.js';
import { wilsonInterval } from '../stats/wilson.js';
import type { Counts, Rate, TrialRates } from './result.js';
import { type Tallies, tally } from './totals.js';

export function countsOf({ groupings: [totals] }: Tallies, arm: Arm): Counts {
  // Sums of trial means that make a whole number should read as one.
  return { prompts: countPrompts(totals), successes: Math.round(1e6 * total(totals, (entry) => entry[arm])) / 1e6 };
}

/** One arm's rate, with Wilson's interval on the least effective size that any grouping leaves. */
export function rateOf(tallies: Tallies, arm: Arm, confidence: number): Rate {
  const { prompts, successes } = countsOf(tallies, arm);
  const sizes = tallies.groupings.map((totals) =>
    effectiveSize(
      totals.map((entry) => ({ copies: entry.copies, prompts: entry.prompts, sum: entry[arm] })),
      confidence,
    ),
  );
  const effectiveN = Math.min(...sizes);
  const rate = successes / prompts;
  return { successes, rate, ...wilsonInterval(rate, effectiveN, confidence), effectiveN };
}

export function trialRates({ trials }: Pairs, confidence: number): TrialRates | null {
  if (trials.length < 2) return null;
  const rows = trials.map(({ name, sample }) => {
    const tallies = tally(sample);
    const [baseline, defended] = [rateOf(tallies, 'baseline', confidence), rateOf(tallies, 'defended', confidence)];
    return { name, prompts: sample.baseline.length, baseline, defended };
  });
  return {
    rows,
    baseline: spreadOf(rows.map((row) => row.baseline.rate)),
    defended: spreadOf(rows.map((row) => row.defended.rate)),
  };
}
