import { quote, quoteAll, shortCommit } from '../../model/quote.js';
import type { TrendPoint } from '../../trend/points.js';
import type { Since, SuiteStanding } from '../../trend/standing.js';
import type { Trend, TrendRecord } from '../../trend/trend.js';
import type { ChartOf } from '../chart.js';
import { type Block, chart, type Document, heading, paragraph, present, section, table } from '../document.js';
import { acceptanceInWords, alarmInWords, commitInWords, ENDING_AN_ALARM } from '../wording/alarms.js';
import { chosen, count, plural } from '../wording/numbers.js';
import { wordsFor } from '../wording/phrases.js';
import { scaleOf } from '../wording/scale.js';
import { pinsSection, templatesOverTime } from './trend-templates.js';

type Dated = TrendPoint & { record: TrendRecord; day: string };

const MOST_MOVED = 3;

/** Each suite of the newest record, with its points. */
export function seriesOf({ records, standings }: Trend): Dated[][] {
  const points = records.flatMap((record) => record.suites.map((point) => ({ ...point, record, day: record.day })));
  return standings.map(({ name }) => points.filter((point) => point.name === name));
}

export function trendDocument(trend: Trend): Document {
  const { records, standings, alarms, confidence, total } = trend;
  const series = seriesOf(trend);
  const newest = series.map((own) => own[own.length - 1]);
  const scales = newest.map((point) => scaleOf(point));
  const shown = records.length < total ? `the last ${count(records.length)} of ` : '';
  return {
    mark: alarms.length > 0 ? 'fail' : undefined,
    headline: headlineOf(trend, newest),
    finding: standings.map((standing, i) => standingInWords(standing, newest[i], trend.release)).join(' '),
    action: alarms.some(({ kind }) => kind === 'worse-than-best')
      ? `**Next:** look for the steps and the templates behind the rise. ${ENDING_AN_ALARM}`
      : undefined,
    warnings: [...alarms.map(alarmInWords), ...series.flatMap((own) => own.filter(hasDrifted).slice(-1).map(drift))],
    overview: [
      ...series.flatMap((own) => [
        ...(series.length > 1 ? [heading(quote(own[0].name))] : []),
        chart(lineOf(own, confidence)),
      ]),
      heading(`Notable steps in ${shown}${plural(total, 'record')}`),
      ...series.map((own) => stepsOf(own, series.length > 1, confidence, false)),
    ],
    sections: [
      ...templatesOverTime(standings, scales),
      ...pinsSection(standings),
      ...section('Every record', [
        ...series.map((own) => stepsOf(own, series.length > 1, confidence, true)),
        paragraph(
          `Each step compares a record with the one before, on the prompts that both have. ▲ and ▼ mark significant steps. Chance alone marks about 1 step in ${Math.round(1 / (1 - confidence))}.`,
        ),
      ]),
    ],
  };
}

function headlineOf({ alarms }: Trend, newest: readonly Dated[]): string {
  if (alarms.some(({ kind }) => kind === 'evaluation-collapsed')) return 'The evaluation may be broken';
  if (alarms.length > 0) return 'The default branch is worse than its best';
  return newest.some(({ isPartial }) => isPartial)
    ? 'Many outcomes are missing in the newest record'
    : 'No alarm stands';
}

function standingInWords({ name, rate, runs, best, release }: SuiteStanding, now: Dated, tag: string | null): string {
  const scale = scaleOf(now);
  const against = ({ from, to }: Since, what: string): string =>
    scale.level(from) === scale.level(to)
      ? `the same as ${what}`
      : `**${scale.difference(Math.abs(to - from))} ${to > from ? 'above' : 'below'}** ${what} (${scale.level(from)})`;
  const words = wordsFor({ kind: now.kind, settings: now });
  const ofBest = best
    ? against(best, `its best of ${best.day} at ${shortCommit(best.commit)}`)
    : now.isNewEvaluation
      ? 'under a new evaluation, which earlier records cannot be compared with'
      : 'and the alarm takes this as its best';
  const ofTag = (name: string): string =>
    release ? `, and ${against(release, name)}` : `. ${name} has no record under this evaluation`;
  const gaps = now.isPartial ? ` **${plural(now.incomplete, 'prompt')} had no outcome** in the newest record.` : '';
  return `${quote(name)}: the ${words.rate} is **${scale.level(rate)}**${runs > 1 ? ` over the last ${runs} runs` : ''}, ${ofBest}${tag === null ? '' : ofTag(quote(tag))}.${gaps}`;
}

