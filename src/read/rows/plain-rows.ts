// Reads the records of a table or of plain JSON, in which the fields' names say what they hold.

import { type Row, RowError } from '../../data/row.js';
import type { ReadSettings } from '../../settings/reading.js';
import type { ReadRequest } from '../format.js';
import { deepEvalDefaults } from '../formats/deepeval.js';
import { deepTeamDefaults } from '../formats/deepteam.js';
import { withPrompts } from '../prompt-table.js';
import { namesGuardVerdict } from './direction.js';
import { judgeField, promptField, promptsIn, replyField } from './extra-fields.js';
import { isError, isTrue } from './failures.js';
import { JUDGE_THRESHOLD_NAMES, REQUEST_NAMES } from './field-names.js';
import { type Fields, firstField, textOf } from './fields.js';
import { isBlank } from './outcome-value.js';
import { endingOf, isCaughtError, isEmptyReply, scoreReply } from './replies.js';
import { chooseFields, promptReader, type RowFields, settledId } from './row-fields.js';
import { rowReader, withoutRows } from './row-reader.js';
import type { RecordReader } from './sampled.js';
import { anyHolds, idFrom, requiredGetter, rowFilter } from './selection.js';
import { templateReader } from './templates.js';
import { trialCounter } from './tool-rows.js';

const TOTAL = /^((grand|sub) ?)?(totals?|sum|average|avg|mean|overall):?$/i;
const STOP_REASON = /^(?!.*(judge|grader)).*(finish|stop|done).?reason$/i;

export function plainRows<R>(format: string, inFile: Fields<R>, request: ReadRequest): RecordReader<R> {
  const { settings: given, arm, prompts, show, divert } = request;
  const tool = deepTeamDefaults(inFile, given) ?? deepEvalDefaults(inFile, given);
  const settings = tool?.settings ?? given;
  const all = prompts ? withPrompts(inFile, prompts, settledId(inFile, settings)) : inFile;
  const keeps = rowFilter(all, settings.where, tool?.leftOut);
  if (divert) {
    const take = divert(all, () => promptReader(all, settings));
    return { reading: withoutRows(format), add: (record) => keeps(record) && take(record) };
  }
  const fields = { ...all, sample: all.sample.filter(keeps) };
  show?.(fields, () => promptsIn(fields, settings));
  const chosen = chooseFields(all, fields, settings, tool !== undefined);
  const steps = detailReaders(fields, chosen, settings);
  const score = scoreReader(all, { ...chosen, failures: [...chosen.failures, ...(tool?.failures ?? [])] }, settings);
  return rowReader(request, {
    format: tool?.name ?? format,
    keeps,
    id: idFrom(all, chosen.id),
    templates: templateReader(all, chosen.templates, settings),
    success: chosen.success,
    hasOtherLabels: chosen.hasOtherLabels,
    add(row, record) {
      for (let i = 0; i < steps.length; i++) steps[i](row, record);
      score(row, record);
      if (!row.templates[0] && row.id.length < 16 && TOTAL.test(row.id))
        throw new RowError('this row is a total, not a prompt.', 'Remove it.');
      arm.add(row);
    },
  });
}

/** Fills in a part of a record's row. */
type Step<R> = (row: Row, record: R) => void;

/** A row stays unscored if its call failed. */
function scoreReader<R>(fields: Fields<R>, { outcome, failures, toScore }: RowFields, settings: ReadSettings): Step<R> {
  const outcomeOf = requiredGetter(fields, outcome, 'outcome');
  const reply = replyField(fields, outcome);
  const hasFailed = anyHolds(fields, reply ? [...failures, { field: reply, holds: isCaughtError }] : failures);
  const replyOf = reply && !namesGuardVerdict(outcome) ? fields.getter(reply) : undefined;
  // An agent that called a tool has answered, though not in words. `isError` holds for any value that is not blank.
  const toolCallsOf = usualGetter(fields, 'tool_calls');
  const scoreEmpty: Step<R> = (row, record) => scoreReply(row, true, () => toScore(outcomeOf(record)), settings);
  return (row, record) => {
    if (hasFailed(record)) return;
    if (replyOf && isEmptyReply(replyOf(record)) && !isError(toolCallsOf?.(record))) scoreEmpty(row, record);
    else row.score = toScore(outcomeOf(record));
  };
}

/** A step for each optional field that the file has. */
function detailReaders<R>(fields: Fields<R>, chosen: RowFields, settings: ReadSettings): Step<R>[] {
  const steps: Step<R>[] = [];
  const fill = <Part extends keyof Row>(part: Part, from: (record: R, row: Row) => Row[Part]): void => {
    steps.push((row, record) => {
      row[part] = from(record, row);
    });
  };
  const promptHash = firstField(['prompt_hash'], fields.names);
  // A file that hashes its prompts has said what must stay the same.
  const text = promptHash && !settings.promptText ? undefined : promptField(fields, settings);
  const copied = {
    trial: chosen.trial,
    model: firstField(['model'], fields.names),
    fingerprint: firstField(['fingerprint'], fields.names),
    promptHash,
    promptText: text && firstField([text], chosen.id) ? undefined : text,
    judge: judgeField(fields, chosen.outcome),
  };
  for (const [part, field] of Object.entries(copied)) {
    const get = field && fields.getter(field);
    if (get) fill(part as keyof typeof copied, (record) => unlessBlank(textOf(get(record))));
  }
  // Each template wraps a request in its own way, so one such text under two templates is two prompts.
  if (text && firstField(REQUEST_NAMES, [text]))
    fill('promptText', (_, row) => row.promptText && `${row.promptText}\0${row.templates.join().toLowerCase()}`);
  const thresholdOf = usualGetter(fields, ...JUDGE_THRESHOLD_NAMES);
  if (thresholdOf) fill('judge', (record, { judge = '' }) => `${judge} ${textOf(thresholdOf(record))}`.trim());
  const nextTrial = trialCounter();
  if (chosen.numbersRepeats) fill('trial', (_, { id }) => nextTrial(id));

  const stopReasonOf = usualGetter(fields, ...fields.names.filter((name) => STOP_REASON.test(name)));
  if (stopReasonOf) fill('ending', (record) => endingOf(stopReasonOf(record)));
  const cachedOf = usualGetter(fields, 'cached', 'from_cache', 'cache_hit');
  if (cachedOf) fill('ending', (record, { ending }) => (isTrue(cachedOf(record)) ? 'cached' : ending));
  return steps;
}

function unlessBlank(text: string): string {
  return isBlank(text) ? '' : text;
}

/** Reads the first of these fields that the file has. */
function usualGetter<R>(fields: Fields<R>, ...names: string[]): ((record: R) => unknown) | undefined {
  const field = firstField(names, fields.names);
  return field === undefined ? undefined : fields.getter(field);
}
