import type { Experiment } from '../data/experiment.js';
import { shownName } from '../data/shown-name.js';
import type { SuiteResult } from '../measure/suite-result.js';
import type { EvidenceFault, EvidenceReason } from '../model/reasons.js';
import { checkOf } from '../rules/check.js';

/** What is known of where a suite's outcomes came from, and the checks that this fails. */
export type Vetting = Pick<SuiteResult, 'checks' | 'models' | 'fingerprints'>;

const MOST_LISTED = 20;

function listed(names: Iterable<string>, field: string): string[] {
  return [...names]
    .filter(Boolean)
    .sort()
    .slice(0, MOST_LISTED)
    .map((name) => shownName(name, field));
}

/** `expected` is the fingerprint that the defended rows were checked against, and `faults` what was found wrong. */
export function vettingOf(
  { arms }: Experiment,
  expected: string | null = null,
  faults: readonly EvidenceFault[] = [],
): Vetting {
  const defended = arms[arms.length - 1].columns.facts;
  const reasons: EvidenceReason[] = faults.map(({ reason }) => reason);
  if (arms.some(({ columns }) => columns.facts.models.size > 1)) reasons.push('model-changed');
  return {
    checks: reasons.map((reason) => checkOf('evidence', [reason])),
    models: {
      baseline: listed(arms.length > 1 ? arms[0].columns.facts.models : [], 'model'),
      defended: listed(defended.models, 'model'),
    },
    fingerprints: { expected, found: listed(defended.fingerprints, 'id') },
  };
}
