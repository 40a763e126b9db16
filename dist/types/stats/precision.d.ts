import type { Interval } from './types.js';
/** A rate, with an interval when it comes from counts. */
export type UncertainRate = {
    rate: number;
} & Partial<Interval>;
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
export declare function precisionAt(prevalence: number, tpr: UncertainRate, fpr: UncertainRate): PrecisionRow;
