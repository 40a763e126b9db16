// The settings that choose rows, ids and templates, applied in the same way to every format.

import { listable } from '../../data/shown-name.js';
import { InputError } from '../../model/input-error.js';
import { quote, quoteAll } from '../../model/quote.js';
import type { ReadSettings } from '../../settings/reading.js';
import { TEMPLATE_NAMES } from './field-names.js';
import { type Fields, textOf, usualFields } from './fields.js';
import { anyOf, type Needs } from './needs.js';
import { suggestTemplates } from './suggest.js';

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

/** Settings with one more test, which comes after those of `where`. */
export interface Narrowed extends ReadSettings {
  lastTest?: FieldTest;
}

/** What `where` asks of a record. Letter case does not matter. */
export function whereTests({ where = {}, lastTest }: Narrowed): FieldTest[] {
  const tests = Object.entries(where).map(([field, values]): FieldTest => {
    const wanted = new Set(values.map((value) => textOf(value).toLowerCase()));
    return { field, holds: (value) => wanted.has(textOf(value).toLowerCase()) };
  });
  return lastTest ? [...tests, lastTest] : tests;
}

export function rowFilter<R>(fields: Fields<R>, settings: ReadSettings): (record: R) => boolean {
  const tests = whereTests(settings).map(({ field, holds }) => {
    const get = requiredGetter(fields, field, 'where');
    return (record: R): boolean => holds(get(record));
  });
  return tests.length === 0 ? () => true : (record) => tests.every((test) => test(record));
}

/** The same fields, with only those records in the sample that pass `where`. */
export function filtered<R>(fields: Fields<R>, settings: ReadSettings): Fields<R> {
  return { ...fields, sample: fields.sample?.filter(rowFilter(fields, settings)) };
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

/** Whether the file has every field that a setting names. If not, that is noted. */
export function hasFields<R>(fields: Fields<R>, names: readonly string[], setting: string, needs: Needs): boolean {
  const missing = names.filter((name) => !fields.getter(name));
  if (missing.length > 0) needs.add(`It has no ${quoteAll(missing)}, which \`${setting}\` names.`);
  return missing.length === 0;
}

/** The fields that `template` names, or else the one with a usual name. Failing that, a need and its suggestion. */
export function templateFields<R>(
  fields: Fields<R>,
  { template, by }: ReadSettings,
  needs: Needs,
  id: string[] = [],
): string[] {
  if (isNone(template)) return [];
  if (template && hasFields(fields, template, 'template', needs)) return template;
  const usual = usualFields(TEMPLATE_NAMES, fields.names).filter((name) => name !== by);
  if (!template && usual.length === 1) return usual;
  const taken = [...(id.length === 1 ? id : []), by ?? ''];
  const candidates = [...new Set([...listable(usual), ...suggestTemplates(fields, taken)])];
  const [best] = candidates;
  const ask = 'Set `template` to the field that groups related prompts';
  if (best === undefined) {
    needs.add(`${ask}, if there is one.`, ['template', 'none'], 'every prompt was written independently');
    return [];
  }
  needs.add(`${ask}${anyOf(candidates)}.`, ['template', best]);
  return [best];
}
