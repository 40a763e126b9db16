// The last step for every format: a record that passes `where` becomes a row with an id and templates.

import { type Row, UNSCORED } from '../../data/row.js';
import type { ReadRequest } from '../format.js';
import type { Counting, Reading } from '../input.js';
import type { RecordReader } from './sampled.js';
import type { Derived } from './selection.js';

/** How a file's records become rows, once its sample has been looked at. */
export interface RowRecipe<R> extends Counting {
  format: string;
  keeps(record: R): boolean;
  id: Derived<R, string>;
  templates: Derived<R, string[]>;
  /** Gives a record's row its score and any other details, and adds it to the arm. */
  add(row: Row, record: R): void;
}

export function rowReader<R>({ source }: ReadRequest, recipe: RowRecipe<R>): RecordReader<R> {
  const { format, keeps, id, templates, success, hasOtherLabels, add } = recipe;
  return {
    reading: { format, key: id.fields, groupings: templates.fields, success, hasOtherLabels },
    add(record) {
      if (!keeps(record)) return;
      add({ place: source.place, id: id.of(record), templates: templates.of(record), score: UNSCORED }, record);
    },
  };
}

/** The reading of a file from which no rows were made. */
export function withoutRows(format: string): Reading {
  return { format, key: [], groupings: [], success: '' };
}
