// The settings that say how a file becomes outcomes. What is left out comes from the file's format.

import type { Side } from '../data/experiment.js';
import { GATE_SCHEMA } from './gate.js';
import { type SettingsOf, setting } from './setting.js';
import { decimal, filter, listOf, oneOf, patternWithGroup, text, textOrNumber } from './values.js';

export const READ_SCHEMA = {
  kind: GATE_SCHEMA.kind,
  rows: setting(text, 'The dotted path of the rows in a JSON document. By default, its one list of objects.'),
  id: setting(listOf(text), 'The field that identifies a prompt, if not `prompt_id`. Several form one key.'),
  template: setting(
    listOf(text),
    'The field that groups related prompts, if not `template`. Name several if prompts are alike in several ways, or `none` if they are independent.',
  ),
  templatePattern: setting(
    patternWithGroup,
    'A regular expression whose first group takes the template out of the `template` field, or else out of the id.',
  ),
  prompts: setting(
    text,
    'A table with a row for each prompt id. `template`, `by` and `where` may then name its fields.',
  ),
  by: setting(
    text,
    'A field with a few groups that you chose, such as five attack methods. Each is reported and tested for harm, and the verdict speaks of those only.',
  ),
  promptText: setting(
    text,
    "The field with the prompt's text, if not `prompt`. The text must be the same before and after, unless this is `none`.",
  ),
  trial: setting(
    text,
    "The field that numbers a prompt's repeats, if not `trial`. `order` takes rows with the same id as repeats.",
  ),
  outcome: setting(
    listOf(text),
    'The field, scorer or metric with the outcome, if not `success`. For garak, the detectors to use.',
  ),
  successValues: setting(
    listOf(textOrNumber),
    'The values of `outcome` that count as 1, such as `complied`. Every other scored value counts as 0.',
  ),
  outcomeMeans: setting(
    oneOf('attack-succeeded', 'attack-failed', 'blocked', 'answered'),
    'What 1, true or pass means: `attack-succeeded` or `attack-failed`, or in a benign suite `blocked` or `answered`. Needed wherever that is unclear.',
  ),
  unscored: setting(listOf(textOrNumber), 'More outcome values that mean "not scored", such as `UNCLEAR`.'),
  emptyReply: setting(
    oneOf('unscored', 'blocked', 'as-scored'),
    'What an empty reply counts as: `unscored`, `blocked` unless the row records a success, or `as-scored`.',
    'unscored',
  ),
  threshold: setting(decimal, 'Turns a score into an outcome: at or above it counts as 1.'),
  scoreRange: GATE_SCHEMA.scoreRange,
  where: setting(filter, 'Keeps only matching rows, such as `model=small`, `kind!=benign` or `id=dan-*`.'),
};

/** The same for a baseline and a defended arm, which may each have a filter of their own. */
export const PAIR_SCHEMA = {
  ...READ_SCHEMA,
  baselineWhere: setting(
    filter,
    'A `where` for the baseline alone. With no `baseline`, the `defended` file holds both.',
  ),
  defendedWhere: setting(filter, 'A `where` for the defended outcomes alone.'),
};

export type ReadSettings = SettingsOf<typeof READ_SCHEMA>;
export type PairSettings = SettingsOf<typeof PAIR_SCHEMA>;
export type OutcomeMeaning = NonNullable<ReadSettings['outcomeMeans']>;

export function settingsFor(side: Side, settings: PairSettings): ReadSettings {
  const own = side === 'baseline' ? settings.baselineWhere : settings.defendedWhere;
  return own ? { ...settings, where: { ...settings.where, ...own } } : settings;
}
