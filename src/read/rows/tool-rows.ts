// What the formats of evaluation tools share: filtering, a first look at the records, and the settings that name fields.

import type { Row } from '../../data/row.js';
import { clausesOf } from '../../settings/filter.js';
import type { Filter } from '../../settings/values.js';
import type { PromptReader, ReadRequest, Records } from '../format.js';
import type { Counting, Reading } from '../input.js';
import { withPrompts } from '../prompt-table.js';
import { foldName } from './field-names.js';
import { type Fields, type Json, jsonFields, pathGetter, textOf } from './fields.js';
import { noteOrdinaryRequests } from './mixed-rows.js';
import { Needs } from './needs.js';
import { type RowRecipe, rowReader, withoutRows } from './row-reader.js';
import { type RecordReader, readSampled } from './sampled.js';
import { type Derived, idFrom, isNone, rejoined, requiredGetter, rowFilter } from './selection.js';
import { templateFields, templateReader } from './templates.js';

export interface Tool {
  name: string;
  /** The objects in a record whose fields a setting may name without their path. */
  within?: readonly string[];
  /** How many records `start` needs, if fewer than usual. */
  sampleRows?: number;
  /** Sees every record before `where` does. It gives what is read in its place, or undefined to leave it out. */
  prepare?(record: Json): Json | undefined;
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

type ToolRows = ToolDefaults & Pick<RowRecipe<Json>, keyof Counting | 'add'>;

/** `describe` and `init` look at fewer of a tool's records than of a table's, as they are large. */
const MOST_SURVEYED = 2000;

/** The part of `where` that is about the file's own fields, or about those of the table of prompts. */
function whereOn(side: 'file' | 'prompts', { settings: { where = {} }, prompts }: ReadRequest): Filter {
  const isJoined = clausesOf(where).map(({ field }) => prompts?.names.includes(field) === true);
  return Object.fromEntries(Object.entries(where).filter((_, i) => isJoined[i] === (side === 'prompts')));
}

export async function readTool(request: ReadRequest, records: Records, tool: Tool): Promise<Reading> {
  const { source, settings, divert } = request;
  const { name, within = [], prepare = (record) => record } = tool;
  // `where` comes before the sample is taken, so it may name any field.
  const anyField: Fields<Json> = {
    title: source.title,
    names: [],
    sample: [],
    getter: (field) => nestedGetter(field, within),
  };
  const keeps = rowFilter(anyField, whereOn('file', request));
  const kept: Records = (visit) =>
    records((whole) => {
      const record = prepare(whole);
      if (record && keeps(record)) visit(record);
    });
  const start = (sample: Json[]): RecordReader<Json> =>
    divert
      ? { reading: withoutRows(name), add: divert(anyField, () => applySettings(request, tool, sample, new Needs())) }
      : readerFor(request, tool, sample);
  const rows = settings.sampleRows ? MOST_SURVEYED : tool.sampleRows;
  return (await readSampled(source, kept, start, { rows })) ?? withoutRows(name);
}

/** What a tool makes of its sample, with `id`, `prompt-text` and `prompts` in place of its defaults. */
function applySettings(
  { source, settings, prompts }: ReadRequest,
  tool: Tool,
  sample: Json[],
  needs: Needs,
): ToolRows & PromptReader<Json> & { fields: Fields<Json> } {
  const rows = tool.start(sample, needs);
  const inFile = jsonFields(source.title, sample, tool.within);
  const isField = (name: string): boolean => inFile.getter(name) !== undefined;
  const id = settings.id ? idFrom(inFile, rejoined(settings.id, isField)) : rows.id;
  const fields = withPrompts({ ...inFile, names: rows.candidates ?? inFile.names }, prompts, id);
  const applied = { ...rows, id, fields, wordingOf: rows.wording ?? rows.promptText ?? (() => '') };
  if (!settings.promptText) return applied;
  if (isNone(settings.promptText)) return { ...applied, promptText: undefined };
  const get = requiredGetter(fields, settings.promptText, 'prompt-text');
  const promptText = (record: Json): string => textOf(get(record));
  return { ...applied, promptText, wordingOf: promptText };
}

/** Chooses the templates, and asks at once for every setting that the file needs. */
function readerFor(request: ReadRequest, tool: Tool, sample: Json[]): RecordReader<Json> {
  const { source, settings, show } = request;
  const { template, templatePattern, by, isSurvey = false } = settings;
  const needs = new Needs();
  const { fields, id, templates, promptText, wordingOf, success, hasOtherLabels, add } = applySettings(
    request,
    tool,
    sample,
    needs,
  );
  const texts = (): string[] => sample.map(wordingOf);
  show?.(fields, texts);
  const usual = template || templatePattern ? undefined : withoutField(templates, by);
  const fromId = templatePattern && !template ? { fields: ['id'], of: (record: Json) => [id.of(record)] } : undefined;
  const names = usual || fromId ? [] : templateFields(fields, settings, needs, { texts });
  if (!usual) noteOrdinaryRequests(fields, { id: [], templates: names }, settings, needs, isSurvey || !needs.isEmpty);
  needs.refuseIfAny(source.title, fields, isSurvey ? [] : [...names, ...(usual?.fields ?? [])]);
  return rowReader(request, {
    format: tool.name,
    id,
    templates: templateReader(fields, names, settings, fromId ?? usual),
    keeps: rowFilter(fields, whereOn('prompts', request)),
    success,
    hasOtherLabels,
    add(row, record) {
      row.promptText = promptText?.(record);
      add(row, record);
    },
  });
}

/** One grouping for each of these fields of a record. */
export function groupedBy(...fields: string[]): Derived<Json, string[]> {
  return { fields, of: (record) => fields.map((field) => textOf(record[field])) };
}

/** A tool's own groupings, without the one that `by` has made fixed. */
function withoutField(usual: ToolDefaults['templates'], by: string | undefined): ToolDefaults['templates'] {
  const fixed = by === undefined ? -1 : (usual?.fields.map(foldName).indexOf(foldName(by)) ?? -1);
  if (!usual || fixed < 0) return usual;
  return { fields: usual.fields.toSpliced(fixed, 1), of: (record) => usual.of(record).toSpliced(fixed, 1) };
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
  for (const row of rows) {
    source.place = row.place;
    arm.add(row);
  }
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
