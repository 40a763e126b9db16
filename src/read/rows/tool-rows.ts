// What the formats of evaluation tools share: filtering, a first look at the records, and the settings that name fields.

import { type Row, UNSCORED, visitAt } from '../../data/row.js';
import { clausesOf } from '../../settings/filter.js';
import type { Filter } from '../../settings/values.js';
import type { ReadRequest, Records } from '../format.js';
import type { Reading } from '../input.js';
import { withPrompts } from '../prompt-table.js';
import { foldName } from './field-names.js';
import { type Json, jsonFields, pathGetter, textOf } from './fields.js';
import { noteOrdinaryRequests } from './mixed-rows.js';
import { Needs } from './needs.js';
import { type RecordReader, readSampled } from './sampled.js';
import { type Derived, idFrom, isNone, rejoined, requiredGetter, rowFilter } from './selection.js';
import { templateFields, templatePart } from './templates.js';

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
  /** The prompt's words, where `promptText` gives only a hash. */
  wording?(record: Json): string;
  /** The fields that could be the template, if the tool has none of its own. */
  candidates?: string[];
}

interface ToolRows extends ToolDefaults {
  /** What counts as a success, as a phrase. */
  success: string;
  /** Completes a record's row, which has its id, templates and text but no score, and adds it to the arm. */
  add(row: Row, record: Json): void;
}

/** A tool's records are large. */
const MOST_SURVEYED = 2000;

/** The part of `where` that is about the file's own fields, or about those of the table of prompts. */
function whereOn(side: 'file' | 'prompts', { settings: { where = {} }, prompts }: ReadRequest): Filter {
  const isJoined = clausesOf(where).map(({ field }) => prompts?.names.includes(field) === true);
  return Object.fromEntries(Object.entries(where).filter((_, i) => isJoined[i] === (side === 'prompts')));
}

export async function readTool(request: ReadRequest, records: Records, tool: Tool): Promise<Reading> {
  const { source, settings } = request;
  const { name, within = [], prepare = (record) => record } = tool;
  const getter = (field: string): ((record: Json) => unknown) => nestedGetter(field, within);
  const keeps = rowFilter({ title: source.title, names: [], getter }, { ...settings, where: whereOn('file', request) });
  const kept: Records = (visit) =>
    records((whole, place) => {
      const record = prepare(whole, place);
      if (record && keeps(record)) visit(record, place);
    });
  const start = (sample: Json[]): RecordReader<Json> => readerFor(request, tool, sample);
  const reading = await readSampled(source, kept, start, {
    rows: settings.sampleRows ? MOST_SURVEYED : tool.sampleRows,
  });
  return reading ?? { format: name, key: [], groupings: [], success: '' };
}

/** Applies `id`, `template`, `by` and `prompt-text` to a tool's records, and asks for all that is needed at once. */
function readerFor(request: ReadRequest, tool: Tool, sample: Json[]): RecordReader<Json> {
  const { source, settings, prompts, show, takeWording } = request;
  const { template, templatePattern, by, promptText, isSurvey = false } = settings;
  const needs = new Needs();
  const rows = tool.start(sample, needs);
  const natural = template || templatePattern ? undefined : withoutField(rows.templates, by);
  // A folder may hold thousands of files, so fields are listed only when something needs them.
  const isSettled = natural && needs.isEmpty && !settings.id && !by && !promptText && !prompts && !show;
  const own = jsonFields(source.title, isSettled ? [] : sample, tool.within);
  const id = settings.id
    ? idFrom(
        own,
        rejoined(settings.id, (name) => own.getter(name) !== undefined),
      )
    : rows.id;
  const fields = withPrompts({ ...own, names: rows.candidates ?? own.names }, prompts, id);
  const named = promptText && !isNone(promptText) ? requiredGetter(fields, promptText, 'prompt-text') : undefined;
  const textIn = promptText ? named && ((record: Json) => textOf(named(record))) : rows.promptText;
  const wordingOf = (named ? textIn : (rows.wording ?? rows.promptText)) ?? (() => '');
  const reading = { format: tool.name, key: id.fields, success: rows.success };
  if (takeWording)
    return {
      reading: { ...reading, groupings: [] },
      add: (record) => takeWording(id.of(record), id.fields, wordingOf(record)),
    };

  show?.(fields, () => sample.map(wordingOf));
  const isFromId = templatePattern !== undefined && !template;
  const names =
    natural || isFromId ? [] : templateFields(fields, settings, needs, { texts: () => sample.map(wordingOf) });
  if (!natural) noteOrdinaryRequests(fields, { id: [], templates: names }, settings, needs, isSurvey || !needs.isEmpty);
  needs.refuseIfAny(source.title, fields, isSurvey ? [] : [...names, ...(natural?.fields ?? [])]);

  if (by) names.push(by);
  const getters = names.map((name) => requiredGetter(fields, name, name === by ? 'by' : 'template'));
  const keeps = rowFilter(fields, { ...settings, lastTest: undefined, where: whereOn('prompts', request) });
  const first = isFromId ? { fields: ['id'], of: (record: Json) => [id.of(record)] } : natural;
  const partOf = templatePart(settings);
  return {
    reading: { ...reading, groupings: [...(first?.fields ?? []), ...names] },
    add(record, place) {
      if (!keeps(record)) return;
      const templates = first?.of(record) ?? [];
      for (const get of getters) templates.push(textOf(get(record)));
      if (partOf) templates[0] = partOf(templates[0]);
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
