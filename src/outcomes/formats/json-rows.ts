import { quote } from '../../quote.js';
import { type Json, jsonFields, missingField, pathsOf, valueAt } from '../fields.js';
import type { RecordFormat } from '../format.js';
import { isError } from '../outcome-value.js';
import { DEFAULT_OUTCOME, plainRows, type RecordReader, SET_OUTCOME } from '../plain-rows.js';

/** Any other JSON Lines or JSON array. */
export const jsonRows: RecordFormat = {
  recognises: () => true,
  async read({ source, settings, sink }, records) {
    const outcome = settings.outcome?.[0] ?? DEFAULT_OUTCOME;
    let fields = jsonFields(source.label, []);
    let reader: RecordReader<Json> | undefined;
    let hasOutcome = false;
    await records((record, place) => {
      if (!reader) {
        fields = jsonFields(source.label, pathsOf(record));
        reader = plainRows(fields, settings, sink);
      }
      // A row for a failed request may have no outcome, so only the whole file shows that the field is wrong.
      hasOutcome ||= valueAt(record, outcome) !== undefined || isError(valueAt(record, 'error'));
      reader.add(record, place);
    });
    if (!reader || !hasOutcome) throw missingField(fields, `${quote(outcome)} field`, SET_OUTCOME);
    return { format: 'JSON', ...reader.reading };
  },
};
