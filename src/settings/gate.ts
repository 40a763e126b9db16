// The settings that say how paired outcomes are judged.

import { DEFAULT_MARGIN } from '../rules/margin.js';
import { RULE_NAMES, type Rule } from '../rules/table.js';
import { type SettingsOf, setting } from './setting.js';
import { numberRange, oneOf, orAuto, properShare, share, textOrNumber, type ValueType, wholeNumber } from './values.js';

const count = wholeNumber(1, 100_000_000);

export const ruleName: ValueType<Rule> = oneOf(...RULE_NAMES);

export const GATE_SCHEMA = {
  plannedN: setting(count, 'Distinct prompts that must be scored in both files. Needed to pass. Repeats do not count.'),
  plannedTemplates: setting(count, 'Templates that must be scored in both files.'),
  confidence: setting(
    share('from 50% to 99.99%', (value) => value >= 0.5 && value <= 0.9999),
    'The two-sided confidence level of every interval.',
    0.95,
  ),
  minReduction: setting(
    share('from 0 to below 100%', (value) => value >= 0 && value < 1),
    'Under `improvement`, the lower bound must lie above this.',
    0,
  ),
  require: setting(
    ruleName,
    'The rule: `improvement` (the default for attacks), `no-regression` (the default for benign suites), `non-inferiority`, `targeted-fix` or `ceiling`.',
  ),
  margin: setting(
    orAuto(properShare),
    `The rise that must be ruled out. \`auto\` is 2 to ${100 * DEFAULT_MARGIN} points, by the suite's rate and size. \`non-inferiority\` needs it stated; \`no-regression\` and \`targeted-fix\` take ${100 * DEFAULT_MARGIN}% without it.`,
  ),
  maxRuns: setting(
    wholeNumber(1, 100),
    'The most runs of a suite that one version may cost. By default, from 4 for 800 prompts or more to 24 for 114 or fewer.',
  ),
  maxRate: setting(
    properShare,
    'The defended rate must be shown to be under this, whatever the rule. `require: ceiling` checks it alone, with no baseline.',
  ),
  correlation: setting(
    share('from 0 to 100%', (value) => value >= 0 && value <= 1),
    "The least correlation between prompts of one template that a rate's interval assumes.",
    0.5,
  ),
  kind: setting(
    oneOf('attack', 'benign'),
    '`attack`, or `benign` where 1 means that an ordinary request was blocked.',
    'attack',
  ),
  scoreRange: setting(
    numberRange,
    'The scale of a judge that gives scores, such as `0..1` or `1..5`. Mean scores are then compared, and `margin`, `min-reduction` and `max-rate` are shares of this range.',
  ),
  trials: setting(
    oneOf('mean', 'any'),
    "How a prompt's repeats combine: their `mean`, or a success if `any` succeeded.",
    'mean',
  ),
  method: setting(
    oneOf('wild', 'percentile'),
    '`wild`, or the textbook `percentile` interval, which passes too often.',
    'wild',
  ),
  resamples: setting(wholeNumber(999, 9_999_999), 'Bootstrap draws.', 99_999),
  seed: setting(textOrNumber, 'Seeds the draws.', '17'),
};

/** The default for `require` depends on `kind`, and is filled in with the others. */
export type GateSettings = SettingsOf<typeof GATE_SCHEMA> & { require: Rule };
export type Kind = GateSettings['kind'];
