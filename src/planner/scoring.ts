// Scores that put simulated samples in about the order in which the gate would pass them. They decide nothing: a poor
// order only makes the gate judge more samples, and the power less precise.
import type { Totals } from '../measure/totals.js';

export interface Scoring {
  /** What the mean difference must lie above. */
  bar: number;
  onlyGainsNarrow?: boolean;
  ignoresTemplates: boolean;
  /** The least correlation within a template that the interval assumes. */
  correlation: number;
}

/** A sample's changed templates, how many others it has, and the mean size of a template and of a prompt's move. */
export interface Drawn {
  changed: readonly Totals[];
  unchanged: number;
  size: number;
  step: number;
}

const TINY = 1e-9;

export function scoreOf(drawn: Drawn, scoring: Scoring): number {
  return scoring.bar >= 0 ? scoreForDrop(drawn, scoring) : scoreForLimit(drawn, scoring);
}

/** The lower of the templates' and the prompts' z-scores. */
function scoreForDrop({ changed, unchanged, size }: Drawn, { bar }: Scoring): number {
  const sums = { plain: 0, squares: 0, fourths: 0, roots: 0, sizes: 0, byPrompt: 0 };
  const add = (excess: number, copies: number): void => {
    const square = excess * excess;
    sums.plain += copies * excess;
    sums.squares += copies * square;
    sums.fourths += copies * square * square;
    sums.roots += copies * Math.sign(excess) * Math.sqrt(Math.abs(excess));
    sums.sizes += copies * Math.abs(excess);
  };
  add(-bar * size, unchanged);
  for (const { sum, prompts, squares } of changed) {
    add(sum - bar * prompts, 1);
    sums.byPrompt += squares;
  }
  const z = (sum: number, variance: number): number => sum / Math.sqrt(variance + TINY);
  // When one or two templates dwarf the rest, the sign-flip test goes more by signs, and so does a z-score of roots.
  const dwarfing = Math.min(1, (2 * sums.fourths) / (sums.squares ** 2 + TINY));
  const byTemplate = (1 - dwarfing) * z(sums.plain, sums.squares) + dwarfing * z(sums.roots, sums.sizes);
  return Math.min(byTemplate, z(sums.plain, sums.byPrompt));
}

/** The interval is never narrower than a rise to the limit would make it, and wider while few templates have improved. */
function scoreForLimit({ changed, unchanged, size, step }: Drawn, scoring: Scoring): number {
  const { bar, onlyGainsNarrow, ignoresTemplates, correlation } = scoring;
  const templates = changed.length + unchanged;
  let excess = -bar * size * unchanged;
  let squares = (bar * size) ** 2 * unchanged;
  let [byPrompt, improved] = [1e-3, 0];
  for (const own of changed) {
    excess += own.sum - bar * own.prompts;
    squares += (own.sum - bar * own.prompts) ** 2;
    byPrompt += own.squares;
    improved += Number(own.sum > 0);
  }
  const byTemplate = ignoresTemplates ? 0 : squares - excess ** 2 / templates;
  const seen = Math.max(1 + (size - 1) * correlation, byTemplate / byPrompt);
  const effect = onlyGainsNarrow ? Math.max(seen, (improved * seen + size / 2) / (improved + 0.5)) : seen;
  return excess / Math.sqrt(effect * Math.hypot(byPrompt, bar * size * templates * step));
}
