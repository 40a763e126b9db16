// The result is the product's stored format: every report is rendered from it alone. Figures are shares, not percentages.
import type { ArmInput } from '../outcomes/row.js';
import type { GateSettings, Kind, PlanEdit, Rule, SuiteSettings } from '../settings/types.js';
import type { Histogram } from '../stats/histogram.js';
import type { PrecisionRow } from '../stats/precision.js';
import type { Spread } from '../stats/spread.js';
import type { Interval } from '../stats/types.js';

/** In the order that a reader should deal with them. */
export const REASONS = [
  'stale-outcomes',
  'model-changed',
  'worse',
  'too-few-templates',
  'includes-zero',
  'below-min-reduction',
  'margin-not-cleared',
  'no-template-improved',
  'missing-outcomes',
  'below-planned-n',
  'no-plan',
] as const;

export type Reason = (typeof REASONS)[number];
export type Finding = 'improved' | 'worse' | 'inconclusive';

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

export interface TemplateResult {
  name: string;
  prompts: number;
  /** Successes in each arm. */
  baseline: number;
  defended: number;
  /** Prompts that got better, and worse. */
  fixed: number;
  broken: number;
  /** A change that is significant after allowing for the number of templates tested. */
  significant: 'improved' | 'worse' | null;
}

export interface GroupingResult extends Interval {
  field: string;
  /** From the largest gain to the largest loss. */
  templates: TemplateResult[];
}

export interface TrialRates {
  rows: { name: string; prompts: number; baseline: Rate; defended: Rate }[];
  baseline: Spread;
  defended: Spread;
}

/** What an inconclusive sample could have found, and the size of a fresh one. */
export interface Outlook {
  detectable: number;
  /** The true reduction that the sizes below would detect. */
  target: number;
  templates: number;
  prompts: number;
}

export interface SuiteResult {
  name: string;
  kind: Kind;
  rule: Rule;
  passed: boolean;
  finding: Finding;
  reasons: Reason[];
  prompts: number;
  /** In the first grouping. With independent prompts, each is its own template. */
  templates: number;
  plannedN: number | null;
  plannedTemplates: number | null;
  /** Prompts with an outcome missing in either arm. */
  incomplete: number;
  /** Prompts of the baseline that have no row in the defended arm. */
  dropped: number;
  baseline: Rate;
  defended: Rate;
  reduction: Reduction;
  /** The reduction as a share of the baseline rate. */
  relativeReduction: number | null;
  /** With every missing outcome counted against the change. */
  worstCase: Reduction | null;
  /** The interval if the prompts were independent. It decides nothing. */
  naive: Interval;
  fixed: number;
  broken: number;
  /** The sign test for harm over the whole suite. */
  harm: { p: number; significant: boolean };
  designEffect: number;
  effectiveN: number;
  /** Templates each of whose absence would change what the rule says. Only the most influential are tried. */
  pivotal: string[];
  outlook: Outlook | null;
  /** Whether any prompt has several trials. */
  repeated: boolean;
  trials: TrialRates | null;
  /** Empty when the prompts are independent. */
  groupings: GroupingResult[];
  resampling: { enumerated: boolean; histogram: Histogram };
  models: { baseline: string[]; defended: string[] };
  fingerprints: { expected: string | null; found: string[] };
  settings: GateSettings;
}

/** A suite that was read from files. */
export interface CheckedSuite extends SuiteResult {
  settings: SuiteSettings;
  inputs: { baseline: ArmInput; defended: ArmInput };
  /** Whether the defended outcomes are the base commit's, with no fingerprint to vouch for them. */
  predatesChange: boolean;
  /** Set when the change under review edits the baseline that it is judged against. */
  baselineEdit: { before: Counts | null; dropped: number } | null;
}

export interface Counts {
  prompts: number;
  successes: number;
}

/** How an outcome file moved in a change that claims no gain. Null where it does not exist. */
export interface OutcomeEdit {
  suite: string;
  path: string;
  before: Counts | null;
  after: Counts | null;
}

export interface Detector {
  tpr: { count: number; of: number; rate: number } & Interval;
  fpr: { count: number; of: number; rate: number } & Interval;
  rows: PrecisionRow[];
}

export interface PlanRecord {
  path: string;
  /** Null for the working tree. */
  commit: string | null;
  /** True when the base commit has no plan, so that the change's own was used. */
  firstAdoption: boolean;
  /** What the change does to the plan once it is merged. */
  edits: PlanEdit[];
  deleted: boolean;
}

/** Whether the change touches the defence. */
export interface Scope {
  applies: boolean;
  because: 'touched' | 'untouched' | 'unlisted' | 'no-such-files';
  /** Entries of `defence-paths` that match no file. */
  unmatched: string[];
}

export interface EarlierVerdict {
  passed: boolean;
  /** Identifies the outcome files. */
  data: string;
  commit: string;
}

export interface Result {
  schemaVersion: 1;
  version: string;
  passed: boolean;
  status: 'passed' | 'failed' | 'not-applicable' | 'error';
  /** Why there is no verdict, when the status is `error`. */
  error: string | null;
  suites: CheckedSuite[];
  detector: Detector | null;
  plan: PlanRecord | null;
  /** The label that chose the rule for attack suites. */
  label: { name: string; rule: Rule; overruled: string[] } | null;
  scope: Scope | null;
  outcomeEdits: OutcomeEdit[];
  commits: { base: string | null; head: string | null };
  /** Verdicts on the same pull request from other outcome data, oldest first. */
  history: EarlierVerdict[];
  /** Reproduces this result in a checkout of the head commit. */
  command: string | null;
}
