import { type Origin, visitAt } from '../../data/row.js';
import type { Reading } from '../input.js';
import { SAMPLE_ROWS } from './fields.js';
import type { Narrowed } from './selection.js';

/** Takes each record with its place in the file, and says how it reads them. */
export interface RecordReader<R> {
  reading: Reading;
  add(record: R, place: number): void;
}

/** The most that a sample holds. Its text is limited too, so that long replies do not fill the memory. */
export interface SampleLimits {
  rows?: number;
  characters?: number;
}

/** The limits for a sample that settings ask for, if they do. */
export function surveyLimits({ sampleRows }: Narrowed): SampleLimits | undefined {
  return sampleRows === undefined ? undefined : { rows: sampleRows, characters: 2 ** 26 };
}

/**
 * Holds back the first records as a sample for `start`, then gives every record to the reader that it returns. Undefined
 * if there are no records.
 */
export async function readSampled<R extends object>(
  origin: Origin,
  records: (visit: RecordReader<R>['add']) => Promise<void>,
  start: (sample: R[]) => RecordReader<R>,
  { rows = SAMPLE_ROWS, characters = 2 ** 21 }: SampleLimits = {},
): Promise<Reading | undefined> {
  const waiting: [R, number][] = [];
  let length = 0;
  let reader: RecordReader<R> | undefined;
  const release = (): void => {
    reader = start(waiting.map(([record]) => record));
    for (const [record, place] of waiting.splice(0)) visitAt(origin, reader.add, record, place);
  };
  await records((record, place) => {
    if (reader) return reader.add(record, place);
    for (const value of Object.values(record)) if (typeof value === 'string') length += value.length + 1;
    if (waiting.push([record, place]) === rows || length > characters) release();
  });
  if (waiting.length > 0) visitAt(origin, release, undefined, waiting[0][1]);
  return reader?.reading;
}
