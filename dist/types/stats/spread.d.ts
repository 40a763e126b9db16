export interface Spread {
    mean: number;
    sd: number;
}
/** The mean and the sample standard deviation (n − 1) of two or more values. */
export declare function spreadOf(values: readonly number[]): Spread;
