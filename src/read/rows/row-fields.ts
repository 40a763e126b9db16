// Which fields of a table or of plain JSON are read, and what their values mean.

import { listable } from '../../data/shown-name.js';
import { quote, quoteAll } from '../../model/quote.js';
import type { ReadSettings } from '../../settings/reading.js';
import { deepTeamDefaults } from '../formats/deepteam.js';
import type { Reading } from '../input.js';
import { namesGuardVerdict, namesStop } from './direction.js';
import { failureTests, judgeField, promptField, replyField } from './extra-fields.js';
import { ID_NAMES, JUDGE_THRESHOLD_NAMES, OUTCOME_NAMES, REQUEST_NAMES } from './field-names.js';
import { areUnique, type Fields, firstField, sampleOf, usualFields } from './fields.js';
import { BY_ORDER, noteMixedRows } from './mixed-rows.js';
import { ANY_FIELD, Needs } from './needs.js';
import { noteOutcomeNeeds, soleOutcome } from './outcome-needs.js';
import { describeSuccess, outcomeReader, parseOutcome } from './outcome-value.js';
import { isCaughtError, isEmptyReply } from './replies.js';
import { type FieldTest, filtered, hasFields, requiredGetter, templateFields, whereTests } from './selection.js';
import { suggestId, suggestOutcomes } from './suggest.js';

/** The fields that make a row. No other field of the file is needed. Each function depends on its arguments alone. */
interface RowFields {
  /** It has a format only where the columns are those of a known tool. */
  reading: Omit<Reading, 'format'> & { format?: string };
  /** A record is left out unless all of these hold. */
  where: FieldTest[];
  id: string[];
  /** One field for each grouping, the fixed one last. */
  templates: string[];
  /** A row is unscored, and its outcome is not read, if any of these holds. */
  failures: FieldTest[];
  outcome: string;
  toScore(value: unknown): number;
  emptyReply?: FieldTest;
  /** Whether rows with one id are numbered as trials in their order, for want of a `trial` field. */
  numbersRepeats: boolean;
  trial?: string;
  model?: string;
  fingerprint?: string;
  promptHash?: string;
  promptText?: string;
  /** Whether one text under two templates is two prompts, and not a copy. */
  isWrapped: boolean;
  judge?: string;
  judgeThreshold?: string;
}

export function chooseFields<R>(all: Fields<R>, given: ReadSettings): RowFields {
  const fields = filtered(all, given);
  const tool = deepTeamDefaults(all, given);
  const settings = tool?.settings ?? given;
  const optional = (name: string): string | undefined => firstField([name], fields.names);
  const isByOrder = settings.trial === BY_ORDER && !optional(BY_ORDER);
  if (settings.trial && !isByOrder) requiredGetter(fields, settings.trial, 'trial');
  if (settings.by) requiredGetter(fields, settings.by, 'by');
  const trial = isByOrder ? undefined : (settings.trial ?? optional('trial'));
  const numbersRepeats = trial === undefined && (isByOrder || tool !== undefined);

  const needs = new Needs();
  if (all.rowList?.rivals.length) {
    const { path, rivals } = all.rowList;
    needs.add(`Set \`rows\` to its list of outcomes, one of ${quoteAll(listable([path, ...rivals]), 5)}.`, [
      'rows',
      path,
    ]);
  }
  const id = idFields(fields, settings, needs);
  const templates = [...templateFields(fields, settings, needs, id), ...(settings.by ? [settings.by] : [])];
  const outcome = outcomeField(fields, settings, needs);
  const keys = [...id, ...templates, ...Object.keys(settings.where ?? {})];
  const failures = failureTests(all, outcome, keys, settings);
  const cells = scoredCells(fields, outcome, failures);
  if (outcome !== ANY_FIELD) noteOutcomeNeeds(needs, { name: outcome, cells }, settings);
  if (!tool && !id.includes(ANY_FIELD))
    noteMixedRows(fields, { id, trial, templates, outcome, numbersRepeats }, settings, needs);
  needs.refuseIfAny(fields.title, fields.names);

  const reply = replyField(all, outcome);
  const promptHash = optional('prompt_hash');
  // A file that hashes its prompts has said what must stay the same.
  const promptText = promptHash && !settings.promptText ? undefined : promptField(fields, settings);
  return {
    reading: {
      ...(tool && { format: tool.name }),
      key: id,
      groupings: templates,
      success: describeSuccess(quote(outcome), settings, cells),
    },
    where: [...(tool?.where ?? []), ...whereTests(settings)],
    id,
    templates,
    failures: reply ? [...failures, { field: reply, holds: isCaughtError }] : failures,
    outcome,
    toScore: outcomeReader(settings, outcome),
    emptyReply: reply && !namesGuardVerdict(outcome) ? { field: reply, holds: isEmptyReply } : undefined,
    numbersRepeats,
    trial,
    model: optional('model'),
    fingerprint: optional('fingerprint'),
    promptHash,
    promptText: promptText && firstField([promptText], id) ? undefined : promptText,
    isWrapped: promptText !== undefined && firstField(REQUEST_NAMES, [promptText]) !== undefined,
    judge: judgeField(fields, outcome),
    judgeThreshold: firstField(JUDGE_THRESHOLD_NAMES, fields.names),
  };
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
  const others = candidates.length > 1 ? `, which could be any of ${quoteAll(candidates, 5)}` : '';
  needs.add(`Set \`outcome\` to the field that says whether ${question}${others}.`, ['outcome', best]);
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

/** The sample's outcomes, without those of failed calls, which may hold anything. */
function scoredCells<R>(fields: Fields<R>, outcome: string, failures: FieldTest[]): unknown[] {
  const marks = failures.map(({ field, holds }) => sampleOf(fields, field).map(holds));
  return sampleOf(fields, outcome).filter((_, row) => !marks.some((failed) => failed[row]));
}
