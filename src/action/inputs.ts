import { getInput } from '@actions/core';
import { ACTION_DEFAULTS, ACTION_SCHEMA, type ActionSettings } from '../settings/action.js';
import { entriesOf, isTypoOf, kebab, parseSettings } from '../settings/parse.js';
import { SETTINGS_SCHEMA, type Settings } from '../settings/schema.js';
import type { Schema } from '../settings/setting.js';

const SOURCE = "The Action's inputs";

function given<T>(schema: Schema<T>): Record<string, string> {
  const inputs = entriesOf(schema).map(([key]) => [kebab(key), getInput(kebab(key))]);
  return Object.fromEntries(inputs.filter(([, value]) => value !== ''));
}

/** How to reach GitHub and report. One bad value leaves the others usable, so that the comment can still name it. */
export function readActionSettings(): { settings: ActionSettings; fault?: unknown } {
  const settings: ActionSettings = { ...ACTION_DEFAULTS };
  let fault: unknown;
  for (const [name, value] of Object.entries(given(ACTION_SCHEMA))) {
    try {
      Object.assign(settings, parseSettings(ACTION_SCHEMA, { [name]: value }, SOURCE));
    } catch (error) {
      fault ??= error;
    }
  }
  return { settings: { ...settings, commentKey: readableKey(settings.commentKey) }, fault };
}

/** The runner only warns of an unknown input, so a mistyped `min-reduction` would otherwise lower the bar unseen. */
export function readOverrides(): Partial<Settings> {
  const known = [...Object.keys(SETTINGS_SCHEMA), ...Object.keys(ACTION_SCHEMA)].map(kebab);
  // A job's own variables may also start with INPUT_, so only names that look like ours are taken for inputs.
  const mistyped = Object.entries(process.env)
    .filter(([variable, value]) => variable.startsWith('INPUT_') && value)
    .map(([variable]) => variable.slice('INPUT_'.length).toLowerCase())
    .filter((name) => !known.includes(name) && (name.includes('-') || known.some((other) => isTypoOf(name, other))));
  parseSettings(
    { ...SETTINGS_SCHEMA, ...ACTION_SCHEMA },
    Object.fromEntries(mistyped.map((name) => [name, undefined])),
    SOURCE,
  );
  return parseSettings(SETTINGS_SCHEMA, given(SETTINGS_SCHEMA), SOURCE);
}

/** The default key is the matrix as indented JSON, or `null` outside one. */
function readableKey(key: string | undefined): string | undefined {
  if (key === undefined || key === 'null') return undefined;
  return key.startsWith('{') ? key.replace(/["{}]/g, '').replace(/\s+/g, ' ').trim() : key;
}
