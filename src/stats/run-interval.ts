// Intervals for the reduction on a suite's own prompts, from several runs. Their only noise is that between runs.

import type { PromptRuns } from './shuffle-test.js';
import { sumOver, varianceOf } from './spread.js';
import type { Interval } from './types.js';

/** The variance of a prompt's rise. Without two runs in each arm, all of the rise has to count as noise. */
function noiseOf({ before, after, rise }: PromptRuns): number {
  if (before.length < 2 || after.length < 2) return rise ** 2;
  return varianceOf(before) / before.length + varianceOf(after) / after.length;
}

/**
 * A score interval: each bound allows for the noise seen, and for the noise that a change as far out as the bound would
 * add. The variance is `effect` times that of independent prompts.
 */
export function runInterval(prompts: readonly PromptRuns[], z: number, effect: number): Interval {
  const estimate = -sumOver(prompts, ({ rise }) => rise) / prompts.length;
  const scale = (z ** 2 * effect) / prompts.length ** 2;
  const seen = scale * sumOver(prompts, noiseOf);
  const reach = (arm: 'before' | 'after'): number => {
    const unseen = scale * sumOver(prompts, (prompt) => 1 / prompt[arm].length);
    return unseen / 2 + Math.sqrt(unseen ** 2 / 4 + seen);
  };
  return { lower: Math.max(-1, estimate - reach('after')), upper: Math.min(1, estimate + reach('before')) };
}

/** The estimate, give or take `z` times the spread that it would have if both arms were the same system. */
export function shuffledInterval(prompts: readonly PromptRuns[], z: number): Interval {
  const estimate = -sumOver(prompts, ({ rise }) => rise) / prompts.length;
  const variance = sumOver(
    prompts,
    (prompt) => prompt.variance * (1 / prompt.before.length + 1 / prompt.after.length) ** 2,
  );
  const reach = (z * Math.sqrt(variance)) / prompts.length;
  return { lower: Math.max(-1, estimate - reach), upper: Math.min(1, estimate + reach) };
}
