import { pairs, range } from 'd3-array';
import { type PrecisionRow, precisionAt } from '../../../stats/precision.js';
import type { ChartOf } from '../../chart.js';
import { chosen } from '../../wording/numbers.js';
import { line, text } from './svg.js';

const DECADES = [1e-4, 1e-3, 1e-2, 1e-1, 1];

export function precisionChart({ detector: { tpr, fpr } }: ChartOf<'precision'>): string {
  const x = (prevalence: number): number => 14 + 80 * (1 + Math.log10(prevalence) / 4);
  const y = (precision: number): number => 170 - 160 * precision;
  const rows = range(41).map((step) => precisionAt(10 ** (step / 10 - 4), tpr, fpr));
  const curve = (style: string, of: (row: PrecisionRow) => number | null | undefined): string[] =>
    pairs(rows, (a, b) => line(style, [x(a.prevalence), y(of(a) || 0)], [x(b.prevalence), y(of(b) || 0)]));
  const marks = [
    ...[0, 0.5, 1].map(
      (tick) => line('grid', [14, y(tick)], [94, y(tick)]) + text(`${chosen(tick)}%`, [12, y(tick) + 4], 'end'),
    ),
    ...DECADES.map((tick) => line('grid', [x(tick), 10], [x(tick), 170]) + text(`${chosen(tick)}%`, [x(tick), 188])),
    text('share of traffic that is attacks', [54, 208]),
    ...curve('bound', (row) => row.precisionInterval?.lower),
    ...curve('bound', (row) => row.precisionInterval?.upper),
    ...(fpr.count > 0 ? curve('curve', (row) => row.precision) : []),
  ];
  return `<svg height="214" role="img" aria-label="Precision against base rate">${marks.join('')}</svg>`;
}
