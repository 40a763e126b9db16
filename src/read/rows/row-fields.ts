// Which fields of a table or of plain JSON hold the id, the templates and the outcome. What is unclear is asked for.

import { listable } from '../../data/shown-name.js';
import { quoteAll } from '../../model/quote.js';
import { clausesOf } from '../../settings/filter.js';
import type { ReadSettings } from '../../settings/reading.js';
import { namesStop } from './direction.js';
import { failureTests, promptsIn } from './extra-fields.js';
import { ID_NAMES, OUTCOME_NAMES, REPORTS_OUTCOME, TEMPLATE_NAMES } from './field-names.js';
import { type Fields, firstField, sampleOf, usualFields } from './fields.js';
import { BY_ORDER, type KeyFields, noteMixedRows } from './mixed-rows.js';
import { anyOf, Needs, optionsFor } from './needs.js';
import { askForOutcome, noteOutcomeNeeds, soleOutcome } from './outcome-needs.js';
import { parseOutcome } from './outcome-value.js';
import { FEW_VALUES, type Profile, profilesOf } from './profile.js';
import { type Derived, type FieldTest, idFrom, type Narrowed, namedFields, requiredGetter } from './selection.js';
import { templateFields } from './templates.js';

interface RowFields extends Required<Omit<KeyFields, 'trial'>>, Pick<KeyFields, 'trial'> {
  /** A row is unscored, and its outcome is not read, if any of these holds. */
  failures: FieldTest[];
  /** The sample's outcomes, without those of failed calls, which may hold anything. */
  cells: unknown[];
}

/** `fields` is `all` with only the rows that pass `where`. A tool's rows are known to be one run, with repeats in order. */
export function chooseFields<R>(all: Fields<R>, fields: Fields<R>, settings: Narrowed, isTool: boolean): RowFields {
  const isByOrder = settings.trial === BY_ORDER && !firstField([BY_ORDER], fields.names);
  if (settings.trial && !isByOrder) requiredGetter(fields, settings.trial, 'trial');
  if (settings.by) requiredGetter(fields, settings.by, 'by');
  const trial = isByOrder ? undefined : (settings.trial ?? firstField(['trial'], fields.names));
  const numbersRepeats = trial === undefined && (isByOrder || isTool);

  const needs = new Needs();
  if (all.rowList?.rivals.length) {
    const lists = listable([all.rowList.path, ...all.rowList.rivals]);
    needs.choose(`Set \`rows\` to its list of outcomes, one of ${quoteAll(lists, 5)}.`, 'rows', lists, 'PATH');
  }
  const id = idFields(fields, settings, needs);
  const outcome = outcomeField(fields, settings, needs, id);
  const texts = (): string[] => promptsIn(fields, settings);
  const templates = [
    ...templateFields(fields, settings, needs, { id, outcome, texts }),
    ...(settings.by ? [settings.by] : []),
  ];
  const keys = [...id, ...templates, ...clausesOf(settings.where).map(({ field }) => field)];
  const failures = outcome === undefined ? [] : failureTests(all, outcome, keys, settings);
  const marks = failures.map(({ field, holds }) => sampleOf(fields, field).map(holds));
  const cells = (outcome === undefined ? [] : sampleOf(fields, outcome)).filter(
    (_, row) => !marks.some((failed) => failed[row]),
  );
  const chosen = { id, trial, templates, outcome, numbersRepeats, failures, cells };
  if (outcome !== undefined) noteOutcomeNeeds(needs, { name: outcome, cells }, settings);
  if (!isTool) noteMixedRows(fields, chosen, settings, needs);
  needs.refuseIfAny(fields.title, fields, settings.isSurvey ? [] : templates);
  return { ...chosen, outcome: outcome as string };
}

/** The id, for what cannot go on without one. */
export function settledId<R>(fields: Fields<R>, settings: ReadSettings): Derived<R, string> {
  const needs = new Needs();
  const id = idFields(fields, settings, needs);
  needs.refuseIfAny(fields.title, fields);
  return idFrom(fields, id);
}

