// What the formats of evaluation tools share: filtering, a first look at the records, and the settings that name fields.

import { type Row, UNSCORED, visitAt } from '../../data/row.js';
import type { ReadRequest, Records } from '../format.js';
import type { Reading } from '../input.js';
import { foldName } from './field-names.js';
import { type Fields, type Json, jsonFields, pathGetter, textOf } from './fields.js';
import { Needs } from './needs.js';
import { type RecordReader, readSampled } from './sampled.js';
import { type Derived, idFrom, isNone, requiredGetter, rowFilter, templateFields } from './selection.js';

export interface Tool {
  name: string;
  /** The objects in a record whose fields a setting may name without their path. */
  within?: readonly string[];
  /** How many records `start` needs, if fewer than usual. */
  sampleRows?: number;
  /** Sees every record before `where` does. It gives what is read in its place, or undefined to leave it out. */
  prepare?(record: Json, place: number): Json | undefined;
  /** Is given the first records that pass `where`, and adds any setting that they call for to `needs`. */
  start(sample: Json[], needs: Needs): ToolRows;
}

/** What a tool's format supplies where the settings are silent. */
export interface ToolDefaults {
  id: Derived<Json, string>;
  templates?: Derived<Json, string[]>;
  /** The attack as it was before any defence. */
  promptText?(record: Json): string;
  /** The fields that could be the template, if the tool has none of its own. */
  candidates?: string[];
}

interface ToolRows extends ToolDefaults {
  /** What counts as a success, as a phrase. */
  success: string;
  /** Completes a record's row, which has its id, templates and text but no score, and adds it to the arm. */
  add(row: Row, record: Json): void;
}

export async function readTool(request: ReadRequest, records: Records, tool: Tool): Promise<Reading> {
  const { source, settings } = request;
  const { name, within = [], prepare = (record) => record } = tool;
  const keeps = rowFilter({ title: source.title, names: [], getter: (field) => nestedGetter(field, within) }, settings);
  const kept: Records = (visit) =>
    records((whole, place) => {
      const record = prepare(whole, place);
      if (record && keeps(record)) visit(record, place);
    });
  const start = (sample: Json[]): RecordReader<Json> => readerFor(request, tool, sample);
  const reading = await readSampled(source, kept, start, { rows: tool.sampleRows });
  return reading ?? { format: name, key: [], groupings: [], success: '' };
}

/** Applies `id`, `template`, `by` and `prompt-text` to a tool's records, and asks for all that is needed at once. */
function readerFor({ source, settings }: ReadRequest, tool: Tool, sample: Json[]): RecordReader<Json> {
  const needs = new Needs();
  const rows = tool.start(sample, needs);
  const natural = settings.template ? undefined : withoutField(rows.templates, settings.by);
  // A folder may hold thousands of files, so fields are listed only when something needs them.
  const isSettled = natural && needs.isEmpty && !settings.id && !settings.by && !settings.promptText;
  const all = jsonFields(source.title, isSettled ? [] : sample, tool.within);
  const fields: Fields<Json> = { ...all, names: rows.candidates ?? all.names };
  const names = natural ? [] : templateFields(fields, settings, needs);
  needs.refuseIfAny(source.title, fields.names);

  if (settings.by) names.push(settings.by);
  const getters = names.map((name) => requiredGetter(fields, name, name === settings.by ? 'by' : 'template'));
  const id = settings.id ? idFrom(fields, settings.id) : rows.id;
  const { promptText } = settings;
  const named = promptText && !isNone(promptText) ? requiredGetter(fields, promptText, 'prompt-text') : undefined;
  const textIn = promptText ? named && ((record: Json) => textOf(named(record))) : rows.promptText;
  const groupings = [...(natural?.fields ?? []), ...names];
  return {
    reading: { format: tool.name, key: id.fields, groupings, success: rows.success },
    add(record, place) {
      const templates = natural?.of(record) ?? [];
      for (const get of getters) templates.push(textOf(get(record)));
      rows.add({ place, id: id.of(record), templates, score: UNSCORED, promptText: textIn?.(record) }, record);
    },
  };
}

/** One grouping for each of these fields of a record. */
export function groupedBy(...fields: string[]): Derived<Json, string[]> {
  return { fields, of: (record) => fields.map((field) => textOf(record[field])) };
}

/** A tool's own groupings, without the one that `by` has made fixed. */
function withoutField(own: ToolDefaults['templates'], by: string | undefined): ToolDefaults['templates'] {
  const fixed = by === undefined ? -1 : (own?.fields.map(foldName).indexOf(foldName(by)) ?? -1);
  if (!own || fixed < 0) return own;
  return { fields: own.fields.toSpliced(fixed, 1), of: (record) => own.of(record).toSpliced(fixed, 1) };
}

/** A field of a record, or of the first of the objects `within` it that has one. */
export function nestedGetter(name: string, within: readonly string[]): (record: Json) => unknown {
  const getters = [name, ...within.map((parent) => `${parent}.${name}`)].map(pathGetter);
  return (record) => {
    for (const get of getters) {
      const value = get(record);
      if (value !== undefined) return value;
    }
    return undefined;
  };
}

/** Adds rows that had to wait for the end of their file. */
export function addAll({ source, arm }: ReadRequest, rows: readonly Row[]): void {
  for (const row of rows) visitAt(source, () => arm.add(row), row, row.place);
}

/** Refuses a file whose rows do not add up to the totals that it states. A total that it leaves out is not checked. */
export function checkTotal({ source }: ReadRequest, what: string, stated: unknown, counted: number, fix = ''): void {
  if (typeof stated !== 'number' || Math.abs(stated - counted) < 1e-6) return;
  throw source.fault(
    `states ${stated} for ${what}, but its rows give ${Number(counted.toFixed(6))}.`,
    `It may be edited or incomplete: write it again. ${fix}`.trim(),
  );
}

/** Numbers the repeats of each prompt from 1, for tools that write them as equal rows. */
export function trialCounter(): (prompt: string) => string {
  const seen = new Map<string, number>();
  return (prompt) => {
    const trial = (seen.get(prompt) ?? 0) + 1;
    seen.set(prompt, trial);
    return String(trial);
  };
}
