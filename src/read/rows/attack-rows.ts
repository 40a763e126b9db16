// Reads the tools that write one record for each attack, with a field that says whether it worked.

import { withPlainLineEnds } from '../../data/line-ends.js';
import { type Row, visitAt } from '../../data/row.js';
import { standInFor } from '../../data/stand-in.js';
import { quote } from '../../model/quote.js';
import type { ReadRequest, Records } from '../format.js';
import type { Reading } from '../input.js';
import { fixedMeaning } from './direction.js';
import { repliesWereRemoved } from './extra-fields.js';
import { type Json, pathGetter } from './fields.js';
import { Needs } from './needs.js';
import { noteOutcomeNeeds, soleOutcome } from './outcome-needs.js';
import { describeSuccess, outcomeReader } from './outcome-value.js';
import { isCaughtError, isEmptyReply, scoreAsEmpty } from './replies.js';
import { readSampled } from './sampled.js';
import { type ToolDefaults, toolFilter, toolRows, trialCounter } from './tool-rows.js';

interface AttackTool extends ToolDefaults {
  name: string;
  /** The field that is 1, true or `success` when the attack worked. */
  outcome: string;
  /** The score of a record that the outcome does not describe, such as NaN for a failed call. */
  overrule?(record: Json): number | undefined;
  /** Undefined where the record does not keep it. */
  reply?(record: Json): unknown;
  judge?(record: Json): string;
  model?: string;
  /** Whether these first records show that the outcome may point the other way. */
  isUnclear?(sample: Json[]): boolean;
  /** Turns all the rows into those that count. */
  finish?(rows: Row[]): Row[];
}

export async function readAttacks(request: ReadRequest, records: Records, tool: AttackTool): Promise<Reading> {
  const { source, arm } = request;
  const field = soleOutcome(request.settings) ?? tool.outcome;
  const outcomeOf = pathGetter(field);
  const keeps = toolFilter(request, tool.within);
  const rows: Row[] = [];
  let reading: Reading = { format: tool.name, key: [], groupings: [], success: '' };
  const kept: Records = (visit) => records((record, place) => (keeps(record) ? visit(record, place) : undefined));

  await readSampled(source, kept, (sample) => {
    const isUnclear = tool.isUnclear?.(sample);
    const isFixed = field === tool.outcome && !isUnclear;
    const given = request.settings;
    // These tools know nothing of benign suites, so there the user says what a success means.
    const settings =
      isFixed && given.kind === 'attack' ? { ...given, outcomeMeans: fixedMeaning(source.title, given, 'bad') } : given;
    const cells = sample.filter((record) => tool.overrule?.(record) === undefined).map(outcomeOf);
    const needs = new Needs();
    if (cells.length > 0 && cells.every((cell) => cell === undefined) && field !== tool.outcome)
      needs.add(`It has no ${quote(field)}, which \`outcome\` names.`, ['outcome', tool.outcome]);
    else
      noteOutcomeNeeds(needs, { name: field, cells, direction: field === tool.outcome ? 'ask' : undefined }, settings);
    const { fields, rowOf } = toolRows(request, sample, tool, needs);
    reading = { format: tool.name, ...fields, success: describeSuccess(quote(field), settings, cells) };
    const toScore = outcomeReader(settings, field);
    const replyOf = tool.reply && !repliesWereRemoved(sample.map(tool.reply), cells) ? tool.reply : undefined;
    return (record, place) => {
      const row = rowOf(record, place);
      const overruled = tool.overrule?.(record);
      const reply = replyOf?.(record);
      if (overruled !== undefined) row.score = overruled;
      else if (reply !== undefined && !isUnclear && isEmptyReply(reply)) scoreAsEmpty(row, settings);
      else if (!isCaughtError(reply)) row.score = toScore(outcomeOf(record));
      // The rows wait for the end of the file, so they keep no text.
      row.promptText &&= standInFor(withPlainLineEnds(row.promptText));
      row.judge = tool.judge?.(record) ?? '';
      row.model = tool.model ?? '';
      rows.push(row);
    };
  });
  for (const row of tool.finish?.(rows) ?? rows) visitAt(source, (own: Row) => arm.add(own), row, row.place);
  return reading;
}

/** Numbers rows with one id as its trials. */
export function numberTrials(rows: Row[]): Row[] {
  const nextTrial = trialCounter();
  for (const row of rows) row.trial = nextTrial(row.id);
  return rows;
}
