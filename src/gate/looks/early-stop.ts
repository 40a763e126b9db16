// The two tests that an early stop takes besides the ordinary gate.
import type { Experiment } from '../../data/experiment.js';
import { AGAINST_THE_CHANGE, completeSample, filledSample } from '../../data/sample.js';
import { applyRule } from '../../measure/apply-rule.js';
import { rateOf } from '../../measure/rates.js';
import { type Totals, tally } from '../../measure/totals.js';
import type { GateSettings } from '../../settings/gate.js';
import { clears, ROUNDING, total } from '../../stats/clusters.js';
import type { Look } from '../../stats/look-levels.js';

/**
 * A look rounds each template's share up, so a template of one prompt weighs four times as much at a quarter as in
 * the full sample. Gains in small templates could then hide harm in large ones. So the rule and any `max-rate` must
 * also hold with each template scaled to its weight in the whole suite.
 */
export function holdsAtFullWeight(part: Experiment, whole: Experiment, settings: GateSettings): boolean {
  if (whole.groupings.length === 0) return true;
  const sizes = new Float64Array(whole.groupings[0].names.length);
  for (const template of whole.groupings[0].ofPrompt) sizes[template] += part.prompts / whole.prompts;
  const tallies = tally(filledSample(part, settings.trials, AGAINST_THE_CHANGE));
  const weighted = tallies.groupings[0].map((entry) => scaled(entry, sizes[entry.template] / entry.prompts));
  const defended = weighted.map((entry) => ({ ...entry, sum: entry.defended }));
  const { maxRate, confidence, correlation } = settings;
  if (maxRate !== undefined && !clears(maxRate, rateOf([defended], confidence, correlation).upper)) return false;
  return applyRule({ ...tallies, groupings: [weighted] }, settings).passed;
}

/** Counts of prompts fixed and broken stay whole. Only the sign tests read them, and `improvement` has none. */
function scaled(entry: Totals, factor: number): Totals {
  const copy = { ...entry, squares: entry.squares * factor ** 2 };
  for (const key of ['prompts', 'sum', 'gain', 'loss', 'baseline', 'defended'] as const) copy[key] *= factor;
  return copy;
}

/**
 * Whether the templates lean so little towards a drop that the full sample is unlikely to pass. A look in which
 * nothing changed scores zero, and so goes on from a quarter: a rare gain may not have come up yet.
 */
export function isFutile(part: Experiment, look: Look, { trials, minReduction }: GateSettings): boolean {
  const [templates] = tally(completeSample(part, trials)).groupings;
  const excess = (entry: Totals): number => entry.sum - minReduction * entry.prompts;
  const spread = Math.sqrt(total(templates, (entry) => excess(entry) ** 2));
  return total(templates, excess) / Math.max(spread, ROUNDING) < look.futileBelow;
}
