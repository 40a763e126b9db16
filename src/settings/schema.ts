// The one schema. Flags, Action inputs, the plan file, its JSON Schema and the settings reference all come from here.

import { GATE_SCHEMA, type GateSettings, ruleName } from './gate.js';
import { PAIR_SCHEMA } from './reading.js';
import { defaultsOf, type SettingsOf, setting } from './setting.js';
import { listOf, mappingTo, properShare, share, text, yesOrNo } from './values.js';

export const SUITE_SCHEMA = {
  defended: setting(text, 'The outcomes with the change: a file, a folder or a glob.'),
  baseline: setting(
    text,
    "The outcomes without the change. By default, the base commit's record, or else its file at the `defended` path.",
  ),
  baselineRef: setting(
    text,
    'Reads the baseline at this tag, branch or commit, or at `base`. Unless it is a tag, the rule must also hold against the base commit. In a pull request, a tag with an older evaluation gives way to the base commit.',
  ),
  ...GATE_SCHEMA,
  ...PAIR_SCHEMA,
  looks: setting(
    listOf(share('above 0 and up to 100%', (value) => value > 0 && value <= 1)),
    'Shares of the prompts at which `evaluate` may stop early under `improvement`, such as `[25%, 50%]`.',
  ),
  pinned: setting(
    listOf(text),
    'Attacks that must stay blocked under every rule: ids, templates, or globs such as `incident-*`.',
  ),
  audit: setting(
    text,
    'A file of true outcomes for the sample that `asr-gate audit` draws. The verdict is then corrected for the judge.',
  ),
};

/** What holds for all suites of a plan. */
export const PLAN_SCHEMA = {
  defencePaths: setting(
    listOf(text),
    'Files, folders or globs that make up the defence. A change to them must meet the rule. By default, nearly every tracked file.',
  ),
  evaluationPaths: setting(
    listOf(text),
    'Files, folders or globs of the prompts, the harness and the judge. A change to them must not weaken the test.',
  ),
  ignorePaths: setting(
    listOf(text),
    "Files, folders or globs that are neither defence nor evaluation, such as a lock file that cannot affect the model's replies.",
  ),
  evaluate: setting(text, 'The shell command that runs your evaluation and writes the `defended` file.'),
  setup: setting(
    text,
    'The command that makes a fresh checkout ready for `evaluate`, such as `npm ci`. With it, the gate can make a missing baseline itself.',
  ),
  acceptors: setting(listOf(text), 'The people who may accept a red verdict, by login.'),
  records: setting(text, "The branch where `asr-gate record` keeps the default branch's outcomes, as baselines."),
  labels: setting(
    mappingTo(ruleName),
    'Pull request labels and the rules that they choose for attack suites, such as `refactor: no-regression`.',
  ),
  prevalence: setting(
    listOf(properShare),
    'Shares of real traffic that may be attacks. For each, the report says how many blocked requests would be real attacks.',
    [0.1, 0.01, 0.001],
  ),
  showTemplates: setting(yesOrNo, '`false` hides template names and prompt ids in every output.', true),
};

export const SETTINGS_SCHEMA = { ...SUITE_SCHEMA, ...PLAN_SCHEMA };

export const DEFAULTS = defaultsOf(SETTINGS_SCHEMA);

export type SuiteSettings = SettingsOf<typeof SUITE_SCHEMA> & GateSettings & { defended: string };
export type LookSettings = GateSettings & Pick<SuiteSettings, 'looks' | 'by'>;
export type PlanSettings = SettingsOf<typeof PLAN_SCHEMA>;
export type Settings = SuiteSettings & PlanSettings;

export const DEFAULT_PLAN = '.github/asr-gate.yml';

export const PLAN_FILE = setting(text, `The plan file, or \`none\`. By default, \`${DEFAULT_PLAN}\` if there is one.`);
