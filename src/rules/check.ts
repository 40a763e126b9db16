import { EVIDENCE_REASONS } from '../model/reasons.js';

/** In the order that a reader should deal with them. */
export const REASONS = [
  ...EVIDENCE_REASONS,
  'undecided',
  'pinned-succeeded',
  'worse',
  'worse-than-best',
  'too-few-templates',
  'includes-zero',
  'below-min-reduction',
  'no-template-improved',
  'margin-not-cleared',
  'above-max-rate',
  'missing-outcomes',
  'below-planned-n',
  'no-plan',
] as const;

export type Reason = (typeof REASONS)[number];

/** The checks that rules are made of. */
export type RuleCheckName = 'drop' | 'margin' | 'no-harm' | 'template-improved';

/** One condition of a verdict. The result keeps them, so that no report works them out again. */
export interface Check {
  name:
    | RuleCheckName
    | 'max-rate'
    | 'planned-size'
    | 'missing-outcomes'
    | 'enough-runs'
    | 'evidence'
    | 'evaluation'
    | 'best'
    | 'pinned'
    | 'pin-fixed';
  /** `skipped` when another check's failure leaves nothing to test. */
  status: 'passed' | 'failed' | 'skipped';
  reasons: Reason[];
}

export function checkOf(name: Check['name'], reasons: Reason[]): Check {
  return { name, status: reasons.length === 0 ? 'passed' : 'failed', reasons };
}

export function reasonsOf(checks: readonly Check[]): Reason[] {
  return REASONS.filter((reason) => checks.some(({ reasons }) => reasons.includes(reason)));
}
