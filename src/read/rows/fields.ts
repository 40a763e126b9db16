import { RowError } from '../../data/row.js';
import { foldName, isReplyName, lastStep } from './field-names.js';

export type Json = Record<string, unknown>;

/** The place of the rows in a JSON document. */
export interface RowList {
  path: string;
  /** Other lists that could as well be the rows, if `rows` does not choose. */
  rivals: string[];
  /** The document, with its lists perhaps cut short. */
  outline: Json;
}

/** The fields of some kind of record: a table's columns, or dotted paths into JSON. */
export interface Fields<R> {
  /** The file, for errors. */
  title: string;
  /** The fields known to be there. */
  names: readonly string[];
  /** The file's first records, from which its fields are chosen and advice is drawn. */
  sample: readonly R[];
  /** Whether later records may have fields that the sample lacks. */
  isJson?: true;
  /** Where in a JSON document the records are. */
  rowList?: RowList;
  /** Reads a field, however it is cased or spaced. Undefined if there is none. */
  getter(name: string): ((record: R) => unknown) | undefined;
}

/** The first of `wanted` that is among `names`, as it is spelt there. */
export function firstField(wanted: readonly string[], names: readonly string[]): string | undefined {
  const folded = names.map(foldName);
  const found = wanted.map(foldName).find((name) => folded.includes(name));
  return found === undefined ? undefined : names[folded.indexOf(found)];
}

/** The least nested of `names` that have the first of the `usual` names or, failing that, any of them. */
export function usualFields(usual: readonly string[], names: readonly string[]): string[] {
  const named = (wanted: readonly string[]): string[] => names.filter((name) => firstField(wanted, [lastStep(name)]));
  const top = named(usual.slice(0, 1));
  const found = top.length > 0 ? top : named(usual);
  const depth = Math.min(...found.map((name) => name.split('.').length));
  const nearest = found.filter((name) => name.split('.').length === depth);
  return [...new Map(nearest.map((name) => [foldName(name), name])).values()];
}

/** A field's value in each record of the sample. */
export function sampleOf<R>({ getter, sample }: Fields<R>, name: string): unknown[] {
  const get = getter(name);
  return get ? sample.map((record) => get(record)) : [];
}

/** The combinations of values that some fields have in the sample. */
export function distinctIn<R>(fields: Fields<R>, names: readonly string[]): Set<string> {
  const columns = names.map((name) => sampleOf(fields, name).map(looseText));
  return new Set(columns[0].map((_, row) => columns.map((column) => column[row]).join('\0')));
}

export function isObject(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const NOTHING: Json = Object.freeze({});

export function asObject(value: unknown): Json {
  return isObject(value) ? value : NOTHING;
}

export function asList(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** The messages of a chat that have this role. */
export function turnsBy(role: string, messages: unknown): Json[] {
  return asList(messages)
    .filter(isObject)
    .filter((turn) => turn.role === role);
}

/** Follows a dotted path. Keys may themselves hold dots, and may be cased or spaced another way. */
export function valueAt(record: unknown, path: string): unknown {
  if (typeof record !== 'object' || record === null) return undefined;
  const whole = member(record as Json, path);
  if (whole !== undefined) return whole;
  for (let dot = path.indexOf('.'); dot > 0; dot = path.indexOf('.', dot + 1)) {
    const value = valueAt(member(record as Json, path.slice(0, dot)), path.slice(dot + 1));
    if (value !== undefined) return value;
  }
  return undefined;
}

function member(record: Json, key: string): unknown {
  if (Object.hasOwn(record, key)) return record[key];
  const wanted = foldName(key);
  for (const other in record) if (foldName(other) === wanted) return record[other];
  return undefined;
}

const DEEPEST_FIELD = 3;
const MOST_FIELDS = 500;

/** The dotted paths of the values in some records. A list counts as one value. */
export function pathsOf(records: readonly Json[]): string[] {
  const paths = new Set<string>();
  const walk = (record: Json, prefix: string, depth: number): void => {
    for (const key in record) {
      const value = record[key];
      if (!isObject(value)) paths.add(prefix + key);
      else if (depth < DEEPEST_FIELD && paths.size < MOST_FIELDS) walk(value, `${prefix}${key}.`, depth + 1);
    }
  };
  for (const record of records) walk(record, '', 1);
  return [...paths];
}

/** Reads a dotted path as `valueAt` does, but faster where the keys are spelt exactly as in the path. */
export function pathGetter(path: string): (record: Json) => unknown {
  const steps = path.split('.');
  if (steps.some((step) => step in NOTHING)) return (record) => valueAt(record, path);
  return (record) => {
    let value: unknown = record;
    for (const step of steps) value = (value as Json | null | undefined)?.[step];
    return value === undefined ? valueAt(record, path) : value;
  };
}

/** The getter for this name gives the whole JSON record. */
export const WHOLE_RECORD = '';

/** The fields of some JSON records. A name that they lack is also looked for inside the objects at `within`. */
export function jsonFields(title: string, sample: readonly Json[], within: readonly string[] = []): Fields<Json> {
  const names = pathsOf(sample);
  return {
    title,
    names,
    sample,
    isJson: true,
    getter(name) {
      if (name === WHOLE_RECORD) return (record) => record;
      const paths = [name, ...within.map((parent) => `${parent}.${name}`)];
      const path = firstField(paths, names);
      const getters = (path === undefined ? paths : [path]).map(pathGetter);
      const get = getters.find((read) => sample.some((record) => read(record) !== undefined));
      return get && sample.some((record) => isChat(get(record))) ? (record) => chatText(get(record), name) : get;
    },
  };
}

function isChat(value: unknown): value is Json[] {
  return Array.isArray(value) && typeof asObject(value[0]).role === 'string';
}

/** What one side of a chat said. The system prompt is left out, as it may be the defence. */
function chatText(value: unknown, field: string): unknown {
  if (!isChat(value)) return value;
  const turns = turnsBy(isReplyName(field) ? 'assistant' : 'user', value);
  return turns.map(({ content, tool_calls }) => textOf(content) + textOf(tool_calls)).join('\n');
}

/** A value used as a name or an id. */
export function textOf(value: unknown): string {
  if (typeof value === 'string') return withoutDecimalZero(value.trim());
  if (value === null || value === undefined) return '';
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw new RowError(
      'a number used as an id or name is too long for JSON to keep exactly. Write it as text, in quotes.',
    );
  }
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

/** Whole numbers that pandas has turned into floats still pair with those that it has not. */
function withoutDecimalZero(text: string): string {
  // This runs on every id and name, and `endsWith` is several times slower.
  return text.length > 2 && text[text.length - 2] === '.' ? text.replace(/^(\d+)\.0$/, '$1') : text;
}

/** Any value as text, for comparing and counting. */
export function looseText(value: unknown): string {
  return typeof value === 'number' ? String(value) : textOf(value);
}
