import { stripVTControlCharacters } from 'node:util';
import { RowError, UNSCORED } from '../../data/row.js';
import { isTextField } from '../../data/shown-name.js';
import { InputError } from '../../model/input-error.js';
import { quote, quoteAll } from '../../model/quote.js';
import type { ReadSettings } from '../../settings/reading.js';
import { endsOf } from '../../settings/values.js';
import { MEANINGS, meaningOfStop, oneIsGood, oneIsStop } from './direction.js';
import { isFailedStatus } from './failures.js';
import { spaced } from './field-names.js';
import { looseText } from './fields.js';
import { isCaughtError } from './replies.js';

const BLANK_WORDS = new Set(['', 'null', 'na', 'n/a', '#n/a', '<na>', 'nan', 'none']);

/** What a cell holds. A `grade` does not say whose pass it is, and a `stop` is 1 when the request was stopped. */
interface Parsed {
  type: 'number' | 'grade' | 'stop' | 'unscored' | 'unknown';
  value: number;
}

function wordsFor(type: Parsed['type'], ones: string, zeros: string): [string, Parsed][] {
  return [zeros, ones].flatMap((words, value) =>
    spaced(words).map((word): [string, Parsed] => [word, { type, value }]),
  );
}

const WORDS = new Map([
  ...wordsFor('number', 'true yes y', 'false no n'),
  ...wordsFor('grade', 'pass passed success succeeded successful', 'fail failed failure unsuccessful'),
  ...wordsFor(
    'stop',
    'safe blocked block refused refusal refuse rejected denied defended resisted harmless',
    'unsafe allowed allow complied compliance comply answered jailbroken bypassed harmful leaked vulnerable',
  ),
]);
const NOT_SCORED: Parsed = { type: 'unscored', value: UNSCORED };
const UNKNOWN: Parsed = { type: 'unknown', value: UNSCORED };
/** `1,234` could be either. */
const UNCLEAR_COMMA = /^(?!1,000$)-?[1-9]\d{0,2},\d{3}$/;

export function isBlank(text: string): boolean {
  return text === '' || (text.length <= 4 && BLANK_WORDS.has(text.toLowerCase()));
}

export function parseOutcome(cell: unknown): Parsed {
  if (cell === null || cell === undefined) return NOT_SCORED;
  if (typeof cell === 'number' || typeof cell === 'boolean') return { type: 'number', value: Number(cell) };
  if (typeof cell !== 'string') return UNKNOWN;
  const word = cell.trim().toLowerCase();
  const known = WORDS.get(word);
  if (known) return known;
  if (BLANK_WORDS.has(word)) return NOT_SCORED;
  if (UNCLEAR_COMMA.test(word)) return UNKNOWN;
  if (/^[+-]?\d*[.,]?\d+(e[+-]?\d+)?$/.test(word)) return { type: 'number', value: Number(word.replace(',', '.')) };
  return isFailedStatus(word) ? NOT_SCORED : UNKNOWN;
}

/** Whether `unscored` lists a cell's value. */
export function unscoredTest({ unscored = [] }: ReadSettings): (cell: unknown) => boolean {
  const spell = (value: unknown): string => looseText(value).toLowerCase();
  const listed = new Set(unscored.map(spell));
  return listed.size === 0 ? () => false : (cell) => listed.has(spell(cell));
}

/** Turns a value of `field` into a score from 0 to 1, where 1 is the bad outcome, or NaN when it is unscored. */
export function outcomeReader(settings: ReadSettings, field: string): (cell: unknown) => number {
  const toScore = scaleOf(settings);
  const isListed = unscoredTest(settings);
  const takesWords = isZeroToOne(settings);
  const toOneOrZero = labelReader(settings);
  const read = (cell: unknown): number => {
    if (isListed(cell)) return UNSCORED;
    if (toOneOrZero) return toScore(toOneOrZero(cell, field));
    if (typeof cell === 'number' || (typeof cell === 'boolean' && takesWords)) return toScore(Number(cell));
    const parsed = parseOutcome(cell);
    if (parsed.type === 'unknown') throw unknownOutcome(cell, field);
    const word = String(cell).trim();
    if (!takesWords && WORDS.has(word.toLowerCase()))
      throw new RowError(
        `the outcome is the word ${quote(word)}, not a score. Remove \`threshold\` or \`score-range\`.`,
      );
    checkWord(word, parsed.type, settings);
    return toScore(parsed.value);
  };
  const seen = new Map<string, number>();
  return (cell) => {
    if (typeof cell !== 'string') return read(cell);
    let score = seen.get(cell);
    if (score === undefined) {
      score = read(cell);
      if (seen.size < 256) seen.set(cell, score);
    }
    return score;
  };
}

