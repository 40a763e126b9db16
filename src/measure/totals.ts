import type { Sample, TemplateRef } from '../data/sample.js';
import { byNumbers, rounded } from '../stats/clusters.js';
import type { PairedCluster } from '../stats/types.js';
import type { RunEffects } from './run-effects.js';
import { type RunTotals, tallyRuns } from './run-totals.js';

/** All that the statistics need from one template. */
export interface Totals extends PairedCluster {
  /** The template's number in its grouping. */
  template: number;
  squares: number;
  baseline: number;
  defended: number;
  /** Prompts that got better, and worse, by any amount. */
  fixed: number;
  broken: number;
}

export interface Tallies {
  independent: boolean;
  /** The templates of each grouping. Independent prompts form one grouping, with equal prompts merged. */
  groupings: Totals[][];
  /** The groups of `by`, which are tested for harm but not resampled. */
  by?: Totals[];
  /** Left out when there are no repeats to measure it from. */
  runEffects?: RunEffects;
  /** Set when harm is judged on runs. */
  runs?: RunTotals;
  /** The runs on which gains in templates are judged, where they are not `runs`. */
  gainRuns?: RunTotals;
  /** By default, gains in templates are judged at the usual confidence. */
  gainConfidence?: number;
  /** Whether more runs may follow, which makes harm harder to find. */
  isInterim?: boolean;
}

/** Adds up a baseline and a defended arm by template, leaving out the prompts of `without`. */
export function tally(sample: Sample, without?: TemplateRef): Tallies {
  const independent = sample.templates.length === 0;
  const groupings = independent
    ? [byOutcome(sample)]
    : sample.templates.map((templates) => byTemplate(sample, templates, without));
  const by = sample.by && byTemplate(sample, sample.by, without);
  for (const totals of [...groupings, by ?? []]) {
    for (const entry of totals) roundTotals(entry);
    // Sums are taken in this order, so it must not follow the order of the rows.
    totals.sort((a, b) => byNumbers(a, b) || a.gain - b.gain || a.squares - b.squares || a.baseline - b.baseline);
  }
  const gainRuns = sample.gain && tallyRuns(sample.gain, without);
  return { independent, groupings, by, runs: tallyRuns(sample, without), gainRuns };
}

function byTemplate(sample: Sample, templates: ArrayLike<number>, without?: TemplateRef): Totals[] {
  const totals: Totals[] = [];
  const [baseline, defended] = sample.scores;
  const leftOut = without && sample.templates[without.grouping];
  for (let prompt = 0; prompt < templates.length; prompt++) {
    if (Number.isNaN(baseline[prompt]) || (leftOut && leftOut[prompt] === without.template)) continue;
    const template = templates[prompt];
    while (totals.length <= template) totals.push(empty(totals.length));
    add(totals[template], baseline[prompt], defended[prompt]);
  }
  return totals.filter((entry) => entry.prompts > 0);
}

function byOutcome({ scores: [baseline, defended] }: Sample): Totals[] {
  const totals = new Map<number, Map<number, Totals>>();
  for (let prompt = 0; prompt < baseline.length; prompt++) {
    const before = baseline[prompt];
    const after = defended[prompt];
    if (Number.isNaN(before)) continue;
    const entry = totals.get(before)?.get(after);
    if (entry) entry.copies++;
    else totals.set(before, (totals.get(before) ?? new Map()).set(after, add(empty(0), before, after)));
  }
  return [...totals.values()].flatMap((inner) => [...inner.values()]);
}

function empty(template: number): Totals {
  return {
    template,
    copies: 1,
    prompts: 0,
    sum: 0,
    gain: 0,
    loss: 0,
    squares: 0,
    baseline: 0,
    defended: 0,
    fixed: 0,
    broken: 0,
  };
}

function add(entry: Totals, baseline: number, defended: number): Totals {
  entry.prompts++;
  entry.baseline += baseline;
  entry.defended += defended;
  // Outcomes are as good as random, so arithmetic is quicker here than branches.
  const better = Number(baseline > defended);
  const worse = Number(baseline < defended);
  entry.fixed += better;
  entry.broken += worse;
  entry.gain += better * (baseline - defended);
  entry.loss += worse * (defended - baseline);
  entry.squares += (baseline - defended) ** 2;
  return entry;
}

function roundTotals(entry: Totals): void {
  entry.sum = rounded(entry.gain - entry.loss);
  for (const key of ['gain', 'loss', 'squares', 'baseline', 'defended'] as const) entry[key] = rounded(entry[key]);
}
