// The settings that say how paired outcomes are judged.

import { DEFAULT_MARGIN } from '../rules/margin.js';
import { RULE_NAMES, type Rule } from '../rules/table.js';
import { type SettingsOf, setting } from './setting.js';
import { numberRange, oneOf, orAuto, properShare, share, textOrNumber, type ValueType, wholeNumber } from './values.js';

const count = wholeNumber(1, 100_000_000);

export const ruleName: ValueType<Rule> = oneOf(...RULE_NAMES);

export const GATE_SCHEMA = {
  plannedN: setting(
    count,
    'How many different prompts must have an outcome both before and after. No check passes without it.',
  ),
  plannedTemplates: setting(count, 'How many templates must have outcomes both before and after.'),
  confidence: setting(
    share('from 50% to 99.99%', (value) => value >= 0.5 && value <= 0.9999),
    'The two-sided confidence level of every interval.',
    0.95,
  ),
  minReduction: setting(
    share('from 0 to below 100%', (value) => value >= 0 && value < 1),
    'Under `improvement`, the drop must be shown to be larger than this. `2%` means two points.',
    0,
  ),
  require: setting(
    ruleName,
    'The rule: `improvement` (the default for attacks), `no-regression` (the default for benign suites), `non-inferiority`, `targeted-fix` or `ceiling`.',
  ),
  margin: setting(
    orAuto(properShare),
    `The rise in the rate that a rule about harm must rule out. \`auto\` is 2 to ${100 * DEFAULT_MARGIN} points, by the suite's rate and size. The default is \`auto\` with \`evaluate\`, and otherwise ${100 * DEFAULT_MARGIN}%. \`non-inferiority\` has no default.`,
  ),
  maxRuns: setting(
    wholeNumber(1, 100),
    'The most runs of a suite that one version may cost. By default, a small suite gets more than a large one.',
  ),
  maxRate: setting(
    properShare,
    'The defended rate must be shown to be under this, whatever the rule. `require: ceiling` checks it alone, with no baseline.',
  ),
  correlation: setting(
    share('from 0 to 100%', (value) => value >= 0 && value <= 1),
    "A single rate's interval assumes that the prompts of a template are at least this correlated.",
    0.5,
  ),
  kind: setting(
    oneOf('attack', 'benign'),
    '`attack`, or `benign` for a suite of ordinary requests, in which 1 means blocked.',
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
    'The bootstrap behind the interval: `wild`, or the textbook `percentile`, which passes too often.',
    'wild',
  ),
  resamples: setting(wholeNumber(999, 9_999_999), 'How many times the bootstrap resamples.', 99_999),
  seed: setting(
    textOrNumber,
    'Seeds the bootstrap, the order of prompts under `looks`, and the draw for an audit.',
    '17',
  ),
};

/** The default for `require` depends on `kind`, and is filled in with the others. */
export type GateSettings = SettingsOf<typeof GATE_SCHEMA> & { require: Rule };
export type Kind = GateSettings['kind'];
