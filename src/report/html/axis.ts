// Charts are SVG with x in percent, so that they stretch to any width while their text keeps its size.
import { chosen } from '../numbers.js';

export interface Axis {
  x(value: number): string;
  ticks: number[];
}

/** A linear axis that holds the values and zero, with round ticks. */
export function axisFor(values: readonly number[]): Axis {
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const margin = (most - least || 0.1) * 0.08;
  const [from, to] = [least - margin, most + margin];
  const power = 10 ** Math.floor(Math.log10((to - from) / 6));
  const step = ([1, 2, 5, 10].find((factor) => (to - from) / (factor * power) <= 6) ?? 10) * power;
  const ticks: number[] = [];
  for (let i = Math.ceil(from / step); i * step <= to; i++) ticks.push(i * step + 0);
  return { x: (value) => `${(3 + (94 * (value - from)) / (to - from)).toFixed(2)}%`, ticks };
}

/** Grid lines down to `height`, with zero marked. */
export function grid({ x, ticks }: Axis, height: number): string {
  return ticks
    .map(
      (tick) => `<line class="${tick === 0 ? 'zero' : 'grid'}" x1="${x(tick)}" x2="${x(tick)}" y1="0" y2="${height}"/>`,
    )
    .join('');
}

/** The labels under a chart of reductions. */
export function reductionScale({ x, ticks }: Axis): string {
  const labels = ticks.map(
    (tick) => `<text x="${x(tick)}" y="14" text-anchor="middle">${chosen(tick).replace('-', '−')}</text>`,
  );
  const ends =
    '<text x="0" y="34">◄ worse</text><text x="50%" y="34" text-anchor="middle">drop in points</text><text x="100%" y="34" text-anchor="end">better ►</text>';
  return `<svg height="40" aria-hidden="true">${labels.join('')}${ends}</svg>`;
}
