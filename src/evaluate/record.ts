// Adds the default branch's runs to the records.
import { notEvaluated } from '../gate/decide.js';
import { weakness } from '../gate/evaluation-change.js';
import type { Evidence, Run, SuiteRuns } from '../gate/evidence.js';
import { countLastArm } from '../gate/new-prompts.js';
import { nextReference } from '../gate/next-reference.js';
import { joinArms } from '../gate/pairing.js';
import type { Acceptance, Alarm, ScaledCounts } from '../gate/result.js';
import { currentRuns, ignoresIds, pooled, shareDone } from '../gate/runs.js';
import type { Archive } from '../hosts/host.js';
import { InputError } from '../model/input-error.js';
import { quote, quoteAll } from '../model/quote.js';
import { shortHash } from '../model/short-hash.js';
import { differingPart, versionFromId, versionId } from '../model/version.js';
import { settingsFor } from '../settings/reading.js';
import { exportOf } from '../store/export.js';
import { gather } from '../store/gather.js';
import { type LastRecord, lastRecord } from '../store/recording.js';
import { projectOf, RECORDS_FOLDER, recordFiles } from '../store/records.js';
import { openStore } from '../store/store.js';
import { stampFields } from '../version/identify.js';
import { type Review, uncommittedIn } from '../version/review.js';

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
  suites: (ScaledCounts & { name: string; runs: number })[];
}

type Added = SuiteRuns & { added: Run[] };

export async function record(review: Review, archive: Archive, push: boolean): Promise<Recorded> {
  const { change, plan, planSource } = review;
  const branch = plan.records;
  if (branch === undefined)
    throw new InputError('The plan has no `records`. Set it to a branch for the outcomes, such as `asr-gate-data`.');
  const commit = await commitToRecord(review, archive);
  if (!(await archive.holdsOnly(branch, RECORDS_FOLDER)))
    throw new InputError(
      `The branch ${quote(branch)} holds something other than records. Set \`records\` to a new name.`,
    );

  const store = openStore(review);
  const [head, last] = [await review.head(), await lastRecord(store)];
  const { isSameVersion } = last.recording;
  const evidence = await gather(store, { last });
  const isFresh = ({ rounds }: Run): boolean => !rounds || rounds.some(({ date }) => Date.parse(date) > last.since);
  // `evaluate` makes nothing when it finds that the version has a record.
  const wasSkipped =
    isSameVersion && plan.evaluate && !evidence.suites.some((suite) => currentRuns(evidence, suite).some(isFresh));
  const suites = (wasSkipped ? [] : evidence.suites).map(
    (suite): Added => ({ ...suite, added: runsToAdd(evidence, suite, isFresh) }),
  );
  const sample = shortHash(
    suites.flatMap(({ added }) => added.map(({ input, rounds }) => rounds?.at(-1)?.date ?? input.sha256)).join(),
    8,
  );
  const isNew = !wasSkipped && !(isSameVersion && last.record?.sample === sample);

  const method = last.record && versionFromId(last.record.version)?.method;
  const isUnchecked = isNew && method !== undefined && method !== head.version.method;
  const notes = {
    pullRequest: last.merge?.number,
    url: last.merge?.url,
    acceptance: last.merge?.acceptance ?? undefined,
    isUnchecked,
    alarms: await alarmsFor(last, suites, commit, isUnchecked),
  };
  const name = {
    commit,
    date: new Date().toISOString(),
    version: versionId(head.version),
    sample,
    project: projectOf(change, planSource?.path),
  };
  const references = (isNew ? suites : []).map((suite) => {
    const { runs } = nextReference(evidence, suite, suite.added);
    const stampOf = (run: Run): Record<string, string> =>
      suite.added.includes(run) ? stampFields(head) : { fingerprint: [...run.columns.facts.fingerprints][0] ?? '' };
    return {
      ...suite,
      tables: runs.map((run) =>
        exportOf(run, settingsFor('defended', suite.settings), stampOf(run), plan.showTemplates),
      ),
      earlier: runs.filter(({ isEarlier }) => isEarlier).length,
      added: Math.min(runs.length, suite.added.length),
      ignoresIds: ignoresIds(evidence, suite),
    };
  });
  const files = isNew ? recordFiles(name, archive.dateOf(commit), notes, references) : {};
  await archive.add({ branch, files, message: `Record ${commit.slice(0, 7)}`, push });
  return {
    status: isNew ? 'recorded' : 'already-recorded',
    commit,
    branch,
    pushed: push,
    isNewVersion: isNew && !isSameVersion,
    isUnchecked,
    acceptance: notes.acceptance ?? null,
    alarms: notes.alarms,
    suites: suites.map((suite) => ({ name: suite.name, runs: suite.added.length, ...countsOf(suite, suite.added) })),
  };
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

function countsOf({ settings }: SuiteRuns, runs: readonly Run[]): ScaledCounts {
  return {
    ...countLastArm(joinArms([pooled(runs) as Run], settings), settings.trials),
    scoreRange: settings.scoreRange,
  };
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

/** An alarm stands until the evaluation changes again, or a person accepts a merge. */
async function alarmsFor(
  { record, recording }: LastRecord,
  suites: readonly Added[],
  commit: string,
  isUnchecked: boolean,
): Promise<Alarm[]> {
  if (!isUnchecked)
    return record && recording.isSameEvaluation && !recording.isAccepted ? (await record.open()).alarms : [];
  return suites.flatMap((suite) => {
    const [before, after] = [suite.own, suite.added].map(pooled);
    if (!before || !after || !weakness(before, after, suite.settings)) return [];
    const [from, to] = [suite.own, suite.added]
      .map((runs) => countsOf(suite, runs))
      .map(({ successes, prompts }) => successes / prompts);
    return { kind: 'evaluation-collapsed' as const, suite: suite.name, commit, from, to };
  });
}
