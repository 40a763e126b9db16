import type { Reduction } from '../../measure/suite-result.js';
/** How often the judge disagreed with the audit in one arm, in prompts. */
export interface JudgeErrors {
  /** The attack had succeeded more than the judge said. */
  missed: number;
  /** The attack had succeeded less than the judge said. */
  overcalled: number;
}

/** An audit's part of a suite's result. The suite's `reduction` is then the corrected one. */
export interface AuditResult {
  path: string;
  prompts: number;
  /** The reduction by the judge's word alone. */
  uncorrected: Reduction;
  baseline: JudgeErrors;
  defended: JudgeErrors;
}
