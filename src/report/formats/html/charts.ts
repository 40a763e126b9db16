import type { Chart, ChartOf } from '../../chart.js';
import { inline } from './inline.js';
import { forestPlot, histogramPlot } from './interval-plots.js';
import { linePlot } from './line-plot.js';
import { precisionChart } from './precision-chart.js';
import { templateTable } from './template-table.js';

export function drawChart(chart: Chart): string {
  const figure = (body: string): string => `<figure>${body}<figcaption>${inline(chart.caption)}</figcaption></figure>`;
  switch (chart.kind) {
    case 'intervals':
      return figure(forestPlot(chart));
    case 'histogram':
      return figure(histogramPlot(chart));
    case 'line':
      return figure(linePlot(chart));
    case 'grid':
      return figure(pairGrid(chart));
    case 'precision':
      return figure(precisionChart(chart));
    case 'templates':
      return templateTable(chart);
  }
}

function pairGrid({ names, cells }: ChartOf<'grid'>): string {
  const head = names.map((name) => `<th scope="col">${inline(name)}</th>`).join('');
  const rows = cells.map((row, i) => {
    const shown = row.map(({ text, tone }) => `<td${tone ? ` class="${tone}"` : ''}>${inline(text)}</td>`);
    return `<tr><th scope="row">${inline(names[i])}</th>${shown.join('')}</tr>`;
  });
  return `<div class="scroll" tabindex="0" role="group" aria-label="Every pair"><table class="pairs"><thead><tr><td></td>${head}</tr></thead><tbody>${rows.join('')}</tbody></table></div>`;
}
