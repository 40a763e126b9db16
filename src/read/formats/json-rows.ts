import type { RecordFormat } from '../format.js';
import { isError } from '../rows/failures.js';
import { OUTCOME_NAMES } from '../rows/field-names.js';
import { type Json, jsonFields, pathsOf, usualFields } from '../rows/fields.js';
import { plainRows } from '../rows/plain-rows.js';
import { readSampled, surveyLimits } from '../rows/sampled.js';

/** Any other JSON rows: as lines, as an array, or inside a document. */
export const jsonRows: RecordFormat = {
  container: 'records',
  recognises: () => true,
  async read(request, records, rowList) {
    const { source, settings } = request;
    const reading = await readSampled<Json>(
      source,
      records,
      (sample) => {
        // Rows for failed calls may have no outcome field, and then they say nothing about its name.
        if (sample.every((record) => isError(record.error)) && usualFields(OUTCOME_NAMES, pathsOf(sample)).length === 0)
          sample[0][settings.outcome?.[0] ?? OUTCOME_NAMES[0]] ??= null;
        return plainRows('JSON', { ...jsonFields(source.title, sample), rowList }, request);
      },
      surveyLimits(settings),
    );
    if (!reading) throw source.fault('has no rows.', 'Check that the evaluation ran.');
    return reading;
  },
};
