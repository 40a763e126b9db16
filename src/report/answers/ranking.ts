import { quote } from '../../model/quote.js';
import type { FileRanking } from '../../rank/files.js';
import type { ArmComparison, Ranking } from '../../rank/ranking.js';
import type { ArmInput } from '../../read/input.js';
import type { PrecisionRow } from '../../stats/precision.js';
import type { GridCell } from '../chart.js';
import { type Block, chart, type Document, list, paragraph, table } from '../document.js';
import { chosen, count, percent, plural } from '../wording/numbers.js';
import { hasInterval } from '../wording/phrases.js';
import { roughSize } from '../wording/sample-advice.js';
import {
  isHarsherContender,
  isTooSmall,
  lacksMany,
  promptsCompared,
  rankInWords,
  rankingAction,
  rankingFinding,
  rankingHeadline,
  rankingWarnings,
  scaleFor,
} from './ranking-verdict.js';
import { figuresInWords } from './rate.js';

/** A pair for every two arms would bury the ranking, so past this many arms only neighbours are listed. */
const ALL_PAIRS_UP_TO = 8;

export function rankingDocument(ranking: FileRanking): Document {
  const sections = [
    { title: 'Pair by pair', blocks: pairBlocks(ranking) },
    { title: 'Precision at each base rate', blocks: precisionTable(ranking) },
    { title: 'Method and files', blocks: methodBlocks(ranking) },
  ];
  return {
    headline: rankingHeadline(ranking),
    finding: rankingFinding(ranking),
    action: rankingAction(ranking),
    warnings: rankingWarnings(ranking),
    overview: [forest(ranking), armsTable(ranking), ...list(ties(ranking))],
    sections: sections.filter(({ blocks }) => blocks.length > 0),
  };
}

function armsTable(ranking: Ranking): Block {
  const { arms, confidence } = ranking;
  const scale = scaleFor(ranking);
  const shares = arms[0].benign?.precision.map(({ prevalence }) => prevalence) ?? [];
  const middle = shares.length >> 1;
  const head = [
    'Rank',
    'Defence',
    `${scale.isScore ? 'Mean score' : 'Attacks that succeeded'} (${chosen(confidence)}% interval)`,
  ];
  if (arms[0].benign) head.push('Ordinary requests blocked');
  if (shares.length > 0) head.push(`Precision at ${chosen(shares[middle])}% attacks`);
  const rows = arms.map((arm) => {
    const { benign } = arm;
    const cells = [rankInWords(arm), quote(arm.name), figuresInWords(arm.own, arm.own.prompts, scale)];
    if (benign) {
      const blocked = `${count(benign.own.successes)} of ${count(benign.own.prompts)}, ${percent(benign.own.rate)}`;
      cells.push(isHarsherContender(ranking, arm) ? `**${blocked}**` : blocked);
      if (shares.length > 0) cells.push(precisionInWords(benign.precision[middle]));
    }
    return cells;
  });
  return table(head, rows);
}

function precisionInWords({ precision, precisionInterval }: PrecisionRow): string {
  return precision === null ? `at least ${percent(precisionInterval?.lower ?? 0)}` : percent(precision);
}

