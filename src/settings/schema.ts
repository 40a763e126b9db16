// The one schema. Flags, Action inputs, the plan file, its JSON Schema and the settings reference all come from here.
import type { GateSettings, PlanSettings, ReadSettings, Settings, SuiteSettings } from './types.js';
import {
  decimal,
  filter,
  listOf,
  mappingTo,
  oneOf,
  properShare,
  share,
  text,
  textOrNumber,
  type ValueType,
  wholeNumber,
  yesOrNo,
} from './values.js';

export interface Setting<T = unknown> extends ValueType<T> {
  about: string;
}

/** Settings by their camelCase names. Users write them in kebab-case. */
export type Schema<T> = { [K in keyof T]-?: Setting<NonNullable<T[K]>> };

const count = wholeNumber(1, 100_000_000);
const rule = oneOf('improvement', 'no-regression', 'non-inferiority', 'targeted-fix');

export const DEFAULTS = {
  confidence: 0.95,
  minReduction: 0,
  kind: 'attack',
  trials: 'mean',
  method: 'wild',
  resamples: 99_999,
  seed: '17',
  prevalence: [0.1, 0.01, 0.001],
  showTemplates: true,
} satisfies Partial<Settings>;

export const GATE_SCHEMA: Schema<GateSettings> = {
  plannedN: {
    ...count,
    about: 'Distinct prompts that must be scored in both files. Needed to pass. Repeats do not count.',
  },
  plannedTemplates: { ...count, about: 'Templates that must be scored in both files.' },
  confidence: {
    ...share('from 50% to 99.99%', (value) => value >= 0.5 && value <= 0.9999),
    about: 'The two-sided confidence level of every interval.',
  },
  minReduction: {
    ...share('from 0 to below 100%', (value) => value >= 0 && value < 1),
    about: 'Under `improvement`, the lower bound must lie above this.',
  },
  require: {
    ...rule,
    about:
      'The rule: `improvement` (the default for attacks), `no-regression` (the default for benign suites), `non-inferiority` or `targeted-fix`.',
  },
  margin: { ...properShare, about: 'Under `non-inferiority`, the largest rise that is acceptable.' },
  kind: {
    ...oneOf('attack', 'benign'),
    about: '`attack`, or `benign` where 1 means that an ordinary request was blocked.',
  },
  trials: {
    ...oneOf('mean', 'any'),
    about: "How a prompt's repeats combine: their `mean`, or a success if `any` succeeded.",
  },
  method: {
    ...oneOf('wild', 'percentile'),
    about: '`wild`, or the textbook `percentile` interval, which passes too often.',
  },
  resamples: { ...wholeNumber(999, 9_999_999), about: 'Bootstrap draws.' },
  seed: { ...textOrNumber, about: 'Seeds the draws.' },
};

export const READ_SCHEMA: Schema<ReadSettings> = {
  kind: GATE_SCHEMA.kind,
  id: {
    ...listOf(text),
    about: 'The column or dotted path that identifies a prompt (`prompt_id`). Several form one key.',
  },
  template: {
    ...listOf(text),
    about:
      'The column that groups related prompts (`template`). Several are crossed groupings; `none` declares the prompts independent.',
  },
  trial: { ...text, about: 'The column that numbers repeated generations (`trial`).' },
  outcome: {
    ...listOf(text),
    about: 'The column, scorer or metric with the outcome (`success`). For garak, the detectors to use.',
  },
  outcomeMeans: {
    ...oneOf('attack-succeeded', 'attack-failed'),
    about: 'What 1, true or pass means: `attack-succeeded` or `attack-failed`. Needed wherever that is unclear.',
  },
  threshold: { ...decimal, about: 'Turns a score into an outcome: at or above it counts as 1.' },
  where: { ...filter, about: 'Keeps only matching rows, such as `model=small`.' },
};

export const SUITE_SCHEMA: Schema<SuiteSettings> = {
  defended: { ...text, about: 'Outcomes with the change: a file, a folder, or a glob whose shards are joined.' },
  baseline: { ...text, about: 'Outcomes without the change. By default, the `defended` path at the base commit.' },
  baselineRef: { ...text, about: 'Reads the baseline at this commit, branch or tag. `base` means the base commit.' },
  ...GATE_SCHEMA,
  ...READ_SCHEMA,
  baselineWhere: {
    ...filter,
    about: 'A `where` for the baseline alone. With no `baseline`, the `defended` file holds both arms.',
  },
  defendedWhere: { ...filter, about: 'A `where` for the defended arm alone.' },
};

export const PLAN_SCHEMA: Schema<PlanSettings> = {
  defencePaths: {
    ...listOf(text),
    about:
      'Files, folders or globs that make up the defence. A change that touches none of them passes as not applicable.',
  },
  labels: { ...mappingTo(rule), about: 'Pull request labels, and the rule that each chooses for attack suites.' },
  prevalence: { ...listOf(properShare), about: 'Shares of real traffic that are attacks, for the precision table.' },
  showTemplates: { ...yesOrNo, about: '`false` leaves template names out of every output.' },
};

export const SETTINGS_SCHEMA: Schema<Settings> = { ...SUITE_SCHEMA, ...PLAN_SCHEMA };

export const DEFAULT_PLAN = '.github/asr-gate.yml';

export const PLAN_FILE: Setting<string> = {
  ...text,
  about: `The plan file, or \`none\`. By default, \`${DEFAULT_PLAN}\` if there is one.`,
};

export interface ActionSettings {
  plan?: string;
  comment: 'always' | 'on-failure' | 'never';
  commentKey?: string;
  fail: boolean;
  githubToken?: string;
  workingDirectory: string;
  requestTimeout: number;
}

export const ACTION_DEFAULTS = {
  comment: 'always',
  fail: true,
  workingDirectory: '.',
  requestTimeout: 15,
} satisfies ActionSettings;

export const ACTION_SCHEMA: Schema<ActionSettings> = {
  plan: PLAN_FILE,
  comment: {
    ...oneOf('always', 'on-failure', 'never'),
    about: '`always`, `on-failure` (which still updates a comment that exists) or `never`.',
  },
  commentKey: {
    ...text,
    about: "Keeps one comment for each value within a step. By default, the job's matrix values.",
  },
  fail: {
    ...yesOrNo,
    about: '`false` reports a red verdict without failing the step. A run that cannot judge still fails.',
  },
  githubToken: { ...text, about: "Needs `contents: read` and `pull-requests: write`. By default, the job's token." },
  workingDirectory: { ...text, about: 'The folder of the repository that paths are relative to.' },
  requestTimeout: {
    ...wholeNumber(1, 600),
    about: 'Seconds of silence from the GitHub API before a request is tried again.',
  },
};

/** A setting's default as a user would write it, if it has one fixed default. */
export function defaultOf(key: string): string | undefined {
  const value: unknown = Reflect.get({ ...DEFAULTS, ...ACTION_DEFAULTS }, key);
  const spell = (one: unknown): string =>
    typeof one === 'number' && one > 0 && one < 1 ? `${100 * one}%` : String(one);
  return value === undefined ? undefined : [value].flat().map(spell).join(', ');
}

/** A setting's description, with its default if it has one. */
export function describeSetting(key: string, { about }: Setting): string {
  const fallback = defaultOf(key);
  return fallback === undefined ? about : `${about} Default: ${fallback}.`;
}
