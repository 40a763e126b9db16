// Reads everything that a decision rests on.

import { removedPins } from '../gate/evaluation-change.js';
import type { Evidence, Proposal, Run, Session, SuiteRuns } from '../gate/evidence.js';
import { chooseLabel, underLabel } from '../gate/labels.js';
import { isFingerprinted } from '../gate/pairing.js';
import { evaluationFault, scopeOf } from '../gate/scope.js';
import { requireFiles } from '../hosts/find-files.js';
import { fixedPart, treePath } from '../hosts/paths.js';
import { unlessUnreadable } from '../model/input-error.js';
import { type ReadArm, readArm } from '../read/arm.js';
import { prepareToRead, readArms } from '../read/experiment.js';
import type { Progress } from '../read/source.js';
import { RULES } from '../rules/table.js';
import type { PlannedSuite } from '../settings/plan.js';
import { settingsFor } from '../settings/reading.js';
import { onlyThese } from '../version/parts.js';
import type { Review } from '../version/review.js';
import { areCommitted, earlierCopies } from './committed.js';
import { type Dating, dated } from './dating.js';
import { editsIn, isEdited } from './edits.js';
import { type FoundBaselines, findBaselines } from './find-baselines.js';
import { keptRuns, NOTHING_KEPT } from './kept-runs.js';
import { type Found, sourceOf, stamped } from './outcomes.js';
import { isBehind, movedPart, proposalOf } from './proposal.js';
import { type LastRecord, lastReference } from './recording.js';
import { recordOfHead, signOffOf } from './sign-off.js';
import type { Store } from './store.js';

export interface Gathering {
  session?: Session;
  progress?: Progress;
  /** For runs that are to be recorded. Committed files are then held to their history. */
  last?: LastRecord;
  /** Reads this one suite, whether or not the gate applies. */
  only?: string;
}

type Runs = Omit<SuiteRuns, keyof PlannedSuite | 'edits' | 'pins'>;

const NO_RUNS: Runs = { ...NOTHING_KEPT, own: [], named: [], earlier: [] };

export async function gather(store: Store, gathering: Gathering = {}): Promise<Evidence> {
  const { review } = store;
  const { change, plan, planSource, failedSamples: declared } = review;
  const { session, last, only } = gathering;
  const proposal = change.isGated ? await proposalOf(store) : null;
  const outline = { plan, planSource, proposal };
  const applies = only !== undefined || scopeOf(outline)?.applies !== false;
  const label =
    applies && plan.labels ? chooseLabel(plan.labels, await change.labels(proposal?.touched?.defence)) : null;
  if (proposal && applies) proposal.moved = await movedPart(review);
  const suites: SuiteRuns[] = [];
  for (const planned of plan.suites.filter(({ name }) => name === (only ?? name))) {
    const suite = { ...underLabel(planned, label), pins: pinsOf(review, planned) };
    const edits = proposal && !session ? await editsIn(review, suite, proposal, applies) : [];
    const wants = {
      head: applies && !proposal?.moved,
      baseline: applies
        ? RULES[suite.settings.require].needsBaseline || evaluationFault(outline) !== null
        : removedPins(suite.pins).length > 0,
    };
    suites.push({ ...suite, ...(await runsOf(store, suite, proposal, gathering, wants)), edits });
  }
  const heads = suites.flatMap(({ head }) => head);
  if (proposal && heads.some((run) => run.source.kind === 'change' && (run.dated || isFingerprinted(run))))
    proposal.isBehind = await isBehind(review);
  const all = [...heads, ...suites.flatMap(({ own, named, supplied }) => [...own, ...named, supplied ?? []].flat())];
  const isChecked = needsHead(review, gathering, all) || heads.some(({ rounds }) => rounds);
  const signOff = last || only || session?.wantsVerdict === false ? null : await signOffOf(store);
  const newest = signOff ? await recordOfHead(store) : session || last ? undefined : (await store.records()).at(-1);
  return {
    ...outline,
    head: isChecked ? (await review.head()).version : null,
    label,
    discussions: change.discussions ? await change.discussions() : [],
    declared,
    suites,
    session,
    recording: last?.recording,
    alarms: (await newest?.open())?.alarms ?? [],
    signOff,
  };
}

/** Only attacks are pinned. */
function pinsOf({ proposedPlan }: Review, { name, settings }: PlannedSuite): SuiteRuns['pins'] {
  const pinsIn = (own?: PlannedSuite['settings']): string[] => (own?.kind === 'attack' && own.pinned) || [];
  if (!proposedPlan) return { base: pinsIn(settings), proposed: pinsIn(settings) };
  const { suites } = proposedPlan;
  // A suite that is renamed keeps its pins.
  const same = suites.filter((own) => own.name === name);
  return { base: pinsIn(settings), proposed: (same.length > 0 ? same : suites).flatMap((own) => pinsIn(own.settings)) };
}

