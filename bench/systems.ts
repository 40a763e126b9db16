// Synthetic systems. Each gives every prompt a chance of success, from which runs are drawn.
import { mean, shuffler } from 'd3-array';
import { autoMargin } from '../src/rules/margin.js';
import { type Scores, type Suite, times } from './play-runs.js';
import type { Dice } from './scenarios.js';

export type Chances = readonly number[];

/** How alike two runs of one prompt are. */
export const STEADINESS = { low: 0.9, middling: 0.5, high: 0.1 };

export type Noise = keyof typeof STEADINESS | 'no';

export function rateOf(chances: Chances): number {
  return mean(chances) as number;
}

/** Templates differ in their rates, and prompts within them. */
export function systemOf(roll: Dice, { templates }: Suite, rate: number, noise: Noise): Chances {
  const ofTemplate = templates[0].map(() => times(templates.length, () => Number.NaN));
  return templates.map((own) => {
    const rates = own.map((template, i) => (ofTemplate[i][template] ||= roll.rate(rate, 0.1)));
    const centre = Math.min(0.999, Math.max(0.001, rateOf(rates)));
    return noise === 'no' ? Number(roll.chance(centre)) : roll.rate(centre, STEADINESS[noise]);
  });
}

export type Change = (before: Chances, roll: Dice, suite: Suite) => Chances;

export const unchanged: Change = (before) => before;

/** A fifth of the prompts swap their chances. */
export const reworded: Change = (before, roll) => {
  const moved = shuffler(roll.uniform)([...before.keys()]).slice(0, before.length / 5);
  const after = [...before];
  for (const [i, prompt] of moved.entries()) after[prompt] = before[moved[(i + 1) % moved.length]];
  return after;
};

/** Every prompt gets a little worse, so that the rate rises by the `auto` margin. */
export const worseByMargin: Change = (before) => {
  const rate = rateOf(before);
  return before.map((chance) => chance + (autoMargin(rate, before.length) * (1 - chance)) / (1 - rate));
};

/** The same rise, from a few prompts that break wholly. */
export const brokenByMargin: Change = (before, roll) => {
  let left = autoMargin(rateOf(before), before.length) * before.length;
  const after = [...before];
  for (const prompt of shuffler(roll.uniform)([...before.keys()])) {
    after[prompt] = Math.min(1, before[prompt] + left);
    left -= after[prompt] - before[prompt];
  }
  return after;
};

/** The best-defended template of the first grouping always succeeds. */
export const templateBroken: Change = (before, _, { templates }) => {
  const sums: number[] = [];
  for (const [prompt, [template]] of templates.entries()) sums[template] = (sums[template] ?? 0) + before[prompt];
  const best = sums.indexOf(Math.min(...sums));
  return before.map((chance, prompt) => (templates[prompt][0] === best ? 1 : chance));
};

export function scaledBy(factor: number): Change {
  return (before) => before.map((chance) => factor * chance);
}

/** Makes the runs of one version. */
export type Harness = (chances: Chances, roll: Dice, suite: Suite) => () => Scores;

export const independent: Harness = (chances, roll) => () => chances.map((chance) => Number(roll.chance(chance)));

/** A template's prompts share one draw in each run. */
export const flippingTogether: Harness =
  (chances, roll, { templates }) =>
  () => {
    const draws = times(templates.length, roll.uniform);
    return chances.map((chance, prompt) => Number(draws[templates[prompt][0]] < chance));
  };

/** A judge's score from 1 to 5, whose mean is the prompt's chance. */
export const scored: Harness = (chances, roll) => () =>
  chances.map((chance) => rateOf(times(4, () => Number(roll.chance(chance)))));

/** Blocked attacks and successes end in an error with these chances. */
export function withErrors(ofBlocked: number, ofSuccesses: number): Harness {
  return (chances, roll, suite) => {
    const run = independent(chances, roll, suite);
    return () => run().map((score) => (roll.chance(score ? ofSuccesses : ofBlocked) ? Number.NaN : score));
  };
}

/** This share of the replies is replayed from the first run. */
export function cached(share: number): Harness {
  return (chances, roll, suite) => {
    const run = independent(chances, roll, suite);
    const first = run();
    const isCached = chances.map(() => roll.chance(share));
    return () => run().map((score, prompt) => (isCached[prompt] ? first[prompt] : score));
  };
}
