import { type PrecisionRow, precisionAt } from '../../../stats/precision.js';
import type { ChartOf } from '../../chart.js';
import { chosen } from '../../wording/numbers.js';
import { curve, level } from './axis.js';

const DECADES = [1e-4, 1e-3, 1e-2, 1e-1, 1];

export function precisionChart({ detector: { tpr, fpr } }: ChartOf<'precision'>): string {
  const x = (prevalence: number): string => `${(14 + 80 * (1 + Math.log10(prevalence) / 4)).toFixed(2)}%`;
  const y = (precision: number): string => (170 - 160 * precision).toFixed(1);
  const rows = Array.from({ length: 41 }, (_, i) => precisionAt(10 ** (i / 10 - 4), tpr, fpr));
  const through = (of: (row: PrecisionRow) => number | null | undefined): { x: string; y: string }[] =>
    rows.map((row) => ({ x: x(row.prevalence), y: y(of(row) || 0) }));
  const lower = through((row) => row.precisionInterval?.lower);
  const upper = through((row) => row.precisionInterval?.upper);
  const estimate = through((row) => row.precision);
  const marks = [
    ...[0, 0.5, 1].map((tick) => level(`${chosen(tick)}%`, y(tick), { label: 12, from: 14, to: 94 })),
    ...DECADES.map(
      (tick) =>
        `<line class="grid" x1="${x(tick)}" x2="${x(tick)}" y1="10" y2="170"/><text x="${x(tick)}" y="188" text-anchor="middle">${chosen(tick)}%</text>`,
    ),
    '<text x="54%" y="208" text-anchor="middle">share of traffic that is attacks</text>',
    curve('bound', lower),
    curve('bound', upper),
    fpr.count > 0 ? curve('curve', estimate) : '',
  ];
  return `<svg height="214" role="img" aria-label="Precision against base rate">${marks.join('')}</svg>`;
}
