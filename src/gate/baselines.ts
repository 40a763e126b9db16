// Which runs the head is compared with. Two runs are compared only if their versions differ in the defence alone.
import { ifReadable } from '../model/input-error.js';
import type { EvidenceFault } from '../model/reasons.js';
import { differingPart } from '../model/version.js';
import { RULES } from '../rules/table.js';
import type { Evidence, Proposal, Run, SuiteRuns } from './evidence.js';
import { isFingerprinted, type Pairing, pair, pairLoosely, pooled, repeats } from './pairing.js';
import { evaluationFault } from './scope.js';

export interface Baselines {
  /** The rule must hold in each. With a fault, the one pairing only supplies the report's figures. */
  pairings: Pairing[];
  fault: EvidenceFault | null;
}

export function baselinesFor(evidence: Evidence, suite: SuiteRuns, head: Run): Baselines {
  const { proposal, plan } = evidence;
  const { settings } = suite;
  const evaluation = evaluationFault(evidence);
  const alone = (fault: EvidenceFault | null): Baselines => ({ pairings: [pair(null, head, settings)], fault });
  if (!RULES[settings.require].needsBaseline) return alone(evaluation);

  const [own, named] = [pooled(suite.own), pooled(suite.named)];
  const supplied = isSuppliedJudged(evidence, suite, head) ? suite.supplied : undefined;
  // The base commit's copy of a baseline that has been rewritten is from before the base's own outcomes.
  const ofBase = (supplied ? [own ?? named] : [own, named]).filter((run) => run !== undefined);
  const candidates = supplied ? [...ofBase, supplied] : ofBase;
  const faultOf = (run: Run): EvidenceFault | null => {
    if (!proposal) return null;
    if (run !== supplied) return evaluation ?? staleness(evidence, proposal, run);
    const isDoubted = run.source.kind === 'change' && !isFingerprinted(run);
    return (
      (isDoubted ? (evaluation ?? doubtOn(evidence, proposal, ofBase[0])) : null) ?? staleness(evidence, proposal, run)
    );
  };

  if (proposal && supplied?.source.kind === 'change' && !faultOf(supplied)) {
    // Where any file may be the defence, a file from before a README changed is still the best check on the change's own.
    const isBound = (run: Run): boolean =>
      !faultOf(run) ||
      (!proposal.isDefenceNamed && !differingPart({ evaluation: run.stamp.evaluation }, proposal.head));
    const bounds = ofBase.filter(isBound).flatMap((run) => pairLoosely(run, head, settings) ?? []);
    return { pairings: [pair(supplied, head, settings), ...bounds], fault: null };
  }
  const usable = candidates.filter((run) => !faultOf(run));
  if (usable.length > 0) return { pairings: usable.map((run) => pair(run, head, settings)), fault: null };
  // With `records`, the advice is to wait for the record, and not to refresh an old committed file.
  if (candidates.length === 0 || (plan.records && !evaluation)) return alone(evaluation ?? noRecord(evidence));
  // A stale baseline may not pair with the head. Its staleness is then reported, and not the pairing's error.
  const pairing = ifReadable(() => pair(candidates[0], head, settings)) ?? pair(null, head, settings);
  return { pairings: [pairing], fault: faultOf(candidates[0]) };
}

/**
 * A baseline that the change rewrites stands for the base if the change commits its own outcomes beside it. Otherwise,
 * or if it holds the head's outcomes, it is meant for the next change.
 */
export function isSuppliedJudged({ proposal }: Evidence, { supplied, named }: SuiteRuns, head: Run): boolean {
  if (!supplied || named.length === 0) return supplied !== undefined;
  const isOfHead =
    supplied.stamp.defence === proposal?.head.defence && proposal?.head.defence !== proposal?.base.defence;
  return head.source.kind === 'change' && !isOfHead && !repeats(supplied, head);
}

/** Why a baseline with no fingerprint, which the change commits, cannot stand for the base. */
function doubtOn(evidence: Evidence, proposal: Proposal, ofBase: Run | undefined): EvidenceFault | null {
  const stale = ofBase && proposal.isDefenceNamed ? staleness(evidence, proposal, ofBase) : null;
  if (stale?.part === 'defence') return stale;
  return evidence.plan.records && !evidence.planSource?.firstAdoption ? noRecord(evidence) : null;
}

/** A baseline must be of the base's defence, under the evaluation that the head met. A release stands for itself. */
function staleness({ plan }: Evidence, { base, head }: Proposal, { stamp, source, input }: Run): EvidenceFault | null {
  const part = source.release ? undefined : differingPart(stamp, { ...base, evaluation: head.evaluation });
  if (!part) return null;
  const fix = !source.commit ? 'rerun' : part === 'defence' && !plan.defencePaths ? 'name-defence' : 'refresh';
  return { reason: 'stale-baseline', part, files: [input.path], fix };
}

function noRecord({ planSource }: Evidence): EvidenceFault {
  return { reason: 'no-baseline', part: 'defence', files: [], fix: planSource?.firstAdoption ? 'adopt' : 'record' };
}
