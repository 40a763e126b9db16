// The table that `prompts` names. Its fields are joined to the outcomes by id, for `template`, `by` and `where`.

import { ArmBuilder } from '../data/arm-columns.js';
import { RowError } from '../data/row.js';
import { shownId } from '../data/shown-name.js';
import { standInFor } from '../data/stand-in.js';
import { InputError } from '../model/input-error.js';
import { quote } from '../model/quote.js';
import { clausesOf } from '../settings/filter.js';
import { READ_SCHEMA, type ReadSettings } from '../settings/reading.js';
import { defaultsOf } from '../settings/setting.js';
import { templateColumn } from './export/columns.js';
import type { PromptTable, ReadRequest } from './format.js';
import { ID_NAMES, TEMPLATE_NAMES } from './rows/field-names.js';
import { type Fields, firstField, textOf, usualFields } from './rows/fields.js';
import { type Derived, idFrom } from './rows/selection.js';
import type { Source } from './source.js';

const TAKES = '`prompts` takes a table or plain JSON.';

/** `read` reads a file, in any format. */
export async function readPromptTable(
  source: Source,
  settings: ReadSettings,
  read: (request: ReadRequest) => Promise<unknown>,
): Promise<PromptTable> {
  const table: PromptTable = { title: source.title, id: [], names: [], rows: new Map() };
  const divert: ReadRequest['divert'] = (fields) => {
    const has = (name: string): boolean => fields.getter(name) !== undefined;
    const usesSetting = !has(ID_NAMES[0]) && settings.id?.every(has);
    table.id = usesSetting ? (settings.id as string[]) : usualFields(ID_NAMES, fields.names).slice(0, 1);
    if (table.id.length === 0)
      throw source.fault('has no `prompt_id`, so `prompts` cannot be joined to the outcomes.', TAKES);
    const usual = usualFields(TEMPLATE_NAMES, fields.names).filter((name) => name !== settings.by);
    if (!settings.template && !settings.templatePattern && usual.length === 1)
      table.template = [...usual, ...[templateColumn(1)].filter(has)];
    const filtered = clausesOf(settings.where).map(({ field }) => field);
    const wanted = [...(settings.template ?? table.template ?? []), settings.by ?? [], ...filtered].flat();
    table.names = wanted.filter(has);
    const [idOf, getters] = [idFrom(fields, table.id).of, table.names.map((name) => fields.getter(name))];
    return (record) => {
      const [key, values] = [standInFor(idOf(record)), getters.map((get) => textOf(get?.(record)))];
      if (String(table.rows.get(key) ?? values) !== String(values))
        throw new RowError('an earlier row has this id and other values.', 'Give each prompt one row.');
      table.rows.set(key, values);
    };
  };
  const { id, template } = settings;
  await read({ source, settings: { ...defaultsOf(READ_SCHEMA), id, template }, arm: new ArmBuilder(), divert });
  if (table.rows.size === 0) throw source.fault('has no rows of prompts.', TAKES);
  return table;
}

/** The same fields, where those that the table has come from it. */
export function withPrompts<R>(
  fields: Fields<R>,
  table: PromptTable | undefined,
  { of: idOf, fields: idFields }: Derived<R, string>,
): Fields<R> {
  if (!table) return fields;
  // A tool's id may add its task's name to the one that the table has.
  const plainIdOf =
    table.id.length === 1 ? (fields.getter(table.id[0]) ?? fields.getter(idFields.at(-1) ?? '')) : undefined;
  const rowOf = (record: R): string[] => {
    const id = idOf(record);
    const row = table.rows.get(standInFor(id)) ?? table.rows.get(standInFor(textOf(plainIdOf?.(record))));
    if (row) return row;
    throw new InputError(
      `${fields.title} has the id ${quote(shownId(id, idFields))}, which ${table.title} lacks.`,
      'Give that table a row for every prompt.',
    );
  };
  return {
    ...fields,
    getter(name) {
      const column = table.names.indexOf(firstField([name], table.names) as string);
      return column < 0 ? fields.getter(name) : (record) => rowOf(record)[column];
    },
  };
}
