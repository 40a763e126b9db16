export interface Histogram {
    from: number;
    to: number;
    counts: number[];
}
/** Counts in `bins` equal bins that span the values. */
export declare function histogram(values: Float64Array, bins: number): Histogram;
