import { type Row, RowError, UNSCORED } from '../../data/row.js';
import { quote } from '../../model/quote.js';
import type { ReadRequest } from '../format.js';
import { deepEvalDefaults } from '../formats/deepeval.js';
import { deepTeamDefaults } from '../formats/deepteam.js';
import { withPrompts } from '../prompt-table.js';
import { namesGuardVerdict } from './direction.js';
import { judgeField, promptField, promptsIn, replyField } from './extra-fields.js';
import { isError, isTrue } from './failures.js';
import { JUDGE_THRESHOLD_NAMES, REQUEST_NAMES } from './field-names.js';
import { type Fields, firstField, textOf } from './fields.js';
import { describeSuccess, isBlank, outcomeReader } from './outcome-value.js';
import { endingOf, isCaughtError, isEmptyReply, scoreReply } from './replies.js';
import { chooseFields, settledId } from './row-fields.js';
import type { RecordReader } from './sampled.js';
import { type FieldTest, filtered, idFrom, whereTests } from './selection.js';
import { templatePart } from './templates.js';
import { trialCounter } from './tool-rows.js';
import { wordingReader } from './wording.js';

const TOTAL = /^((grand|sub) ?)?(totals?|sum|average|avg|mean|overall):?$/i;

/** Adds the records of a table or of plain JSON to an arm. */
export function plainRows<R>(format: string, own: Fields<R>, request: ReadRequest): RecordReader<R> {
  const { settings: given, arm, prompts, takeRecords, takeWording } = request;
  const unread = { format, key: [], groupings: [], success: '' };
  if (takeRecords) return { reading: unread, add: takeRecords(own) };
  const tool = deepTeamDefaults(own, given) ?? deepEvalDefaults(own, given);
  const settings = tool?.settings ?? given;
  const all = prompts ? withPrompts(own, prompts, settledId(own, settings)) : own;
  const fields = filtered(all, given);
  if (takeWording) return { reading: unread, add: wordingReader(all, settings, takeWording) };
  request.show?.(fields, () => promptsIn(fields, settings));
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
  const failures = [
    ...chosen.failures,
    ...(tool?.failures ?? []),
    ...(reply ? [{ field: reply, holds: isCaughtError }] : []),
  ].map(test);
  const isSilent = reply && !namesGuardVerdict(outcome) ? test({ field: reply, holds: isEmptyReply }) : undefined;
  // An agent that called a tool has answered, though not in words.
  const toolCalls = optional('tool_calls');
  const usedNoTool = toolCalls ? test({ field: toolCalls, holds: (calls) => !isError(calls) }) : () => true;
  const stopReason = fields.names.find(
    (name) => /(finish|stop|done).?reason$/i.test(name) && !/judge|grader/i.test(name),
  );
  const [stopReasonOf, cachedOf] = [stopReason, optional('cached', 'from_cache', 'cache_hit')].map((name) =>
    name === undefined ? undefined : getter(name),
  );
  const partOf = templatePart(settings);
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
      row.isEmptyReply = false;
      if (stopReasonOf || cachedOf)
        row.ending = cachedOf && isTrue(cachedOf(record)) ? 'cached' : endingOf(stopReasonOf?.(record));
      if (failed) row.score = UNSCORED;
      else if (isSilent?.(record) && usedNoTool(record))
        scoreReply(row, true, () => toScore(outcomeOf(record)), settings);
      else row.score = toScore(outcomeOf(record));
      row.id = idOf(record);
      for (let i = 0; i < names.length; i++) names[i] = textOf(templatesOf[i](record));
      if (partOf) names[0] = partOf(names[0]);
      if (!names[0] && row.id.length < 16 && TOTAL.test(row.id))
        throw new RowError('this row is a total, not a prompt.', 'Remove it.');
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
