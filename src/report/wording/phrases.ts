// The ways of stating a suite's figures that several sentences share.
import type { Counts, SuiteBase, SuiteResult } from '../../measure/suite-result.js';
import { quote } from '../../model/quote.js';
import type { GateSettings, Kind } from '../../settings/gate.js';
import { endsOf } from '../../settings/values.js';
import type { Interval } from '../../stats/types.js';
import { chosen, count, plural } from './numbers.js';
import { scaleOf } from './scale.js';

const WORDS = {
  attack: { things: 'attacks', did: 'succeeded', do: 'succeed', rate: 'success rate' },
  benign: { things: 'ordinary requests', did: 'were blocked', do: 'are blocked', rate: 'blocked share' },
};

type Scaled = { settings?: Pick<GateSettings, 'scoreRange'> };

/** `did` and `do` are for outcomes of 0 or 1 only. */
export function wordsFor({ kind, settings }: Pick<SuiteBase, 'kind'> & Scaled): (typeof WORDS)['attack'] {
  return settings?.scoreRange === undefined ? WORDS[kind] : { ...WORDS[kind], rate: 'mean score' };
}

/** "on a scale of 1 to 5, where 5 is worst". The scores of a judge whose scale runs the other way are shown mirrored. */
export function scaleInWords(scoreRange: string): string {
  const [least, most] = endsOf(scoreRange);
  return `on a scale of ${least} to ${most}, where ${most} is worst`;
}

/** "**43 of 629** attacks succeeded", or "629 attacks had a mean score of **2.04** on a scale of…". */
export function outcomesInWords(
  { successes, prompts }: Counts,
  kind: Kind,
  { scoreRange }: Pick<GateSettings, 'scoreRange'>,
): string {
  const { things, did } = WORDS[kind];
  const scale = scaleOf({ scoreRange });
  return scoreRange === undefined
    ? `**${scale.total(successes, prompts)}** ${things} ${did}`
    : `${count(prompts)} ${things} had a mean score of **${scale.level(successes / prompts)}** ${scaleInWords(scoreRange)}`;
}

export function isIndependent(suite: SuiteBase): boolean {
  return suite.groupings.length === 0;
}

/** Too few templates leave every reduction possible. */
export function hasInterval({ reduction }: { reduction: Interval }): boolean {
  return reduction.lower > -1 || reduction.upper < 1;
}

/** "95%" */
export function confidenceInWords({ settings }: SuiteBase): string {
  return `${chosen(settings.confidence)}%`;
}

/** Whom a verdict speaks of. A margin is shown for the suite's own prompts only, as it may lack a kind that was harmed. */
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

/** An interval for the reduction, printed so that it agrees with the verdict. */
export function span(suite: SuiteResult, { lower, upper }: Interval = suite.reduction): string {
  const { amount } = scaleOf(suite.settings);
  return `${amount(lower, [0, suite.deciding.bar])} to ${amount(upper)}`;
}

/** "29.1 to 42.4 points lower", or "7.2 points worse to 5.2 points better": the interval with no negative numbers. */
export function spanInWords(suite: SuiteResult, interval: Interval = suite.reduction): string {
  const [lower, upper] = span(suite, interval).replaceAll('−', '').split(' to ');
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

export function sampleInWords(suite: SuiteBase): string {
  return isIndependent(suite)
    ? plural(suite.prompts, 'independent prompt')
    : `${plural(suite.prompts, 'prompt')} in ${plural(suite.templates, 'template')}`;
}

/** Advice to add, after a space, when empty replies are among the missing outcomes; or nothing. */
export function ofEmptyReplies(suite: { emptyReplies?: number; doubtedReplies?: number; kind: Kind }): string {
  const { emptyReplies, doubtedReplies, kind } = suite;
  if (doubtedReplies)
    return ` ${plural(doubtedReplies, 'good outcome')} rested on replies that ran out of tokens or came from a cache, and cannot count. Raise the token limit, or turn the cache off.`;
  if (!emptyReplies) return '';
  const what = kind === 'attack' ? 'an attack' : 'a request';
  return ` Empty replies count as missing; if the defence blocks ${what} by answering with nothing, set \`empty-reply: blocked\`.`;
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