function forest(ranking: Ranking): Block {
  const scale = scaleFor(ranking);
  return chart({
    kind: 'intervals',
    scale: 'rate',
    scoreRange: ranking.scoreRange ?? undefined,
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

function isUnfinished({ arms }: Ranking, { ahead, behind }: Pick<ArmComparison, 'ahead' | 'behind'>): boolean {
  return arms.some((arm) => [ahead, behind].includes(arm.name) && lacksMany(arm));
}

const MOST_TIES = 5;

function ties(ranking: Ranking): string[] {
  if (isTooSmall(ranking)) return [];
  const tied = ranking.comparisons.filter((pair) => !pair.separated && areNeighbours(ranking, pair));
  return tied.slice(0, MOST_TIES).map(({ ahead, behind, hangsOnMissing, separatingSample, lead }) => {
    const pair = `${quote(ahead)} and ${quote(behind)}`;
    if (hangsOnMissing) return `${pair}: the lead does not hold with the missing outcomes counted against it.`;
    if (isUnfinished(ranking, { ahead, behind })) return `${pair}: too many outcomes are missing to tell.`;
    const needs = separatingSample
      ? `If the lead of ${scaleFor(ranking).difference(lead.estimate)} is real, it takes ${roughSize(separatingSample)} to show it.`
      : 'They are too close for any practical sample to separate.';
    return `${pair}: no significant difference in this sample. ${needs}`;
  });
}

/** Why a pair's verdict may not be what its interval suggests. */
function pairVerdict(ranking: Ranking, pair: ArmComparison): string {
  const { separated, hangsOnMissing, lead } = pair;
  if (separated) return lead.lower > 0 ? 'Ranked' : 'Ranked, although the interval includes zero: see below';
  if (hangsOnMissing || isUnfinished(ranking, pair)) return 'Not ranked: missing outcomes could overturn it';
  return isTooSmall(ranking) ? 'Not ranked: the sample is too small' : 'No significant difference';
}

function pairBlocks(ranking: Ranking): Block[] {
  const { arms, comparisons, confidence } = ranking;
  const { amount, unit, level } = scaleFor(ranking);
  const listed = comparisons.filter((pair) => arms.length <= ALL_PAIRS_UP_TO || areNeighbours(ranking, pair));
  const rows = listed.map((pair) => {
    const { ahead, behind, lead, shared } = pair;
    const isOnFewer = arms.some(({ name, own }) => [ahead, behind].includes(name) && own.prompts !== shared.prompts);
    const rates = isOnFewer
      ? `: ${level(shared.ahead)} against ${level(shared.behind)} on the ${count(shared.prompts)} that both scored`
      : '';
    const interval = hasInterval({ reduction: lead })
      ? `${amount(lead.lower)} to ${amount(lead.upper)}`
      : 'no interval';
    return [quote(ahead), quote(behind), `${amount(lead.estimate)} (${interval})${rates}`, pairVerdict(ranking, pair)];
  });
  const cellFor = (row: string, column: string): GridCell => {
    const pair = comparisons.find(
      ({ ahead, behind }) => [ahead, behind].includes(row) && [ahead, behind].includes(column),
    );
    if (!pair || row === column) return { text: '' };
    if (!pair.separated) return { text: '?' };
    const text = amount(pair.lead.estimate);
    return pair.ahead === row ? { text: `▼ ${text}`, tone: 'better' } : { text: `▲ ${text}`, tone: 'worse' };
  };
  const why = listed.some(({ separated, lead }) => separated && lead.lower <= 0)
    ? ' Ranks come from a stepwise test that keeps the same overall error rate with more power, so it can rank a pair whose interval just includes zero.'
    : '';
  return [
    chart({
      kind: 'grid',
      rows: arms.map(({ name }) => quote(name)),
      columns: arms.map(({ name }) => quote(name)),
      cells: arms.map((row) => arms.map((column) => cellFor(row.name, column.name))),
      caption: `Each row against each column${unit && `, in${unit}`}: ▼ significantly lower, ▲ significantly higher, ? not decided by this sample.`,
    }),
    table(['Ahead', 'Behind', `Lead${unit && ` in${unit}`} (interval)`, 'Verdict'], rows),
    paragraph(
      `The intervals hold with ${chosen(confidence)}% confidence ${comparisons.length > 1 ? `for all ${comparisons.length} pairs at once` : 'for this pair'}.${why}${listed.length < comparisons.length ? ' Only neighbours are listed; the JSON has every pair.' : ''}`,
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
      'Precision is the share of stopped requests that are attacks. Its counts include attacks and ordinary requests that would have failed with no defence.',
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
  const sample =
    templates === null
      ? plural(prompts, 'independent prompt')
      : `${plural(prompts, 'prompt')} in ${plural(templates, 'template')}`;
  return [
    paragraph(
      `asr-gate ${version} tested each pair by flipping the signs of whole templates, on ${upTo}${sample}, and allowed for the number of pairs by Holm's procedure.`,
    ),
    ...list([...files(inputs, 'attacks'), ...files(benignInputs ?? {}, 'ordinary requests')]),
  ];
}
