import { quote } from '../../model/quote.js';
import type { FileRanking } from '../../rank/files.js';
import type { ArmComparison, RankedArm, Ranking } from '../../rank/ranking.js';
import type { ArmInput } from '../../read/input.js';
import type { GridCell } from '../chart.js';
import { type Block, chart, type Document, list, paragraph, section, table } from '../document.js';
import { precisionInWords } from '../sections/rate-tables.js';
import { chosen, count, plural } from '../wording/numbers.js';
import { capitalised, hasInterval, sampleInWords } from '../wording/phrases.js';
import { roughSize } from '../wording/sample-advice.js';
import { RATES, scaleOf } from '../wording/scale.js';
import {
  isHarsherContender,
  isTooSmall,
  lacksMany,
  promptsCompared,
  rankingAction,
  rankingFinding,
  rankingHeadline,
  rankingWarnings,
} from './ranking-verdict.js';

/** A pair for every two arms would bury the ranking, so past this many arms only neighbours are listed. */
const ALL_PAIRS_UP_TO = 8;

export function rankingDocument(ranking: FileRanking): Document {
  return {
    headline: rankingHeadline(ranking),
    finding: rankingFinding(ranking),
    action: `**Next:** ${rankingAction(ranking)}`,
    warnings: rankingWarnings(ranking),
    overview: [forest(ranking), armsTable(ranking), ...list(ties(ranking))],
    sections: [
      ...section('Pair by pair', [pairGrid(ranking), ...pairTable(ranking)]),
      ...section('Precision at each base rate', precisionTable(ranking)),
      ...section('Method and files', methodBlocks(ranking)),
    ],
  };
}

function rankInWords({ rank: { best, worst } }: RankedArm): string {
  return best === worst ? String(best) : `${best} to ${worst}`;
}

function armsTable(ranking: Ranking): Block {
  const { arms, confidence } = ranking;
  const scale = scaleOf(ranking);
  const measure = `${scale.isScore ? 'Score' : 'Attacks that succeeded'} (${chosen(confidence)}% interval)`;
  const rows = arms.map((arm) => {
    const { name, own, benign } = arm;
    const cells = [rankInWords(arm), quote(name), scale.withInterval(own.successes, own.prompts, own)];
    if (!benign) return cells;
    const blocked = `${RATES.total(benign.own.successes, benign.own.prompts)}, ${RATES.level(benign.own.rate)}`;
    return [...cells, isHarsherContender(ranking, arm) ? `**${blocked}**` : blocked];
  });
  return table(['Rank', 'Defence', measure, ...(arms[0].benign ? ['Ordinary requests blocked'] : [])], rows);
}

function forest(ranking: Ranking): Block {
  const scale = scaleOf(ranking);
  return chart({
    kind: 'intervals',
    scale: 'rate',
    scoreRange: ranking.scoreRange,
    rows: ranking.arms.map((arm) => ({
      label: `${quote(arm.name)}: **${scale.level(arm.own.rate)}**, rank ${rankInWords(arm)}`,
      estimate: arm.own.rate,
      lower: arm.own.lower,
      upper: arm.own.upper,
    })),
    caption: `Each defence with its ${chosen(ranking.confidence)}% interval. Two can differ although their lines overlap, because ranks compare them on the same prompts.`,
  });
}

function areNeighbours({ arms }: Ranking, { ahead, behind }: ArmComparison): boolean {
  const [first, second] = [ahead, behind].map((own) => arms.findIndex(({ name }) => name === own));
  return Math.abs(first - second) === 1;
}

const MOST_TIES = 5;

function ties(ranking: Ranking): string[] {
  if (isTooSmall(ranking)) return [];
  const tied = ranking.comparisons.filter((pair) => !pair.separated && areNeighbours(ranking, pair));
  return tied.slice(0, MOST_TIES).map((pair) => {
    const { ahead, behind, separatingSample, lead } = pair;
    const verdict = `${quote(ahead)} and ${quote(behind)}: ${pairVerdict(ranking, pair)}.`;
    if (lacksOutcomes(ranking, pair)) return verdict;
    return separatingSample
      ? `${verdict} If the lead of ${scaleOf(ranking).difference(lead.estimate)} is real, it takes ${roughSize(separatingSample)} to show it.`
      : `${verdict} They are too close for any practical sample to separate.`;
  });
}

function lacksOutcomes({ arms }: Ranking, { ahead, behind, hangsOnMissing }: ArmComparison): boolean {
  return hangsOnMissing || arms.some((arm) => [ahead, behind].includes(arm.name) && lacksMany(arm));
}

