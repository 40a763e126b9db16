// Makes the calls that the decision asks for, until it asks for none.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Calls } from '../gate/calls.js';
import { decide } from '../gate/decide.js';
import type { Evidence, Session, SuiteRuns, Target } from '../gate/evidence.js';
import type { ResultParts } from '../gate/overall.js';
import { failedSampleOf } from '../gate/redraws.js';
import type { CheckedSuite } from '../gate/result.js';
import { pooled, roundsPaidFor, scoredPrompts } from '../gate/runs.js';
import { scopeOf } from '../gate/scope.js';
import { type CheckOut, worktreeOf } from '../hosts/local/worktree.js';
import { InputError } from '../model/input-error.js';
import type { LookResult } from '../model/look-result.js';
import { quote, quoteAll } from '../model/quote.js';
import type { EvidenceFault } from '../model/reasons.js';
import { gather } from '../store/gather.js';
import { keepFailure, prepareIgnoredFolder } from '../store/kept.js';
import { keptRuns } from '../store/kept-runs.js';
import { DAY_MS, type LastRecord, lastRecord } from '../store/recording.js';
import { openStore } from '../store/store.js';
import { takeOverRuns } from '../store/take-over.js';
import { KEPT_FOLDER } from '../version/parts.js';
import { type Review, uncommittedIn } from '../version/review.js';
import { announce } from './announce.js';
import type { Evaluation } from './evaluation.js';
import { runRound } from './round.js';
import { putBack } from './set-aside.js';
import { baseSite, headSite, type Site } from './site.js';

export interface EvaluateRequest extends Pick<Evaluation, 'harness' | 'say'> {
  shard?: string;
  /** Takes one more run of a version that has one. */
  force?: boolean;
  /** Evaluates every prompt, although `looks` or harm already seen would let it stop. */
  full?: boolean;
  /** Where the base's defence runs. By default, a git worktree. */
  checkOut?: CheckOut;
}

export interface Evaluated {
  status: 'evaluated' | 'reused' | 'recorded' | 'not-applicable' | 'refused';
  /** False if running it again could still mend the check, as after an outage. */
  isComplete: boolean;
  /** Why it refused to spend anything on the head. */
  faults: EvidenceFault[];
  /** The suites that it stopped short of, because the change had shown harm. */
  unjudged: string[];
  /** The model calls of this use of `evaluate`. */
  calls: number;
  suites: KeptSuite[];
}

export interface KeptSuite {
  name: string;
  runs: number;
  /** Scored prompts, and those that the plan asks for. */
  prompts: number;
  plannedN: number | null;
  /** Rows with an error. */
  unscored: number;
  /** Where `looks` let it stop. Fewer prompts than planned are then enough. */
  stoppedAt: LookResult | null;
}

const NOTHING_RUN = { isComplete: true, faults: [], unjudged: [], calls: 0, suites: [] };

/** A weekly schedule skips its run if the version was recorded since the one before. */
const RECENT_MS = 6 * DAY_MS;

export async function evaluate(review: Review, request: EvaluateRequest): Promise<Evaluated> {
  const { change, plan } = review;
  putBack(change.files.root);
  prepareIgnoredFolder(join(change.files.root, KEPT_FOLDER));
  if (request.force && change.isGated)
    throw new InputError('A pull request gets the runs that its verdict needs, so `--force` cannot go with `--base`.');
  const store = openStore(review);
  const session = sessionFor(review, request);
  const last = plan.records && !change.isGated && !session.wantsVerdict ? await lastRecord(store) : undefined;
  if (last && !session.isForced && isRecorded(review, last)) return { status: 'recorded', ...NOTHING_RUN };
  const evidence = await gather(store, { session, last });
  if (scopeOf(evidence)?.applies === false) return { status: 'not-applicable', ...NOTHING_RUN };
  if (plan.evaluate === undefined)
    throw new InputError('The plan has no `evaluate`. Set it to the command that writes the `defended` outcomes.');

  const evaluation = { ...request, review, evidence, session };
  await takeOverRuns(store, evidence, last);
  const sites = new Map<Target, Site>();
  try {
    for (;;) {
      for (const suite of evidence.suites) Object.assign(suite, await keptRuns(review, suite, session));
      const { calls, verdict } = decide(evidence);
      if (calls.length === 0) return await finish(evaluation, verdict, sites.size > 0);
      if (sites.size === 0) await prepare(evaluation);
      const target = siteOf(calls[0]);
      const checkOut = request.checkOut ?? worktreeOf(change.files.root);
      if (!sites.has(target))
        sites.set(
          target,
          await (target === 'head' ? headSite(review) : baseSite(review, target, checkOut, request.harness)),
        );
      const here = calls.filter((own) => siteOf(own) === target);
      await runRound(evaluation, sites.get(target) as Site, here, announce(evaluation, here));
    }
  } finally {
    for (const site of sites.values()) site.remove();
  }
}