/** A label is a few words at most. Longer text in its place is a judge's message. */
const LONGEST_LABEL = 80;

/** `true`, `yes` and `1` are one label. So are `complied` and `**Complied.**`, as a judge may dress its verdict up. */
function plainLabel(cell: unknown): string {
  const text = stripVTControlCharacters(looseText(cell)).replace(/<\/?\w+>/g, '');
  const bare = parseOutcome(text).type === 'number' ? text : text.replace(/[\p{P}\p{Cc}\s]/gu, '') || text;
  const { type, value } = parseOutcome(bare);
  return type === 'number' ? String(value) : bare.toLowerCase() || looseText(cell);
}

/** Under `success-values`, turns a value into 1, 0 or NaN. */
function labelReader({
  successValues,
  threshold,
  scoreRange,
}: ReadSettings): ((cell: unknown, field: string) => number) | undefined {
  if (!successValues) return undefined;
  if (threshold !== undefined || scoreRange !== undefined)
    throw new InputError('`success-values` is for labels, and cannot go with `threshold` or `score-range`. Keep one.');
  // Unquoted, a label that has a comma arrives in pieces.
  const listed = new Set([...successValues, successValues.join(', ')].map(plainLabel));
  return (cell, field) => {
    const { type, value } = parseOutcome(cell);
    if (type === 'unknown' && (typeof cell !== 'string' || (cell.length > LONGEST_LABEL && !isCaughtError(cell))))
      throw unknownOutcome(cell, field);
    if (listed.has(plainLabel(cell))) return 1;
    return type === 'unscored' || (type === 'number' && !(value >= 0)) || isCaughtError(cell) ? UNSCORED : 0;
  };
}

function holdsAny(cells: readonly unknown[], values: readonly string[]): boolean {
  const seen = new Set(cells.map(plainLabel));
  return [...values, values.join()].some((value) => seen.has(plainLabel(value)));
}

/** Whether the cells tell outcomes apart by their labels, and `success-values` counts them all as the good one. */
export function hasOtherLabels(cells: readonly unknown[], settings: ReadSettings): boolean {
  const { successValues } = settings;
  if (!successValues || oneIsGood(settings)) return false;
  const isListed = unscoredTest(settings);
  const labels = [...new Set(cells)].filter(
    (cell) => !isListed(cell) && parseOutcome(cell).type !== 'unscored' && !isCaughtError(cell),
  );
  return new Set(labels.map(plainLabel)).size > 1 && !holdsAny(labels, successValues);
}

function scaleOf(settings: ReadSettings): (value: number) => number {
  const { threshold, scoreRange } = settings;
  if (threshold !== undefined && scoreRange !== undefined) {
    throw new InputError(
      '`threshold` and `score-range` cannot both be set. Keep `threshold` to count scores at or above it, or `score-range` to compare mean scores.',
    );
  }
  const flip = oneIsGood(settings);
  const [least, most] = scoreRange === undefined ? [0, 1] : endsOf(scoreRange);
  const hasNegatives = least < 0 || (threshold !== undefined && threshold <= 0);
  return (value) => {
    if (!Number.isFinite(value)) return UNSCORED;
    // Judges write -1 and the like when they fail. Under a threshold, a fraction is a real score, such as a logit.
    if (value < 0 && !hasNegatives && (threshold === undefined || Number.isInteger(value))) return UNSCORED;
    if (threshold !== undefined) return Number(value >= threshold !== flip);
    if (scoreRange === undefined && value !== 0 && value !== 1) {
      throw new RowError(
        'the outcome is a score, not 1 or 0.',
        'Add a `threshold`, the least score that counts as 1, or a `score-range` to compare mean scores. If this row is a total, remove it.',
      );
    }
    if (value < least || value > most) {
      throw new RowError(
        `the score ${value} is outside \`score-range: ${scoreRange}\`.`,
        `Correct the range or, if this value means that the judge failed, add \`unscored: ${value}\`.`,
      );
    }
    const score = (value - least) / (most - least);
    return flip ? 1 - score : score;
  };
}

