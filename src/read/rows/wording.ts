import type { ReadSettings } from '../../settings/reading.js';
import type { ReadRequest } from '../format.js';
import { wordingField } from './extra-fields.js';
import { type Fields, textOf } from './fields.js';
import { Needs, optionsFor } from './needs.js';
import { settledId } from './row-fields.js';
import { requiredGetter, rowFilter } from './selection.js';

/** Hands over the id and the text of each prompt in a table or in plain JSON, which need hold no outcomes. */
export function wordingReader<R>(
  fields: Fields<R>,
  settings: ReadSettings,
  take: NonNullable<ReadRequest['takeWording']>,
): (record: R) => void {
  const id = settledId(fields, settings);
  const field = wordingField(fields, settings);
  const needs = new Needs();
  if (field === undefined)
    needs.ask({
      ask: "Set `prompt-text` to the field with the prompt's text.",
      options: [],
      advised: optionsFor('prompt-text', ['FIELD']),
    });
  needs.refuseIfAny(fields.title, fields);
  const [keeps, textIn] = [rowFilter(fields, settings), requiredGetter(fields, field as string, 'prompt-text')];
  return (record) => {
    if (keeps(record)) take(id.of(record), id.fields, textOf(textIn(record)));
  };
}
