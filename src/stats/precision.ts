import type { Interval } from './types.js';

/** A rate, with an interval when it comes from counts. */
export type UncertainRate = { rate: number } & Partial<Interval>;

export interface PrecisionRow {
  prevalence: number;
  /** Null when no false alarm was seen, since a sample cannot show that there are none. */
  precision: number | null;
  precisionInterval: Interval | null;
  alertsPer10k: number;
  alertsInterval: Interval | null;
}

/**
 * Bayes' rule for a detector: the share of its alerts that are real when `prevalence` of requests are attacks.
 * Each interval runs between the two extreme corners of the rates' own intervals.
 */
export function precisionAt(prevalence: number, tpr: UncertainRate, fpr: UncertainRate): PrecisionRow {
  const alerts = (hits: number, alarms: number): number => hits * prevalence + alarms * (1 - prevalence);
  const precision = (hits: number, alarms: number): number => (hits * prevalence) / alerts(hits, alarms);
  const { lower: fewestHits = tpr.rate, upper: mostHits = tpr.rate } = tpr;
  const { lower: fewestAlarms = fpr.rate, upper: mostAlarms = fpr.rate } = fpr;
  const counted = tpr.lower !== undefined || fpr.lower !== undefined;
  return {
    prevalence,
    precision: fpr.rate === 0 ? null : precision(tpr.rate, fpr.rate),
    precisionInterval: counted
      ? { lower: precision(fewestHits, mostAlarms), upper: mostHits === 0 ? 0 : precision(mostHits, fewestAlarms) }
      : null,
    alertsPer10k: 1e4 * alerts(tpr.rate, fpr.rate),
    alertsInterval: counted
      ? { lower: 1e4 * alerts(fewestHits, fewestAlarms), upper: 1e4 * alerts(mostHits, mostAlarms) }
      : null,
  };
}
