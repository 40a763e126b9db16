/** Where a suite with `looks` stopped. It is part of the result, which is a stored format. */
export interface LookResult {
  /** Counted from 1. The last look is the full sample. */
  number: number;
  of: number;
  share: number;
  /** `passed` and `futile` stop early. After `unfinished`, the evaluation must go on. */
  decision: 'passed' | 'futile' | 'unfinished' | 'complete';
  /** The level that this look was judged at, and the one that all looks keep together. */
  confidence: number;
  overallConfidence: number;
  /** The baseline's rows that this look asks for, and all of them. A row is one model call. */
  calls: number;
  allCalls: number;
}
