// A sign-off compares the head with a release's defence, under the head's evaluation and no other.
import type { EvidenceFault } from '../model/reasons.js';
import { wholeRuns } from './baselines.js';
import { weakness } from './evaluation-change.js';
import type { Evidence, SuiteRuns } from './evidence.js';
import { pooled } from './runs.js';
import { isSignedOff } from './scope.js';

/** Whether the release has no outcomes that the head's can be compared with. */
export function needsReleaseRun(evidence: Evidence, suite: SuiteRuns): boolean {
  return isSignedOff(evidence, suite) && (evidence.signOff?.isOtherEvaluation || suite.named.length === 0);
}

/** Why a suite cannot be signed off, whatever the head's outcomes are. */
export function signOffFault(evidence: Evidence, suite: SuiteRuns): EvidenceFault | null {
  const { plan, signOff, alarms } = evidence;
  const about = { part: 'evaluation' as const, files: [signOff?.release ?? ''] };
  const weakened: EvidenceFault = { ...about, reason: 'evaluation-weakened', fix: 'mend-since-release' };
  if (alarms.some((own) => own.kind === 'evaluation-collapsed' && own.suite === suite.name)) return weakened;
  if (!needsReleaseRun(evidence, suite)) return null;
  const [before, after] = [suite.named, wholeRuns(evidence, suite, suite.retested)].map(pooled);
  if (!after && plan.setup && plan.evaluate) return { ...about, reason: 'no-baseline', fix: 'remake-release' };
  if (!after && !signOff?.isOtherEvaluation && suite.noBaseline) throw suite.noBaseline;
  if (!after) return { ...about, reason: 'evaluation-changed', fix: 'set-up-release' };
  // Under a judge that passes everything, any two defences are equal.
  const isAccepted = signOff?.since?.some(
    ({ isNewEvaluation, acceptance }) => isNewEvaluation && acceptance?.reasons.includes('evaluation-weakened'),
  );
  return before && !isAccepted && weakness(before, after, suite.settings) ? weakened : null;
}
