import type { Reading } from '../input.js';
import type { Source } from '../source.js';
import type { SurveySettings } from './selection.js';

export const SAMPLE_ROWS = 1000;

/** Takes a file's records, and says how it reads them. */
export interface RecordReader<R> {
  reading: Reading;
  add(record: R): void;
}

/** The most that a sample holds. Its text is limited too, so that long replies do not fill the memory. */
interface SampleLimits {
  rows?: number;
  characters?: number;
}

/** The limits for a larger sample, if the settings ask for one. */
export function surveyLimits({ sampleRows }: SurveySettings): SampleLimits | undefined {
  return sampleRows === undefined ? undefined : { rows: sampleRows, characters: 2 ** 26 };
}

/**
 * Holds back the first records as a sample for `start`, then gives every record to the reader that it returns. Undefined
 * if there are no records.
 */
export async function readSampled<R extends object>(
  source: Source,
  records: (visit: (record: R) => void) => Promise<void>,
  start: (sample: R[]) => RecordReader<R>,
  { rows = SAMPLE_ROWS, characters = 2 ** 21 }: SampleLimits = {},
): Promise<Reading | undefined> {
  const waiting: { record: R; place: number }[] = [];
  let length = 0;
  let reader: RecordReader<R> | undefined;
  const release = (): void => {
    reader = start(waiting.map(({ record }) => record));
    for (const { record, place } of waiting.splice(0)) {
      source.place = place;
      reader.add(record);
    }
  };
  await records((record) => {
    if (reader) return reader.add(record);
    for (const value of Object.values(record)) if (typeof value === 'string') length += value.length + 1;
    if (waiting.push({ record, place: source.place }) === rows || length > characters) release();
  });
  if (waiting.length > 0) release();
  return reader?.reading;
}
