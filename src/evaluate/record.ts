// Adds the default branch's runs to the records.
import { notEvaluated } from '../gate/decide.js';
import type { Evidence, Run, SuiteRuns } from '../gate/evidence.js';
import { nextReference } from '../gate/next-reference.js';
import type { Acceptance, Alarm, ScaledCounts } from '../gate/result.js';
import { currentRuns, ignoresIds, noiseOfReference, shareDone } from '../gate/runs.js';
import type { Archive } from '../hosts/host.js';
import { explain, InputError } from '../model/input-error.js';
import { quote, quoteAll } from '../model/quote.js';
import { shortHash } from '../model/short-hash.js';
import { differingPart, versionFromId, versionId } from '../model/version.js';
import { settingsFor } from '../settings/reading.js';
import { listAfter } from '../store/accepted-merges.js';
import { exportOf } from '../store/export.js';
import { gather } from '../store/gather.js';
import { recordedTable } from '../store/recorded-runs.js';
import { type LastRecord, lastRecord } from '../store/recording.js';
import { newRecord, RECORDS_FOLDER } from '../store/records.js';
import { openStore, type Store } from '../store/store.js';
import { stampFields } from '../version/identify.js';
import { type Review, uncommittedIn } from '../version/review.js';
import { type Added, againstBest, collapses, countsOf } from './alarms.js';
import { type Draw, pageFor } from './page.js';

export interface Recorded {
  status: 'recorded' | 'already-recorded';
  commit: string;
  branch: string;
  pushed: boolean;
  /** Whether the record is of another version than the one before. */
  isNewVersion: boolean;
  /** Whether the plan's command or its way of reading has changed, which no pull request could run. */
  isUnchecked: boolean;
  acceptance: Acceptance | null;
  alarms: Alarm[];
  /** Tells apart the plans that share a branch. */
  project: string;
  /** The trend's README on the branch, or why it could not be made. */
  page: string | null;
  pageFault: string | null;
  suites: (ScaledCounts & { name: string; runs: number })[];
}

/** With `draw`, it also keeps the trend's page on the branch. */
export async function record(review: Review, archive: Archive, push: boolean, draw?: Draw): Promise<Recorded> {
  const branch = review.plan.records;
  if (branch === undefined)
    throw new InputError('The plan has no `records`. Set it to a branch for the outcomes, such as `asr-gate-data`.');
  const commit = await commitToRecord(review, archive);
  for (const tree of await review.change.branch(branch))
    if ((await tree.list([RECORDS_FOLDER])).length === 0 || archive.sharesHistory(tree.commit))
      throw new InputError(
        `The branch ${quote(branch)} holds something other than records. Set \`records\` to a new name.`,
      );

  const store = openStore(review, true);
  const last = await lastRecord(store);
  const { isSameVersion } = last.recording;
  const evidence = await gather(store, { last });
  const suites = suitesToAdd(evidence, last);
  const isNew = suites.length > 0 && !(isSameVersion && last.record?.sample === sampleOf(suites));
  const made = isNew ? await recordFor(store, archive, commit, last, suites) : undefined;
  const notes = await (made?.record ?? last.record)?.open();
  // A fault in the page must not stop the record, as pull requests wait for it.
  let pageFault: string | null = null;
  const page = await (draw && pageFor(store, archive.releaseBefore(commit), made?.record, draw))?.catch((error) => {
    pageFault = explain(error);
  });
  const unrecorded = last.unrecorded.map((merge) => ({ subject: archive.subjectOf(merge.commit), ...merge }));
  const files = { ...made?.files, ...page?.files, ...listAfter(last.record, unrecorded) };
  await archive.add({ branch, files, message: `Record ${commit.slice(0, 7)}`, push });
  return {
    status: isNew ? 'recorded' : 'already-recorded',
    commit,
    branch,
    pushed: push,
    isNewVersion: isNew && !isSameVersion,
    isUnchecked: isNew && notes?.isUnchecked === true,
    acceptance: last.merge?.acceptance ?? null,
    alarms: notes?.alarms ?? [],
    project: store.project,
    page: page?.path ?? null,
    pageFault,
    suites: suites.map((suite) => ({ name: suite.name, runs: suite.added.length, ...countsOf(suite, suite.added) })),
  };
}

/** None if `evaluate` made no run, as it does when the version has a record. */
function suitesToAdd(evidence: Evidence, { recording, since }: LastRecord): Added[] {
  const isFresh = ({ rounds }: Run): boolean => !rounds || rounds.some(({ date }) => Date.parse(date) > since);
  const hasFresh = evidence.suites.some((suite) => currentRuns(evidence, suite).some(isFresh));
  if (recording.isSameVersion && evidence.plan.evaluate && !hasFresh) return [];
  return evidence.suites.map((suite) => {
    const added = runsToAdd(evidence, suite, isFresh);
    const { runs: reference } = nextReference(evidence, suite, added);
    return { ...suite, added, reference, ignoresIds: ignoresIds(evidence, suite) };
  });
}

