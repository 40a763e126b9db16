// Charts are SVG with x in percent, so that they stretch to any width while their text keeps its size.
import { pairs, ticks } from 'd3-array';
import { endsOf } from '../../../settings/values.js';
import type { Measure } from '../../chart.js';

export interface Axis {
  /** How far along the axis a value is, from 0 to 1. */
  along(value: number): number;
  x(value: number): string;
  ticks: { value: number; label: string }[];
}

const TICKS = 5;

/** A linear axis that holds the values and zero, with ticks that are round in the reader's units. */
export function axisFor(values: readonly number[], { scale, scoreRange }: Measure): Axis {
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const margin = (most - least || 0.1) * 0.08;
  const [from, to] = scale === 'rate' ? [0, Math.min(1, most + margin)] : [least - margin, most + margin];
  const along = (value: number): number => (value - from) / (to - from);
  const [bottom, top] = scoreRange === undefined ? [0, 100] : endsOf(scoreRange);
  const [origin, width] = [scale === 'rate' ? bottom : 0, top - bottom];
  const unit = scale === 'rate' && scoreRange === undefined ? '%' : '';
  return {
    along,
    x: (value) => `${(4 + 92 * (scale === 'rate' ? 1 - along(value) : along(value))).toFixed(2)}%`,
    ticks: ticks(origin + width * from, origin + width * to, TICKS).map((tick) => ({
      value: (tick - origin) / width,
      label: `${tick}${unit}`.replace('-', '−'),
    })),
  };
}

export function upright({ x }: Axis, value: number, height: number, style: string): string {
  return `<line class="${style}" x1="${x(value)}" x2="${x(value)}" y1="0" y2="${height}"/>`;
}

/** A grid line across a chart, with its label to the left. `x` says where they lie, in percent. */
export function level(label: string, y: string, x: Record<'label' | 'from' | 'to', number>): string {
  const line = `<line class="grid" x1="${x.from}%" x2="${x.to}%" y1="${y}" y2="${y}"/>`;
  return `${line}<text x="${x.label}%" y="${y}" dy="4" text-anchor="end">${label}</text>`;
}

/** A line through some points. A polyline cannot take percentages. */
export function curve(style: string, points: readonly { x: string; y: string }[]): string {
  return pairs(points, (a, b) => `<line class="${style}" x1="${a.x}" y1="${a.y}" x2="${b.x}" y2="${b.y}"/>`).join('');
}

/** Grid lines down to `height`, with zero marked. */
export function grid(axis: Axis, height: number): string {
  return axis.ticks.map(({ value }) => upright(axis, value, height, value === 0 ? 'zero' : 'grid')).join('');
}

/** The labels under a chart. */
export function ruler(axis: Axis, { scale, scoreRange }: Measure): string {
  const captions =
    scale === 'rate'
      ? ['◄ worse', scoreRange ? 'mean score' : 'rate', 'better ►']
      : ['◄ worse', scoreRange ? 'drop in mean score' : 'drop in points', 'better ►'];
  const labels = axis.ticks.map(
    ({ value, label }) => `<text x="${axis.x(value)}" y="14" text-anchor="middle">${label}</text>`,
  );
  const ends = ['start', 'middle', 'end'].map(
    (anchor, i) => `<text x="${50 * i}%" y="34" text-anchor="${anchor}">${captions[i]}</text>`,
  );
  return `<svg height="40" aria-hidden="true">${[...labels, ...ends].join('')}</svg>`;
}
