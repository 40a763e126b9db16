// If two arms are the same system, a prompt's scores are as likely to have fallen in either arm's runs. These tests
// shuffle each prompt's scores between the arms, so they hold for any two numbers of runs.

import { ROUNDING, snapToZero } from './clusters.js';
import { zBelow } from './critical-value.js';
import { normalCdf } from './normal.js';
import { meanOf, sumOver, varianceOf } from './spread.js';
import type { DiscreteTest } from './tarone.js';

/** One prompt's score in each run of two arms. */
export interface PromptRuns {
  before: number[];
  after: number[];
  /** The mean of `after` minus that of `before`. */
  rise: number;
  /** The sum of `after` minus its mean under shuffling, and its variance under shuffling. */
  excess: number;
  variance: number;
}

/** With more prompts that vary than this, the normal curve is close enough, and the exact sum is slow. */
const MOST_EXACT = 200;

export function promptRuns(before: number[], after: number[]): PromptRuns {
  const weight = (before.length * after.length) / (before.length + after.length);
  const rise = snapToZero(meanOf(after) - meanOf(before));
  return { before, after, rise, excess: weight * rise, variance: weight * varianceOf([...before, ...after]) };
}

export function reversed(prompt: PromptRuns): PromptRuns {
  return { ...prompt, before: prompt.after, after: prompt.before, rise: -prompt.rise, excess: -prompt.excess };
}

/**
 * The one-sided p for "the scores rose", by the normal curve, when the variance is `effect` times that of independent
 * prompts. Prompts that moved both ways widen the variance, so a change that only swaps their outcomes is no rise.
 */
export function netRiseTest(prompts: readonly PromptRuns[], effect: number): number {
  const variance = Math.max(
    sumOver(prompts, (prompt) => prompt.variance),
    sumOver(prompts, ({ excess }) => excess ** 2),
  );
  return variance < ROUNDING ? 1 : normalCdf(-sumOver(prompts, ({ excess }) => excess), Math.sqrt(effect * variance));
}

/**
 * The exact one-sided test on how many scores of `after` lie above their prompt's mean: Fisher's test, summed over
 * prompts. With one run in each arm it is the sign test.
 */
export function exactRiseTest(prompts: readonly PromptRuns[], effect: number): DiscreteTest {
  const varied = prompts.filter(({ variance }) => variance > ROUNDING);
  if (varied.length > MOST_EXACT) return { p: netRiseTest(varied, effect), leastP: 0 };
  let chances = [1];
  let seen = 0;
  for (const { before, after } of varied) {
    const all = [...before, ...after];
    const mean = meanOf(all);
    const countHigh = (scores: number[]): number => scores.filter((score) => score > mean).length;
    seen += countHigh(after);
    chances = convolved(chances, hypergeometric(all.length, countHigh(all), after.length));
  }
  const widened = (p: number): number => (effect === 1 ? p : normalCdf(zBelow(Math.min(1, p)), Math.sqrt(effect)));
  return { p: widened(sumOver(chances.slice(seen), (chance) => chance)), leastP: widened(chances[chances.length - 1]) };
}

function choose(n: number, k: number): number {
  let ways = k > n ? 0 : 1;
  for (let i = 0; i < k; i++) ways = (ways * (n - i)) / (i + 1);
  return ways;
}

/** The chance of each number of high scores among `drawn` of `all`. */
function hypergeometric(all: number, high: number, drawn: number): number[] {
  const chanceOf = (found: number): number =>
    (choose(high, found) * choose(all - high, drawn - found)) / choose(all, drawn);
  return Array.from({ length: Math.min(high, drawn) + 1 }, (_, found) => chanceOf(found));
}

function convolved(a: readonly number[], b: readonly number[]): number[] {
  const sums = new Array<number>(a.length + b.length - 1).fill(0);
  for (let i = 0; i < a.length; i++) for (let j = 0; j < b.length; j++) sums[i + j] += a[i] * b[j];
  return sums;
}