/** Identifies the new outcomes, so that they are recorded only once. */
function sampleOf(suites: readonly Added[]): string {
  const runs = suites.flatMap(({ added }) => added);
  return shortHash(runs.map(({ input, rounds }) => rounds?.at(-1)?.date ?? input.sha256).join(), 8);
}

async function recordFor(
  { review, records, project }: Store,
  archive: Archive,
  commit: string,
  last: LastRecord,
  suites: readonly Added[],
): Promise<ReturnType<typeof newRecord>> {
  const [head, { showTemplates }] = [await review.head(), review.plan];
  const name = {
    commit,
    date: new Date().toISOString(),
    version: versionId(head.version),
    sample: sampleOf(suites),
    project,
  };
  const method = last.record && versionFromId(last.record.version)?.method;
  const isUnchecked = method !== undefined && method !== head.version.method;
  const alarms = await collapses(last, suites, commit, isUnchecked);
  const references = [];
  for (const suite of suites) {
    const { added, reference, settings } = suite;
    const { best, alarm } = await againstBest(await records(), last, suite, name);
    if (alarm) alarms.push(alarm);
    const stampOf = (run: Run): Record<string, string> =>
      added.includes(run) ? stampFields(head) : { fingerprint: [...run.columns.facts.fingerprints][0] ?? '' };
    // An earlier record's table is copied, unless it may hold names that are now to be hidden.
    const tableOf = (run: Run): string =>
      (showTemplates && recordedTable(run)) ||
      exportOf(run, settingsFor('defended', settings), stampOf(run), showTemplates);
    const earlier = reference.filter(({ isEarlier }) => isEarlier).length;
    references.push({
      ...suite,
      best,
      noise: noiseOfReference(reference, suite),
      tables: reference.map(tableOf),
      earlier,
      added: Math.min(reference.length, added.length),
    });
  }
  const { number: pullRequest, url, acceptance } = last.merge ?? {};
  const notes = {
    subject: archive.subjectOf(commit),
    pullRequest,
    url,
    acceptance: acceptance ?? undefined,
    isUnchecked,
    alarms,
  };
  return newRecord(name, archive.dateOf(commit), notes, references);
}

/** A pull request that could write a record could choose its own baseline. */
async function commitToRecord(review: Review, archive: Archive): Promise<string> {
  const { job, head } = review.change;
  const commit = await head();
  if (commit === null)
    throw new InputError('There is no commit to record. Run `asr-gate record` inside the repository.');
  if (job && job.trigger !== 'push' && job.trigger !== 'schedule')
    throw new InputError(
      `Only a push or a schedule on the default branch may record, and this job ran on ${quote(job.event)}.`,
    );
  if (!(job?.isOnDefaultBranch ?? archive.isMerged(commit) ?? !job))
    throw new InputError('Only commits of the default branch may be recorded. Merge this one first.');
  const edited = await uncommittedIn(review);
  if (edited.length > 0)
    throw new InputError(
      `${quoteAll(edited, 3)} ${edited.length === 1 ? 'is' : 'are'} edited or not committed, so the outcomes are not this commit's. Commit, remove or ignore those files.`,
    );
  return commit;
}

/** A run that broke off is left out if others are whole. */
function runsToAdd({ head }: Evidence, suite: SuiteRuns, isFresh: (run: Run) => boolean): Run[] {
  const { name, settings } = suite;
  if (suite.head.length === 0) throw notEvaluated(name);
  const faultOf = (run: Run): string | undefined => {
    const [part, { prompts }] = [differingPart(run.stamp, head ?? {}), countsOf(suite, [run])];
    if (part) return `are not from this commit's ${part}`;
    if (!isFresh(run)) return 'are over a week old, or from before the last record';
    if (run.columns.facts.models.size > 1) return 'mix several models';
    if (prompts < (settings.plannedN ?? 0)) return `score ${prompts} of ${settings.plannedN} planned prompts`;
    return shareDone(run) < 1 ? 'stopped early' : undefined;
  };
  const faults = suite.head.map(faultOf);
  if (faults.includes(undefined)) return suite.head.filter((_, run) => !faults[run]);
  throw new InputError(
    `The outcomes of ${quote(name)} ${faults.at(-1)}, so they were not recorded. Run the evaluation again, in full.`,
  );
}
