// The settings that choose rows, ids and templates, applied in the same way to every format.

import { listable } from '../../data/shown-name.js';
import { InputError } from '../../model/input-error.js';
import { quote, quoteAll } from '../../model/quote.js';
import { clausesOf, valueMatcher } from '../../settings/filter.js';
import type { ReadSettings } from '../../settings/reading.js';
import type { Filter } from '../../settings/values.js';
import { type Fields, textOf } from './fields.js';
import type { Needs } from './needs.js';

/** A way to get something from a record, and the fields it comes from. */
export interface Derived<R, T> {
  fields: string[];
  of(record: R): T;
}

/** A question about one field's value. */
export interface FieldTest {
  field: string;
  holds(value: unknown): boolean;
}

export function isNone(names: readonly string[] | string | undefined): boolean {
  return String(names).toLowerCase() === 'none';
}

export function requiredGetter<R>(fields: Fields<R>, name: string, setting: string): (record: R) => unknown {
  const getter = fields.getter(name);
  if (getter) return getter;
  const known = listable(fields.names);
  throw new InputError(
    `${fields.title} has no ${quote(name)}.${known.length > 0 ? ` It has ${quoteAll(known, 30)}.` : ''} Check the \`${setting}\` setting.`,
  );
}

/** The settings, with what `describe` and `init` add to look at a file more closely. */
export interface SurveySettings extends ReadSettings {
  /** Whether to ask every question that the file's fields raise, even if it could be read as it is. */
  isSurvey?: boolean;
  /** How many rows to look at before reading, if more than usual. */
  sampleRows?: number;
}

/** Whether any of the tests holds for a record. */
export function anyHolds<R>(fields: Fields<R>, tests: FieldTest[]): (record: R) => boolean {
  const checks = tests.map(({ field, holds }) => {
    const get = fields.getter(field);
    return (record: R): boolean => holds(get?.(record));
  });
  return checks.length === 0 ? () => false : (record) => checks.some((check) => check(record));
}

/** Whether a record passes `where`, in any letter case, and is not among those that a format leaves out. */
export function rowFilter<R>(fields: Fields<R>, where?: Filter, leftOut: FieldTest[] = []): (record: R) => boolean {
  const mismatches = clausesOf(where).map(({ field, values, excludes }): FieldTest => {
    requiredGetter(fields, field, 'where');
    const isAmong = valueMatcher(values.map(textOf));
    return { field, holds: (value) => isAmong(textOf(value)) === excludes };
  });
  const isLeftOut = anyHolds(fields, [...leftOut, ...mismatches]);
  return (record) => !isLeftOut(record);
}

/** Several parts as one id, blank if any part is. */
export function joinId(parts: readonly unknown[]): string {
  const texts = parts.map(textOf);
  return texts.includes('') ? '' : JSON.stringify(texts);
}

const BLANK_PART = '(blank)';

export function idFrom<R>(fields: Fields<R>, names: string[]): Derived<R, string> {
  const getters = names.map((name) => requiredGetter(fields, name, 'id'));
  const [only] = getters;
  // A part such as `variant` may rightly be blank in some rows.
  const joined = (record: R): string =>
    joinId(getters.map((get, i) => textOf(get(record)) || (i > 0 ? BLANK_PART : '')));
  return { fields: names, of: getters.length === 1 ? (record) => textOf(only(record)) : joined };
}

/** A list is split at commas, and so is a name that has one. This puts such names together again. */
export function rejoined(parts: readonly string[], isField: (name: string) => boolean): string[] {
  if (parts.length === 0) return [];
  let length = parts.length;
  while (length > 1 && !isField(parts.slice(0, length).join(', '))) length--;
  return [parts.slice(0, length).join(', '), ...rejoined(parts.slice(length), isField)];
}

/** The fields that a setting lists, if the file has them all. If not, that is noted. */
export function namedFields<R>(
  fields: Fields<R>,
  given: readonly string[],
  setting: string,
  needs: Needs,
): string[] | undefined {
  const names = rejoined(given, (name) => fields.getter(name) !== undefined);
  const missing = names.filter((name) => !fields.getter(name));
  if (missing.length === 0) return names;
  needs.note(`It has no ${quoteAll(missing)}, which \`${setting}\` names.`);
  return undefined;
}
