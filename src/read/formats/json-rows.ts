import type { RecordFormat } from '../format.js';
import { isError } from '../rows/failures.js';
import { OUTCOME_NAMES } from '../rows/field-names.js';
import { type Json, jsonFields, pathsOf, usualFields } from '../rows/fields.js';
import { plainRows } from '../rows/plain-rows.js';
import { withoutRows } from '../rows/row-reader.js';
import { type RecordReader, readSampled, surveyLimits } from '../rows/sampled.js';

/** Any other JSON rows: as lines, as an array, or inside a document. */
export const jsonRows: RecordFormat = {
  container: 'records',
  recognises: () => true,
  async read(request, records, rowList) {
    const { source, settings } = request;
    const start = (sample: Json[]): RecordReader<Json> => {
      // If every sampled row is a failed call with no outcome field, assume that later rows have the usual one.
      if (sample.every((record) => isError(record.error)) && usualFields(OUTCOME_NAMES, pathsOf(sample)).length === 0)
        sample[0][settings.outcome?.[0] ?? OUTCOME_NAMES[0]] ??= null;
      return plainRows('JSON', { ...jsonFields(source.title, sample), rowList }, request);
    };
    return (await readSampled(source, records, start, surveyLimits(settings))) ?? withoutRows('JSON');
  },
};
