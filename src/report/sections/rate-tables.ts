// Tables that a check's report shares with `rate`, `precision` and `rank`.
import type { Rate } from '../../measure/suite-result.js';
import { quote } from '../../model/quote.js';
import type { PrecisionRow } from '../../stats/precision.js';
import { spreadOf } from '../../stats/spread.js';
import { type Block, paragraphs, table } from '../document.js';
import { chosen, count } from '../wording/numbers.js';
import { RATES, type Scale } from '../wording/scale.js';

export type TrialRate = Rate & { name: string; prompts: number };

/** A row for each trial, and a column for each arm under its title. */
export function trialTable(byTitle: Record<string, TrialRate[]>, scale: Scale): Block {
  const arms = Object.values(byTitle);
  const rows = arms[0].map(({ name, prompts }, trial) => [
    quote(name),
    ...arms.map((arm) => scale.withInterval(arm[trial].successes, prompts, arm[trial])),
  ]);
  const spreads = arms
    .map((arm) => spreadOf(arm.map(({ rate }) => rate)))
    .map(({ mean, sd }) => `mean ${scale.level(mean)}, SD ${scale.difference(sd)}`);
  return table(['Trial', ...Object.keys(byTitle)], [...rows, [`All ${rows.length}`, ...spreads]]);
}

export function precisionInWords({ precision, precisionInterval: interval }: PrecisionRow): string {
  if (precision === null) return `at least ${RATES.level(interval?.lower ?? 0)}`;
  return interval ? `${RATES.level(precision)} (${RATES.range(interval)})` : RATES.level(precision);
}

export function precisionBlocks(rows: readonly PrecisionRow[]): Block[] {
  const whole = (alerts: number): string => count(alerts < 10 ? alerts : Math.round(alerts));
  const alerts = ({ alertsPer10k, alertsInterval: interval }: PrecisionRow): string =>
    interval ? `${whole(alertsPer10k)} (${whole(interval.lower)} to ${whole(interval.upper)})` : whole(alertsPer10k);
  return [
    table(
      ['Attacks in traffic', 'Alerts that are real (precision)', 'Alerts per 10,000'],
      rows.map((row) => [`${chosen(row.prevalence)}%`, precisionInWords(row), alerts(row)]),
    ),
    ...paragraphs([
      rows[0].precision === null &&
        'No false alarm was seen, but a sample cannot show that there are none, so precision has only a lower bound.',
    ]),
  ];
}
