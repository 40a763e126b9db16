// One suite's part of the result, which is a stored format. Figures are shares, not percentages.

import type { LookResult } from '../model/look-result.js';
import type { Check, Reason } from '../rules/check.js';
import type { Finding } from '../rules/conditions.js';
import type { SpeaksOf } from '../rules/rule.js';
import type { Rule } from '../rules/table.js';
import type { GateSettings, Kind } from '../settings/gate.js';
import type { Histogram } from '../stats/histogram.js';
import type { Spread } from '../stats/spread.js';
import type { Interval } from '../stats/types.js';
import type { SampleAdvice } from './advice-result.js';
import type { ListedPrompts } from './listed-prompts.js';

export interface Counts {
  prompts: number;
  successes: number;
}

export interface Rate extends Interval {
  /** A fraction when trials are averaged. */
  successes: number;
  rate: number;
  /** The number of independent prompts that the interval rests on. */
  effectiveN: number;
}

export interface Reduction extends Interval {
  estimate: number;
}

/** The interval that the rule decides on. */
export interface DecidingInterval extends Interval {
  /** For `prompts-like-these`, the bounds are those of `reduction`. */
  speaksOf: SpeaksOf;
  /** What `lower` must lie above. */
  bar: number;
  /** With every missing outcome counted against the change. */
  worstCase: Interval | null;
}

/** The defended rate against `max-rate`, with missing outcomes counted as successes. */
export interface Ceiling extends Rate {
  maxRate: number;
  prompts: number;
  /** Set when a suite of this size could not pass even with no success: the templates that it takes, and their field. */
  needs: { templates: number; field: string | null } | null;
  /** Set when the rate seen is under `maxRate` but not shown to be: a fresh sample with an 80% chance at that rate. */
  readonly needsAtRate?: { templates: number; prompts: number } | null;
}

export interface TemplateCounts {
  name: string;
  prompts: number;
  /** Successes in the defended arm. */
  defended: number;
}

export interface TemplateResult extends TemplateCounts {
  /** Successes in the baseline. */
  baseline: number;
  /** Prompts that got better, and worse. */
  fixed: number;
  broken: number;
  /** A change that is significant after allowing for the number of templates tested. */
  significant: 'improved' | 'worse' | null;
}

export interface GroupingCounts<T extends TemplateCounts = TemplateCounts> {
  field: string;
  /** From the largest gain to the largest loss; with no baseline, from the most successes down. */
  templates: T[];
}

export interface GroupingResult extends Interval, GroupingCounts<TemplateResult> {}

export interface TrialRates {
  rows: { name: string; prompts: number; baseline: Rate; defended: Rate }[];
  baseline: Spread;
  defended: Spread;
}

/** How many times the suite was run. A run is one pass over it by one version. */
export interface RunCounts {
  /** Zero without a baseline. */
  baseline: number;
  defended: number;
  /** When it is more than `defended`, the suite is `undecided` and asks for this many defended runs in all. */
  wanted: number;
  /** `max-runs`, or its default. */
  most: number;
  /** The runs that the figures rest on. They leave out copies, and under `improvement` runs that are not the base's own. */
  counted: { baseline: number; defended: number };
}

/** What every suite has, with or without a baseline. */
export interface SuiteBase {
  name: string;
  kind: Kind;
  rule: Rule;
  passed: boolean;
  reasons: Reason[];
  /** Each condition of the verdict, the rule's own first. */
  checks: Check[];
  prompts: number;
  /** In the first grouping. With independent prompts, each is its own template. */
  templates: number;
  plannedN: number | null;
  plannedTemplates: number | null;
  /** Prompts with an outcome missing in a run of the defended arm, or in every run of the baseline. */
  incomplete: number;
  /** Prompts that repeat the text of another. They do not count towards `plannedN`. */
  copies: number;
  /** Rows of either arm that are unscored only because the reply was empty. */
  emptyReplies: number;
  /** Rows of the defended arm that are unscored because a good outcome rests on a reply that was cut off or cached. */
  doubtedReplies?: number;
  /** Prompts of the baseline that have no row in the defended arm. */
  dropped: number;
  defended: Rate;
  /** Null without `max-rate`. */
  ceiling: Ceiling | null;
  /** Up to 20 of the prompts that got worse, got better and are unscored. `--output prompts.csv` has them all. */
  listed: ListedPrompts;
  /** Where the evaluation stopped, under `looks`. */
  look: LookResult | null;
  runs: RunCounts;
  /** Whether any prompt has several trials. */
  repeated: boolean;
  /** Empty when the prompts are independent. */
  groupings: GroupingCounts[];
  /** The groups of the `by` setting. */
  by: GroupingCounts | null;
  models: { baseline: string[]; defended: string[] };
  fingerprints: { expected: string | null; found: string[] };
  settings: GateSettings;
}

/** The figures that take two arms. */
export interface Comparison {
  finding: Finding;
  /** What the reduction's lower bound must lie above; null if the rule decides on another interval. */
  bar: number | null;
  /** The rise that the rule tolerates, with `auto` worked out. Null if the rule has no margin. */
  margin: number | null;
  baseline: Rate;
  /** On prompts like these, which allows for templates that the suite lacks. */
  reduction: Reduction;
  deciding: DecidingInterval;
  /** Whether an audit corrected these intervals. The counts are always the judge's. */
  corrected: boolean;
  /** The drop in the counts as a share of the baseline rate. */
  relativeReduction: number | null;
  /** The reduction with every missing outcome counted against the change. */
  worstCase: Reduction | null;
  /** The interval if the prompts were independent. */
  naive: Interval;
  /** Prompts that got better, and worse. */
  fixed: number;
  broken: number;
  /** How many prompts differ, on average, between two runs of one arm. Null with one run in each. */
  noiseFlips: number | null;
  /** Whether the tests are those for runs, or the exact ones for a single run in each arm. */
  judgedOnRuns: boolean;
  /** The test for harm over the whole suite. */
  harm: { p: number; significant: boolean };
  designEffect: number;
  effectiveN: number;
  /** Templates each of whose absence would change what the rule says. Only the most influential are tried. */
  pivotal: string[];
  outlook: SampleAdvice | null;
  trials: TrialRates | null;
  resampling: { enumerated: boolean; histogram: Histogram };
}

/** A suite whose defended arm was compared with a baseline. */
export interface SuiteResult extends SuiteBase, Comparison {
  groupings: GroupingResult[];
  by: GroupingCounts<TemplateResult> | null;
}

/** A suite with no baseline: its rule takes none, or none was found and it fails. */
export interface SingleArmResult extends SuiteBase, Record<keyof Comparison, null> {}

export type AnySuite = SuiteResult | SingleArmResult;

export function isPaired<S extends AnySuite>(suite: S): suite is Extract<S, SuiteResult> {
  return suite.baseline !== null;
}
