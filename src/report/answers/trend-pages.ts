// The files that show the trend on the records branch.

import { quote } from '../../model/quote.js';
import type { Trend } from '../../trend/trend.js';
import { paragraph } from '../document.js';
import { renderHtml } from '../formats/html/page.js';
import { badgeImage, lineImage } from '../formats/images.js';
import { renderMarkdown } from '../formats/markdown.js';
import { scaleOf } from '../wording/scale.js';
import { lineOf, seriesOf, trendDocument } from './trend.js';

export function trendPages(trend: Trend): Record<string, string> {
  const [document, series] = [trendDocument(trend), seriesOf(trend)];
  const charts = series.map((own, i) => ({
    name: own[0].name,
    file: `chart-${i + 1}.svg`,
    line: lineOf(own, trend.confidence),
  }));
  const pictures = charts.map(({ name, file, line }) =>
    paragraph(`![The rate over time](${file})\n\n${quote(name)}: ${line.caption}`),
  );
  const steps = document.overview.slice(document.overview.findLastIndex(({ type }) => type === 'chart') + 1);
  const readme = renderMarkdown({ ...document, overview: [...pictures, ...steps] });
  // The badge is for the first suite of attacks, if there is one.
  const attacks = series.findIndex(([{ kind }]) => kind === 'attack');
  const lead = Math.max(0, attacks);
  const [newest] = series[lead].slice(-1);
  const fault = trend.alarms.length > 0 ? 'alarm' : newest.isPartial ? 'outcomes missing' : undefined;
  const level = scaleOf(newest).level(trend.standings[lead].rate);
  return {
    'README.md': `![Where the defence stands](badge.svg)\n\n${readme}\n\`asr-gate record\` writes this page, and [the same as HTML](index.html).\n`,
    'index.html': renderHtml(document),
    'badge.svg': badgeImage('asr-gate', fault ? `${level}, ${fault}` : level, fault !== undefined),
    ...Object.fromEntries(charts.map(({ file, line }) => [file, lineImage(line)])),
  };
}
