import type { Interval } from '../../../stats/types.js';
import type { ChartOf } from '../../chart.js';
import { type Axis, axisFor, grid, ruler, upright } from './axis.js';
import { inline } from './inline.js';

export function forestPlot({ rows, ...measure }: ChartOf<'intervals'>): string {
  const intervals = rows.flatMap((row) => (row.second ? [row, row.second] : [row]));
  const ends = [...intervals.flatMap(({ lower, upper }) => [lower, upper]), ...rows.map(({ bar = 0 }) => bar)];
  const axis = axisFor(ends, measure);
  const drawn = rows.map((row) => {
    const height = row.second ? 50 : 32;
    const marks = [
      grid(axis, height),
      row.bar === undefined ? '' : upright(axis, row.bar, height, 'bar'),
      whisker(axis, row, 16, 'interval'),
      `<circle class="estimate" cx="${axis.x(row.estimate)}" cy="16" r="6"/>`,
      row.second ? whisker(axis, row.second, 36, 'second') : '',
    ];
    return `<p class="label">${inline(row.label)}</p><svg height="${height}" aria-hidden="true">${marks.join('')}</svg>`;
  });
  return drawn.join('') + ruler(axis, measure);
}

export function histogramPlot({ histogram: { from, to, counts }, interval, ...measure }: ChartOf<'histogram'>): string {
  const axis = axisFor([from, to, interval.lower, interval.upper], measure);
  const tallest = Math.max(...counts);
  const left = Number.parseFloat(axis.x(from));
  const width = Math.max(0.5, (Number.parseFloat(axis.x(to)) - left) / counts.length);
  const bars = counts.map((count, bin) => {
    const height = (100 * count) / tallest;
    return `<rect class="bin" x="${(left + bin * width).toFixed(2)}%" width="${(0.85 * width).toFixed(2)}%" y="${(105 - height).toFixed(1)}" height="${height.toFixed(1)}"/>`;
  });
  const marks = grid(axis, 128) + bars.join('') + whisker(axis, interval, 118, 'interval');
  return `<svg height="128" role="img" aria-label="Histogram of resampled changes">${marks}</svg>${ruler(axis, measure)}`;
}

function whisker({ x }: Axis, { lower, upper }: Interval, y: number, style: string): string {
  const caps = [lower, upper].map(
    (end) => `<line class="cap" x1="${x(end)}" x2="${x(end)}" y1="${y - 6}" y2="${y + 6}"/>`,
  );
  return `<g class="${style}"><line x1="${x(lower)}" x2="${x(upper)}" y1="${y}" y2="${y}"/>${caps.join('')}</g>`;
}
