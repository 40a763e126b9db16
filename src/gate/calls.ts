// The model calls that a suite still needs.
import { type Experiment, idOf } from '../data/experiment.js';
import { ifReadable } from '../model/input-error.js';
import { differingPart } from '../model/version.js';
import { RULES } from '../rules/table.js';
import type { Evidence, Round, Run, Session, SuiteRuns } from './evidence.js';
import { nextLook } from './looks/next-look.js';
import { arePlain, hasPlainIds, NO_PLAIN_IDS, scheduleOf } from './looks/schedule.js';
import { countLastArm } from './new-prompts.js';
import { joinArms, pooled } from './pairing.js';
import { evaluationFault } from './scope.js';
import type { Judged } from './verdict.js';

export interface Calls extends Pick<Round, 'run' | 'share' | 'isRetry'> {
  suite: string;
  /** The prompts to ask for. Null if they cannot be named, and the whole suite must run. */
  ids: string[] | null;
  /** How many prompts the whole suite has, as far as is known. */
  of: number;
  /** Completes "It is evaluated in full, because …", where `looks` cannot be used. */
  inFullBecause?: string;
}

/** How often the errors of one run are asked for again before they are taken to be lasting. */
const RETRIES = 3;

/** Undefined if another round could add nothing that is needed. */
export function callsFor(evidence: Evidence, suite: SuiteRuns, judged: Judged | undefined): Calls | undefined {
  const { session } = evidence;
  if (!session) return undefined;
  const runs = suite.head.filter(({ stamp }) => !differingPart(stamp, evidence.head ?? {}));
  const newest = runs.at(-1);
  const isRepeat = session.isForced && !newest?.rounds?.some((round) => round.session === session.id);
  const run = isRepeat ? undefined : newest;
  const number = (newest?.rounds?.[0].run ?? 0) + (run ? 0 : 1);
  const look = judged?.verdict.look;
  if ((look?.decision === 'passed' || look?.decision === 'futile') && !session.isFull) return undefined;

  const guide = guideFor(evidence, suite);
  // Beside the guide, the run shows which prompts it lacks.
  const arms = [typeof guide === 'string' ? [] : guide, run ?? []].flat();
  const experiment = arms.length > 0 ? ifReadable(() => joinArms(arms, suite.settings)) : undefined;
  const calls: Calls = {
    suite: suite.name,
    run: number,
    share: 1,
    isRetry: false,
    ids: null,
    of: experiment?.prompts ?? 0,
  };
  const done = run ? shareDone(run) : 0;
  if (run && done === 1) return retryOf(session, suite, run, judged, { ...calls, isRetry: true }, experiment);
  const mayStop = session.wantsVerdict && !session.isFull && suite.settings.looks !== undefined;
  if (typeof guide === 'string' || !experiment || !hasPlainIds(experiment)) {
    const because = typeof guide === 'string' ? guide : NO_PLAIN_IDS;
    return hasRunNow(run, session) ? undefined : { ...calls, inFullBecause: mayStop ? because : undefined };
  }
  // After a redraw the check asks for a higher confidence, which may allow other looks.
  const confidence = look?.overallConfidence ?? suite.settings.confidence;
  const schedule = scheduleOf(experiment, { ...suite.settings, confidence });
  const next = nextLook(experiment, mayStop ? schedule.early : [], suite.settings.seed, done);
  if (!next) return undefined;
  const inFullBecause = (mayStop && !run && schedule.inFullBecause) || undefined;
  return { ...calls, share: next.share, ids: idsOf(experiment, next.prompts), inFullBecause };
}

/** The share of the suite that a run's finished rounds were asked for. */
export function shareDone({ rounds }: Run): number {
  return rounds ? Math.max(0, ...rounds.filter(({ isCutShort }) => !isCutShort).map(({ share }) => share)) : 1;
}

function hasRunNow(run: Run | undefined, { id }: Session): boolean {
  return run?.rounds?.some(({ session, share }) => session === id && share === 1) ?? false;
}

/** The run whose prompts are the suite's, or else why there is none. */
function guideFor(evidence: Evidence, { settings, own, named, supplied }: SuiteRuns): Run | string {
  if (evidence.session?.shard) return 'it runs in shards';
  if (evaluationFault(evidence)) return 'this change edits the evaluation';
  if (!RULES[settings.require].needsBaseline) return 'its rule reads no baseline, which is where the ids come from';
  if (settings.baseline === settings.defended || supplied?.rounds) return 'the command runs the baseline too';
  return pooled(own) ?? pooled(named) ?? supplied ?? 'it has no baseline to take the ids from';
}

/** In the order of the suite, so that a harness meets the prompts as it usually does. */
function idsOf(experiment: Experiment, prompts: readonly number[]): string[] {
  return prompts.toSorted((a, b) => a - b).map((prompt) => idOf(experiment, prompt));
}

/**
 * Errors are asked for again at once. Those that last are asked for once in each later session, and only while they keep
 * the check red. So is the whole suite, where the command cannot run a part of it.
 */
function retryOf(
  session: Session,
  { settings }: SuiteRuns,
  run: Run,
  judged: Judged | undefined,
  calls: Calls,
  experiment = joinArms([run], settings),
): Calls | undefined {
  const { rounds = [] } = run;
  const { score } = experiment.arms[experiment.arms.length - 1];
  const gaps = new Set(experiment.promptOfCell.filter((_, cell) => Number.isNaN(score[cell])));
  const ids = idsOf(experiment, [...gaps]);
  const isShort = !session.shard && countLastArm(experiment, settings.trials).prompts < (settings.plannedN ?? 0);
  const isRed = isShort || (ids.length > 0 && judged?.verdict.reasons.includes('missing-outcomes'));
  const retries = rounds.filter(({ isRetry }) => isRetry);
  const isTriedNow = retries.some((round) => round.session === session.id);
  if (ids.length > 0 && arePlain(ids) && !rounds.some(({ ignoresIds }) => ignoresIds)) {
    const isLasting = retries.length >= RETRIES || retries.at(-1)?.scored === 0;
    return !isLasting || (isRed && !isTriedNow) ? { ...calls, ids } : undefined;
  }
  return isRed && !hasRunNow(run, session) ? calls : undefined;
}
