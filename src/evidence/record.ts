// Adds the default branch's outcomes to the records.

import type { ScaledCounts } from '../gate/result.js';
import { addToBranch } from '../hosts/local/data-branch.js';
import type { Git } from '../hosts/local/git.js';
import { isPartial } from '../looks/partial-mark.js';
import { InputError } from '../model/input-error.js';
import { quote } from '../model/quote.js';
import { shortHash } from '../model/short-hash.js';
import type { PlannedSuite } from '../settings/plan.js';
import { settingsFor } from '../settings/reading.js';
import { exportOf } from '../store/export.js';
import { ciEvent } from './ci-event.js';
import { gatherDefended } from './gather.js';
import { findKept } from './kept.js';
import { countLastArm } from './new-prompts.js';
import { RECORDS_FOLDER, recordFiles } from './records.js';
import type { Review } from './review.js';
import { stampFor, versionKey, versionOf } from './version.js';

export interface RecordRequest {
  push: boolean;
  /** In CI, whether the job runs on the default branch. Elsewhere git's history shows it. */
  isDefaultBranch?: boolean;
}

export interface Recorded {
  status: 'recorded' | 'already-recorded';
  commit: string;
  branch: string;
  pushed: boolean;
  suites: (ScaledCounts & { name: string })[];
}

export async function record(review: Review, git: Git, request: RecordRequest): Promise<Recorded> {
  const { change, plan, layout } = review;
  const branch = plan.records;
  if (branch === undefined)
    throw new InputError('The plan has no `records`. Set it to a branch for the outcomes, such as `asr-gate-data`.');
  const commit = await change.head();
  if (commit === null)
    throw new InputError('There is no commit to record. Run `asr-gate record` inside the repository.');
  refuseOtherBranches(git, commit, request.isDefaultBranch);
  const head = await review.head();
  const version = versionKey(head, plan);
  if (version !== versionKey(await versionOf(await change.at(commit), layout), plan))
    throw new InputError(
      "The defence or the evaluation has files that are edited or not committed, so its outcomes are not this commit's. Commit, remove or ignore those files.",
    );
  for (const tree of await change.branch(branch))
    if ((await tree.list([RECORDS_FOLDER])).length === 0 || git.run('merge-base', commit, tree.commit))
      throw new InputError(
        `The branch ${quote(branch)} holds something other than records. Set \`records\` to a new name.`,
      );

  const ofVersion = (await review.records()).filter((own) => own.version === version);
  // `evaluate` keeps nothing when it finds that the version has a record.
  const wasSkipped =
    plan.evaluate !== undefined && ofVersion.length > 0 && !(await findKept(review, plan.suites[0].name, 'defended'));
  const exports = [];
  for (const suite of wasSkipped ? [] : plan.suites) exports.push(await exportSuite(review, suite));
  const sample = shortHash(exports.map(({ sha256 }) => sha256).join(), 8);
  const isNew = !wasSkipped && !ofVersion.some((own) => own.commit === commit && own.sample === sample);
  const committed = new Date(git.run('show', '--no-patch', '--format=%cI', commit) as string);
  const files = isNew
    ? recordFiles({ commit, date: new Date().toISOString(), version, sample }, committed, exports)
    : {};
  await addToBranch(git, { branch, files, message: `Record ${commit.slice(0, 7)}`, push: request.push });
  const suites = exports.map(({ name, counts }) => ({ name, ...counts }));
  return { status: isNew ? 'recorded' : 'already-recorded', commit, branch, pushed: request.push, suites };
}

/** A pull request that could write a record could choose its own baseline. */
function refuseOtherBranches(git: Git, commit: string, isDefaultBranch: boolean | undefined): void {
  const event = ciEvent();
  if (event !== undefined && !['push', 'schedule'].includes(event))
    throw new InputError(
      `Only a push or a schedule on the default branch may record, and this job ran on ${quote(event)}.`,
    );
  const branches = git.defaultBranches();
  const isMerged = (): boolean =>
    (branches.length === 0 && event === undefined) || branches.some((ref) => git.isAncestor(commit, ref));
  if (!(isDefaultBranch ?? isMerged()))
    throw new InputError('Only commits of the default branch may be recorded. Merge this one first.');
}

async function exportSuite(
  review: Review,
  suite: PlannedSuite,
): Promise<PlannedSuite & { text: string; sha256: string; counts: ScaledCounts }> {
  const { name, settings } = suite;
  const { read, faults } = await gatherDefended(review, suite);
  const refuse = (cause: string): never => {
    throw new InputError(
      `The outcomes of ${quote(name)} ${cause}, so they were not recorded. Run the evaluation again, in full.`,
    );
  };
  if (faults.length > 0) refuse(`are not from this commit's ${faults[0].part}`);
  if (await isPartial(review, name)) refuse('stopped at an early look');
  if (read.experiment.arms[0].columns.facts.models.size > 1) refuse('mix several models');
  const counts = { ...countLastArm(read.experiment, settings.trials), scoreRange: settings.scoreRange };
  if (counts.prompts < (settings.plannedN ?? 0))
    refuse(`score ${counts.prompts} of ${settings.plannedN} planned prompts`);
  const text = exportOf(read, settingsFor('defended', settings), await stampFor(await review.head(), review.layout));
  return { ...suite, text, sha256: read.inputs[0].sha256, counts };
}
