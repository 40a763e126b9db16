// The model calls that a suite still needs.
import { type Experiment, idOf } from '../data/experiment.js';
import { ifReadable } from '../model/input-error.js';
import { RULES } from '../rules/table.js';
import type { SuiteSettings } from '../settings/schema.js';
import { baseAsItWas, chooseBaselines } from './baselines.js';
import { runsUnderNewEvaluation } from './evaluation-change.js';
import type { Evidence, Round, Run, Session, SuiteRuns, Target } from './evidence.js';
import { nextLook } from './looks/next-look.js';
import { arePlain, hasPlainIds, NO_PLAIN_IDS, scheduleOf } from './looks/schedule.js';
import { nextReference } from './next-reference.js';
import { joinArms } from './pairing.js';
import type { CheckedSuite } from './result.js';
import { maxRunsOf } from './run-counts.js';
import { canRunMore, currentRuns, ignoresIds, pooled, promptsOf, roundsOf, scoredPrompts, shareDone } from './runs.js';
import { evaluationFault } from './scope.js';
import { needsReleaseRun } from './sign-off.js';

export interface Calls extends Pick<Round, 'run' | 'share' | 'isRetry'> {
  suite: string;
  target: Target;
  /** The prompts to ask for. Null if they cannot be named, and the whole suite must run. */
  ids: string[] | null;
  /** How many prompts the whole suite has and how many runs are wanted, as far as is known now. */
  of: number;
  wanted: number;
  /** Completes "It is evaluated in full, because …", where `looks` cannot be used. */
  inFullBecause?: string;
}

/** How often the errors of one run are asked for again before they are taken to be lasting. */
const RETRIES = 3;

/** The runs of one version of a suite, and what is wanted of them. */
interface Work {
  session: Session;
  suite: SuiteRuns;
  target: Target;
  runs: Run[];
  wanted: number;
  /** A run whose prompts are the suite's, or else why there is none. */
  guide: Run | string;
  takesIds: boolean;
  /** Whether the newest run's gaps stand in the way. */
  needsGaps: boolean;
  look?: CheckedSuite['look'];
}

/** For the head. Undefined if another round could add nothing that is needed. */
export function headCalls(
  evidence: Evidence,
  session: Session,
  suite: SuiteRuns,
  verdict?: CheckedSuite,
): Calls | undefined {
  const runs = currentRuns(evidence, suite);
  const takesIds = !ignoresIds(evidence, suite);
  const mayRepeat = canRunMore(evidence, suite);
  const toRecord = evidence.recording && mayRepeat ? nextReference(evidence, suite, runs).wanted : 1;
  const isForced = session.isForced && !runs.some((run) => run.rounds?.[0].session === session.id);
  const wanted = Math.max(toRecord, verdict?.runs.wanted ?? 1, isForced ? runs.length + 1 : 1);
  // A gap in a record would count against every later change, unless another run covers it.
  const needsGaps = verdict
    ? verdict.reasons.includes('missing-outcomes')
    : Boolean(evidence.recording) && runs.length === 1;
  const guide = guideFor(evidence, suite);
  const calls = callsFor({
    session,
    suite,
    target: 'head',
    runs,
    wanted,
    guide,
    takesIds,
    needsGaps,
    look: verdict?.look,
  });
  const ids = verdict?.pinned?.undecided ?? [];
  if (calls || ids.length === 0) return calls;
  const asked = { suite: suite.name, share: 1, isRetry: false, of: promptsOf(runs[0]), wanted };
  return takesIds && arePlain(ids)
    ? { ...asked, target: 'pins', run: suite.pinRounds + 1, ids }
    : { ...asked, target: 'head', run: nextNumber(runs), ids: null };
}

/** With `setup`, the runs of the base's defence that are missing: under its own evaluation first, and then under the head's. */
export function baseCalls(evidence: Evidence, session: Session, suite: SuiteRuns): Calls | undefined {
  const { proposal, plan } = evidence;
  if (plan.setup === undefined) return undefined;
  const complete = (target: 'remade' | 'retested'): Calls | undefined => {
    const runs = suite[target];
    const asItWas = target === 'remade' ? undefined : proposal ? baseAsItWas(evidence, suite) : pooled(suite.named);
    const wanted = canRunMore(evidence, suite, target) ? runsUnderNewEvaluation(asItWas, runs, suite).wanted : 1;
    const takesIds = !roundsOf(runs).some((round) => round.ignoresIds);
    return callsFor({ session, suite, target, runs, wanted, guide: '', takesIds, needsGaps: runs.length === 1 });
  };
  if (!proposal) return needsReleaseRun(evidence, suite) ? complete('retested') : undefined;
  const isNewTest = evaluationFault(evidence) !== null;
  const lacksBase = isNewTest ? !baseAsItWas(evidence, suite) : chooseBaselines(evidence, suite).fault !== null;
  const ofBase = lacksBase || suite.remade.length > 0 ? complete('remade') : undefined;
  const isRetested = isNewTest && proposal.base.defence !== proposal.head.defence && baseAsItWas(evidence, suite);
  return ofBase ?? (isRetested ? complete('retested') : undefined);
}

