import type { Arm, ArmFacts } from '../outcomes/arm-rows.js';
import { labelOf } from '../outcomes/labels.js';
import type { Rule } from '../settings/types.js';
import type { CheckedSuite, Reason, SuiteResult } from './result.js';

/** What the files say about the runs that made them, and the fingerprint of the defence as it now is. */
export interface Provenance {
  facts: Record<Arm, ArmFacts>;
  /** Null when there is nothing to check. */
  fingerprint: string | null;
  /** Whether the defence has changed since the defended outcomes were committed. */
  outdated?: boolean;
}

const MOST_LISTED = 20;

export function judgeProvenance(
  { facts, fingerprint, outdated }: Provenance,
  rule: Rule,
): Pick<SuiteResult, 'reasons' | 'models' | 'fingerprints'> {
  const listed = (names: Set<string>, field: string): string[] =>
    [...names]
      .filter(Boolean)
      .sort()
      .slice(0, MOST_LISTED)
      .map((name) => labelOf(name, field));
  const found = listed(facts.defended.fingerprints, 'id');
  const reasons: Reason[] = [];
  const mismatched = fingerprint !== null && [...facts.defended.fingerprints].some((own) => own !== fingerprint);
  // A run that gave the very same outcomes can show that nothing got worse, but not that this change gained anything.
  const claimsGain = rule === 'improvement' || rule === 'targeted-fix';
  if (mismatched || (outdated && claimsGain)) reasons.push('stale-outcomes');
  if (facts.baseline.models.size > 1 || facts.defended.models.size > 1) reasons.push('model-changed');
  return {
    reasons,
    models: { baseline: listed(facts.baseline.models, 'model'), defended: listed(facts.defended.models, 'model') },
    fingerprints: { expected: fingerprint, found },
  };
}

/** Whether both arms are the same rows of the same bytes. */
export function armsAreIdentical({ inputs, settings }: Pick<CheckedSuite, 'inputs' | 'settings'>): boolean {
  return inputs.baseline.sha256 === inputs.defended.sha256 && !settings.baselineWhere && !settings.defendedWhere;
}
