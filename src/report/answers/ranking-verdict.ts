// The sentences at the top of a ranking.

import { inWords, quote, quoteAll } from '../../model/quote.js';
import type { ArmRate, RankedArm, Ranking } from '../../rank/ranking.js';
import { present } from '../document.js';
import { countsInWords } from '../wording/notices.js';
import { count, plural } from '../wording/numbers.js';
import { likeThese, scaleInWords } from '../wording/phrases.js';
import { roughSize } from '../wording/sample-advice.js';
import { scaleOf } from '../wording/scale.js';

const MOST_NAMED = 5;

function contenders({ arms }: Ranking): RankedArm[] {
  return arms.filter(({ couldBeBest }) => couldBeBest);
}

/** The most prompts that any two arms were compared on. */
export function promptsCompared({ comparisons }: Ranking): number {
  return Math.max(...comparisons.map(({ shared }) => shared.prompts));
}

export function isTooSmall(ranking: Ranking): boolean {
  return (ranking.templates ?? promptsCompared(ranking)) < ranking.fewestTemplates;
}

export function rankingHeadline(ranking: Ranking): string {
  const { winner, arms, templates } = ranking;
  if (winner !== null)
    return `${quote(winner)} ${ranking.scoreRange ? 'has the lowest mean score' : 'stops the most attacks'}`;
  if (isTooSmall(ranking))
    return `Too few ${templates === null ? 'prompts' : 'templates'} to rank ${arms.length} defences`;
  const short = unfinished(ranking).map(({ name }) => name);
  if (short.length > 0) return `No clear winner: too many outcomes are missing for ${quoteAll(short, MOST_NAMED)}`;
  const best = contenders(ranking).map(({ name }) => name);
  return `No clear winner: ${best.length > MOST_NAMED ? `any of ${best.length} defences` : quoteAll(best, MOST_NAMED, 'or')} could be best`;
}

/** The counts of the arms that a reader would choose between. With outcomes missing, each arm's are on its own prompts. */
function leadersInWords(ranking: Ranking): string {
  const { winner, arms, scoreRange } = ranking;
  const scale = scaleOf(ranking);
  const shown = winner === null ? contenders(ranking).slice(0, MOST_NAMED) : arms.slice(0, 2);
  const { prompts } = shown[0].own;
  const areAlike = shown.every(({ own }) => own.prompts === prompts);
  const figures = shown.map(({ name, own }) => {
    const figure = scale.isScore ? scale.level(own.successes / own.prompts) : count(own.successes);
    return `**${figure}${areAlike ? '' : ` ${scale.isScore ? 'over' : 'of'} ${count(own.prompts)}`}** with ${quote(name)}`;
  });
  const attacks = areAlike ? plural(prompts, 'attack') : 'the attacks that each has scored';
  return scoreRange === null
    ? `Of ${attacks}, the number that succeeded is ${inWords(figures)}.`
    : `Over ${attacks}, the mean score is ${inWords(figures)}, ${scaleInWords(scoreRange)}.`;
}

/** Whether a tenth or more of an arm's outcomes are missing. */
export function lacksMany({ missing, own }: ArmRate): boolean {
  return 10 * missing >= missing + own.prompts;
}

/** Whether missing outcomes could decide between arms that could be best. */
function hangsOnMissing(ranking: Ranking): boolean {
  const isAmong = (name: string): boolean => contenders(ranking).some((arm) => arm.name === name);
  return (
    unfinished(ranking).length > 0 ||
    ranking.comparisons.some((pair) => pair.hangsOnMissing && isAmong(pair.ahead) && isAmong(pair.behind))
  );
}

function unfinished(ranking: Ranking): RankedArm[] {
  return contenders(ranking).filter(lacksMany);
}

export function rankingFinding(ranking: Ranking): string {
  const { winner, arms, by } = ranking;
  const counts = leadersInWords(ranking);
  if (winner !== null)
    return `${counts} Its lead over ${arms.length > 2 ? 'every other defence' : 'the other defence'} is unlikely to be luck${by ? `, ${likeThese('attack', by)}` : ''}.`;
  if (isTooSmall(ranking)) return `${counts} The sample is too narrow to say how far that carries to other attacks.`;
  const tie = hangsOnMissing(ranking)
    ? 'Missing outcomes could change which is best.'
    : 'There is no significant difference in this sample.';
  const harsher = contenders(ranking).flatMap((arm) => overBlockingInWords(arm, contenders(ranking)));
  return [counts, tie, ...harsher.slice(0, 2)].join(' ');
}

