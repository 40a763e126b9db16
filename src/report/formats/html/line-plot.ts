import type { ChartOf } from '../../chart.js';
import { scaleOf } from '../../wording/scale.js';
import { escapeMarkup } from '../escape.js';
import { at, axisFor, line, text } from './svg.js';

const STEPS = { improved: { style: 'pass', sign: '▼' }, worse: { style: 'fail', sign: '▲' } };

export function linePlot({ points, scoreRange }: ChartOf<'line'>): string {
  const uppers = points.map(({ upper }) => upper);
  const { along, ticks } = axisFor(uppers, { scale: 'rate', scoreRange });
  const { level, range } = scaleOf({ scoreRange });
  const x = (step: number): number => 12 + (86 * (step + 0.5)) / points.length;
  const y = (rate: number): number => 190 - 180 * along(rate);
  const labels = points.map(({ label }) => escapeMarkup(label));
  const marks = [
    ...ticks.map(
      ({ value, label }) => line('grid', [12, y(value)], [98, y(value)]) + text(label, [11, y(value) + 4], 'end'),
    ),
    ...points.map(({ lower, upper }, i) => line('step', [x(i), y(lower)], [x(i), y(upper)])),
    ...points
      .slice(1)
      .map(({ isApart, estimate }, before) =>
        isApart
          ? line('break', [x(before + 0.5), 10], [x(before + 0.5), 190])
          : line('curve', [x(before), y(points[before].estimate)], [x(before + 1), y(estimate)]),
      ),
    ...points.map(
      (point, i) =>
        `<circle class="estimate" ${at([x(i), y(point.estimate)], 'cx', 'cy')} r="${points.length > 40 ? 2.5 : 5}"><title>${labels[i]}: ${level(point.estimate)} (${range(point)})</title></circle>`,
    ),
    ...points.map(({ step, upper }, i) =>
      step ? text(STEPS[step].sign, [x(i), y(upper) - 3], 'middle', STEPS[step].style) : '',
    ),
    text(labels[0], [12, 210], 'start'),
    points.length > 1 ? text(labels[points.length - 1], [98, 210], 'end') : '',
  ];
  return `<svg height="216" role="img" aria-label="The rate over time">${marks.join('')}</svg>`;
}
