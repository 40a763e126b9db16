// Makes the calls that the decision asks for, until it asks for none.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Calls } from '../gate/calls.js';
import { decide } from '../gate/decide.js';
import type { Session, SuiteRuns } from '../gate/evidence.js';
import { countLastArm } from '../gate/new-prompts.js';
import { joinArms } from '../gate/pairing.js';
import type { CheckedSuite } from '../gate/result.js';
import { scopeOf } from '../gate/scope.js';
import { InputError } from '../model/input-error.js';
import type { LookResult } from '../model/look-result.js';
import { quote, quoteAll } from '../model/quote.js';
import { gather, keptRuns } from '../store/gather.js';
import { prepareIgnoredFolder } from '../store/kept.js';
import { openStore, type Store } from '../store/store.js';
import { KEPT_FOLDER } from '../version/parts.js';
import { type Review, uncommittedIn } from '../version/review.js';
import { type Evaluation, runRound } from './round.js';
import { putBack } from './set-aside.js';

export interface EvaluateRequest extends Pick<Evaluation, 'harness' | 'say'> {
  shard?: string;
  /** Takes one more run of a version that has one. */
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
  const { root } = change.files;
  putBack(root);
  prepareIgnoredFolder(join(root, KEPT_FOLDER));
  if (request.force && change.isGated)
    throw new InputError('A pull request gets the runs that its verdict needs, so `--force` cannot go with `--base`.');
  const store = openStore(review);
  const session = sessionFor(review, request);
  if (!session.isForced && (await isRecorded(store))) return { status: 'recorded', suites: [] };
  const evidence = await gather(store, { session });
  if (scopeOf(evidence)?.applies === false) return { status: 'not-applicable', suites: [] };
  if (plan.evaluate === undefined)
    throw new InputError('The plan has no `evaluate`. Set it to the command that writes the `defended` outcomes.');

  const evaluation = { ...request, store, session, command: plan.evaluate };
  for (let rounds = 0; ; rounds++) {
    const { calls, verdict } = decide(evidence);
    if (calls.length === 0) {
      const suites = evidence.suites.map((suite) => keptSuite(suite, session, verdict.suites));
      return { status: rounds > 0 ? 'evaluated' : 'reused', suites };
    }
    if (rounds === 0) await prepare(evaluation);
    await runRound(evaluation, calls, announce(evaluation, calls));
    for (const suite of evidence.suites) Object.assign(suite, await keptRuns(store, suite, session));
  }
}

function sessionFor({ change, plan }: Review, { shard, force = false, full = false }: EvaluateRequest): Session {
  // The default branch is evaluated in full, as its outcomes become the baseline. One shard cannot be judged.
  const isTryout = !change.job && !plan.records && plan.suites.every(({ settings }) => settings.baseline);
  // A scheduled run is there to measure the same version again, in case the hosted model has drifted.
  const isForced = force || (change.job?.trigger === 'schedule' && !change.isGated);
  return { id: randomUUID(), wantsVerdict: !shard && (change.isGated || isTryout), isForced, isFull: full, shard };
}

/** Whether a push brings a version that has a record. Without `evaluation-paths` that is unknown: the prompts may differ. */
async function isRecorded(store: Store): Promise<boolean> {
  const { change, plan } = store.review;
  const commit = !change.isGated && change.job?.trigger === 'push' && plan.evaluationPaths && (await change.head());
  return commit ? (await store.recordOf(change.open(commit))) !== undefined : false;
}

/** Refuses before anything is paid for, if the outcomes could not be used. */
async function prepare({ store: { review }, say }: Evaluation): Promise<void> {
  const { change, plan } = review;
  if (change.job?.trigger === 'untrusted')
    throw new InputError(
      `\`evaluate\` does not run on ${quote(change.job.event)}, where it would measure the default branch or give a fork your secrets. Run it on \`pull_request\`.`,
    );
  const edited = change.job ? await uncommittedIn(review) : [];
  const warning = `An earlier step of this job changed ${quoteAll(edited, 3)}, so no other job would take these outcomes for the commit's. Make that step leave tracked files alone, as \`npm ci\` does, or add them to \`ignore-paths\`.`;
  if (edited.length > 0 && plan.records) throw new InputError(warning);
  if (edited.length > 0) say(warning);
  // With records nobody commits the command's output, which may hold prompts and replies.
  for (const { settings } of plan.records ? plan.suites : [])
    if (await change.exclude(settings.defended))
      say(`Added ${quote(settings.defended)} to \`.git/info/exclude\`, as it may hold prompts and replies.`);
}

/** The ids to give the command. One command writes every suite, so if any cannot be asked for by id, none can. */
function announce({ say }: Evaluation, calls: readonly Calls[]): Set<string> | null {
  for (const { suite, inFullBecause } of calls)
    if (inFullBecause) say(`${quote(suite)} is evaluated in full, because ${inFullBecause}.`);
  if (calls.some(({ ids }) => ids === null) || calls.every(({ ids, of }) => ids?.length === of)) return null;
  const ids = new Set(calls.flatMap((own) => own.ids ?? []));
  const what = `${ids.size.toLocaleString('en')} ${ids.size === 1 ? 'prompt' : 'prompts'}`;
  say(calls.every(({ isRetry }) => isRetry) ? `Asking again for ${what} with no outcome.` : `Asking for ${what}.`);
  return ids;
}

function keptSuite({ name, settings, head }: SuiteRuns, { shard }: Session, verdicts: CheckedSuite[] = []): KeptSuite {
  const run = head.at(-1);
  const look = verdicts.find((verdict) => verdict.name === name)?.look;
  return {
    name,
    prompts: run ? countLastArm(joinArms([run], settings), settings.trials).prompts : 0,
    plannedN: shard ? null : (settings.plannedN ?? null),
    unscored: run?.input.unscored ?? 0,
    stoppedAt: look?.decision === 'passed' || look?.decision === 'futile' ? look : null,
  };
}
