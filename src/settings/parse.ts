import { closest, distance } from 'fastest-levenshtein';
import { InputError } from '../model/input-error.js';
import { quote } from '../model/quote.js';
import type { Schema, Setting } from './setting.js';
import { parseValue } from './values.js';

export function kebab(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function entriesOf<T>(schema: Schema<T>): [keyof T & string, Setting][] {
  return Object.entries(schema) as [keyof T & string, Setting][];
}

export function isTypoOf(name: string, known: string): boolean {
  return distance(name, known) <= Math.max(1, known.length / 4);
}

/** Checks settings from any source. `source` opens an error's sentence, and `spell` gives a name as users write it there. */
export function parseSettings<T>(
  schema: Schema<T>,
  given: Readonly<Record<string, unknown>>,
  source: string,
  spell: (name: string) => string = kebab,
): Partial<T> {
  const known = new Map(entriesOf(schema).map((entry) => [spell(entry[0]), entry]));
  const settings: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(given)) {
    const entry = known.get(name);
    if (!entry) {
      const meant = closest(name.toLowerCase(), [...known.keys()]);
      throw new InputError(`${source}: ${quote(name)} is not known here. Did you mean ${quote(meant)}?`);
    }
    if (value === undefined) continue;
    const [key, setting] = entry;
    const parsed = parseValue(setting, value);
    if (parsed === undefined) {
      const shown = typeof value === 'object' ? JSON.stringify(value) : String(value);
      throw new InputError(`${source}: ${quote(name)} must be ${setting.expects}, not ${quote(shown)}.`);
    }
    settings[key] = parsed;
  }
  return settings as Partial<T>;
}

/** A setting's value as the entries that a user would type for it. */
export function spellValue(value: unknown): string[] {
  if (Array.isArray(value)) return value.map(String);
  if (typeof value !== 'object' || value === null) return [String(value)];
  return Object.entries(value).flatMap(([key, inner]) => spellValue(inner).map((entry) => `${key}=${entry}`));
}

/** The part of `settings` that a schema describes, in the schema's order. */
export function pick<K extends string, T extends { [key in K]?: unknown }>(
  schema: Record<K, Setting>,
  settings: T,
): Pick<T, K> {
  const present = (Object.keys(schema) as K[]).filter((key) => settings[key] !== undefined);
  return Object.fromEntries(present.map((key) => [key, settings[key]])) as Pick<T, K>;
}
