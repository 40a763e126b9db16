import { ArmBuilder } from '../data/arm-columns.js';
import { InputError } from '../model/input-error.js';
import type { ReadSettings } from '../settings/reading.js';
import type { FileSet } from './arm.js';
import { fileReader } from './files.js';
import { textOf } from './rows/fields.js';
import type { Narrowed } from './rows/selection.js';
import { Source } from './source.js';

const MOST_VALUES = 31;

/** The values that a `where` on `field` could choose between, in order of first sight, and at most 31 of them. */
export async function distinctValues(set: FileSet, given: ReadSettings, field: string): Promise<string[]> {
  const values = new Map<string, string>();
  const note = (value: unknown): boolean => {
    const text = textOf(value);
    if (text !== '' && values.size < MOST_VALUES && !values.has(text.toLowerCase()))
      values.set(text.toLowerCase(), text);
    return false;
  };
  const settings: Narrowed = { ...given, lastTest: { field, holds: note } };
  try {
    const read = fileReader(set, settings);
    for (const file of set.files) await read({ source: new Source(file), arm: new ArmBuilder() });
  } catch (error) {
    // Reading an arm meets the same fault, and has rows from which to give better advice.
    if (!(error instanceof InputError) || values.size < 2) throw error;
  }
  return [...values.values()];
}
