// Which runs the head is compared with. Two runs are compared only if their versions differ in one part.
import { ifReadable } from '../model/input-error.js';
import type { EvidenceFault } from '../model/reasons.js';
import { differingPart, type Version } from '../model/version.js';
import { RULES } from '../rules/table.js';
import type { Evidence, Proposal, Run, SuiteRuns } from './evidence.js';
import { isFingerprinted, type Pairing, pair, pairLoosely, repeats } from './pairing.js';
import { baselineOf, pooled, scoredPrompts, shareDone } from './runs.js';
import { evaluationFault, isSignedOff } from './scope.js';

interface Choice {
  /** The rule must hold against each. With a fault, the one run only supplies the report's figures. */
  baselines: Run[];
  /** And against these, as far as they are of the same prompts. */
  bounds: Run[];
  fault: EvidenceFault | null;
}

export function baselinesFor(
  evidence: Evidence,
  suite: SuiteRuns,
  head: Run,
): { pairings: Pairing[]; fault: EvidenceFault | null } {
  const { settings } = suite;
  const { baselines, bounds, fault } = chooseBaselines(evidence, suite, head);
  // A stale baseline may not pair with the head. Its staleness is then reported, and not the pairing's error.
  const pairings = [
    ...baselines.map((run) => (fault ? ifReadable(() => pair(run, head, settings)) : pair(run, head, settings))),
    ...bounds.map((run) => pairLoosely(run, head, settings)),
  ].filter((pairing) => pairing !== undefined);
  return { pairings: pairings.length > 0 ? pairings : [pair(null, head, settings)], fault };
}

/** The runs of the base's defence under the evaluation that the head meets. */
export function chooseBaselines(evidence: Evidence, suite: SuiteRuns, head?: Run): Choice {
  const { proposal, plan } = evidence;
  const { settings } = suite;
  const evaluation = evaluationFault(evidence);
  const choice = (baselines: Run[], fault: EvidenceFault | null = null): Choice => ({ baselines, bounds: [], fault });
  const isRetested = evaluation || isSignedOff(evidence, suite);
  const remade = baselineOf(wholeRuns(evidence, suite, isRetested ? suite.retested : suite.remade), settings);
  if (!RULES[settings.require].needsBaseline) return choice([], remade ? null : evaluation);
  if (remade) return choice([remade]);

  const [own, named] = [baselineOf(suite.own, settings), baselineOf(suite.named, settings)];
  const supplied = isSuppliedJudged(evidence, suite, head) ? suite.supplied : undefined;
  // The base commit's copy of a baseline that has been rewritten is from before the base's own outcomes.
  const ofBase = (supplied ? [own ?? named] : [own, named]).filter((run) => run !== undefined);
  const candidates = supplied ? [...ofBase, supplied] : ofBase;
  const faultOf = (run: Run): EvidenceFault | null => {
    if (!proposal) return null;
    const stale = staleness(evidence, { ...proposal.base, evaluation: proposal.head.evaluation }, run);
    if (run !== supplied) return evaluation ?? stale;
    const isDoubted = run.source.kind === 'change' && !isFingerprinted(run);
    return (isDoubted ? (evaluation ?? doubtOn(evidence, proposal, ofBase[0])) : null) ?? stale;
  };

  if (proposal && supplied?.source.kind === 'change' && !faultOf(supplied)) {
    // Where any file may be the defence, a file from before a README changed is still the best check on the change's own.
    const isSameTest = ({ stamp }: Run): boolean => !differingPart({ evaluation: stamp.evaluation }, proposal.head);
    const bounds = ofBase.filter((run) => !faultOf(run) || (!proposal.isDefenceNamed && isSameTest(run)));
    return { ...choice([supplied]), bounds };
  }
  const usable = candidates.filter((run) => !faultOf(run));
  if (usable.length > 0) return choice(usable);
  // With `records`, the advice is to wait for the record, and not to refresh an old committed file.
  if (candidates.length === 0 || (plan.records && !evaluation)) return choice([], evaluation ?? noRecord(evidence));
  return choice([candidates[0]], faultOf(candidates[0]));
}

/** The runs of the base's own version, which a new evaluation is compared with. */
export function baseAsItWas(evidence: Evidence, suite: SuiteRuns): Run | undefined {
  const { proposal } = evidence;
  const all = [wholeRuns(evidence, suite, suite.remade), suite.own, suite.named].map(pooled);
  return all.find((run) => run && proposal && !run.source.release && !staleness(evidence, proposal.base, run));
}

/** A run that broke off, as one of a defence that crashes does, is no baseline. */
export function wholeRuns({ session }: Evidence, { settings }: SuiteRuns, runs: readonly Run[]): Run[] {
  const isWhole = (run: Run): boolean =>
    Boolean(session?.shard) || scoredPrompts(run, settings) >= (settings.plannedN ?? 0);
  return runs.filter((run) => shareDone(run) === 1 && isWhole(run));
}

/**
 * A baseline that the change rewrites stands for the base if the change commits its own outcomes beside it. Otherwise,
 * or if it holds the head's outcomes, it is meant for the next change.
 */
export function isSuppliedJudged({ proposal }: Evidence, { supplied, named }: SuiteRuns, head?: Run): boolean {
  if (!supplied || named.length === 0 || supplied.rounds) return supplied !== undefined;
  const { base, head: version } = proposal ?? {};
  const isOfHead = supplied.stamp.defence === version?.defence && version?.defence !== base?.defence;
  return head?.source.kind === 'change' && !isOfHead && !repeats(supplied, head);
}

/** Why a baseline with no fingerprint, which the change commits, cannot stand for the base. */
function doubtOn(evidence: Evidence, proposal: Proposal, ofBase: Run | undefined): EvidenceFault | null {
  const stale = ofBase && proposal.isDefenceNamed ? staleness(evidence, proposal.base, ofBase) : null;
  if (stale?.part === 'defence') return stale;
  return evidence.plan.records && !evidence.planSource?.firstAdoption ? noRecord(evidence) : null;
}

/** A release stands for itself. */
function staleness({ plan }: Evidence, wanted: Version, { stamp, source, input }: Run): EvidenceFault | null {
  const part = source.release ? undefined : differingPart(stamp, wanted);
  if (!part) return null;
  const fix = !source.commit ? 'rerun' : part === 'defence' && !plan.defencePaths ? 'name-defence' : 'refresh';
  return { reason: 'stale-baseline', part, files: [input.path], fix };
}

export function noRecord({ plan, planSource }: Evidence): EvidenceFault {
  const fix = plan.setup && plan.evaluate ? 'remake' : planSource?.firstAdoption ? 'adopt' : 'record';
  return { reason: 'no-baseline', part: 'defence', files: [], fix };
}