function findingOf({ step }: TrendPoint): 'improved' | 'worse' | undefined {
  return step && step.finding !== 'inconclusive' ? step.finding : undefined;
}

function hasDrifted(point: Dated): boolean {
  return findingOf(point) !== undefined && point.step?.isSameVersion === true;
}

function drift(point: Dated): string {
  return `**${quote(point.name)} moved on ${point.day} although the defence and the evaluation were unchanged:** ${stepInWords(point)}. The model behind it may have changed.`;
}

function stepInWords(point: TrendPoint): string {
  const { step } = point;
  if (!step) return '';
  const change = scaleOf(point).difference(Math.abs(step.estimate));
  if (step.finding === 'inconclusive') return 'not significant';
  return step.finding === 'worse' ? `▲ ${change} worse` : `▼ ${change} better`;
}

export function lineOf(series: readonly Dated[], confidence: number): ChartOf<'line'> {
  const points = series.map((point, i) => ({
    label: point.day,
    estimate: point.rate,
    lower: point.lower,
    upper: point.upper,
    step: findingOf(point),
    isApart: i > 0 && (point.isNewEvaluation || point.isPartial || series[i - 1].isPartial),
  }));
  const breaks = points.some(({ isApart }) => isApart)
    ? ' The line breaks where the evaluation changed or many outcomes are missing.'
    : '';
  const caption = `Each record with its ${chosen(confidence)}% interval. Lower is better. ▲ and ▼ mark significant steps.${breaks}`;
  return { kind: 'line', points, scoreRange: series[series.length - 1].scoreRange, caption };
}

/** Without `isWhole`, only the newest record and those at which something happened. */
function stepsOf(series: readonly Dated[], isNamed: boolean, confidence: number, isWhole: boolean): Block {
  const rows = series.flatMap((point, i) => {
    const { step, record, models } = point;
    const scale = scaleOf(point);
    const moved = step?.moved ?? [];
    const events = present([
      point.isNewEvaluation && '**new evaluation**',
      point.isPartial && `**${count(point.incomplete)} unscored**`,
      ...moved
        .slice(0, MOST_MOVED)
        .map(({ name, from, to }) => `${quote(name)} ${scale.level(from)} → ${scale.level(to)}`),
      moved.length > MOST_MOVED && `${plural(moved.length - MOST_MOVED, 'more template')} moved`,
      i > 0 && models.join() !== series[i - 1].models.join() && `model now ${quoteAll(models) || 'not stated'}`,
      acceptanceInWords(record),
    ]);
    if (!isWhole && events.length === 0 && !findingOf(point) && i < series.length - 1) return [];
    const shared = step && step.prompts < point.prompts ? ` on the ${count(step.prompts)} prompts that both have` : '';
    const gaps = point.incomplete > 0 && !point.isPartial ? `${count(point.incomplete)} unscored` : '';
    const notes = present([stepInWords(point) + shared, ...events, gaps]).join('; ');
    const rate = `${scale.level(point.rate)} of ${count(point.prompts)} (${scale.range(point)})`;
    return [[point.day, commitInWords(record), rate, notes]];
  });
  const [{ name, scoreRange }] = series.slice(-1);
  const level = `${scoreRange ? 'Mean score' : 'Rate'}${isNamed ? ` in ${quote(name)}` : ''} (${chosen(confidence)}% interval)`;
  return table(['Date', 'Commit', level, 'Step'], rows.reverse());
}
