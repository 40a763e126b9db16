import { LIMITS } from '../../data/limits.js';
import { RowError } from '../../data/row.js';
import type { DocumentFormat, ReadRequest, RecordFormat, Records } from '../format.js';
import { jsonRows } from '../formats/json-rows.js';
import type { Reading } from '../input.js';
import { formatsIn } from '../registry.js';
import { asObject, isObject, type Json, type RowList } from '../rows/fields.js';
import { askForRowList, Needs } from '../rows/needs.js';
import type { Head, Source } from '../source.js';
import { outlineOf, walkDocument } from './document.js';
import { eachJsonLine, eachLine, parseJson } from './lines.js';
import { findRowList } from './row-list.js';

/** Tells JSON's layouts and the tools' formats apart by content, and reads the file. */
export async function readJson(request: ReadRequest, head: Head, isList: boolean): Promise<Reading> {
  const { source } = request;
  if (isList) return readRecords(request, await firstItem(source), (visit) => eachItem(source, '', visit));

  const whole = head.isAll ? parseJson(head.bytes, source.title) : undefined;
  const { first, isAlone } = isObject(whole) ? { first: whole, isAlone: true } : await firstLine(source);
  if (first && !isAlone) return readRecords(request, first, (visit, unneeded) => eachJsonLine(source, visit, unneeded));
  const outline = first ?? (await outlineOf(source, (part) => documentFormatOf(part) !== undefined));
  const document = documentFormatOf(outline);
  if (document) return document.read(request);

  const found = isToolRecord(outline) ? undefined : findRowList(request, outline, isToolRecord);
  if (found)
    return readRecords(request, found.first, (visit) => eachItem(source, found.rowList.path, visit), found.rowList);
  const record = first ?? (await wholeRecord(source));
  source.unit = 'record';
  source.place = 1;
  return readRecords(request, record, async (visit) => visit(record));
}

/** A user's own row may happen to have the path that marks a tool's document. Unlike a document, it has an id. */
function documentFormatOf(outline: Json): DocumentFormat | undefined {
  if ('id' in outline || 'prompt_id' in outline) return undefined;
  return formatsIn('document').find(
    ({ signature }) => signature.reduce<unknown>((value, key) => asObject(value)[key], outline) !== undefined,
  );
}

function formatOf(first: Json, rowList?: RowList): RecordFormat {
  return formatsIn('records').find((format) => format.recognises(first, rowList)) ?? jsonRows;
}

function isToolRecord(first: Json, rowList?: RowList): boolean {
  return formatOf(first, rowList) !== jsonRows;
}

function readRecords(request: ReadRequest, first: Json, records: Records, rowList?: RowList): Promise<Reading> {
  const format = formatOf(first, rowList);
  // Plain rows ask this together with their other questions.
  if (format !== jsonRows) {
    const needs = new Needs();
    askForRowList(needs, rowList);
    needs.refuseIfAny(request.source.title);
  }
  return format.read(request, records, rowList);
}

/** There is no `first` when the first line is not a record by itself, as in a document that is indented or very long. */
async function firstLine(source: Source): Promise<{ first?: Json; isAlone: boolean }> {
  let first: unknown;
  let lines = 0;
  await eachLine(source, (line) => {
    if (++lines === 1) first = parseJson(line, source.title);
    return lines === 1 && isObject(first);
  }).catch(() => lines++);
  return isObject(first) ? { first, isAlone: lines === 1 } : { isAlone: true };
}

async function wholeRecord(source: Source): Promise<Json> {
  const record = parseJson((await source.head(LIMITS.rowBytes + 1)).bytes, source.title);
  if (isObject(record)) return record;
  throw source.fault(
    'holds JSON objects that span several lines. Write one object a line, or put them in a JSON array.',
  );
}

async function firstItem(source: Source): Promise<Json> {
  const items: Json[] = [];
  const hasItem = (): boolean => items.length > 0;
  await eachItem(source, '', (item) => items.push(item), hasItem);
  if (!hasItem()) throw source.fault('has no rows.', 'Check that the evaluation ran.');
  return items[0];
}

/** Visits the objects at a path. One that lies under a key of a map, or under a `*`, gets that as its field `key`. */
function eachItem(source: Source, path: string, visit: (item: Json) => void, done?: () => boolean): Promise<void> {
  source.unit = 'item';
  const steps = [...path.split('.').filter(Boolean), '*'];
  const keyAt = steps.indexOf('*');
  source.place = 0;
  const take = (item: unknown, keys: (string | number)[]): void => {
    source.place++;
    if (!isObject(item)) throw new RowError('this is not an object.', 'Write one object for each prompt.');
    if (typeof keys[keyAt] === 'string') item.key ??= keys[keyAt];
    visit(item);
  };
  return walkDocument(source, { [steps.join('.')]: take }, done);
}
