// The settings of a ranking.
import { GATE_SCHEMA } from './gate.js';
import { PLAN_SCHEMA } from './schema.js';
import { type SettingsOf, setting } from './setting.js';
import { listOf, oneOf, text } from './values.js';

const { confidence, correlation, trials, scoreRange, resamples, seed } = GATE_SCHEMA;

export const RANK_SCHEMA = {
  confidence,
  correlation,
  trials,
  scoreRange,
  resamples,
  seed,
  prevalence: PLAN_SCHEMA.prevalence,
};

/** The settings that only a ranking of files has. */
export const ARMS_SCHEMA = {
  split: setting(
    text,
    'For `rank`: the field that tells the defences apart in a single file, such as `provider.label`.',
  ),
  benign: setting(
    listOf(text),
    "For `rank`: the same defences' outcomes on ordinary requests, each as `NAME=FILE`, or one file to `split`.",
  ),
  benignOutcome: setting(listOf(text), 'For `rank`: `outcome` for the benign files.'),
  benignOutcomeMeans: setting(
    oneOf('blocked', 'answered'),
    'For `rank`: what 1 means in the benign files, `blocked` or `answered`.',
  ),
  benignTemplate: setting(listOf(text), 'For `rank`: `template` for the benign files.'),
};

export type RankSettings = SettingsOf<typeof RANK_SCHEMA>;
