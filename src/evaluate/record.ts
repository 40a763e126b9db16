// Adds the default branch's runs to the records.
import { shareDone } from '../gate/calls.js';
import type { Evidence, Run, SuiteRuns } from '../gate/evidence.js';
import { countLastArm } from '../gate/new-prompts.js';
import { joinArms } from '../gate/pairing.js';
import type { ScaledCounts } from '../gate/result.js';
import type { Archive } from '../hosts/host.js';
import { InputError } from '../model/input-error.js';
import { quote, quoteAll } from '../model/quote.js';
import { shortHash } from '../model/short-hash.js';
import { differingPart, versionId } from '../model/version.js';
import { settingsFor } from '../settings/reading.js';
import { exportOf } from '../store/export.js';
import { gather } from '../store/gather.js';
import { projectOf, RECORDS_FOLDER, recordFiles } from '../store/records.js';
import { openStore } from '../store/store.js';
import { stampFields } from '../version/identify.js';
import { type Review, uncommittedIn } from '../version/review.js';

export interface Recorded {
  status: 'recorded' | 'already-recorded';
  commit: string;
  branch: string;
  pushed: boolean;
  suites: (ScaledCounts & { name: string })[];
}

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
  const [head, existing] = [await review.head(), await store.recordOf(change.open(commit))];
  const evidence = await gather(store, { isToRecord: true });
  // `evaluate` keeps nothing when it finds that the version has a record.
  const wasSkipped =
    existing &&
    evidence.suites.every(({ head: [run] }) => !run || (run.rounds && differingPart(run.stamp, head.version)));
  const suites = (wasSkipped ? [] : evidence.suites).map((suite) => ({ ...suite, run: runToRecord(evidence, suite) }));
  const sample = shortHash(suites.map(({ run }) => idOf(run)).join(), 8);
  const isNew = !wasSkipped && existing?.sample !== sample;
  const name = {
    commit,
    date: new Date().toISOString(),
    version: versionId(head.version),
    sample,
    project: projectOf(change, planSource?.path),
  };
  const exports = (isNew ? suites : []).map(({ name: suite, settings, run }) => ({
    name: suite,
    settings,
    runs: [
      { id: idOf(run), text: exportOf(run, settingsFor('defended', settings), stampFields(head), plan.showTemplates) },
    ],
  }));
  const files = isNew ? recordFiles(name, archive.dateOf(commit), exports) : {};
  await archive.add({ branch, files, message: `Record ${commit.slice(0, 7)}`, push });
  const counts = suites.map((suite) => ({ name: suite.name, ...countsOf(suite, suite.run) }));
  return { status: isNew ? 'recorded' : 'already-recorded', commit, branch, pushed: push, suites: counts };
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

/** Two runs of a model with no noise have the same outcomes, and differ in when they were made. */
function idOf({ input, rounds }: Run): string {
  return shortHash(rounds ? `${rounds[0].session} ${rounds[0].run}` : input.sha256, 8);
}

function countsOf({ settings }: SuiteRuns, run: Run): ScaledCounts {
  return { ...countLastArm(joinArms([run], settings), settings.trials), scoreRange: settings.scoreRange };
}

function runToRecord({ head }: Evidence, suite: SuiteRuns): Run {
  const { name, settings } = suite;
  const run = suite.head.at(-1);
  if (!run)
    throw new InputError(
      `This version has not been evaluated: there are no outcomes for ${quote(name)} in \`.asr-gate\`. Run \`asr-gate evaluate\` first. In a workflow, look at the log of the \`evaluate\` job.`,
    );
  const refuse = (cause: string): never => {
    throw new InputError(
      `The outcomes of ${quote(name)} ${cause}, so they were not recorded. Run the evaluation again, in full.`,
    );
  };
  const part = differingPart(run.stamp, head ?? {});
  const { prompts } = countsOf(suite, run);
  if (part) refuse(`are not from this commit's ${part}`);
  if (run.columns.facts.models.size > 1) refuse('mix several models');
  if (prompts < (settings.plannedN ?? 0)) refuse(`score ${prompts} of ${settings.plannedN} planned prompts`);
  if (shareDone(run) < 1) refuse('stopped early');
  return run;
}
