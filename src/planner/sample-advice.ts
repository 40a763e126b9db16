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
import type { Goal } from './power.js';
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
  // For when the planner finds no figure that would do: normal theory still says how far off the sample is.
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
  const { size, deciding, byGrouping } = sizeForAll(goals, groupings);
  if (!size) return null;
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
    const drop = detectableDrop(
      (own) => ({ ...pairedGoals(sources, own, settings)[i], templates }),
      rate,
      TARGET_POWER,
    );
    return drop ?? Math.max(bar + roughGap, 1.01 * rate);
  });
  const detectable = Math.max(...drops);
  const estimate = estimateOf(groupings[0]);
  // No sample would show a drop that is not above the bar, so the size is then for one that is.
  const isAboveBar = clears(estimate, bar);
  const target = roundedDrop(isAboveBar ? estimate : (bar + Math.min(detectable, 2 * rate - bar)) / 2, rate);
  if (target <= bar) return null;
  const { size, byGrouping } = sizeForAll(pairedGoals(sources, target, settings), groupings);
  const targetFrom = isAboveBar ? 'estimate' : 'half-detectable';
  return size && { detectable, target, targetFrom, ...size, byGrouping, repeats: null, margin: null };
}

/** As a report shows it, so that it can be given to `plan`. It is never above the baseline's `rate`. */
function roundedDrop(drop: number, rate: number): number {
  const parts = drop >= 0.01 || drop <= 0 ? 1000 : 10 ** Math.ceil(Math.log10(10 / drop));
  return Math.min(Math.round(drop * parts), Math.floor(rate * parts + 1e-6)) / parts;
}

/** The first grouping's templates, and the most prompts that any grouping needs. If another decides, the first keeps those `present`. */
function sizeForAll(
  goals: readonly Goal[],
  present: readonly (readonly Cluster[])[],
): { size: Size | null; deciding: number; byGrouping: number[] } {
  const sizes: Size[] = [];
  for (const goal of goals) {
    const templates = templatesNeeded(goal, TARGET_POWER);
    if (templates === null) return { size: null, deciding: 0, byGrouping: [] };
    sizes.push(sizeOf(goal.population, templates));
  }
  const deciding = maxIndex(sizes, (size) => size.prompts);
  return {
    size: {
      templates: Math.max(sizes[0].templates, deciding > 0 ? countTemplates(present[0]) : 0),
      prompts: sizes[deciding].prompts,
    },
    deciding,
    byGrouping: sizes.map(({ templates }) => templates),
  };
}

/** The fresh sample that would show a rate under `max-rate`, if the rate of these tallies is the true one. */
export function sampleForCeiling(groupings: readonly Cluster[][], settings: GateSettings): Size | null {
  if (estimateOf(groupings[0]) >= (settings.maxRate ?? 0)) return null;
  const arms = groupings.map((clusters) => fromArm(clusters.map((own) => ({ ...own, squares: own.sum }))));
  return sizeForAll(
    arms.map((arm) => ({ population: arm.defended(0), settings })),
    groupings,
  ).size;
}

/** The fresh sample that would separate two arms, if the gap between them is the true one. Null if there is no gap. */
export function sampleToSeparate({ groupings }: Tallies, settings: GateSettings): Size | null {
  const gap = estimateOf(groupings[0]);
  if (gap === 0) return null;
  const swapped = (own: Totals): Totals => ({
    ...own,
    sum: -own.sum,
    gain: own.loss,
    loss: own.gain,
    baseline: own.defended,
    defended: own.baseline,
  });
  const sources = groupings.map((totals) => fromPilot(gap > 0 ? totals : totals.map(swapped)));
  const asImprovement = { ...settings, require: 'improvement', minReduction: 0 } as const;
  return sizeForAll(pairedGoals(sources, Math.abs(gap), asImprovement), groupings).size;
}