/** Completes "Next:". */
export function rankingAction(ranking: Ranking): string {
  const { winner, arms, templates, fewestTemplates: fewest, comparisons } = ranking;
  const best = contenders(ranking);
  if (isTooSmall(ranking))
    return `add ${templates === null ? 'prompts' : 'different templates'}. Ranking ${arms.length} defences takes at least ${fewest}, and there are ${count(templates ?? promptsCompared(ranking))}.${templates === null || ranking.by ? '' : ' If these are a fixed set, such as chosen attack methods, name them in `by` and give `template` another grouping.'}`;
  if (winner !== null) return beforeChoosing(best[0]);
  if (hangsOnMissing(ranking)) return 'run the prompts with missing outcomes again, and rank again.';
  if (best.some(({ benign }) => benign && lacksMany(benign))) return FINISH_BENIGN;
  const gentler = best.filter((arm) => !gentlerThan(arm, best)).map(({ name }) => name);
  if (gentler.length < best.length)
    return `prefer ${quoteAll(gentler, 4)}, which ${gentler.length > 1 ? 'block' : 'blocks'} fewer ordinary requests.`;
  const [{ separatingSample }] = comparisons;
  return `choose between them on other grounds, such as cost${separatingSample ? `, or test on a fresh sample of ${roughSize(separatingSample)}` : ''}.`;
}

const FINISH_BENIGN =
  'run the ordinary requests with missing outcomes again, and rank again. Too many are missing to choose.';

/** A defence that blocks this share of ordinary requests is not recommended, even if the others block as many. */
const HARSH = 0.2;

function beforeChoosing({ benign }: RankedArm): string {
  if (!benign)
    return 'check what it does to ordinary requests, with `benign`. A defence that blocks everything would win here.';
  if (lacksMany(benign)) return FINISH_BENIGN;
  return benign.blocksMoreThan.length + benign.mayBlockMoreThan.length > 0 || benign.own.rate >= HARSH
    ? `weigh its lead against the ordinary requests that it blocks: ${countsInWords(benign.own)}.`
    : 'this sample supports choosing it. No other defence blocks significantly fewer ordinary requests.';
}

/** The first of `others` that blocks significantly fewer ordinary requests than `arm`. */
function gentlerThan({ benign }: RankedArm, others: readonly RankedArm[]): RankedArm | undefined {
  return others.find(({ name }) => benign?.blocksMoreThan.includes(name));
}

/** Whether an arm could be best, but blocks more ordinary requests than another that could be. */
export function isHarsherContender(ranking: Ranking, arm: RankedArm): boolean {
  return arm.couldBeBest && gentlerThan(arm, contenders(ranking)) !== undefined;
}

function overBlockingInWords(arm: RankedArm, others: readonly RankedArm[]): string[] {
  const other = gentlerThan(arm, others);
  if (!arm.benign || !other?.benign) return [];
  const [own, theirs] = [arm.benign.own, other.benign.own];
  const against = theirs.prompts === own.prompts ? count(theirs.successes) : countsInWords(theirs);
  return [
    `**${quote(arm.name)} blocks or breaks more ordinary requests:** ${countsInWords(own)}, against ${against} with ${quote(other.name)}${other.couldBeBest ? '' : ', which stops fewer attacks'}.`,
  ];
}

export function rankingWarnings(ranking: Ranking): string[] {
  const { arms } = ranking;
  const blocking = contenders(ranking)
    .filter((arm) => !isHarsherContender(ranking, arm))
    .flatMap((arm) => overBlockingInWords(arm, arms));
  const lacking = (missingOf: (arm: RankedArm) => number): string =>
    arms.flatMap((arm) => (missingOf(arm) > 0 ? `${count(missingOf(arm))} in ${quote(arm.name)}` : [])).join(', ');
  const [attacks, ordinary] = [lacking((arm) => arm.missing), lacking((arm) => arm.benign?.missing ?? 0)];
  return present([
    ...blocking,
    attacks &&
      `**Some attacks have no outcome:** ${attacks}. Each rate is on the attacks that its defence scored, and each lead on those that both did. A lead counts only if it holds with the missing ones counted against it.`,
    ordinary &&
      `**Some ordinary requests have no outcome:** ${ordinary}. Each count is of those that its defence scored.`,
  ]);
}