function siteOf({ target }: Calls): Target {
  return target === 'pins' ? 'head' : target;
}

function sessionFor(review: Review, { shard, force = false, full = false }: EvaluateRequest): Session {
  const { change, plan, overrides } = review;
  // The default branch is evaluated in full, as its outcomes become the baseline. One shard cannot be judged.
  const isTryout = !change.job && !plan.records && plan.suites.every(({ settings }) => settings.baseline);
  const wantsVerdict = !shard && (change.isGated || isTryout || overrides.baselineRef !== undefined);
  return { id: randomUUID(), wantsVerdict, isForced: force, isFull: full, shard };
}

/** A schedule measures the same version again, in case the model has drifted. Without `evaluation-paths`, any push may bring other prompts. */
function isRecorded({ change, plan }: Review, { record, recording }: LastRecord): boolean {
  if (!record || !recording.isSameVersion) return false;
  if (change.job?.trigger === 'schedule') return Date.now() - Date.parse(record.date) < RECENT_MS;
  return change.job?.trigger === 'push' && plan.evaluationPaths !== undefined;
}

/** Refuses before anything is paid for, if the outcomes could not be used. */
async function prepare({ review, say }: Evaluation): Promise<void> {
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

async function finish(
  { review, evidence, session }: Evaluation,
  verdict: ResultParts,
  hasRun: boolean,
): Promise<Evaluated> {
  const { suites: verdicts = [], faults = [], unjudged = [], acceptance } = verdict;
  const { proposal } = evidence;
  for (const own of verdicts)
    for (const sample of proposal ? failedSampleOf(own) : [])
      keepFailure(review.change.files.root, (await review.head()).version, own.name, {
        sample,
        base: proposal?.base.defence ?? '',
      });
  const measured = faults.length > 0 ? [] : evidence.suites.filter(({ name }) => !unjudged.includes(name));
  const suites = measured.map((suite) => keptSuite(suite, session, verdicts));
  const isShort = suites.some(({ stoppedAt, prompts, plannedN }) => !stoppedAt && prompts < (plannedN ?? 0));
  const isOpen = verdicts.some(({ reasons }) => reasons.includes('missing-outcomes') || reasons.includes('undecided'));
  return {
    status: faults.length > 0 ? 'refused' : hasRun ? 'evaluated' : 'reused',
    isComplete: Boolean(acceptance) || !(faults.length > 0 || isShort || isOpen),
    faults,
    unjudged,
    calls: callsOf(evidence, session),
    suites,
  };
}

function callsOf({ suites }: Evidence, { id }: Session): number {
  const rounds = suites.flatMap(roundsPaidFor);
  return rounds.reduce((sum, { session, calls }) => sum + (session === id ? calls : 0), 0);
}

function keptSuite({ name, settings, head }: SuiteRuns, { shard }: Session, verdicts: CheckedSuite[]): KeptSuite {
  const all = pooled(head);
  const look = verdicts.find((verdict) => verdict.name === name)?.look;
  return {
    name,
    runs: head.length,
    prompts: all ? scoredPrompts(all, settings) : 0,
    plannedN: shard ? null : (settings.plannedN ?? null),
    unscored: all?.input.unscored ?? 0,
    stoppedAt: look?.decision === 'passed' || look?.decision === 'futile' ? look : null,
  };
}
