// Runs the team's evaluation when it is needed, and only then.
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { findFiles } from '../hosts/find-files.js';
import { isPartial, setPartial } from '../looks/partial-mark.js';
import { hasStoppedEarly, progressOf } from '../looks/progress.js';
import { evaluateInRounds, mayStopEarly } from '../looks/rounds.js';
import { InputError, unlessUnreadable } from '../model/input-error.js';
import type { LookResult } from '../model/look-result.js';
import { quote } from '../model/quote.js';
import { readExperiment, sideRequest } from '../read/experiment.js';
import type { PlannedSuite } from '../settings/plan.js';
import { ciEvent } from './ci-event.js';
import { gatherSuite } from './gather.js';
import { findKept, keptFolder, prepareKeptFolder, RETRY_MARK, shardFolder } from './kept.js';
import { countLastArm } from './new-prompts.js';
import type { Review } from './review.js';
import { type Evaluation, runRound } from './round.js';
import { scopeOf } from './scope.js';
import { verdictOn } from './verdict.js';
import { versionKey } from './version.js';

export interface EvaluateRequest extends Omit<Evaluation, 'review' | 'command'> {
  /** Takes a new sample of a version that has one. */
  force?: boolean;
  /** Evaluates every prompt, whatever `looks` says. */
  full?: boolean;
}

export interface Evaluated {
  status: 'evaluated' | 'reused' | 'recorded' | 'not-applicable';
  suites: KeptSuite[];
}

export interface KeptSuite {
  name: string;
  /** Scored prompts, and those that the plan asks for. */
  prompts: number;
  plannedN: number | null;
  /** Rows with an error. */
  unscored: number;
  /** Where `looks` let it stop. Fewer prompts than planned are then enough. */
  stoppedAt: LookResult | null;
}

export async function evaluate(review: Review, request: EvaluateRequest): Promise<Evaluated> {
  const { change, plan } = review;
  prepareKeptFolder(change.files.root);
  if ((await scopeOf(review))?.applies === false) return { status: 'not-applicable', suites: [] };
  if (plan.evaluate === undefined)
    throw new InputError('The plan has no `evaluate`. Set it to the command that writes the `defended` outcomes.');
  if (request.force && change.isGated)
    throw new InputError('A pull request gets one sample of each version, so `--force` cannot go with `--base`.');
  const evaluation = { ...request, review, command: plan.evaluate };

  // A scheduled run is there to measure the same version again, in case the hosted model has drifted.
  if (request.force || (ciEvent() === 'schedule' && !change.isGated)) await discard(evaluation);
  else if (await isRecorded(review)) return { status: 'recorded', suites: [] };
  else {
    const suites = await completeSuites(evaluation);
    if (suites) return { status: 'reused', suites };
  }

  const isInRounds = !request.shard && mayStopEarly(review) && (await evaluateInRounds(evaluation, !!request.full));
  const exitCode = isInRounds ? 0 : await runInFull(evaluation);
  const suites = await keptSuites(evaluation);
  const short = suites.find(isShort);
  if (short && exitCode !== 0 && !request.shard)
    throw new InputError(
      `The \`evaluate\` command exited with ${exitCode} after scoring ${short.prompts} of the ${short.plannedN} prompts planned for ${quote(short.name)}. Mend it and run it again. What it scored is kept.`,
    );
  return { status: 'evaluated', suites };
}

async function runInFull(evaluation: Evaluation): Promise<number> {
  const exitCode = await runRound(evaluation);
  for (const { name } of evaluation.review.plan.suites) await setPartial(evaluation.review, name, false);
  return exitCode;
}

export function isShort({ prompts, plannedN, stoppedAt }: KeptSuite): boolean {
  return stoppedAt === null && prompts < (plannedN ?? 0);
}

async function discard(evaluation: Evaluation): Promise<void> {
  for (const { name } of evaluation.review.plan.suites)
    for (const side of ['baseline', 'defended'] as const) {
      const folder = await (evaluation.shard
        ? shardFolder(evaluation, name, side)
        : keptFolder(evaluation.review, name, side));
      rmSync(join(evaluation.review.change.files.root, folder), { recursive: true, force: true });
    }
}

/** Whether a push brings a version that has a record. Without `evaluation-paths` that is unknown: the prompts may differ. */
async function isRecorded(review: Review): Promise<boolean> {
  if (review.change.isGated || ciEvent() !== 'push' || !review.plan.evaluationPaths) return false;
  const key = versionKey(await review.head(), review.plan);
  return (await review.records()).some(({ version }) => version === key);
}

async function keptSuites(evaluation: Evaluation): Promise<KeptSuite[]> {
  const suites: KeptSuite[] = [];
  for (const suite of evaluation.review.plan.suites) suites.push(await keptSuite(evaluation, suite));
  return suites;
}

async function keptSuite(evaluation: Evaluation, suite: PlannedSuite): Promise<KeptSuite> {
  const { name, settings } = suite;
  const { review, shard } = evaluation;
  const files = await (shard
    ? findFiles(review.change.files, await shardFolder(evaluation, name, 'defended'))
    : findKept(review, name, 'defended'));
  const plannedN = shard ? null : (settings.plannedN ?? null);
  if (!files) return { name, prompts: 0, plannedN, unscored: 0, stoppedAt: null };
  const { experiment, inputs } = await readExperiment([sideRequest('defended', files, settings)]);
  const { prompts } = countLastArm(experiment, settings.trials);
  return { name, prompts, plannedN, unscored: inputs[0].unscored, stoppedAt: await earlyStopOf(review, suite) };
}

async function earlyStopOf(review: Review, suite: PlannedSuite): Promise<LookResult | null> {
  if (!mayStopEarly(review) || !(await isPartial(review, suite.name))) return null;
  const progress = await progressOf(review, suite);
  return typeof progress !== 'string' && hasStoppedEarly(progress.look) ? progress.look : null;
}

/** What is kept, if another run could add nothing that the check needs. */
async function completeSuites(evaluation: Evaluation & EvaluateRequest): Promise<KeptSuite[] | undefined> {
  const { review, shard } = evaluation;
  const suites: KeptSuite[] = [];
  for (const suite of review.plan.suites) {
    const kept = await keptSuite(evaluation, suite);
    suites.push(kept);
    if (kept.stoppedAt && !evaluation.full) continue;
    if (await isPartial(review, suite.name)) return undefined;
    const mark = join(review.change.files.root, await shardFolder(evaluation, suite.name, 'defended'), RETRY_MARK);
    if (kept.prompts === 0 || isShort(kept) || existsSync(mark)) return undefined;
    if (review.change.isGated && !shard && (await lacksOutcomes(review, suite))) return undefined;
  }
  return suites;
}

function lacksOutcomes(review: Review, suite: PlannedSuite): Promise<boolean> {
  const judge = async (): Promise<boolean> => {
    const { reasons, dropped, inputs } = await verdictOn(review, await gatherSuite(review, suite));
    return reasons.includes('missing-outcomes') && dropped + inputs.defended.unscored > 0;
  };
  return judge().catch(unlessUnreadable(false));
}
