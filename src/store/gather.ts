// Reads everything that a decision rests on.
import type { Evidence, Proposal, Run, Session, SuiteRuns } from '../gate/evidence.js';
import { chooseLabel, underLabel } from '../gate/labels.js';
import { isFingerprinted, pooled } from '../gate/pairing.js';
import { scopeOf } from '../gate/scope.js';
import { requireFiles } from '../hosts/find-files.js';
import { fixedPart, treePath } from '../hosts/paths.js';
import { unlessUnreadable } from '../model/input-error.js';
import { readArm } from '../read/arm.js';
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
import { type Found, sourceOf, stamped } from './outcomes.js';
import { isBehind, movedPart, proposalOf } from './proposal.js';
import type { Store } from './store.js';

export interface Gathering {
  session?: Session;
  progress?: Progress;
  /** For `record`, which takes the head's runs alone, and holds committed files to their history. */
  isToRecord?: boolean;
  /** Reads this one suite, whether or not the gate applies. */
  only?: string;
}

const NO_BASELINES: FoundBaselines = { own: [], named: [], supplied: [] };

export async function gather(store: Store, gathering: Gathering = {}): Promise<Evidence> {
  const { review } = store;
  const { change, plan, planSource, failedSamples: declared } = review;
  const proposal = change.isGated ? await proposalOf(review) : null;
  const applies = gathering.only !== undefined || scopeOf({ plan, planSource, proposal })?.applies !== false;
  const label =
    applies && plan.labels ? chooseLabel(plan.labels, await change.labels(proposal?.touched?.defence)) : null;
  if (proposal && applies) proposal.moved = await movedPart(review);
  const suites: SuiteRuns[] = [];
  for (const planned of plan.suites.filter(({ name }) => name === (gathering.only ?? name))) {
    const suite = underLabel(planned, label);
    const edits = proposal && !gathering.session ? await editsIn(review, suite, proposal, applies) : [];
    const runs = applies
      ? await runsOf(store, suite, proposal, gathering)
      : { head: [], own: [], named: [], earlier: [] };
    suites.push({ ...suite, ...runs, edits });
  }
  const heads = suites.flatMap(({ head }) => head);
  if (proposal && heads.some((run) => run.source.kind === 'change' && (run.dated || isFingerprinted(run))))
    proposal.isBehind = await isBehind(review);
  const all = [...heads, ...suites.flatMap(({ own, named, supplied }) => [...own, ...named, supplied ?? []].flat())];
  const isChecked = needsHead(review, gathering, all) || heads.some(({ rounds }) => rounds);
  const discussions = change.discussions ? await change.discussions() : [];
  const head = isChecked ? (await review.head()).version : null;
  return { plan, planSource, proposal, head, label, discussions, declared, suites, session: gathering.session };
}

/** Files that are compared as named are held only to their fingerprints, and only if the settings say what the defence is. */
function needsHead(
  { change, plan }: Review,
  { session, isToRecord }: Gathering,
  arms: Parameters<typeof isFingerprinted>[0][],
): boolean {
  return (
    change.isGated || Boolean(session || isToRecord) || (plan.defencePaths !== undefined && arms.some(isFingerprinted))
  );
}

/** With `evaluate`, only what it kept counts: any other file could be left from an earlier run. */
export async function keptRuns(
  store: Store,
  suite: PlannedSuite,
  session?: Session,
): Promise<Pick<SuiteRuns, 'head' | 'supplied'>> {
  const current = await store.kept(suite, 'defended', session?.shard);
  const head = current.length > 0 || session ? current : await store.keptOfOther(suite);
  const baseline = suite.settings.baseline === undefined ? undefined : pooled(await store.kept(suite, 'baseline'));
  // The command ran the baseline beside the head, so it has the head's stamp and is taken on trust.
  return baseline ? { head, supplied: { ...baseline, stamp: {} } } : { head };
}

async function runsOf(
  store: Store,
  suite: PlannedSuite,
  proposal: Proposal | null,
  gathering: Gathering,
): Promise<Omit<SuiteRuns, keyof PlannedSuite | 'edits'>> {
  const { review } = store;
  const { change, plan, overrides } = review;
  const { settings } = suite;
  const { session, progress, isToRecord } = gathering;
  const isKept = plan.evaluate !== undefined && (session || change.isGated || overrides.defended === undefined);
  const kept = isKept ? await keptRuns(store, suite, session) : undefined;
  const defended = kept ? [] : [await findDefended(review, suite, change.isGated || isToRecord)];
  for (const job of defended) prepareToRead(job);
  const wantsBaseline = RULES[settings.require].needsBaseline && !isToRecord && session?.wantsVerdict !== false;
  const isRewritten = await isEdited(review, proposal, settings.baseline);
  const found = wantsBaseline ? await findBaselines(store, suite, isRewritten) : NO_BASELINES;
  const hasKeptBaseline = wantsBaseline && kept?.supplied !== undefined && !settings.baselineRef;
  const jobs = [...found.own, ...found.named, ...(hasKeptBaseline ? [] : found.supplied), ...defended];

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
  const heads = kept?.head ?? runsFor(defended);
  return {
    head: heads,
    own: runsFor(found.own),
    named: runsFor(found.named),
    supplied: hasKeptBaseline ? kept.supplied : runsFor(found.supplied)[0],
    noBaseline: hasKeptBaseline ? undefined : found.noBaseline,
    earlier: proposal && defended[0]?.source.kind === 'change' ? await earlierRuns(review, defended[0]) : [],
    audit:
      settings.audit === undefined || heads.length === 0 || session || isToRecord
        ? undefined
        : await (await import('./audit-file.js')).readAudit(change.files, heads[0], settings),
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
