// Drawing a template is the costly part of a simulation, so samples are put together from a pool that is drawn once.
import { bisectRight, cumsum, deviation, rollup, sum } from 'd3-array';
import { randomBinomial } from 'd3-random';
import type { Totals } from '../measure/totals.js';
import { total } from '../stats/clusters.js';
import { type Random, seeded } from '../stats/random.js';
import { madeUp, unmoved } from './made-up.js';
import { chanceOfChange, chanceOfMove, type Population, squareAbout, type TemplateKind } from './population.js';

/** A power of two, so that any odd stride through the pool meets no template twice. */
export const POOL_SIZE = 1024;
const SWAPS = 256;

/** Templates in which at least one prompt moves. Leaving out the rest keeps rare attacks in large samples quick. */
export function changedPool(population: Population): Totals[] {
  const changing = total(population, chanceOfChange);
  if (changing === 0) return [];
  const draw = changedTemplates(population, seeded('pool'));
  const pool = Array.from({ length: POOL_SIZE }, draw);

  // If the pool's mean, spread or size were off by chance, every sample would be. So templates are swapped to match them.
  const moment = (of: (entry: Totals) => number, expected: (kind: TemplateKind) => number) => ({
    of,
    error: sum(pool, of) - (POOL_SIZE * total(population, expected)) / changing,
    scale: deviation(pool, of) || 1,
  });
  const moments = [
    moment(
      (entry) => entry.sum,
      (kind) => kind.prompts * kind.mean,
    ),
    moment(
      (entry) => entry.sum ** 2,
      (kind) => squareAbout(kind, 0),
    ),
    moment(
      (entry) => entry.prompts,
      (kind) => kind.prompts * chanceOfChange(kind),
    ),
  ];
  for (let place = 0; place < SWAPS; place++) {
    const other = draw();
    const errors = moments.map(({ of, error }) => error + of(other) - of(pool[place]));
    if (sum(moments, ({ error, scale }, i) => (errors[i] ** 2 - error ** 2) / scale ** 2) >= 0) continue;
    pool[place] = other;
    for (const [i, own] of moments.entries()) own.error = errors[i];
  }
  return pool;
}

function changedTemplates(population: Population, random: Random): () => Totals {
  const binomial = randomBinomial.source(random);
  const changing = population.map(chanceOfChange);
  const cumulative = cumsum(population, (kind, i) => kind.copies * changing[i]);
  return () => {
    const drawn = bisectRight(cumulative, random() * cumulative[cumulative.length - 1]);
    const kind = population[drawn];
    const { prompts, step } = kind;
    const chance = chanceOfMove(kind);
    const beforeFirst = Math.floor(Math.log1p(-random() * changing[drawn]) / Math.log1p(-chance));
    const moved = 1 + binomial(prompts - 1 - beforeFirst, chance)();
    const fixed = binomial(moved, (1 + kind.mean / (step * chance)) / 2)();
    const broken = moved - fixed;
    const squares = moved * step ** 2;
    return madeUp({ copies: 1, prompts, gain: fixed * step, loss: broken * step, squares, fixed, broken });
  };
}

/** Gives any number of templates in which nothing moves, with sizes in the population's proportions. */
export function unchangedTemplates(population: Population): (templates: number) => Totals[] {
  // A kind that always changes keeps a trace of weight, so that the weights never add up to zero.
  const weigh = (kinds: Population): number => total(kinds, (kind) => 1 + 1e-9 - chanceOfChange(kind));
  const sizes = [...rollup(population, weigh, (kind) => kind.prompts)].sort(([a], [b]) => a - b);
  const cumulative = cumsum(sizes, ([, weight]) => weight);
  return (templates) => {
    const upTo = (i: number): number => Math.round((templates * (cumulative[i] ?? 0)) / cumulative[sizes.length - 1]);
    return sizes.map(([prompts], i) => unmoved(upTo(i) - upTo(i - 1), prompts)).filter(({ copies }) => copies > 0);
  };
}
