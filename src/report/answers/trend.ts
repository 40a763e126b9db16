import { group } from 'd3-array';
import { quote, quoteAll, shortCommit } from '../../model/quote.js';
import type { Trend, TrendPoint } from '../../trend/trend.js';
import { type Block, chart, type Document, heading, paragraph, table } from '../document.js';
import { chosen, count, plural } from '../wording/numbers.js';
import { wordsFor } from '../wording/phrases.js';
import { type Scale, scaleOf } from '../wording/scale.js';

type Dated = TrendPoint & { commit: string; day: string };

const scaleFor = ({ scoreRange }: TrendPoint): Scale => scaleOf({ scoreRange: scoreRange ?? undefined });

const isSignificant = ({ step }: TrendPoint): boolean => step !== null && step.finding !== 'inconclusive';

export function trendDocument({ records, confidence }: Trend): Document {
  const points = records.flatMap(({ commit, date, suites }) =>
    suites.map((point) => ({ ...point, commit, day: date.slice(0, 10) })),
  );
  const series = [...group(points, ({ name }) => name).values()];
  const steps = points.filter(isSignificant);
  return {
    headline: `${plural(records.length, 'record')}, with ${steps.length === 0 ? 'no significant step' : plural(steps.length, 'significant step')}`,
    finding: series.map(firstToLast).join(' '),
    warnings: steps.filter(({ step }) => step?.isSameVersion).map(drift),
    overview: [
      ...series.flatMap((own) => seriesBlocks(own, confidence)),
      paragraph(
        `Each step compares a record with the one before, on the prompts that both have. It is marked when its ${chosen(confidence)}% interval excludes zero, which chance alone does for up to 1 step in ${Math.round(1 / (1 - confidence))}.`,
      ),
    ],
    sections: [],
  };
}

function firstToLast(series: Dated[]): string {
  const [first, last] = [series[0], series[series.length - 1]];
  const { rate } = wordsFor({ kind: last.kind, settings: { scoreRange: last.scoreRange ?? undefined } });
  const since = series.length > 1 ? `, from ${scaleFor(first).level(first.rate)} on ${first.day}` : '';
  return `${quote(last.name)}: the ${rate} is **${scaleFor(last).level(last.rate)}** on ${last.day}${since}.`;
}

function drift(point: Dated): string {
  return `**${quote(point.name)} moved on ${point.day} although the defence and the evaluation were unchanged:** ${stepInWords(point)}. The model behind it may have changed.`;
}

function stepInWords(point: TrendPoint): string {
  const { step } = point;
  if (!step) return 'not comparable';
  if (step.finding === 'inconclusive') return 'not significant';
  const change = scaleFor(point).difference(Math.abs(step.estimate));
  return step.finding === 'worse' ? `▲ ${change} worse` : `▼ ${change} better`;
}

function seriesBlocks(series: Dated[], confidence: number): Block[] {
  const rows = series.map((point, i) => {
    const scale = scaleFor(point);
    const isOtherModel = i > 0 && point.models.join() !== series[i - 1].models.join();
    const notes = [
      i === 0 ? '' : stepInWords(point),
      point.step && point.step.prompts < point.prompts
        ? `on the ${count(point.step.prompts)} prompts that both have`
        : '',
      isOtherModel ? `model now ${quoteAll(point.models) || 'not stated'}` : '',
      point.incomplete > 0 ? `${count(point.incomplete)} unscored` : '',
    ];
    const figures = [scale.total(point.successes, point.prompts), `${scale.level(point.rate)} (${scale.range(point)})`];
    return [point.day, shortCommit(point.commit), ...figures, notes.filter(Boolean).join('; ')];
  });
  const last = series[series.length - 1];
  const level = `${last.scoreRange ? 'Mean score' : 'Rate'} (${chosen(confidence)}% interval)`;
  const points = series.map(({ day, rate, lower, upper, step }) => ({
    label: day,
    estimate: rate,
    lower,
    upper,
    step: step && step.finding !== 'inconclusive' ? step.finding : undefined,
  }));
  return [
    heading(quote(last.name)),
    chart({
      kind: 'line',
      points,
      scoreRange: last.scoreRange ?? undefined,
      caption: `Each record with its ${chosen(confidence)}% interval. Lower is better. ▲ and ▼ mark significant steps.`,
    }),
    table(['Date', 'Commit', 'Count', level, 'Step'], rows),
  ];
}
