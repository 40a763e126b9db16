// Finds the rows inside a JSON document.

import { listable } from '../../data/shown-name.js';
import { quote, quoteAll } from '../../model/quote.js';
import type { ReadRequest } from '../format.js';
import { ID_NAMES, OUTCOME_NAMES, REPORTS_OUTCOME } from '../rows/field-names.js';
import { isObject, type Json, pathsOf, type RowList, valueAt } from '../rows/fields.js';
import { parseOutcome } from '../rows/outcome-value.js';

/** A place where a document has rows, and the first of them. A `*` in the path stands for every key. */
interface Place {
  path: string;
  steps: string[];
  first: Json;
}

const DEEPEST = 4;
const MOST_RUNS = 4;
const AS_ROWS = 'Write one object for each prompt, as JSON Lines or a JSON array.';

function placesIn(value: unknown, steps: string[]): Place[] {
  const path = steps.join('.');
  if (Array.isArray(value)) return isObject(value[0]) ? [{ path, steps, first: value[0] }] : [];
  if (!isObject(value) || steps.length === DEEPEST) return [];
  return Object.entries(value).flatMap(([key, inner]) => placesIn(inner, [...steps, key]));
}

/** The first value that a path with wildcards leads to. */
function firstAt(value: unknown, [step, ...rest]: string[]): unknown {
  if (step === undefined) return value;
  if (typeof value !== 'object' || value === null) return undefined;
  if (step !== '*') return Object.hasOwn(value, step) ? firstAt((value as Json)[step], rest) : undefined;
  for (const inner of Object.values(value)) {
    const found = firstAt(inner, rest);
    if (found !== undefined) return found;
  }
  return undefined;
}

function placeAt(outline: Json, path: string): Place | undefined {
  const steps = path.split('.').filter(Boolean);
  const first = firstAt(outline, [...steps, '*']);
  return isObject(first) ? { path, steps, first } : undefined;
}

interface Found {
  rowList: RowList;
  first: Json;
}

/** Says whether a tool's format reads these rows. */
type IsKnown = (first: Json, rowList: RowList) => boolean;

/** The document's rows, or undefined if it is one row itself. */
export function findRowList({ source, settings }: ReadRequest, outline: Json, isKnown: IsKnown): Found | undefined {
  const lists = placesIn(outline, []);
  if (settings.rows !== undefined) {
    const named = placeAt(outline, settings.rows);
    if (named) return foundAt(outline, named);
    const paths = listable(lists.map(({ path }) => path));
    throw source.fault(
      `has no rows at ${quote(settings.rows)}.${paths.length > 0 ? ` It has lists at ${quoteAll(paths)}.` : ''} Check the \`rows\` setting.`,
    );
  }
  const outcomes = settings.outcome ?? OUTCOME_NAMES;
  const hasOutcome = ({ first }: Place): boolean => has(outcomes, first);
  const columns = Object.values(outline);
  if (columns.length > 0 && columns.every((column) => isObject(column) && '0' in column && !isObject(column[0])))
    throw source.fault(`holds a table column by column. ${AS_ROWS} In pandas, that is \`orient='records'\`.`);
  const isRow = has(settings.id ?? ID_NAMES, outline) && has([...outcomes, 'error'], outline);
  if (isRow && !lists.some(hasOutcome)) return undefined;

  const isOfTool = (place: Place): boolean => isKnown(place.first, foundAt(outline, place).rowList);
  const everyKey = Object.values(outline).every(Array.isArray) ? placeAt(outline, '*') : undefined;
  const known = lists.filter(isOfTool);
  if (everyKey && known.length === 0 && isOfTool(everyKey)) return foundAt(outline, everyKey);
  const maps = ['', ...Object.keys(outline)].flatMap((path) => placeAt(outline, path) ?? []);
  const likeliest = [
    known,
    lists.filter(({ path }) => path === 'test_cases'),
    lists.filter(hasOutcome),
    maps.filter(hasOutcome),
    lists.filter(couldHaveOutcome),
    lists,
  ].find((places) => places.length > 0);
  if (likeliest) return chooseAmong(outline, likeliest);
  if (Object.values(outline).some((value) => typeof value !== 'object')) return undefined;
  throw source.fault(`is JSON, but has no list of rows and is not a known format. ${AS_ROWS}`);
}

function foundAt(outline: Json, { path, first }: Place, rivals: Place[] = []): Found {
  return { rowList: { path, rivals: rivals.map((rival) => rival.path), outline }, first };
}

function has(names: readonly string[], record: Json): boolean {
  return names.some((name) => valueAt(record, name) !== undefined);
}

/** Tells rows from a list of summaries, which has totals and rates but no field that reads as one outcome. */
function couldHaveOutcome({ first }: Place): boolean {
  const named = pathsOf([first]).filter(
    (name) => REPORTS_OUTCOME.test(name) && !/rate|total|count|passing|failing/i.test(name),
  );
  return named.some((name) => parseOutcome(valueAt(first, name)).value >= 0);
}

/** A few lists side by side may be runs, so the user chooses. Many are more likely groups or prompts, and `*` is offered first. */
function chooseAmong(outline: Json, [best, ...rivals]: Place[]): Found {
  const areGroups = rivals.length >= MOST_RUNS || (rivals.length > 0 && listable([best.path]).length === 0);
  const all = areGroups ? placeAt(outline, [...best.steps.slice(0, -1), '*'].join('.')) : undefined;
  return all ? foundAt(outline, all, [best, ...rivals]) : foundAt(outline, best, rivals);
}