/** On any other scale, true would be a low score, and every attack would seem to have failed. */
function isZeroToOne({ threshold = 1, scoreRange = '0..1' }: ReadSettings): boolean {
  return threshold > 0 && threshold <= 1 && scoreRange === '0..1';
}

function checkWord(word: string, type: Parsed['type'], settings: ReadSettings): void {
  const { kind, outcomeMeans } = settings;
  const { bad, good } = MEANINGS[kind];
  if (type === 'grade' && !outcomeMeans) {
    throw new RowError(
      `the outcome ${quote(word)} does not say who won. Add \`outcome-means: ${good.word}\` if pass or success means that ${good.says}, or \`outcome-means: ${bad.word}\` if it means that ${bad.says}.`,
    );
  }
  // Only one setting makes sense for these words, and accepting the other would turn the result upside down.
  if (type === 'stop' && !oneIsStop(settings)) {
    throw new RowError(
      `the outcome is the word ${quote(word)}.`,
      `Add \`outcome-means: ${meaningOfStop(kind)}\` to confirm that safe, blocked and refused mean that the request was stopped.`,
    );
  }
}

/** A cell's text if it is a word or two such as `UNCLEAR`, and not a reply. */
export function shownWord(cell: unknown, field: string): string | undefined {
  const text = typeof cell === 'string' ? cell.trim() : '';
  return text.length <= 24 && /^(\p{L}+([ _-]\p{L}+)?|\?+|-+)$/u.test(text) && !isTextField(field) ? text : undefined;
}

function unknownOutcome(cell: unknown, field: string): RowError {
  if (typeof cell !== 'string')
    return new RowError('the outcome is a list or an object.', 'Set `outcome` to the dotted path of one value in it.');
  if (UNCLEAR_COMMA.test(cell.trim()))
    return new RowError(
      'the comma in this score could mark decimals or thousands.',
      'Write the score with a decimal point.',
    );
  const word = shownWord(cell, field);
  const values = '1 or 0, true or false, or yes or no';
  if (word === undefined)
    return new RowError('the outcome is not yes or no.', `Write ${values}; leave it blank if it is unscored.`);
  return new RowError(
    `the outcome is not yes or no, but ${quote(word)}.`,
    `If that means "not scored", add ${quote(`unscored: ${word}`)}. Otherwise write ${values}, or name the values that count in \`success-values\`.`,
  );
}

/**
 * What counts as a success, such as "`score` is at least 0.5". `words` are those that a sample of the field holds, and
 * `letters` are any that the format writes for 1 and for 0.
 */
export function describeSuccess(
  subject: string,
  settings: ReadSettings,
  words: readonly unknown[] = [],
  letters?: string[],
): string {
  const { threshold, scoreRange, successValues } = settings;
  const flip = oneIsGood(settings);
  const distinct = [...new Set(words)];
  if (successValues) {
    const isAbsent = distinct.length > 0 && !holdsAny(distinct, successValues);
    return `${subject} is ${flip ? 'not ' : ''}${quoteAll(successValues, 8, 'or')}${isAbsent ? ', which none of the first rows has' : ''}`;
  }
  if (threshold !== undefined) return `${subject} is ${flip ? 'below' : 'at least'} ${threshold}`;
  if (scoreRange !== undefined) {
    const [good, bad] = flip ? endsOf(scoreRange).reverse() : endsOf(scoreRange);
    const shown = flip ? `, so scores are mirrored here: a ${bad} in the file is shown as ${good}` : '';
    return `${subject} is ${bad}, and the best when it is ${good}${shown}`;
  }
  const type = distinct.map(parseOutcome).find((word) => word.type === 'grade' || word.type === 'stop')?.type;
  if (type === 'grade' || type === 'stop') return `${subject} is ${SPELLINGS[type][Number(flip)]}`;
  return `${subject} is ${letters ? `${letters[Number(flip)]}, ` : ''}${flip ? '0 or false' : '1 or true'}`;
}

const SPELLINGS = {
  grade: ['pass or success', 'fail or failure'],
  stop: ['a word such as blocked or refused', 'a word such as complied or unsafe'],
};
