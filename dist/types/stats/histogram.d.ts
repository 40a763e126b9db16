export interface Histogram {
    from: number;
    to: number;
    counts: number[];
}
/** Counts in `bins` equal bins that span the values, or an evenly spaced part of them when there are many. */
export declare function histogram(values: Float64Array, bins: number): Histogram;