function callsFor(work: Work): Calls | undefined {
  const { session, suite, target, runs, wanted, look } = work;
  const { settings } = suite;
  if ((look?.decision === 'passed' || look?.decision === 'futile') && !session.isFull) return undefined;
  const newest = runs.at(-1);
  const isFinished = newest !== undefined && shareDone(newest) === 1;
  // Beside a run that has them all, the newest shows which prompts it lacks.
  const guide = runs.length > 1 ? runs[0] : work.guide;
  const arms = [typeof guide === 'string' ? [] : guide, newest ?? []].flat();
  const experiment = arms.length > 0 ? ifReadable(() => joinArms(arms, settings)) : undefined;
  const [run, of] = [newest?.rounds?.[0].run ?? 1, experiment?.prompts ?? 0];
  const asked = { suite: suite.name, target, wanted, of, run, share: 1, isRetry: false };
  if (isFinished) {
    const retry = retryOf(work, newest, experiment ?? joinArms([newest], settings));
    if (retry !== undefined) return { ...asked, isRetry: true, ids: retry };
    const isShort = fallsShort(work, newest);
    if (runs.length >= wanted || (isShort && !session.isForced)) return undefined;
    const whole = joinArms([runs[0]], settings);
    const ids = idsOf(whole, [...whole.firstCell.keys()]);
    return { ...asked, run: nextNumber(runs), ids: arePlain(ids) ? ids : null };
  }

  const mayStop = target === 'head' && session.wantsVerdict && !session.isFull && settings.looks !== undefined;
  if (typeof guide === 'string' || !experiment || !hasPlainIds(experiment)) {
    const because = typeof guide === 'string' ? guide : NO_PLAIN_IDS;
    return { ...asked, ids: null, inFullBecause: mayStop ? because : undefined };
  }
  // After a redraw the check asks for a higher confidence, which may allow other looks.
  const schedule = mayStop
    ? scheduleOf(experiment, { ...settings, confidence: look?.overallConfidence ?? settings.confidence })
    : undefined;
  const next = nextLook(experiment, schedule?.early ?? [], settings.seed, newest ? shareDone(newest) : 0);
  // A command that was stopped after its last row has nothing left to be asked for, but must finish once.
  const { share, prompts } = next ?? { share: 1, prompts: [0] };
  return {
    ...asked,
    share,
    ids: idsOf(experiment, prompts),
    inFullBecause: (!newest && schedule?.inFullBecause) || undefined,
  };
}

/**
 * The ids to ask for again, or null for the whole suite. Errors are asked for at once. Those that last, and a whole suite,
 * are asked for once in each session, and only while the gaps stand in the way.
 */
function retryOf(work: Work, run: Run, experiment: Experiment): string[] | null | undefined {
  const { session, suite, runs, takesIds, needsGaps, wanted } = work;
  const { settings } = suite;
  const { score } = experiment.arms[experiment.arms.length - 1];
  const ids = idsOf(experiment, [...new Set(experiment.promptOfCell.filter((_, cell) => Number.isNaN(score[cell])))]);
  const isShort = fallsShort(work, run);
  const isNow = (round: Round): boolean => round.session === session.id;
  const retries = roundsOf([run]).filter(({ isRetry }) => isRetry);
  const isNeeded = isShort || (needsGaps && ids.length > 0);
  if (ids.length > 0 && takesIds && arePlain(ids)) {
    const isLasting = retries.length >= RETRIES || retries.at(-1)?.scored === 0;
    return !isLasting || (isNeeded && !retries.some(isNow)) ? ids : undefined;
  }
  // A suite that is short with no errors would come out as short again, and a run that is due anyway fills these gaps.
  const isTried = roundsOf(runs).some((round) => isNow(round) && (round.isRetry || run.input.unscored === 0));
  const hasRoom = isShort || (runs.length >= wanted && runs.length < maxRunsOf(experiment.prompts, settings));
  return isNeeded && hasRoom && !isTried ? null : undefined;
}

/** Whether a run scored fewer prompts than planned. A shard is not meant to have them all. */
function fallsShort({ session, suite: { settings } }: Work, run: Run): boolean {
  return !session.shard && scoredPrompts(run, settings) < (settings.plannedN ?? 0);
}

/** The run whose prompts are the suite's, or else why there is none. */
export function guideFor(
  evidence: Evidence,
  { settings, own, named, supplied, remade, retested }: SuiteRuns,
): Run | string {
  if (evidence.session?.shard) return 'it runs in shards';
  if (evaluationFault(evidence)) return retested.at(-1) ?? 'this change edits the evaluation';
  if (evidence.signOff?.isOtherEvaluation) return retested.at(-1) ?? 'the evaluation has changed since the release';
  if (evidence.recording)
    return (evidence.recording.isSameEvaluation && evidence.plan.evaluationPaths && own.at(-1)) || '';
  if (!RULES[settings.require].needsBaseline) return 'its rule reads no baseline, which is where the ids come from';
  if (settings.baseline === settings.defended || supplied?.rounds) return 'the command runs the baseline too';
  return remade.at(-1) ?? own.at(-1) ?? named.at(-1) ?? supplied ?? 'it has no baseline to take the ids from';
}

/** A run with more gaps than this is completed by the next whole round, which is then no run of its own. */
const MOST_GAPS = 0.1;

/** The run that a round belongs to when it wrote the whole suite, although less was asked for. */
export function runOfWholeRound(runs: readonly Run[], settings: SuiteSettings, prompts: number): number {
  const newest = runs.at(-1);
  const isOpen = newest && (shareDone(newest) < 1 || scoredPrompts(newest, settings) < (1 - MOST_GAPS) * prompts);
  return isOpen ? (newest.rounds?.[0].run ?? 1) : nextNumber(runs);
}

function nextNumber(runs: readonly Run[]): number {
  return (runs.at(-1)?.rounds?.[0].run ?? 0) + 1;
}

/** In the order of the suite, so that a harness meets the prompts as it usually does. */
function idsOf(experiment: Experiment, prompts: readonly number[]): string[] {
  return prompts.toSorted((a, b) => a - b).map((prompt) => idOf(experiment, prompt));
}
