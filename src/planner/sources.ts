// What is known of the templates, and the population that this gives under a true reduction.
import betainc from '@stdlib/math-base-special-betainc';
import { group, pairs, range } from 'd3-array';
import type { Totals } from '../measure/totals.js';
import { InputError } from '../model/input-error.js';
import { countPrompts, countTemplates, ROUNDING, total } from '../stats/clusters.js';
import type { Cluster } from '../stats/types.js';
import { feasible, type Population, withRepeats } from './population.js';

export interface PopulationSource {
  /** The baseline's rate, which no reduction can exceed. */
  rate: number;
  /** Paired differences. At a reduction of zero, the system is unchanged. */
  paired(reduction: number): Population;
  /** The defended arm alone, as its differences from a baseline of zeros. */
  defended(reduction: number): Population;
}

type Squared = Cluster & { squares: number };

interface RateKind {
  copies: number;
  prompts: number;
  rate: number;
}

const BANDS = 60;

/** Templates' rates follow a Beta distribution with this mean and intra-template correlation. */
export function fromRate(rate: number, correlation: number, prompts: number): PopulationSource {
  if (correlation === 0 || prompts === 1 || rate === 0) return inProportion([{ copies: 1, prompts, rate }], rate, 1);
  const [a, b] = [rate * (1 / correlation - 1), (1 - rate) * (1 / correlation - 1)];
  // The bands are narrowest near 0 and 1. Each has its share of the templates, and their mean rate.
  const edges = range(BANDS + 1).map((edge) => Math.sin((edge * Math.PI) / (2 * BANDS)) ** 2);
  const kinds = pairs(edges).map(([from, to]) => {
    const within = (first: number): number => betainc(to, first, b) - betainc(from, first, b);
    return { copies: within(a), prompts, rate: (rate * within(a + 1)) / within(a) };
  });
  return inProportion(
    kinds.filter(({ copies }) => copies > ROUNDING),
    rate,
    1,
  );
}

/** One arm's scores, and their squares, added up by template. */
export function fromArm(totals: readonly Squared[]): PopulationSource {
  const rate = meanOf(totals, (entry) => entry.sum);
  const keep = shareBetween(totals);
  const kinds = totals.map(({ copies, prompts, sum }) => ({
    copies,
    prompts,
    rate: rate + keep * (sum / prompts - rate),
  }));
  // Scores between the ends of their scale vary less than outcomes of 0 or 1 with the same mean do.
  const ofOutcomes = meanOf(kinds, (kind) => kind.prompts * kind.rate * (1 - kind.rate));
  const less = meanOf(totals, (entry) => entry.sum - entry.squares);
  return inProportion(kinds, rate, Math.max(0.01, 1 - less / ofOutcomes || 1));
}

/**
 * With no pilot, the defence cuts every template's rate by the same proportion, and each run draws its outcomes
 * afresh, so that some prompts get worse by chance. Their variance is `spread` times that of outcomes of 0 or 1.
 */
function inProportion(kinds: readonly RateKind[], rate: number, spread: number): PopulationSource {
  const population = (reduction: number, hasBaseline: boolean): Population => {
    requireRoom(rate, reduction);
    const outcomes = kinds.map(({ copies, prompts, rate: own }) => {
      const [before, after] = [hasBaseline ? own : 0, own * Math.max(0, 1 - (reduction / rate || 0))];
      const noise = before * (1 - before) + after * (1 - after);
      return feasible({ copies, prompts, mean: before - after, square: (before - after) ** 2 + noise, step: 1, noise });
    });
    return withRepeats(outcomes, 1 / spread);
  };
  return {
    rate,
    paired: (reduction) => population(reduction, true),
    defended: (reduction) => population(reduction, false),
  };
}

/** A pilot's own pattern of prompts fixed and broken, with fewer or more fixed to give the reduction. */
export function fromPilot(templates: readonly Totals[]): Pick<PopulationSource, 'rate' | 'paired'> {
  // Thousands of templates come in far fewer kinds.
  const kinds = group(templates, (own) => `${own.prompts} ${own.gain} ${own.loss} ${own.squares} ${own.baseline}`);
  const totals = Array.from(kinds.values(), (same) => ({ ...same[0], copies: countTemplates(same) }));
  const rate = meanOf(totals, (entry) => entry.baseline);
  const seen = meanOf(totals, (entry) => entry.sum);
  const keep = shareBetween(totals);
  const step = total(totals, (entry) => entry.squares) / total(totals, (entry) => entry.gain + entry.loss) || 1;
  const shrunk = (moves: { copies: number; prompts: number; gain: number; loss: number }[]): Population => {
    const [allGain, allLoss] = [meanOf(moves, (entry) => entry.gain), meanOf(moves, (entry) => entry.loss)];
    return moves.map(({ copies, prompts, ...own }) => {
      const gain = allGain + keep * (own.gain / prompts - allGain);
      const loss = allLoss + keep * (own.loss / prompts - allLoss);
      // Moves that cancel within a template are taken to be chance.
      const noise = 2 * step * Math.min(gain, loss);
      return feasible({ copies, prompts, mean: gain - loss, square: step * (gain + loss), step, noise });
    });
  };
  const unchanged = (): Population =>
    shrunk(totals).flatMap((kind) =>
      [kind.mean - seen, seen - kind.mean].map((mean) => feasible({ ...kind, mean, noise: kind.square - mean ** 2 })),
    );
  const paired = (reduction: number): Population => {
    if (reduction === 0) return unchanged();
    requireRoom(rate, reduction);
    const unfixed = seen > reduction ? (seen - reduction) / meanOf(totals, (entry) => entry.gain) : 0;
    const stopped = seen < reduction ? (reduction - seen) / (rate - seen) : 0;
    return shrunk(
      totals.map(({ copies, prompts, gain, loss, defended }) => ({
        copies,
        prompts,
        gain: gain * (1 - unfixed) + (defended - loss) * stopped,
        loss: loss * (1 - stopped),
      })),
    );
  };
  return { rate, paired };
}

function requireRoom(rate: number, reduction: number): void {
  if (reduction <= rate + ROUNDING) return;
  throw new InputError(
    `Only ${(100 * rate).toFixed(1)}% of the baseline's attacks succeed, so no defence can cut the rate by more than that. \`reduction\` is in points: from 30% to 25% is \`5%\`.`,
  );
}

function meanOf<T extends { copies: number; prompts: number }>(
  entries: readonly T[],
  of: (entry: T) => number,
): number {
  return total(entries, of) / total(entries, (entry) => entry.prompts);
}

/**
 * Templates differ partly by chance, which a simulation adds again. This is the factor that shrinks their observed
 * differences to the part that is real.
 */
function shareBetween(totals: readonly Squared[]): number {
  if (countTemplates(totals) === countPrompts(totals)) return 0;
  const mean = meanOf(totals, (entry) => entry.sum);
  const observed = total(totals, ({ sum, prompts }) => (sum - mean * prompts) ** 2);
  const chance = total(totals, ({ sum, prompts, squares }) =>
    prompts > 1 ? (prompts * squares - sum ** 2) / (prompts - 1) : (sum - mean) ** 2,
  );
  return observed > chance ? Math.sqrt(Math.min(1, 1 - chance / observed)) : 0;
}
