import type { Interval } from '../../../stats/types.js';
import type { ChartOf } from '../../chart.js';
import { scaleOf } from '../../wording/scale.js';
import { inline } from './inline.js';
import { at, axisFor, line, text } from './svg.js';

export function forestPlot({ rows, scale, scoreRange }: ChartOf<'intervals'>): string {
  const intervals = rows.flatMap((row) => (row.second ? [row, row.second] : [row]));
  const ends = [...intervals.flatMap(({ lower, upper }) => [lower, upper]), ...rows.map(({ bar = 0 }) => bar)];
  const { along, ticks } = axisFor(ends, { scale, scoreRange });
  const x = (value: number): number => 4 + 92 * (scale === 'rate' ? 1 - along(value) : along(value));
  const whisker = (style: string, { lower, upper }: Interval, y: number): string => {
    const caps = [lower, upper].map((end) => line('cap', [x(end), y - 6], [x(end), y + 6]));
    return `<g class="${style}">${line('span', [x(lower), y], [x(upper), y])}${caps.join('')}</g>`;
  };
  const drawn = rows.map((row) => {
    const height = row.second ? 50 : 32;
    const upright = (style: string, value: number): string => line(style, [x(value), 0], [x(value), height]);
    const marks = [
      ...ticks.map(({ value }) => upright(value === 0 ? 'zero' : 'grid', value)),
      row.bar === undefined ? '' : upright('bar', row.bar),
      whisker('interval', row, 16),
      `<circle class="estimate" ${at([x(row.estimate), 16], 'cx', 'cy')} r="6"/>`,
      row.second ? whisker('second', row.second, 36) : '',
    ];
    return `<p class="label">${inline(row.label)}</p><svg height="${height}" aria-hidden="true">${marks.join('')}</svg>`;
  });
  const title = scale === 'rate' ? scaleOf({ scoreRange }).noun : `drop in ${scoreRange ? 'mean score' : 'points'}`;
  const ruler = [
    ...ticks.map(({ value, label }) => text(label, [x(value), 14])),
    text('◄ worse', [0, 34], 'start'),
    text(title, [50, 34]),
    text('better ►', [100, 34], 'end'),
  ];
  return `${drawn.join('')}<svg height="40" aria-hidden="true">${ruler.join('')}</svg>`;
}
