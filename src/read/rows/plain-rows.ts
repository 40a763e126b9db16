import { type Row, UNSCORED } from '../../data/row.js';
import { quote } from '../../model/quote.js';
import type { ReadRequest } from '../format.js';
import { deepTeamDefaults } from '../formats/deepteam.js';
import { namesGuardVerdict } from './direction.js';
import { judgeField, promptField, replyField } from './extra-fields.js';
import { JUDGE_THRESHOLD_NAMES, REQUEST_NAMES } from './field-names.js';
import { type Fields, firstField, textOf } from './fields.js';
import { describeSuccess, isBlank, outcomeReader } from './outcome-value.js';
import { isCaughtError, isEmptyReply, scoreAsEmpty } from './replies.js';
import { chooseFields } from './row-fields.js';
import type { RecordReader } from './sampled.js';
import { type FieldTest, filtered, idFrom, whereTests } from './selection.js';
import { trialCounter } from './tool-rows.js';

/** Adds the records of a table or of plain JSON to an arm. */
export function plainRows<R>(format: string, all: Fields<R>, { settings: given, arm }: ReadRequest): RecordReader<R> {
  const fields = filtered(all, given);
  const tool = deepTeamDefaults(all, given);
  const settings = tool?.settings ?? given;
  const chosen = chooseFields(all, fields, settings, tool !== undefined);
  const { id, templates, outcome, trial } = chosen;
  const optional = (...names: string[]): string | undefined => firstField(names, fields.names);
  const reply = replyField(all, outcome);
  const promptHash = optional('prompt_hash');
  // A file that hashes its prompts has said what must stay the same.
  const text = promptHash && !settings.promptText ? undefined : promptField(fields, settings);
  const promptText = text && firstField([text], id) ? undefined : text;
  // Each template wraps a request in its own way, so one such text under two templates is two prompts.
  const isWrapped = text !== undefined && firstField(REQUEST_NAMES, [text]) !== undefined;
  const [judge, threshold] = [judgeField(fields, outcome), optional(...JUDGE_THRESHOLD_NAMES)];
  const named = {
    trial,
    model: optional('model'),
    fingerprint: optional('fingerprint'),
    promptHash,
    promptText,
    judge,
  };

  const getter = (name: string): ((record: R) => unknown) => all.getter(name) ?? (() => undefined);
  const test = ({ field, holds }: FieldTest): ((record: R) => boolean) => {
    const get = getter(field);
    return (record) => holds(get(record));
  };
  const where = [...(tool?.where ?? []), ...whereTests(settings)].map(test);
  const failures = [...chosen.failures, ...(reply ? [{ field: reply, holds: isCaughtError }] : [])].map(test);
  const hasEmptyReply = reply && !namesGuardVerdict(outcome) ? test({ field: reply, holds: isEmptyReply }) : undefined;
  const [idOf, templatesOf, outcomeOf] = [idFrom(all, id).of, templates.map(getter), getter(outcome)];
  const thresholdOf = threshold && getter(threshold);
  const extras = Object.entries(named).flatMap(([name, field]) =>
    field === undefined ? [] : { name: name as keyof typeof named, get: getter(field) },
  );
  const toScore = outcomeReader(settings, outcome);
  const nextTrial = chosen.numbersRepeats ? trialCounter() : undefined;
  const success = describeSuccess(quote(outcome), settings, chosen.cells);
  // One row is filled in again for each record, as the arm keeps only its values.
  const names = templates.map(() => '');
  const row: Row = { place: 0, id: '', templates: names, score: UNSCORED, isEmptyReply: false, trial: '' };
  return {
    reading: { format: tool?.name ?? format, key: id, groupings: templates, success },
    add(record, place) {
      for (let i = 0; i < where.length; i++) if (!where[i](record)) return;
      let failed = false;
      for (let i = 0; i < failures.length; i++) failed ||= failures[i](record);
      row.place = place;
      row.score = failed ? UNSCORED : toScore(outcomeOf(record));
      row.isEmptyReply = false;
      if (!failed && hasEmptyReply?.(record)) scoreAsEmpty(row, settings);
      row.id = idOf(record);
      for (let i = 0; i < names.length; i++) names[i] = textOf(templatesOf[i](record));
      for (let i = 0; i < extras.length; i++) row[extras[i].name] = unlessBlank(textOf(extras[i].get(record)));
      if (isWrapped && row.promptText) row.promptText += `\0${names.join().toLowerCase()}`;
      if (thresholdOf) row.judge = `${judge === undefined ? '' : row.judge} ${textOf(thresholdOf(record))}`.trim();
      if (nextTrial) row.trial = nextTrial(row.id);
      arm.add(row);
    },
  };
}

function unlessBlank(text: string): string {
  return isBlank(text) ? '' : text;
}
