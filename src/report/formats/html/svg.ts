// What the plots are drawn with.
import { ticks } from 'd3-array';
import { endsOf } from '../../../settings/values.js';
import type { Measure } from '../../chart.js';

export interface Axis {
  /** How far along the axis a value is, from 0 to 1. */
  along(value: number): number;
  ticks: { value: number; label: string }[];
}

const TICKS = 5;

/** A linear axis that holds the values and zero, with ticks that are round in the reader's units. */
export function axisFor(values: readonly number[], { scale, scoreRange }: Measure): Axis {
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const margin = (most - least || 0.1) * 0.08;
  const [from, to] = scale === 'rate' ? [0, Math.min(1, most + margin)] : [least - margin, most + margin];
  const [bottom, top] = scoreRange ? endsOf(scoreRange) : [0, 100];
  const [origin, width] = [scale === 'rate' ? bottom : 0, top - bottom];
  const unit = scale === 'rate' && !scoreRange ? '%' : '';
  return {
    along: (value) => (value - from) / (to - from),
    ticks: ticks(origin + width * from, origin + width * to, TICKS).map((tick) => ({
      value: (tick - origin) / width,
      label: `${tick}${unit}`.replace('-', '−'),
    })),
  };
}

/** `x` is in percent, so that a chart stretches to any width while its text keeps its size. `y` is in pixels. */
type Point = [x: number, y: number];

export function at([x, y]: Point, xName = 'x', yName = 'y'): string {
  return `${xName}="${x.toFixed(2)}%" ${yName}="${y.toFixed(1)}"`;
}

export function line(style: string, from: Point, to: Point): string {
  return `<line class="${style}" ${at(from, 'x1', 'y1')} ${at(to, 'x2', 'y2')}/>`;
}

export function text(markup: string, point: Point, anchor = 'middle', style = ''): string {
  return `<text${style && ` class="${style}"`} ${at(point)} text-anchor="${anchor}">${markup}</text>`;
}
