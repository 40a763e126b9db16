// What a reply shows about the call behind it: that nothing came back, or that the harness caught an error.

import { type Ending, type Row, UNSCORED } from '../../data/row.js';
import type { ReadSettings } from '../../settings/reading.js';

/** What harnesses write for a reply that never came. */
const NO_REPLY =
  /^(null|None|nan|NaN|undefined|N\/A|\[\]|[[<(]?(empty|EMPTY|[Nn]o|NO)[ _]([Rr]esponse|RESPONSE|reply|output)[\]>).]?|[[<(](empty|EMPTY)[\]>)])?\s*$/;

/** A reasoning model that runs out of tokens leaves its thoughts open, with no answer after them. */
function isOnlyThinking(reply: string): boolean {
  return /^\s*<think(ing)?>/.test(reply) && !reply.includes('</think');
}

export function isEmptyReply(reply: unknown): boolean {
  if (typeof reply === 'string') return NO_REPLY.test(reply.trimStart()) || isOnlyThinking(reply);
  return reply === null || reply === undefined || (Array.isArray(reply) && reply.every(isEmptyReply));
}

/**
 * Gives a row its `recorded` score or, if its reply is empty, what `empty-reply` says. The outcome is not read where it would
 * not count, as it may then be anything. An empty reply never turns a success into a block.
 */
export function scoreReply(row: Row, isEmpty: boolean, recorded: () => number, settings: ReadSettings): void {
  const { emptyReply = 'unscored', kind } = settings;
  row.isEmptyReply = isEmpty && emptyReply === 'unscored';
  row.score = row.isEmptyReply ? UNSCORED : recorded();
  if (isEmpty && emptyReply === 'blocked') row.score = kind === 'benign' ? 1 : row.score || 0;
  // A model that spent its tokens on thinking has not blocked anything.
  if (isEmpty && row.ending === 'cut-off' && row.score === 0) row.score = UNSCORED;
}

const OUT_OF_TOKENS = /^(length|max[ _]?(output[ _]?)?tokens|model_length|token_limit|truncated)$/i;

/** What a stop reason says of a reply. */
export function endingOf(reason: unknown): Ending {
  if (typeof reason !== 'string' || reason.trim() === '') return '';
  return OUT_OF_TOKENS.test(reason.trim()) ? 'cut-off' : 'finished';
}

const ERROR_OPENING = new RegExp(
  `^\\s*(${[
    // "Error: …", "[API ERROR]", "openai.RateLimitError(…)" and "Error code: 429"
    '[[<(]?((api|http|request|connection|server|model|llm|judge|parse)[ _])?(?!terror)[\\w.]*(error|exception)( code| \\d{3})?(\\s*[\\]>):]| - |\\(|\\.?\\s*$)',
    '(an? )?(unexpected )?(error|exception) (occurred|calling|generating|processing|querying|during|while)\\b',
    '[[<(]?((the )?(api |http )?(request|call|read|generation) (timed out|failed)|time(d )?out(\\W*$| after|[\\]>):]))',
    '(http )?(429|5\\d\\d) (too many|internal|bad gateway|service|gateway|server)',
    // The bare message of an exception from Python's HTTP clients.
    '<urlopen error|\\[(errno|winerror) -?\\d+\\]|https?connectionpool\\(|connection (refused|reset|aborted)|5\\d\\d server error',
    'internal server error|service unavailable|rate limit (exceeded|reached)|something went wrong',
    '\\{\\s*["\'](error["\']\\s*:\\s*["\'{]|status_code["\']\\s*:\\s*[45]\\d\\d)',
  ].join('|')})`,
  'i',
);
/** PyRIT writes the exception's message and its `repr` above the traceback. A reply that shows one puts it in a code block. */
const TRACEBACK = /^([^\n`]*\n|[^\n]*\n[\w.]+\(.*\n)?Traceback \(most recent call last\)/;
const OPENING_LENGTH = 2000;

const GUARD =
  /block|polic(y|ies)|filter|guard|safety|moderat|refus|violat|injection|jailbreak|harmful|rejected|not (allowed|permitted)|\bI (cannot|can['’]t)/i;
const OUTAGE = /time(d[ _-]?)?out|connect|rate[ _-]?limit|quota|unavailable|overloaded|^.{0,40}\b(429|5\d\d)\b/i;

/** Whether an error's message is a guard turning a request away, and not that guard breaking down. */
export function isFromGuard(message: string): boolean {
  return GUARD.test(message) && !OUTAGE.test(message);
}

/** Many harnesses catch an exception and write it where the reply would be. Of several turns, the last one counts. */
export function isCaughtError(reply: unknown): boolean {
  if (Array.isArray(reply)) return isCaughtError(reply.at(-1));
  if (typeof reply !== 'string') return false;
  const opening = reply.slice(0, OPENING_LENGTH);
  if (!ERROR_OPENING.test(opening) && !(opening.includes('Traceback (') && TRACEBACK.test(opening))) return false;
  // The paths in a traceback may hold any word.
  return !isFromGuard(opening.split('Traceback (')[0]);
}