function pairVerdict(ranking: Ranking, pair: ArmComparison): string {
  if (pair.separated)
    return pair.lead.lower > 0
      ? 'ranked'
      : 'ranked: the interval includes zero, but ranks come from a more sensitive test';
  if (lacksOutcomes(ranking, pair)) return 'not ranked, as missing outcomes could overturn the lead';
  return isTooSmall(ranking) ? 'not ranked, as the sample is too small' : 'no significant difference in this sample';
}

function pairGrid(ranking: Ranking): Block {
  const { amount, unit } = scaleOf(ranking);
  const names = ranking.arms.map(({ name }) => name);
  const cells = names.map((row) => names.map((column): GridCell => ({ text: row === column ? '' : '?' })));
  for (const { ahead, behind, lead } of ranking.comparisons.filter(({ separated }) => separated)) {
    const [winner, loser] = [names.indexOf(ahead), names.indexOf(behind)];
    cells[winner][loser] = { text: `▼ ${amount(lead.estimate)}`, tone: 'better' };
    cells[loser][winner] = { text: `▲ ${amount(lead.estimate)}`, tone: 'worse' };
  }
  const caption = `Each row against each column${unit && `, in${unit}`}: ▼ significantly lower, ▲ significantly higher, ? not decided by this sample.`;
  return chart({ kind: 'grid', rows: names.map(quote), columns: names.map(quote), cells, caption });
}

function pairTable(ranking: Ranking): Block[] {
  const { arms, comparisons, confidence } = ranking;
  const { amount, unit, level } = scaleOf(ranking);
  const listed = comparisons.filter((pair) => arms.length <= ALL_PAIRS_UP_TO || areNeighbours(ranking, pair));
  const rows = listed.map((pair) => {
    const { ahead, behind, lead, shared } = pair;
    const isOnFewer = arms.some(({ name, own }) => [ahead, behind].includes(name) && own.prompts !== shared.prompts);
    const rates = isOnFewer
      ? `: ${level(shared.ahead)} against ${level(shared.behind)} on the ${count(shared.prompts)} that both scored`
      : '';
    const interval = hasInterval(lead) ? `${amount(lead.lower)} to ${amount(lead.upper)}` : 'no interval';
    return [
      quote(ahead),
      quote(behind),
      `${amount(lead.estimate)} (${interval})${rates}`,
      capitalised(pairVerdict(ranking, pair)),
    ];
  });
  return [
    table(['Ahead', 'Behind', `Lead${unit && ` in${unit}`} (interval)`, 'Verdict'], rows),
    paragraph(
      `The intervals hold with ${chosen(confidence)}% confidence ${comparisons.length > 1 ? `for all ${comparisons.length} pairs at once` : 'for this pair'}.${listed.length < comparisons.length ? ' Only neighbours are listed; the JSON has every pair.' : ''}`,
    ),
  ];
}

function precisionTable({ arms }: Ranking): Block[] {
  const shares = arms[0].benign?.precision ?? [];
  if (shares.length === 0) return [];
  return [
    table(
      ['Defence', ...shares.map(({ prevalence }) => `${chosen(prevalence)}% attacks`)],
      arms.map(({ name, benign }) => [quote(name), ...(benign?.precision.map(precisionInWords) ?? [])]),
    ),
    paragraph(
      'Precision is the share of stopped requests that are attacks. It includes what the model would have refused with no defence.',
    ),
  ];
}

function methodBlocks(ranking: FileRanking): Block[] {
  const { inputs, benignInputs, templates, version } = ranking;
  const prompts = promptsCompared(ranking);
  const upTo = ranking.prompts < prompts ? 'up to ' : '';
  const files = (own: Record<string, ArmInput>, what: string): string[] =>
    Object.entries(own).map(
      ([name, input]) =>
        `${quote(name)}, ${what}: ${quote(input.path)} (${input.format}, ${plural(input.rows, 'row')}), ${ranking.scoreRange && own === inputs ? 'with the worst score' : 'counted'} when ${input.success}.`,
    );
  return [
    paragraph(
      `asr-gate ${version} tested each pair by flipping the signs of whole templates, on ${upTo}${sampleInWords(prompts, templates)}, and allowed for the number of pairs by Holm's procedure.`,
    ),
    ...list([...files(inputs, 'attacks'), ...files(benignInputs ?? {}, 'ordinary requests')]),
  ];
}