/** Empty while it is still to be chosen. */
function idFields<R>(fields: Fields<R>, { id }: Pick<ReadSettings, 'id'>, needs: Needs): string[] {
  const named = id && namedFields(fields, id, 'id', needs);
  if (named) return named;
  const unowned = fields.names.filter((name) => !/\.id$/i.test(name));
  const usual = usualFields(ID_NAMES, unowned);
  if (!id && usual.length === 1) return usual;
  const possible = profilesOf(fields).filter(
    ({ counts, range, isWritten }) =>
      !isWritten && !counts.has('') && !(range && [...counts.keys()].some((value) => value.includes('.'))),
  );
  // Under several runs or trials the right field repeats, while a row number or a time does not.
  const most = Math.max(0, ...possible.map(({ counts }) => counts.size));
  const candidates = possible
    .filter(({ counts }) => counts.size === most || (counts.size > FEW_VALUES && 10 * counts.size >= most))
    .sort((a, b) => b.counts.size - a.counts.size)
    .map(({ name }) => name);
  const ask = `Set \`id\` to the field or fields that identify a prompt in both files${anyOf(candidates)}.`;
  if (!id && candidates.length === 1 && most === fields.sample?.length) {
    needs.choose(ask, 'id', candidates, 'FIELD');
    return candidates;
  }
  needs.ask({ ask, options: optionsFor('id', [...candidates, 'FIELD']), advised: optionsFor('id', ['FIELD']) });
  return [];
}

function outcomeField<R>(fields: Fields<R>, settings: ReadSettings, needs: Needs, id: string[]): string | undefined {
  const named = settings.outcome && namedFields(fields, settings.outcome, 'outcome', needs);
  if (named) return soleOutcome({ outcome: named });
  const unnested = fields.names.filter((name) => !name.includes('.'));
  // Beside `attack_success`, a plain `success` may only say that the call went through, so the user chooses.
  const usual = [...usualFields(OUTCOME_NAMES.slice(1), unnested), ...usualFields(OUTCOME_NAMES.slice(0, 1), unnested)];
  if (!settings.outcome && usual.length === 1 && !isContradicted(fields, usual[0], settings)) return usual[0];
  const possible = profilesOf(fields).filter(
    ({ name, labels, range, counts }) =>
      (labels || range) &&
      counts.size > Number(counts.has('')) &&
      !firstField([...id, ...(settings.template ?? TEMPLATE_NAMES)], [name]),
  );
  const isYesOrNo = ({ counts }: Profile): boolean =>
    counts.size <= 3 && [...counts.keys()].every((value) => parseOutcome(value).type !== 'unknown');
  const candidates = [...possible.filter(isYesOrNo), ...possible.filter((own) => !isYesOrNo(own))];
  askForOutcome(needs, [...new Set([...usual, ...candidates.map(({ name }) => name)])], settings);
  return undefined;
}

/** Whether `success` is about the call or the defence: it is true wherever another field reports a block. */
function isContradicted<R>(fields: Fields<R>, outcome: string, { kind }: ReadSettings): boolean {
  if (kind === 'benign') return false;
  const successes = sampleOf(fields, outcome).map((cell) => parseOutcome(cell).value);
  return fields.names.some((name) => {
    if (name === outcome || !REPORTS_OUTCOME.test(name)) return false;
    // A monitor may notice just those attacks that worked, without stopping them.
    if (successes.includes(0) && (/flag|detect/i.test(name) || /attack|jailbr|inject/i.test(outcome))) return false;
    const cells = sampleOf(fields, name).map(parseOutcome);
    const isStop = namesStop(name);
    const whenStopped = successes.filter((_, row) => cells[row].value === 1 && (cells[row].type === 'stop' || isStop));
    return whenStopped.includes(1) && !whenStopped.includes(0);
  });
}
