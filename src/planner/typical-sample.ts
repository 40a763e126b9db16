// Once many templates change, samples differ in little but their sum, which is normal. One sample can then stand for
// all those with its sum.
import { range, sum } from 'd3-array';
import type { Totals } from '../measure/totals.js';
import { perTemplate } from '../stats/clusters.js';
import { zBelow } from '../stats/critical-value.js';
import { madeUp, unmoved } from './made-up.js';
import { chanceOfChange, meanDifference, meanSize, type Population, perPrompt, squareAbout } from './population.js';

/** The changed templates take this many different sums, spaced as a normal distribution is. */
const POINTS = 6;

/** Gives a sample of the expected spread, whose sum is `luck` standard deviations above its mean. */
export function typicalSamples(population: Population): (templates: number, luck: number) => Totals[] {
  const size = meanSize(population);
  const mean = meanDifference(population);
  const square = perPrompt(population, (kind) => kind.square);
  const moves = perPrompt(population, (kind) => kind.square / kind.step);
  const step = square / moves || 1;
  const variance = Math.max(
    0,
    perTemplate(population, (kind) => squareAbout(kind, mean)),
  );
  const changing = perTemplate(population, chanceOfChange);
  // Templates of unequal size count as fewer, equal ones.
  const weightedSize = perPrompt(population, (kind) => kind.prompts);

  return (templates, luck) => {
    const prompts = templates * size;
    const equal = Math.max(1, Math.round(prompts / weightedSize));
    if (changing === 0) return [unmoved(equal, prompts / equal)];
    const changed = Math.max(1, Math.round(equal * changing));
    // A sum moves in whole steps and a tie does not pass, which costs half a step.
    const all = prompts * mean + luck * Math.sqrt(templates * variance) - step / 2;
    const spread = Math.sqrt(Math.max(0, (templates * variance + all ** 2 / equal) / changed - (all / changed) ** 2));
    const sample = standardPoints(changed).map(({ copies, z }) => {
      const own = all / changed + spread * z;
      const moved = (prompts * moves) / changed;
      // Only the totals of gain and loss are read, so they are shared out evenly.
      const gain = Math.max(0, moved + all / changed, (2 * all) / changed) / 2;
      const shared = { gain, loss: gain - all / changed, squares: (prompts * square) / changed, fixed: 0, broken: 0 };
      return { ...madeUp({ copies, prompts: prompts / equal, ...shared }), sum: own };
    });
    return changed < equal ? [...sample, unmoved(equal - changed, prompts / equal)] : sample;
  };
}

/** Values with a mean of 0 and a variance of 1, and how many of `count` take each. */
function standardPoints(count: number): { copies: number; z: number }[] {
  const points = Math.min(POINTS, count);
  const raw = range(points).map((i) => ({
    copies: Math.round((count * (i + 1)) / points) - Math.round((count * i) / points),
    z: zBelow((i + 0.5) / points),
  }));
  const mean = sum(raw, ({ copies, z }) => copies * z) / count;
  const spread = Math.sqrt(sum(raw, ({ copies, z }) => copies * (z - mean) ** 2) / count) || 1;
  return raw.map(({ copies, z }) => ({ copies, z: (z - mean) / spread }));
}
