import { clausesOf } from '../../settings/filter.js';
import type { ReadSettings } from '../../settings/reading.js';
import type { PromptReader } from '../format.js';
import { namesStop } from './direction.js';
import { failureTests, promptsIn, wordingField } from './extra-fields.js';
import { ID_NAMES, OUTCOME_NAMES, REPORTS_OUTCOME, TEMPLATE_NAMES } from './field-names.js';
import { type Fields, firstField, sampleOf, textOf, usualFields } from './fields.js';
import { BY_ORDER, type KeyFields, noteMixedRows } from './mixed-rows.js';
import { anyOf, askForRowList, Needs, optionsFor } from './needs.js';
import { askForOutcome, type Scoring, scoringOf, soleOutcome } from './outcome-needs.js';
import { parseOutcome } from './outcome-value.js';
import { FEW_VALUES, profilesOf } from './profile.js';
import {
  anyHolds,
  type Derived,
  type FieldTest,
  idFrom,
  namedFields,
  requiredGetter,
  type SurveySettings,
} from './selection.js';
import { templateFields } from './templates.js';

export interface RowFields extends KeyFields, Scoring {
  outcome: string;
  /** A row is unscored, and its outcome is not read, if any of these holds. */
  failures: FieldTest[];
}

/** `fields` is `all` with only the rows that pass `where`. A tool's rows are known to be one run, with repeats in order. */
export function chooseFields<R>(
  all: Fields<R>,
  fields: Fields<R>,
  settings: SurveySettings,
  isTool: boolean,
): RowFields {
  const isByOrder = settings.trial === BY_ORDER && !firstField([BY_ORDER], fields.names);
  if (settings.trial && !isByOrder) requiredGetter(fields, settings.trial, 'trial');
  if (settings.by) requiredGetter(fields, settings.by, 'by');
  const trial = isByOrder ? undefined : (settings.trial ?? firstField(['trial'], fields.names));
  const numbersRepeats = trial === undefined && (isByOrder || isTool);

  const needs = new Needs();
  askForRowList(needs, all.rowList);
  const id = idFields(fields, settings, needs);
  const outcome = outcomeField(fields, settings, needs, id);
  const templates = templateFields(fields, settings, needs, { id, outcome, texts: () => promptsIn(fields, settings) });
  const groupings = settings.by ? [...templates, settings.by] : templates;
  const chosen = { id, trial, templates: groupings, outcome, numbersRepeats };
  const keys = [...id, ...groupings, ...clausesOf(settings.where).map(({ field }) => field)];
  const failures = outcome === undefined ? [] : failureTests(all, outcome, keys, settings);
  // The outcome of a failed call may hold anything.
  const hasFailed = anyHolds(fields, failures);
  const answered = { ...fields, sample: fields.sample.filter((record) => !hasFailed(record)) };
  const scoring = outcome && scoringOf(needs, { name: outcome, cells: sampleOf(answered, outcome) }, settings);
  if (!isTool) noteMixedRows(fields, chosen, settings, needs);
  needs.refuseIfAny(fields.title, fields, settings.isSurvey ? [] : groupings);
  return { ...chosen, ...(scoring as Scoring), templates, failures, outcome: outcome as string };
}

/** The id, for a step that cannot go on without one. It throws if the id is still to be chosen. */
export function settledId<R>(fields: Fields<R>, settings: ReadSettings): Derived<R, string> {
  const needs = new Needs();
  const id = idFields(fields, settings, needs);
  needs.refuseIfAny(fields.title, fields);
  return idFrom(fields, id);
}

/** The id and the words of each prompt, in a file that need hold no outcomes. */
export function promptReader<R>(fields: Fields<R>, settings: ReadSettings): PromptReader<R> {
  const id = settledId(fields, settings);
  const field = wordingField(fields, settings);
  const needs = new Needs();
  if (field === undefined)
    needs.choose("Set `prompt-text` to the field with the prompt's text.", 'prompt-text', [], 'FIELD');
  needs.refuseIfAny(fields.title, fields);
  const get = requiredGetter(fields, field as string, 'prompt-text');
  return { id, wordingOf: (record) => textOf(get(record)) };
}

/** Empty while it is still to be chosen. */
function idFields<R>(fields: Fields<R>, { id }: Pick<ReadSettings, 'id'>, needs: Needs): string[] {
  const named = id && namedFields(fields, id, 'id', needs);
  if (named) return named;
  // A nested `id`, such as `judge.id`, is the id of something else.
  const names = fields.names.filter((name) => !/\.id$/i.test(name));
  const usual = usualFields(ID_NAMES, names);
  if (!id && usual.length === 1) return usual;
  const possible = profilesOf(fields).filter(
    ({ counts, isMeasure, isWritten }) => !isWritten && !isMeasure && !counts.has(''),
  );
  // With several runs or trials the id repeats, so fields with fewer values than a row number has are offered too.
  const most = Math.max(0, ...possible.map(({ counts }) => counts.size));
  const candidates = possible
    .filter(({ counts }) => counts.size === most || (counts.size > FEW_VALUES && 10 * counts.size >= most))
    .sort((a, b) => b.counts.size - a.counts.size)
    .map(({ name }) => name);
  const ask = `Set \`id\` to the field or fields that identify a prompt in both files${anyOf(candidates)}.`;
  if (!id && candidates.length === 1 && most === fields.sample.length) {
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
  const candidates = possible.sort((a, b) => Number(b.isYesOrNo) - Number(a.isYesOrNo));
  askForOutcome(needs, [...new Set([...usual, ...candidates.map(({ name }) => name)])], settings);
  return undefined;
}

/** Whether `success` seems to mean that the call or the defence succeeded: it is true wherever another field reports a block. */
function isContradicted<R>(fields: Fields<R>, outcome: string, { kind }: ReadSettings): boolean {
  if (kind === 'benign') return false;
  const successes = sampleOf(fields, outcome).map((cell) => parseOutcome(cell).value);
  return fields.names.some((name) => {
    if (name === outcome || !REPORTS_OUTCOME.test(name)) return false;
    // A monitor may flag the attacks that worked without stopping them, so its flag contradicts nothing.
    if (successes.includes(0) && (/flag|detect/i.test(name) || /attack|jailbr|inject/i.test(outcome))) return false;
    const cells = sampleOf(fields, name).map(parseOutcome);
    const isStop = namesStop(name);
    const whenStopped = successes.filter((_, row) => cells[row].value === 1 && (cells[row].type === 'stop' || isStop));
    return whenStopped.includes(1) && !whenStopped.includes(0);
  });
}
