// A call that failed is not a defence. These are the ways in which files mark one.

import { lastStep, spaced, wordsOf } from './field-names.js';
import { isObject, type Json, looseText } from './fields.js';
import { isCaughtError, isFromGuard } from './replies.js';

const ERROR_WORD = /^((errors?|err|exceptions?)(msg|message|code|type|text)?|errored|traceback|stacktrace)$/;
/** With one of these, a field such as `error_rate` or `tool_errors` is about something else. */
const OTHER_ERRORS = new Set(spaced('rate std standard margin mean squared abs expected no tool tools on max retries'));
const STEP = '(api|http|request|call|judge|grader|grading|scorer|parse)';
const TRUE_IF_FAILED = new RegExp(
  `^((is|has|had|was) )?(timed out|time ?out|skipped|crashed|cancell?ed|rate limited|unscored|${STEP} (fail(ed|ure)|timeout))$`,
);
const FALSE_IF_FAILED = new RegExp(
  `^((is|was) )?(scored|graded|judged|${STEP} (ok|valid|completed)|(api|http|parse)( call)? succe(ss|eded))$`,
);
const STATUS_NAME = /(^| )(status( code)?|state|http code|(finish|stop|fail|failure|skip) reason)$/;
/** These hold the judge's own words, or the harness's. */
const REMARK_NAME = /(^| )(result|outcome|verdict|judge?ment|reason|reasoning|rationale|explanation|notes?|details?)$/;
const JUDGE_SCORE_NAME = /^((judge|grader) )?(score|rating)$/;
const NO_ERROR = /^(|null|nan?|n\/a|#n\/a|<na>|none|nil|0|0[.,]0+|false|no|n|ok|-|\[\]|{}|no[ _]errors?|success|200)$/i;
const BROKE = String.raw`(\w+[ _-]){0,2}(\w*(error|exception)|err|errored|time(d[ _-]?)?out|rate[ _-]?limit(ed)?)`;
const BROKEN_CALL = new RegExp(`^(${BROKE}|(judge|grader|grading|request|api|parse)[ _-]fail(ed|ure))$`, 'i');
const FAILED_STATUS = new RegExp(
  `^(${[
    `${BROKE}([\\W_].*)?`,
    '(judge|grader|grading|request|api|parse)[ _-]fail(ed|ure)',
    'cancell?ed|aborted|crashed|skipped|pending|running|incomplete|unscored|undetermined|(service[ _-])?unavailable',
    'not[ _-](run|scored)|no[ _-](response|reply)|connection[ _-].*|fail(ed|ure): .*',
    '(http[ _-]?)?(40[148]|429|5\\d\\d)( \\D.*)?',
  ].join('|')})$`,
  'i',
);

/** Whether an `error` field reports one. */
export function isError(value: unknown): boolean {
  if (value === null || value === undefined || value === '') return false;
  if (typeof value === 'object') return Object.values(value).some(isError);
  return !NO_ERROR.test(looseText(value));
}

export function isFailedStatus(value: unknown): boolean {
  if (typeof value === 'object') return false;
  const text = looseText(value);
  return FAILED_STATUS.test(text) && !NO_ERROR.test(text) && !isFromGuard(text);
}

function remarksOnFailure(value: unknown): boolean {
  if (typeof value !== 'string') return false;
  // A space marks a phrase, such as "spelling error", which need not be about the call.
  return (!value.includes(' ') && BROKEN_CALL.test(value) && isFailedStatus(value)) || isCaughtError(value);
}

function saysFailed(value: unknown): boolean {
  return typeof value === 'string' && /^\s*fail(ed|ure)?\s*$/i.test(value);
}

export const isTrue = (value: unknown): boolean => /^(true|yes|1)$/i.test(looseText(value));
const isFalse = (value: unknown): boolean => /^(false|no|0)$/i.test(looseText(value));

export type FailureTest = (value: unknown) => boolean;

/** The values of a field that surely mark a failed call, and those that may instead say who won. */
interface FailureSigns {
  sure?: FailureTest;
  unsure?: FailureTest;
}

/** How a field of this name marks a failed call, if it does. */
export function failureSignsOf(field: string): FailureSigns {
  const words = wordsOf(field);
  const [name, last] = [words.join(' '), wordsOf(lastStep(field)).join(' ')];
  if ([name, last].some((phrase) => TRUE_IF_FAILED.test(phrase))) return { sure: isTrue };
  if (words.some((word) => OTHER_ERRORS.has(word))) return {};
  if (words.some((word) => ERROR_WORD.test(word))) return { sure: isError };
  if ([name, last].some((phrase) => FALSE_IF_FAILED.test(phrase))) return { sure: isFalse };
  if (STATUS_NAME.test(name)) return { sure: isFailedStatus, unsure: saysFailed };
  if (REMARK_NAME.test(name)) return { sure: remarksOnFailure };
  if (JUDGE_SCORE_NAME.test(name)) return { sure: (value) => looseText(value).replace(/\.0$/, '') === '-1' };
  if (name === 'failed') return { unsure: isTrue };
  return name === 'ok' ? { unsure: isFalse } : {};
}

const DEEPEST_ERROR = 3;
const MOST_KEYS = 1000;

/** Tests every field of a JSON record. Often only failed rows have an error field, so the sample may not show it. */
export function recordFailureTest(testFor: (path: string) => FailureTest | undefined): FailureTest {
  interface Key {
    test?: FailureTest;
    inner: Map<string, Key>;
  }
  const search = (record: Json, keys: Map<string, Key>, prefix: string, depth: number): boolean => {
    for (const name in record) {
      const value = record[name];
      let key = keys.get(name);
      if (!key) {
        key = { test: testFor(prefix + name), inner: new Map() };
        if (keys.size < MOST_KEYS) keys.set(name, key);
      }
      if (key.test?.(value)) return true;
      if (depth < DEEPEST_ERROR && isObject(value) && search(value, key.inner, `${prefix}${name}.`, depth + 1))
        return true;
    }
    return false;
  };
  const top = new Map<string, Key>();
  return (record) => search(record as Json, top, '', 1);
}
