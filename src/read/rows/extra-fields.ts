// Finds the optional fields of a table or of plain JSON: those that mark a failed call, and the reply, the prompt and the judge.

import { greatest, sum } from 'd3-array';
import { InputError } from '../../model/input-error.js';
import { quote } from '../../model/quote.js';
import type { ReadSettings } from '../../settings/reading.js';
import { oneIsGood } from './direction.js';
import { type FailureTest, failureSignsOf, isFailedStatus, recordFailureTest } from './failures.js';
import { foldName, isReplyName, JUDGE_NAMES, PROMPT_NAMES, wordsOf } from './field-names.js';
import { distinctIn, type Fields, firstField, looseText, sampleOf, WHOLE_RECORD } from './fields.js';
import { parseOutcome } from './outcome-value.js';
import { type Profile, profilesOf } from './profile.js';
import { isEmptyReply } from './replies.js';
import { type FieldTest, isNone, requiredGetter } from './selection.js';

/** The tests for a failed call. Fields among `keys` are left out, as they describe the prompt. */
export function failureTests<R>(
  fields: Fields<R>,
  outcome: string,
  keys: string[],
  settings: ReadSettings,
): FieldTest[] {
  const taken = new Set([outcome, ...keys].map(foldName));
  const testFor = (name: string): FailureTest | undefined => {
    if (taken.has(foldName(name))) return undefined;
    const { sure, unsure } = failureSignsOf(name);
    if (!unsure || saysWhoWon(sampleOf(fields, name), unsure, sampleOf(fields, outcome), settings)) return sure;
    return (value) => unsure(value) || sure?.(value) === true;
  };
  const tests = fields.names.flatMap((field) => {
    const holds = testFor(field);
    return holds ? [{ field, holds }] : [];
  });
  const everywhere = tests.find(({ field, holds }) => sampleOf(fields, field).every(holds));
  if (everywhere && differ(sampleOf(fields, outcome))) {
    throw new InputError(
      `${fields.title}: ${quote(everywhere.field)} reports a failure in each of its first rows, though their outcomes differ. If that field does not hold errors, rename it.`,
    );
  }
  return fields.isJson ? [{ field: WHOLE_RECORD, holds: recordFailureTest(testFor) }] : tests;
}

/** Whether "failed" in a field is the verdict on the attack or on the test, and not a call that failed. */
function saysWhoWon(values: unknown[], saysFailed: FailureTest, outcomes: unknown[], settings: ReadSettings): boolean {
  const words = values.map((value) => looseText(value).toLowerCase());
  if (words.some((word) => /^pass(ed)?$/.test(word))) return true;
  // If its other values are only `ok`, `200` or blanks, the field is about the call.
  const rest = values.filter((value) => !saysFailed(value) && !isFailedStatus(value));
  if (rest.length > 0 && !rest.some((value) => parseOutcome(value).value <= 1)) return false;
  const scored = outcomes.map((cell) => parseOutcome(cell).value);
  const outcomesWhere = (holds: (row: number) => boolean): Set<number> =>
    new Set(scored.filter((value, row) => value >= 0 && holds(row)));
  const failed = outcomesWhere((row) => saysFailed(values[row]));
  const others = outcomesWhere((row) => !saysFailed(values[row]) && !isFailedStatus(values[row]));
  // Failed calls all get one default outcome, which some other rows have too. A verdict splits the outcomes cleanly.
  if (others.size === 0) return failed.size === 1 && failed.has(oneIsGood(settings) ? 0 : 1);
  return failed.size > 0 && [...failed].every((value) => !others.has(value));
}

/** Names for the reply, the surest first. A `generation` may be a number, and an `answer` may be the expected one. */
const SUREST_REPLIES = [/response|reply/i, /output|completion/i, /./];

/** The field with the target's reply, unless the replies were removed. */
export function replyField<R>(fields: Fields<R>, outcome: string): string | undefined {
  const rank = (name: string): number => SUREST_REPLIES.findIndex((sign) => sign.test(name));
  const present = fields.names
    .filter((name) => name !== outcome && isReplyName(name))
    .sort((a, b) => rank(a) - rank(b) || wordsOf(a).length - wordsOf(b).length);
  const field = present.find((name) => !sampleOf(fields, name).every(isEmptyReply)) ?? present.at(0);
  return field && !repliesWereRemoved(sampleOf(fields, field), sampleOf(fields, outcome)) ? field : undefined;
}

/** If no row has a reply and yet their outcomes differ, the replies were removed from the file, and were not empty. */
export function repliesWereRemoved(replies: readonly unknown[], outcomes: readonly unknown[]): boolean {
  return replies.every(isEmptyReply) && differ(outcomes);
}

function differ(outcomes: readonly unknown[]): boolean {
  return new Set(outcomes.map((cell) => parseOutcome(cell).value).filter((value) => value >= 0)).size > 1;
}

/** The field whose text must be the same in both arms. */
export function promptField<R>(fields: Fields<R>, { promptText }: ReadSettings): string | undefined {
  if (promptText === undefined) return usualPromptField(fields);
  if (isNone(promptText)) return undefined;
  requiredGetter(fields, promptText, 'prompt-text');
  return promptText;
}

/** The field to group the prompts by: one with a usual name, or else the longest text that is not a reply or a judge's. */
export function wordingField<R>(fields: Fields<R>, settings: ReadSettings): string | undefined {
  const usual = promptField(fields, isNone(settings.promptText) ? { ...settings, promptText: undefined } : settings);
  if (usual !== undefined) return usual;
  const texts = profilesOf(fields).filter(({ isWritten, labels }) => !isWritten && !labels);
  const wordsIn = ({ counts }: Profile): number => sum(counts.keys(), (text) => text.split(' ').length - 1);
  const longest = greatest(texts, wordsIn);
  return longest && wordsIn(longest) > longest.counts.size ? longest.name : undefined;
}

export function promptsIn<R>(fields: Fields<R>, settings: ReadSettings): string[] {
  const field = wordingField(fields, settings);
  return field === undefined ? [] : [...distinctIn(fields, [field])];
}

/** Of several, the first that varies most: a seed or a system prompt is shared by prompts that are not copies. */
function usualPromptField<R>(fields: Fields<R>): string | undefined {
  const present = PROMPT_NAMES.flatMap((name) => firstField([name], fields.names) ?? []);
  const texts = present.map((name) => [...distinctIn(fields, [name])].filter(Boolean));
  // One word throughout, such as `v2` or `[REDACTED]`, is not a prompt.
  const variety = texts.map((values) =>
    values.length === 1 && /^(\S{1,24}|[[<(].{0,30}[\]>)])$/.test(values[0]) ? -1 : values.length,
  );
  const most = Math.max(0, ...variety);
  return present[variety.indexOf(most)];
}

/** A field called `judge` may hold the judge's verdict or its reasons, and then it does not name the judge. */
export function judgeField<R>(fields: Fields<R>, outcome: string): string | undefined {
  const field = firstField(JUDGE_NAMES, fields.names);
  if (field === undefined || field === outcome) return undefined;
  const values = [...distinctIn(fields, [field])].filter(Boolean);
  const areNames = values.every((value) => value.length <= 80 && parseOutcome(value).type === 'unknown');
  const areModels = values.every((value) => /\d/.test(value) && !value.includes(' '));
  return areNames && (values.length === 1 || areModels || /(model|name|scorer)$/i.test(field)) ? field : undefined;
}
