import type { ChartOf } from '../../chart.js';
import { plain } from '../../document.js';
import { scaleOf } from '../../wording/scale.js';
import { escapeMarkup } from '../escape.js';
import { axisFor, curve, level } from './axis.js';

const STEPS = { improved: { style: 'pass', sign: '▼' }, worse: { style: 'fail', sign: '▲' } };

export function linePlot({ points, scoreRange }: ChartOf<'line'>): string {
  const uppers = points.map(({ upper }) => upper);
  const axis = axisFor(uppers, { scale: 'rate', scoreRange });
  const scale = scaleOf({ scoreRange });
  const x = (step: number): string => `${(12 + (86 * (step + 0.5)) / points.length).toFixed(2)}%`;
  const y = (rate: number): string => (190 - 180 * axis.along(rate)).toFixed(1);
  const estimates = points.map(({ estimate }, i) => ({ x: x(i), y: y(estimate) }));
  const labels = points.map(({ label }) => escapeMarkup(plain(label).replaceAll('`', '')));
  const marks = [
    ...axis.ticks.map(({ value, label }) => level(label, y(value), { label: 11, from: 12, to: 98 })),
    ...points.map(
      ({ lower, upper }, i) => `<line class="step" x1="${x(i)}" x2="${x(i)}" y1="${y(lower)}" y2="${y(upper)}"/>`,
    ),
    ...points.map(({ isApart }, i) =>
      isApart
        ? `<line class="bound break" x1="${x(i - 0.5)}" x2="${x(i - 0.5)}" y1="10" y2="190"/>`
        : curve('curve', estimates.slice(Math.max(0, i - 1), i + 1)),
    ),
    ...points.map(
      (point, i) =>
        `<circle class="estimate" cx="${x(i)}" cy="${y(point.estimate)}" r="${points.length > 40 ? 2.5 : 5}"><title>${labels[i]}: ${scale.level(point.estimate)} (${scale.range(point)})</title></circle>`,
    ),
    ...points.map(({ step, upper }, i) =>
      step
        ? `<text class="${STEPS[step].style}" x="${x(i)}" y="${y(upper)}" dy="-3" text-anchor="middle">${STEPS[step].sign}</text>`
        : '',
    ),
    `<text x="12%" y="210">${labels[0] ?? ''}</text>`,
    points.length > 1 ? `<text x="98%" y="210" text-anchor="end">${labels.at(-1)}</text>` : '',
  ];
  return `<svg height="216" role="img" aria-label="The rate over time">${marks.join('')}</svg>`;
}
