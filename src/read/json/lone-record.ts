// Files that hold one JSON object each.
import { visitAt } from '../../data/row.js';
import { isObject, type Json } from '../rows/fields.js';
import type { Source } from '../source.js';
import { parseJson, type Visit } from './lines.js';

/** The object that is all of a small file, if there is one. */
export function loneRecord({ smallContent, title }: Source): Json | undefined {
  const value = smallContent && parseJson(smallContent, title);
  return isObject(value) ? value : undefined;
}

export function visitLoneRecord(source: Source, visit: Visit, record: Json): void {
  source.unit = 'record';
  visitAt(source, visit, record, 1);
}