/** Files that are compared as named are held only to their fingerprints, and only if the settings say what the defence is. */
function needsHead({ change, plan }: Review, { session, last }: Gathering, arms: readonly ReadArm[]): boolean {
  return change.isGated || Boolean(session || last) || (plan.defencePaths !== undefined && arms.some(isFingerprinted));
}

async function runsOf(
  store: Store,
  suite: PlannedSuite,
  proposal: Proposal | null,
  gathering: Gathering,
  wants: Record<'head' | 'baseline', boolean>,
): Promise<Runs> {
  const { review } = store;
  const { change, plan, overrides } = review;
  const { settings } = suite;
  const { session, progress, last } = gathering;
  const isKept = plan.evaluate !== undefined && (session || change.isGated || overrides.defended === undefined);
  // `evaluate` reads what is kept again after each round.
  const kept = wants.head && isKept && !session ? await keptRuns(review, suite) : NOTHING_KEPT;
  const defended =
    wants.head && !isKept && !session ? [await findDefended(review, suite, change.isGated || last !== undefined)] : [];
  for (const job of defended) prepareToRead(job);
  const isRewritten = await isEdited(review, proposal, settings.baseline);
  const isCompared = wants.baseline && !last && (change.isGated || session?.wantsVerdict !== false);
  const found: FoundBaselines = isCompared
    ? await findBaselines(store, suite, isRewritten)
    : { own: [], named: [], supplied: [] };
  const jobs = [...found.own, ...found.named, ...(kept.supplied ? [] : found.supplied), ...defended];

  const arms = await readArms(jobs, progress);
  const head = needsHead(review, gathering, arms) ? [await review.head()] : [];
  const versions = proposal ? [await review.base(), ...head] : head;
  const runs = new Map<Found, Run>();
  for (const [i, job] of jobs.entries()) {
    const isDefended = defended.includes(job);
    const run = await stamped(review, job, arms[i], isDefended ? head : versions);
    const dating = isDefended ? await headDating(review, job, proposal, isRewritten) : await baseDating(review, job);
    runs.set(job, dating ? await dated(change, run, dating) : run);
  }
  const runsFor = (own: Found[]): Run[] => own.flatMap((job) => runs.get(job) ?? []);
  const heads = [...kept.head, ...runsFor(defended)];
  const isAudited = settings.audit !== undefined && heads.length > 0 && !last;
  return {
    ...NO_RUNS,
    supplied: runsFor(found.supplied)[0],
    ...kept,
    head: heads,
    own: last ? await lastReference(last, suite) : runsFor(found.own),
    named: runsFor(found.named),
    noBaseline: kept.supplied || !RULES[settings.require].needsBaseline ? undefined : found.noBaseline,
    earlier: proposal && defended[0]?.source.kind === 'change' ? await earlierRuns(review, defended[0]) : [],
    audit: isAudited ? await (await import('./audit-file.js')).readAudit(change.files, heads[0], settings) : undefined,
  };
}

async function findDefended({ change }: Review, { settings }: PlannedSuite, usesHistory = false): Promise<Found> {
  const files = await requireFiles(change.files, settings.defended);
  const source = sourceOf(usesHistory && (await areCommitted(change, files)) ? 'change' : 'workspace');
  return { files, settings: settingsFor('defended', settings), source };
}

async function baseDating(review: Review, job: Found): Promise<Dating | undefined> {
  const { kind, commit, release } = job.source;
  if (!review.change.isGated || kind !== 'committed' || !commit || release) return undefined;
  return { ...job, wanted: await review.base(), from: commit };
}

/**
 * Where any file may be the defence, a change that brings both arms is held only to the files that it edits itself. What
 * has merged since it began is taken to be unrelated, unless that brought outcomes too.
 */
async function headDating(
  review: Review,
  job: Found,
  proposal: Proposal | null,
  isRewritten: boolean,
): Promise<Dating | undefined> {
  const { change } = review;
  const from = job.source.kind === 'change' ? await change.head() : null;
  if (!from) return undefined;
  const base = proposal ? await change.base() : undefined;
  const dating = { ...job, wanted: await review.head(), from, also: base };
  if (!base || !proposal?.touched || review.plan.defencePaths || !isRewritten) return dating;
  const path = fixedPart(treePath(job.files.pattern, base.root));
  const applies = async (commit: string): Promise<boolean> => {
    const [last] = await change.history(base.commit, path);
    return !last || (await change.history(commit, path)).includes(last);
  };
  return { ...dating, narrowed: { files: onlyThese(proposal.touched.defence), applies } };
}

async function earlierRuns(review: Review, { files, settings, source }: Found): Promise<Run[]> {
  const { change } = review;
  const [head, base] = [await change.head(), await change.base()];
  const runs: Run[] = [];
  for (const copy of head ? await earlierCopies(change, files.pattern, await review.head(), head, base.commit) : []) {
    const arm = await readArm(copy, settings).catch(unlessUnreadable(undefined));
    if (arm) runs.push({ ...arm, source, stamp: {} });
  }
  return runs;
}
