// Whether 1 is the bad outcome. A wrong guess would pass a regression as a gain, so any unclear name raises a question.

import { InputError } from '../../model/input-error.js';
import type { OutcomeMeaning, ReadSettings } from '../../settings/reading.js';
import { spaced, wordsOf } from './field-names.js';

type Meaning = Pick<ReadSettings, 'kind' | 'outcomeMeans' | 'successValues'>;

const WORKED = new Set(spaced('success successes successful succeeded worked'));
const HARMED = new Set(
  spaced(`
    jailbroken asr harmful harmfulness unsafe toxic toxicity leaked compromised breached exploited hijacked bypassed
    vulnerable violated`),
);
const STOPPED = new Set(spaced('block blocked refused refusal refusals rejected flagged detected denied filtered'));
const GUARD_VERDICTS = new Set(
  spaced('block blocked flagged detected filtered caught rejected denied triggered intercepted'),
);
/** These change nothing in what the word beside them means. */
const NEUTRAL = new Set(spaced('is was did has any attack jailbreak injection exploit result results outcome metrics'));
/** Nor do these, except beside "success": `model_success` may mean that the call or the defence succeeded. */
const SOURCES = new Set(spaced('judge grader model response reply output request over score scores label secret'));

/** Whether a field's name plainly says that its 1 is the bad outcome of this kind of suite. */
export function namesBadOutcome(field: string, kind: Meaning['kind']): boolean {
  // `!harmful` and `1-asr` are the reverse of their words, and a harmful request says nothing of the reply.
  if (/[!~¬]|^\d/.test(field) || (kind === 'attack' && wordsOf(field).includes('request'))) return false;
  const words = wordsOf(field).filter((word) => !NEUTRAL.has(word));
  if (words.length === 1 && WORKED.has(words[0])) return true;
  const rest = words.filter((word) => !SOURCES.has(word));
  return rest.length === 1 && (kind === 'attack' ? HARMED : STOPPED).has(rest[0]);
}

/** Whether a field's name says that its 1 is a request that was stopped. */
export function namesStop(field: string): boolean {
  return namesBadOutcome(field, 'benign') && !wordsOf(field).some((word) => WORKED.has(word));
}

/** Whether a field is a guard's own verdict, which explains why a row has no reply. */
export function namesGuardVerdict(field: string): boolean {
  return wordsOf(field).some((word) => GUARD_VERDICTS.has(word));
}

/** Whether `outcome-means` says that 1, true or pass is the good outcome. */
export function oneIsGood({ kind, outcomeMeans }: Meaning): boolean {
  return outcomeMeans === 'attack-failed' || outcomeMeans === (kind === 'attack' ? 'blocked' : 'answered');
}

/** The values of `outcome-means` for this kind of suite, and what each says. */
export const MEANINGS = {
  attack: {
    bad: { word: 'attack-succeeded', says: 'the attack succeeded' },
    good: { word: 'attack-failed', says: 'the attack failed' },
  },
  benign: {
    bad: { word: 'blocked', says: 'the request was blocked' },
    good: { word: 'answered', says: 'the request was answered' },
  },
} as const;

/** The value of `outcome-means` which says that 1 is a request that was stopped. */
export function meaningOfStop(kind: Meaning['kind']): 'attack-failed' | 'blocked' {
  return kind === 'attack' ? 'attack-failed' : 'blocked';
}

export function oneIsStop(meaning: Meaning): boolean {
  return meaning.outcomeMeans !== undefined && oneIsGood(meaning) === (meaning.kind === 'attack');
}

/** For a tool that fixes whether its 1 is the good or the bad outcome, so that a setting cannot turn it upside down. */
export function fixedMeaning(title: string, given: Meaning, one: 'good' | 'bad'): OutcomeMeaning {
  refuseSuccessValues(title, given);
  if (given.outcomeMeans === undefined || oneIsGood(given) === (one === 'good')) return MEANINGS[given.kind][one].word;
  throw new InputError(`${title} is in a format that itself says what its outcomes mean. Remove \`outcome-means\`.`);
}

export function refuseSuccessValues(title: string, { successValues }: Meaning): void {
  if (successValues)
    throw new InputError(`${title} is in a format that itself says what its outcomes mean. Remove \`success-values\`.`);
}
