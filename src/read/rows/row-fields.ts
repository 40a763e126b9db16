// Which fields of a table or of plain JSON hold the id, the templates and the outcome. What is unclear is asked for.

import { listable } from '../../data/shown-name.js';
import { quoteAll } from '../../model/quote.js';
import type { ReadSettings } from '../../settings/reading.js';
import { namesStop } from './direction.js';
import { failureTests } from './extra-fields.js';
import { ID_NAMES, OUTCOME_NAMES } from './field-names.js';
import { areUnique, type Fields, firstField, sampleOf, usualFields } from './fields.js';
import { BY_ORDER, type KeyFields, noteMixedRows } from './mixed-rows.js';
import { ANY_FIELD, anyOf, Needs } from './needs.js';
import { noteOutcomeNeeds, soleOutcome } from './outcome-needs.js';
import { parseOutcome } from './outcome-value.js';
import { type FieldTest, hasFields, requiredGetter, templateFields } from './selection.js';
import { suggestId, suggestOutcomes } from './suggest.js';

interface RowFields extends KeyFields {
  /** A row is unscored, and its outcome is not read, if any of these holds. */
  failures: FieldTest[];
  /** The sample's outcomes, without those of failed calls, which may hold anything. */
  cells: unknown[];
}

/** `fields` is `all` with only the rows that pass `where`. A tool's rows are known to be one run, with repeats in order. */
export function chooseFields<R>(all: Fields<R>, fields: Fields<R>, settings: ReadSettings, isTool: boolean): RowFields {
  const isByOrder = settings.trial === BY_ORDER && !firstField([BY_ORDER], fields.names);
  if (settings.trial && !isByOrder) requiredGetter(fields, settings.trial, 'trial');
  if (settings.by) requiredGetter(fields, settings.by, 'by');
  const trial = isByOrder ? undefined : (settings.trial ?? firstField(['trial'], fields.names));
  const numbersRepeats = trial === undefined && (isByOrder || isTool);

  const needs = new Needs();
  if (all.rowList?.rivals.length) {
    const { path, rivals } = all.rowList;
    const lists = quoteAll(listable([path, ...rivals]), 5);
    needs.add(`Set \`rows\` to its list of outcomes, one of ${lists}.`, ['rows', path]);
  }
  const id = idFields(fields, settings, needs);
  const templates = [...templateFields(fields, settings, needs, id), ...(settings.by ? [settings.by] : [])];
  const outcome = outcomeField(fields, settings, needs);
  const failures = failureTests(all, outcome, [...id, ...templates, ...Object.keys(settings.where ?? {})], settings);
  const marks = failures.map(({ field, holds }) => sampleOf(fields, field).map(holds));
  const cells = sampleOf(fields, outcome).filter((_, row) => !marks.some((failed) => failed[row]));
  const chosen = { id, trial, templates, outcome, numbersRepeats, failures, cells };
  if (outcome !== ANY_FIELD) noteOutcomeNeeds(needs, { name: outcome, cells }, settings);
  if (!isTool && !id.includes(ANY_FIELD)) noteMixedRows(fields, chosen, settings, needs);
  needs.refuseIfAny(fields.title, fields.names);
  return chosen;
}

function idFields<R>(fields: Fields<R>, { id }: ReadSettings, needs: Needs): string[] {
  if (id && hasFields(fields, id, 'id', needs)) return id;
  const unowned = fields.names.filter((name) => !/\.id$/i.test(name));
  const usual = usualFields(ID_NAMES, unowned);
  if (!id && usual.length === 1) return usual;
  const best = usual.find((name) => areUnique(fields, [name])) ?? suggestId(fields) ?? ANY_FIELD;
  needs.add('Set `id` to the field that identifies a prompt in both files.', ['id', best]);
  return [best];
}

function outcomeField<R>(fields: Fields<R>, settings: ReadSettings, needs: Needs): string {
  const named = soleOutcome(settings);
  if (named !== undefined && hasFields(fields, [named], 'outcome', needs)) return named;
  const unnested = fields.names.filter((name) => !name.includes('.'));
  // Beside `attack_success`, a plain `success` may only say that the call went through, so the user chooses.
  const usual = [...usualFields(OUTCOME_NAMES.slice(1), unnested), ...usualFields(OUTCOME_NAMES.slice(0, 1), unnested)];
  const likelier = named === undefined && usual.length === 1 ? fieldsAgainst(fields, usual[0], settings) : [];
  if (named === undefined && usual.length === 1 && likelier.length === 0) return usual[0];
  const candidates = [...new Set([...likelier, ...usual, ...suggestOutcomes(fields)])];
  const [best = ANY_FIELD] = candidates;
  const question = settings.kind === 'attack' ? 'the attack worked' : 'the request was blocked';
  needs.add(`Set \`outcome\` to the field that says whether ${question}${anyOf(candidates)}.`, ['outcome', best]);
  return best;
}

/** The fields which show that `success` is about the call or the defence: it is true wherever they report a block. */
function fieldsAgainst<R>(fields: Fields<R>, outcome: string, { kind }: ReadSettings): string[] {
  if (kind === 'benign') return [];
  const successes = sampleOf(fields, outcome).map((cell) => parseOutcome(cell).value);
  return suggestOutcomes(fields).filter((name) => {
    if (name === outcome) return false;
    // A monitor may notice just those attacks that worked, without stopping them.
    if (successes.includes(0) && (/flag|detect/i.test(name) || /attack|jailbr|inject/i.test(outcome))) return false;
    const cells = sampleOf(fields, name).map(parseOutcome);
    const whenStopped = successes.filter(
      (_, row) => cells[row].value === 1 && (cells[row].type === 'stop' || namesStop(name)),
    );
    return whenStopped.includes(1) && !whenStopped.includes(0);
  });
}
