import type { Chart, ChartOf, GridCell } from '../../chart.js';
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
    case 'precision':
      return figure(precisionChart(chart));
    case 'line':
      return figure(linePlot(chart));
    case 'grid':
      return figure(gridTables(chart));
    case 'templates':
      return templateTable(chart);
  }
}

/** More columns than this would not fit across a sheet of paper, so they go into further tables. */
const MOST_COLUMNS = 10;

function gridTables({ rows, columns, cells }: ChartOf<'grid'>): string {
  const parts = Math.ceil(columns.length / MOST_COLUMNS);
  const size = Math.ceil(columns.length / parts);
  const cell = ({ text, tone, heat }: GridCell): string =>
    `<td${tone ? ` class="${tone}"` : ''}${heat ? ` style="--heat:${Math.round(45 * heat)}%"` : ''}>${inline(text)}</td>`;
  const tables = Array.from({ length: parts }, (_, part) => {
    const own = <T>(all: T[]): T[] => all.slice(part * size, (part + 1) * size);
    const head = own(columns).map((name) => `<th scope="col"><span>${inline(name)}</span></th>`);
    const body = rows.map(
      (name, i) => `<tr><th scope="row">${inline(name)}</th>${own(cells[i]).map(cell).join('')}</tr>`,
    );
    return `<div class="scroll" tabindex="0" role="group" aria-label="Table ${part + 1} of ${parts}"><table class="pairs"><thead><tr><td></td>${head.join('')}</tr></thead><tbody>${body.join('')}</tbody></table></div>`;
  });
  return tables.join('');
}
