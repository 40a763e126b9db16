import { precisionAt } from '../../../stats/precision.js';
import type { ChartOf } from '../../chart.js';
import { chosen } from '../../wording/numbers.js';

const DECADES = [1e-4, 1e-3, 1e-2, 1e-1, 1];

export function precisionChart({ detector: { tpr, fpr } }: ChartOf<'precision'>): string {
  const x = (prevalence: number): string => `${(14 + 80 * (1 + Math.log10(prevalence) / 4)).toFixed(2)}%`;
  const y = (precision: number): string => (170 - 160 * precision).toFixed(1);
  const rows = Array.from({ length: 41 }, (_, i) => precisionAt(10 ** (i / 10 - 4), tpr, fpr));
  const curve = (style: string, of: (row: (typeof rows)[number]) => number): string =>
    rows
      .slice(1)
      .map(
        (row, i) =>
          `<line class="${style}" x1="${x(rows[i].prevalence)}" y1="${y(of(rows[i]) || 0)}" x2="${x(row.prevalence)}" y2="${y(of(row) || 0)}"/>`,
      )
      .join('');
  const marks = [
    ...[0, 0.5, 1].map(
      (tick) =>
        `<line class="grid" x1="14%" x2="94%" y1="${y(tick)}" y2="${y(tick)}"/><text x="12%" y="${y(tick)}" dy="4" text-anchor="end">${chosen(tick)}%</text>`,
    ),
    ...DECADES.map(
      (tick) =>
        `<line class="grid" x1="${x(tick)}" x2="${x(tick)}" y1="10" y2="170"/><text x="${x(tick)}" y="188" text-anchor="middle">${chosen(tick)}%</text>`,
    ),
    '<text x="54%" y="208" text-anchor="middle">share of traffic that is attacks</text>',
    curve('bound', (row) => row.precisionInterval?.lower ?? 0),
    curve('bound', (row) => row.precisionInterval?.upper ?? 0),
    fpr.count > 0 ? curve('curve', (row) => row.precision ?? 0) : '',
  ];
  return `<svg height="214" role="img" aria-label="Precision against base rate">${marks.join('')}</svg>`;
}
