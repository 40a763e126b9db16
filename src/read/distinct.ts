import type { ReadSettings } from '../settings/reading.js';
import type { FileSet } from './file-set.js';
import { eachRecord } from './files.js';
import { textOf } from './rows/fields.js';
import { requiredGetter } from './rows/selection.js';

const MOST_VALUES = 31;

/** The values that a `where` on `field` could choose between, in order of first sight, and at most 31 of them. */
export async function distinctValues(set: FileSet, settings: ReadSettings, field: string): Promise<string[]> {
  const values = new Map<string, string>();
  await eachRecord(set, settings, (fields) => {
    const get = requiredGetter(fields, field, 'split');
    return (record) => {
      const text = textOf(get(record));
      const folded = text.toLowerCase();
      if (text !== '' && values.size < MOST_VALUES && !values.has(folded)) values.set(folded, text);
    };
  });
  return [...values.values()];
}
