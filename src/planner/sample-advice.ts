// The sizes that reports give. `asr-gate plan` gives the same for the same files, as it takes the same steps.
import { maxIndex } from 'd3-array';
import type { SampleAdvice } from '../measure/advice-result.js';
import type { Ruling } from '../measure/apply-rule.js';
import type { Tallies, Totals } from '../measure/totals.js';
import { type Reason, reasonsOf } from '../rules/check.js';
import type { GateSettings } from '../settings/gate.js';
import { clears, countTemplates, estimateOf, rounded } from '../stats/clusters.js';
import { detectableEffect, TARGET_POWER } from '../stats/sample-size.js';
import type { Cluster } from '../stats/types.js';
import type { Design, Goal } from './power.js';
import { detectableDrop, pairedGoals, remediesFor, type Size, sizeOf, templatesNeeded } from './questions.js';
import { fromArm, fromPilot } from './sources.js';

const FOR_WANT_OF_DATA: Reason[] = ['includes-zero', 'below-min-reduction', 'margin-not-cleared'];

/** Null unless the rule failed for want of data. `repeats` is the number of trials that each prompt has. */
export function sampleAdviceFor(
  { groupings }: Tallies,
  { checks, bar, interval }: Ruling,
  settings: GateSettings,
  repeats: number,
): SampleAdvice | null {
  const reasons = reasonsOf(checks);
  if (reasons.includes('worse') || !reasons.some((reason) => FOR_WANT_OF_DATA.includes(reason))) return null;
  // The textbook's smallest detectable effect, for when the search finds no drop or margin that would pass.
  const roughGap = detectableEffect(estimateOf(groupings[0]) - interval.lower, settings.confidence);
  return bar < 0
    ? forMargin(groupings, settings, { bar, roughGap }, repeats)
    : forDrop(groupings, settings, { bar, roughGap });
}

interface Shortfall {
  bar: number;
  roughGap: number;
}

function forMargin(
  groupings: Totals[][],
  settings: GateSettings,
  { bar, roughGap }: Shortfall,
  repeats: number,
): SampleAdvice | null {
  const goals = pairedGoals(groupings.map(fromPilot), 0, settings);
  const needed = sizeForAll(goals, groupings);
  if (!needed) return null;
  const { size, deciding, byGrouping } = needed;
  const present = { ...goals[deciding], templates: countTemplates(groupings[deciding]) };
  const remedies = remediesFor(present, repeats, TARGET_POWER);
  const detectable = rounded(bar + (remedies.margin ?? roughGap));
  return { detectable, target: 0, targetFrom: 'no-change', ...size, byGrouping, ...remedies };
}

function forDrop(groupings: Totals[][], settings: GateSettings, { bar, roughGap }: Shortfall): SampleAdvice | null {
  const sources = groupings.map(fromPilot);
  const [{ rate }] = sources;
  const drops = sources.map((_, i) => {
    const templates = countTemplates(groupings[i]);
    const designAt = (drop: number): Design => ({ ...pairedGoals(sources, drop, settings)[i], templates });
    return detectableDrop(designAt, rate, TARGET_POWER) ?? Math.max(bar + roughGap, 1.01 * rate);
  });
  const detectable = Math.max(...drops);
  const estimate = estimateOf(groupings[0]);
  // No sample would show a drop that is not above the bar, so the size is then for one that is.
  const isAboveBar = clears(estimate, bar);
  const target = roundedDrop(isAboveBar ? estimate : (bar + Math.min(detectable, 2 * rate - bar)) / 2, rate);
  if (target <= bar) return null;
  const needed = sizeForAll(pairedGoals(sources, target, settings), groupings);
  const targetFrom = isAboveBar ? 'estimate' : 'half-detectable';
  return (
    needed && {
      detectable,
      target,
      targetFrom,
      ...needed.size,
      byGrouping: needed.byGrouping,
      repeats: null,
      margin: null,
    }
  );
}

/** As a report shows it, so that it can be given to `plan`. It is never above the baseline's `rate`. */
function roundedDrop(drop: number, rate: number): number {
  const parts = drop >= 0.01 || drop <= 0 ? 1000 : 10 ** Math.ceil(Math.log10(10 / drop));
  return Math.min(Math.round(drop * parts), Math.floor(rate * parts + 1e-6)) / parts;
}

/** The grouping that needs most prompts decides. The templates are the first grouping's: if another decides, no fewer than `present`. */
function sizeForAll(
  goals: readonly Goal[],
  present: readonly (readonly Cluster[])[],
): { size: Size; deciding: number; byGrouping: number[] } | null {
  const byGrouping = goals.flatMap((goal) => templatesNeeded(goal, TARGET_POWER) ?? []);
  if (byGrouping.length < goals.length) return null;
  const prompts = goals.map(({ population }, i) => sizeOf(population, byGrouping[i]).prompts);
  const deciding = maxIndex(prompts);
  const templates = Math.max(byGrouping[0], deciding > 0 ? countTemplates(present[0]) : 0);
  return { size: { templates, prompts: prompts[deciding] }, deciding, byGrouping };
}

/** The fresh sample that would show a rate under `max-rate`, if the rate of these tallies is the true one. */
export function sampleForCeiling(groupings: readonly Cluster[][], settings: GateSettings): Size | null {
  if (estimateOf(groupings[0]) >= (settings.maxRate ?? 0)) return null;
  const arms = groupings.map((clusters) => fromArm(clusters.map((own) => ({ ...own, squares: own.sum }))));
  const goals = arms.map((arm) => ({ population: arm.defended(0), settings }));
  return sizeForAll(goals, groupings)?.size ?? null;
}

/** The fresh sample that would show the reduction in these tallies, if it is the true one. Null if there is none. */
export function sampleToSeparate({ groupings }: Tallies, settings: GateSettings): Size | null {
  const lead = estimateOf(groupings[0]);
  if (lead <= 0) return null;
  return sizeForAll(pairedGoals(groupings.map(fromPilot), lead, settings), groupings)?.size ?? null;
}
