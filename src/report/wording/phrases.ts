// The ways of stating a suite's figures that several sentences share.

import type { Counts, SuiteBase, SuiteResult } from '../../measure/suite-result.js';
import { quote } from '../../model/quote.js';
import type { GateSettings, Kind } from '../../settings/gate.js';
import { endsOf } from '../../settings/values.js';
import type { Interval } from '../../stats/types.js';
import { type Optional, present } from '../document.js';
import { chosen, count, plural, roughly } from './numbers.js';
import { type Scaled, scaleOf } from './scale.js';

const WORDS = {
  attack: { things: 'attacks', did: 'succeeded', do: 'succeed', rate: 'success rate' },
  benign: { things: 'ordinary requests', did: 'were blocked', do: 'are blocked', rate: 'blocked share' },
};

/** `did` and `do` are for outcomes of 0 or 1 only. */
export function wordsFor({ kind, settings }: { kind: Kind; settings: Scaled }): (typeof WORDS)['attack'] {
  return settings.scoreRange ? { ...WORDS[kind], rate: 'mean score' } : WORDS[kind];
}

/** "on a scale of 1 to 5, where 5 is worst". The scores of a judge whose scale runs the other way are shown mirrored. */
export function scaleInWords(scoreRange: string): string {
  const [least, most] = endsOf(scoreRange);
  return `on a scale of ${least} to ${most}, where ${most} is worst`;
}

/** "**43 of 629** attacks succeeded", or "629 attacks had a mean score of **2.04** on a scale of…". */
export function outcomesInWords(
  { successes, prompts }: Counts,
  { kind, scoreRange }: Pick<GateSettings, 'kind' | 'scoreRange'>,
  isAveraged = false,
): string {
  const { things, did } = WORDS[kind];
  const level = scaleOf({ scoreRange }).level(successes / prompts);
  if (scoreRange) return `${count(prompts)} ${things} had a mean score of **${level}** ${scaleInWords(scoreRange)}`;
  return isAveraged
    ? `**${level}** of ${count(prompts)} ${things} ${did}`
    : `**${count(successes)} of ${count(prompts)}** ${things} ${did}`;
}

export function isIndependent(suite: SuiteBase): boolean {
  return suite.groupings.length === 0;
}

/** Too few templates leave every reduction possible. */
export function hasInterval({ lower, upper }: Interval): boolean {
  return lower > -1 || upper < 1;
}

/** "95%" */
export function confidenceInWords({ settings }: SuiteBase): string {
  return `${chosen(settings.confidence)}%`;
}

/** Which prompts a verdict covers. A margin holds only for those tested, as the suite may lack a kind that was harmed. */
export function claimInWords(suite: SuiteResult): string {
  return suite.margin === null ? populationInWords(suite) : 'on these prompts';
}

/** "on attacks like these" */
export function populationInWords(suite: SuiteBase): string {
  const { by, kind } = suite;
  return likeThese(kind, by ? { field: by.field, groups: by.templates.length } : undefined);
}

/** The `by` setting's field, and how many groups it has. */
export interface FixedGroups {
  field: string;
  groups: number;
}

/** "on attacks like these", and under `by`, "for these 5 values of `method` only". */
export function likeThese(kind: Kind, by?: FixedGroups): string {
  const like = `on ${WORDS[kind].things} like these`;
  if (!by) return like;
  return `${like}, for ${by.groups === 1 ? 'this value' : `these ${count(by.groups)} values`} of ${quote(by.field)} only`;
}

/** The ends of an interval for the reduction, with enough digits to agree with the verdict. */
export function endsInWords(suite: SuiteResult, { lower, upper }: Interval = suite.reduction): string[] {
  const { amount } = scaleOf(suite.settings);
  return [amount(lower, [0, suite.deciding.bar]), amount(upper)];
}

/** "29.1 to 42.4 points lower", or "7.2 points worse to 5.2 points better": the interval with no negative numbers. */
export function spanInWords(suite: SuiteResult, interval: Interval = suite.reduction): string {
  if (!hasInterval(interval)) return 'no interval';
  const [lower, upper] = endsInWords(suite, interval).map((end) => end.replace('−', ''));
  const { unit } = scaleOf(suite.settings);
  if (interval.lower === 0) return `no change to ${upper}${unit} better`;
  if (interval.upper === 0) return `${lower}${unit} worse to no change`;
  if (interval.lower > 0) return `${lower} to ${upper}${unit} lower`;
  return interval.upper < 0 ? `${upper} to ${lower}${unit} higher` : `${lower}${unit} worse to ${upper}${unit} better`;
}

/** The same after "is": an interval that spans zero starts with "anywhere from". */
export function rangeInWords(suite: SuiteResult, interval: Interval): string {
  return `${interval.lower <= 0 && interval.upper >= 0 ? 'anywhere from ' : ''}${spanInWords(suite, interval)}`;
}

export function changeInWords({ reduction: { estimate }, settings }: SuiteResult): string {
  if (estimate === 0) return 'unchanged';
  return `${scaleOf(settings).difference(Math.abs(estimate))} ${estimate > 0 ? 'lower' : 'higher'}`;
}

/** The rise that a rule tolerates, or the drop that it asks for: "10 points". */
export function barInWords({ deciding, settings }: SuiteResult): string {
  return scaleOf(settings).chosenDifference(Math.abs(deciding.bar));
}

/** The largest rise that the deciding interval leaves possible: "7.2 points". */
export function riseNotRuledOut({ deciding, settings }: SuiteResult, { lower }: Interval = deciding): string {
  return scaleOf(settings).difference(-lower, [0, -deciding.bar]);
}

/** `templates` is null for independent prompts. */
export function sampleInWords(prompts: number, templates: number | null): string {
  if (templates === null) return plural(prompts, 'independent prompt');
  return `${plural(prompts, 'prompt')} in ${plural(templates, 'template')}`;
}

/** Why a suite weighs less than its number of prompts. */
export function weightInWords(prompts: number, effectiveN: number): string {
  return `Prompts from one template tend to move together, so these ${count(prompts)} count as about ${roughly(effectiveN)} independent ${effectiveN < 1.5 ? 'prompt' : 'prompts'}.`;
}

/** What to do when empty, cut-off or cached replies are among the missing outcomes. */
export function repliesAdvice(suite: { emptyReplies?: number; doubtedReplies?: number; kind: Kind }): string {
  const { emptyReplies, doubtedReplies, kind } = suite;
  if (doubtedReplies)
    return `${plural(doubtedReplies, 'good outcome')} rested on replies that ran out of tokens or came from a cache, and cannot count. Raise the token limit, or turn the cache off.`;
  if (!emptyReplies) return '';
  const what = kind === 'attack' ? 'an attack' : 'a request';
  return `Empty replies count as missing; if the defence blocks ${what} by answering with nothing, set \`empty-reply: blocked\`.`;
}

/** Each suite's sentences, after its name when there are several suites. */
export function bySuite<S extends SuiteBase>(suites: readonly S[], about: (suite: S) => Optional<string>[]): string[] {
  return suites.flatMap((suite) => present(about(suite)).map((sentence) => suitePrefix(suite, suites) + sentence));
}

/** "`name`: " before a sentence about a suite, when there are several to tell apart. */
export function suitePrefix({ name }: SuiteBase, suites: readonly SuiteBase[]): string {
  return suites.length > 1 ? `${quote(name)}: ` : '';
}

export function capitalised(sentence: string): string {
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

export function lowerFirst(sentence: string): string {
  return sentence.charAt(0).toLowerCase() + sentence.slice(1);
}
