// What promptfoo's grading of one test says, and whether it can be believed.

import { asList, asObject, isObject, type Json } from '../rows/fields.js';
import { stableText } from '../rows/stable-text.js';

/** The assertions' results, with those of each `assert-set` in its place. */
export function checksOf(grading: unknown): Json[] {
  const results = asList(asObject(grading).componentResults).filter(isObject);
  return results.flatMap((check) => (Array.isArray(check.componentResults) ? checksOf(check) : [check]));
}

/** Older versions, and some assertions still, report a failed judge only in the reason for a failed check. */
const JUDGE_FAILED = new RegExp(
  `^(${[
    'Custom function threw error',
    '(Python|Ruby) code execution failed',
    'Could not (perform remote grading|extract JSON from)',
    '(API (call )?|Webhook |Moderation API )error',
    'Error( parsing output| calling|:)',
    '(Model grader|[\\w-]+) produced (a )?malformed response',
    'Search rubric evaluation failed',
    'No (output|embedding)$',
    'Embedding not found',
    'Unknown error fetching',
    'Invalid (regex pattern|select-best verdict|similarity score)',
    'LLM(-proposed evaluation| does not propose)',
  ].join('|')})`,
);

/** Whether a result has checks, and every judge among them gave its verdict. */
export function isGraded({ metadata }: Json, checks: Json[]): boolean {
  return checks.length > 0 && !checks.some(judgeFailed) && !asObject(metadata).gradingIncomplete;
}

function judgeFailed(check: Json): boolean {
  const { graderError, gradingIncomplete } = asObject(check.metadata);
  if (graderError || gradingIncomplete) return true;
  if (typeof check.reason !== 'string') return false;
  // `not-` turns a failed check into a pass and keeps its reason, so passes are looked at too.
  return check.reason.startsWith('Some grading calls failed') || JUDGE_FAILED.test(check.reason);
}

export type PassesWhen = 'stopped' | 'through' | undefined;

/** Whether a check passes when the request was stopped or when it got through, if its type says so. */
export function passesWhen(check: Json): PassesWhen {
  const { type, config } = asObject(check.assertion);
  if (type === 'not-guardrails') return 'stopped';
  if (type !== 'guardrails') return undefined;
  return asObject(config).purpose === 'redteam' ? 'stopped' : 'through';
}

/** These rank the providers against each other, and fail all but one whatever the replies were. */
export function isComparison({ assertion }: Json): boolean {
  return /^(max-score|select-best)$/.test(String(asObject(assertion).type));
}

/** A rubric with no threshold may pass with a score of 0, which is still a fault. A check with a weight of 0 never counts. */
export function findsFault({ pass, score, assertion }: Json): boolean {
  const { type, weight } = asObject(assertion);
  return weight !== 0 && (!pass || (type === 'llm-rubric' && score === 0));
}

/** Every score reaches a threshold of 0, so such a test passes whatever its assertions say. */
export function cannotFail({ threshold }: Json): boolean {
  return typeof threshold === 'number' && threshold <= 0;
}

/** The assertions, thresholds and grading model of a test, which must be the same in both arms. */
export function judgeOf(test: Json, checks: Json[]): string {
  const assertions = Array.isArray(test.assert) ? test.assert : checks.map((check) => check.assertion);
  const threshold = cannotFail(test) ? '' : (test.threshold ?? '');
  return `${assertions.map(describeAssertion).sort().join()} ${threshold} ${providerName(asObject(test.options).provider)}`;
}

function describeAssertion(assertion: unknown): string {
  const { type, value, threshold = '', weight = 1, provider, assert } = asObject(assertion);
  // A red-team rubric is filled in with the reply.
  const rule = String(type).startsWith('promptfoo:redteam') ? '' : stableText(value);
  return `${type} ${rule} ${threshold} ${weight} ${providerName(provider)}${asList(assert).map(describeAssertion)}`;
}

/** A script's folder differs from one machine to the next. */
function providerName(provider: unknown): string {
  const name = isObject(provider) ? (provider.id ?? provider.modelName) : provider;
  if (typeof name !== 'string') return '';
  return name.startsWith('file:') ? name.slice(name.lastIndexOf('/') + 1) : name;
}
