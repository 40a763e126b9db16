// A change may not leave committed outcomes worse than its defence is. They are the next change's baseline, and that
// change would seem to win back what was given away.
import type { EvidenceFault } from '../model/reasons.js';
import { differingPart } from '../model/version.js';
import { RULES } from '../rules/table.js';
import { against, HARM_ONLY, recheck } from './against.js';
import type { Evidence, Run, SuiteRuns } from './evidence.js';
import { countLastArm } from './new-prompts.js';
import { joinArms, pairLoosely, repeats } from './pairing.js';
import type { CheckedSuite, OutcomeEdit, ScaledCounts } from './result.js';
import { modelsOf } from './runs.js';

export function outcomeEditsOf({ name, settings, edits }: SuiteRuns): OutcomeEdit[] {
  const { trials, scoreRange } = settings;
  const countsOf = (run?: Run): ScaledCounts | null =>
    run ? { ...countLastArm(joinArms([run], {}), trials), scoreRange } : null;
  return edits.map(({ path, before, after }) => ({
    suite: name,
    path,
    before: countsOf(before),
    after: countsOf(after),
  }));
}

/** For a change that leaves the defence and the evaluation alone: a failed verdict if it makes the suite's outcomes worse. */
export function weakenedSuite(evidence: Evidence, suite: SuiteRuns): CheckedSuite | undefined {
  const { proposal } = evidence;
  if (!proposal || proposal.touched?.evaluation.length || !RULES[suite.settings.require].needsBaseline)
    return undefined;
  // The first copy counts too, or several small edits could add up.
  for (const { path, before, first, after } of suite.edits)
    for (const copy of [before, first]) {
      if (!copy || !after || differingPart(copy.stamp, proposal.base)) continue;
      const fault: EvidenceFault = { reason: 'baseline-weakened', part: 'defence', files: [path], fix: 'restore' };
      const verdict = harmBetween(evidence, suite, [copy, after], fault);
      // No gain is claimed, so the rest of the rule does not bear on it.
      if (verdict)
        return recheck(
          verdict,
          verdict.checks.filter(({ name }) => name === 'evidence'),
        );
    }
  return undefined;
}

/**
 * For a change to the defence that commits the file that `baseline` names, but not its own outcomes. After the merge,
 * history will show that file as the new defence's outcomes, so it must be no worse than they are.
 */
export function weakBaselineFault(evidence: Evidence, suite: SuiteRuns, head: Run): EvidenceFault | undefined {
  const { proposal, plan } = evidence;
  const { supplied, named } = suite;
  if (!proposal || plan.records || supplied?.source.kind !== 'change' || head.source.kind === 'change')
    return undefined;
  // Allow a file that the next check will reject as stale.
  const isOld = proposal.base.defence !== proposal.head.defence && named.some((copy) => repeats(supplied, copy));
  if (isOld || differingPart(supplied.stamp, proposal.head)) return undefined;
  const files = [supplied.input.path];
  const fault: EvidenceFault = { reason: 'baseline-weakened', part: 'defence', files, fix: 'separate' };
  return harmBetween(evidence, suite, [head, supplied], fault) && fault;
}

/** Set if the second of two runs is significantly worse than the first, with the same model. */
function harmBetween(
  evidence: Evidence,
  { name, settings }: SuiteRuns,
  runs: [Run, Run],
  fault: EvidenceFault,
): CheckedSuite | undefined {
  const [was, now] = runs.map(modelsOf);
  const pairing = was && now && was !== now ? undefined : pairLoosely(...runs, settings);
  const verdict =
    pairing && against(evidence, { name, settings: { ...settings, ...HARM_ONLY } }, pairing, [fault]).verdict;
  return verdict?.reasons.includes('worse') ? verdict : undefined;
}
