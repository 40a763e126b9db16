/** What an inconclusive sample could have found, and the size of a fresh one. It is part of the stored result. */
export interface SampleAdvice {
  /** The true reduction that a sample of this size passes with 80% of the time. */
  detectable: number;
  /** The true reduction that the sizes below would detect. */
  target: number;
  /** Where `target` came from: this sample's estimate, half of `detectable`, or no change at all under a margin. */
  targetFrom: 'estimate' | 'half-detectable' | 'no-change';
  templates: number;
  prompts: number;
  /** The templates that each grouping needs. */
  byGrouping: number[];
  /** Under a margin, the trials of each prompt or the wider margin with which this suite would do. */
  repeats: number | null;
  margin: number | null;
}
