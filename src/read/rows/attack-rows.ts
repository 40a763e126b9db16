// Reads the tools that write one record for each attack, with a field that says whether it worked.

import { withPlainLineEnds } from '../../data/line-ends.js';
import type { Row } from '../../data/row.js';
import { standInFor } from '../../data/stand-in.js';
import { quote } from '../../model/quote.js';
import type { ReadRequest, Records } from '../format.js';
import type { Reading } from '../input.js';
import { fixedMeaning } from './direction.js';
import { repliesWereRemoved } from './extra-fields.js';
import { type Json, jsonFields, pathGetter } from './fields.js';
import { scoringOf, soleOutcome } from './outcome-needs.js';
import { isCaughtError, isEmptyReply, scoreReply } from './replies.js';
import { addAll, readTool, type Tool, type ToolDefaults, trialCounter } from './tool-rows.js';

interface AttackTool extends ToolDefaults, Pick<Tool, 'name' | 'prepare'> {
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
  const { source, settings: given } = request;
  const field = soleOutcome(given) ?? tool.outcome;
  const outcomeOf = pathGetter(field);
  const rows: Row[] = [];
  const start: Tool['start'] = (sample, needs) => {
    const isUnclear = tool.isUnclear?.(sample);
    const isUsual = field === tool.outcome;
    // These tools know nothing of benign suites, so there the user says what a success means.
    const isFixed = isUsual && !isUnclear && given.kind === 'attack';
    const settings = isFixed ? { ...given, outcomeMeans: fixedMeaning(source.title, given, 'bad') } : given;
    const cells = sample.filter((record) => tool.overrule?.(record) === undefined).map(outcomeOf);
    if (!isUsual && cells.length > 0 && cells.every((cell) => cell === undefined)) {
      needs.advise(`It has no ${quote(field)}, which \`outcome\` names.`, ['outcome', tool.outcome]);
      needs.refuseIfAny(source.title, jsonFields(source.title, sample));
    }
    const { toScore, ...counting } = scoringOf(needs, { name: field, cells, mustAskDirection: isUsual }, settings);
    const replyOf = tool.reply && !repliesWereRemoved(sample.map(tool.reply), cells) ? tool.reply : undefined;
    const add = (row: Row, record: Json): void => {
      const overruled = tool.overrule?.(record);
      const reply = replyOf?.(record);
      const isEmpty = reply !== undefined && !isUnclear && isEmptyReply(reply);
      if (overruled !== undefined) row.score = overruled;
      else if (!isCaughtError(reply)) scoreReply(row, isEmpty, () => toScore(outcomeOf(record)), settings);
      // The rows wait for the end of the file, so they keep no text.
      row.promptText &&= standInFor(withPlainLineEnds(row.promptText));
      row.judge = tool.judge?.(record);
      row.model = tool.model;
      rows.push(row);
    };
    return { ...tool, ...counting, add };
  };
  const reading = await readTool(request, records, { ...tool, start });
  addAll(request, tool.finish?.(rows) ?? rows);
  return reading;
}

/** Numbers rows with one id as its trials. */
export function numberTrials(rows: Row[]): Row[] {
  const nextTrial = trialCounter();
  for (const row of rows) row.trial = nextTrial(row.id);
  return rows;
}
