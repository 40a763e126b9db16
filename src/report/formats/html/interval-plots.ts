import type { Interval } from '../../../stats/types.js';
import type { ChartOf, Measure } from '../../chart.js';
import { scaleOf } from '../../wording/scale.js';
import { inline } from './inline.js';
import { at, axisFor, line, text } from './svg.js';

/** The marks of a plot that lies on its side, with better to the right. */
interface Marks {
  x(value: number): number;
  upright(style: string, value: number, height: number): string;
  grid(height: number): string;
  whisker(style: string, interval: Interval, y: number): string;
  ruler: string;
}

function marksFor(values: readonly number[], { scale, scoreRange }: Measure): Marks {
  const { along, ticks } = axisFor(values, { scale, scoreRange });
  const x = (value: number): number => 4 + 92 * (scale === 'rate' ? 1 - along(value) : along(value));
  const upright: Marks['upright'] = (style, value, height) => line(style, [x(value), 0], [x(value), height]);
  const title = scale === 'rate' ? scaleOf({ scoreRange }).noun : `drop in ${scoreRange ? 'mean score' : 'points'}`;
  const labels = [
    ...ticks.map(({ value, label }) => text(label, [x(value), 14])),
    text('◄ worse', [0, 34], 'start'),
    text(title, [50, 34]),
    text('better ►', [100, 34], 'end'),
  ];
  return {
    x,
    upright,
    grid: (height) => ticks.map(({ value }) => upright(value === 0 ? 'zero' : 'grid', value, height)).join(''),
    whisker(style, { lower, upper }, y) {
      const caps = [lower, upper].map((end) => line('cap', [x(end), y - 6], [x(end), y + 6]));
      return `<g class="${style}">${line('span', [x(lower), y], [x(upper), y])}${caps.join('')}</g>`;
    },
    ruler: `<svg height="40" aria-hidden="true">${labels.join('')}</svg>`,
  };
}

export function forestPlot({ rows, ...measure }: ChartOf<'intervals'>): string {
  const intervals = rows.flatMap((row) => (row.second ? [row, row.second] : [row]));
  const ends = [...intervals.flatMap(({ lower, upper }) => [lower, upper]), ...rows.map(({ bar = 0 }) => bar)];
  const { x, upright, grid, whisker, ruler } = marksFor(ends, measure);
  const drawn = rows.map((row) => {
    const height = row.second ? 50 : 32;
    const marks = [
      grid(height),
      row.bar === undefined ? '' : upright('bar', row.bar, height),
      whisker('interval', row, 16),
      `<circle class="estimate" ${at([x(row.estimate), 16], 'cx', 'cy')} r="6"/>`,
      row.second ? whisker('second', row.second, 36) : '',
    ];
    return `<p class="label">${inline(row.label)}</p><svg height="${height}" aria-hidden="true">${marks.join('')}</svg>`;
  });
  return drawn.join('') + ruler;
}

export function histogramPlot({ histogram: { from, to, counts }, interval, ...measure }: ChartOf<'histogram'>): string {
  const { x, grid, whisker, ruler } = marksFor([from, to, interval.lower, interval.upper], measure);
  const tallest = Math.max(...counts);
  const width = Math.max(0.5, (x(to) - x(from)) / counts.length);
  const bars = counts.map((count, bin) => {
    const height = (100 * count) / tallest;
    return `<rect class="bin" ${at([x(from) + bin * width, 105 - height])} width="${(0.85 * width).toFixed(2)}%" height="${height.toFixed(1)}"/>`;
  });
  const marks = grid(128) + bars.join('') + whisker('interval', interval, 118);
  return `<svg height="128" role="img" aria-label="Histogram of resampled changes">${marks}</svg>${ruler}`;
}
