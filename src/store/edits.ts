// What a change does to the outcome files themselves, which is how a baseline could be made easier to beat.
import type { Edit, Proposal, Run } from '../gate/evidence.js';
import { findFiles } from '../hosts/find-files.js';
import { matcher, treePath } from '../hosts/paths.js';
import { unlessUnreadable } from '../model/input-error.js';
import { type FileSet, readArm } from '../read/arm.js';
import type { PlannedSuite } from '../settings/plan.js';
import { type ReadSettings, settingsFor } from '../settings/reading.js';
import type { Review } from '../version/review.js';
import { earlierCopies } from './committed.js';
import { dated } from './dating.js';
import { type Found, sourceOf, stamped } from './outcomes.js';

/** Whether the change may edit the outcomes at a path. If its files cannot be listed, it may. */
export async function isEdited({ change }: Review, proposal: Proposal | null, path?: string): Promise<boolean> {
  if (path === undefined || proposal?.touched === undefined) return false;
  return proposal.touched?.outcomes.some(await matcher([treePath(path, change.files.root)])) ?? true;
}

/** None for a change to the defence, whose outcomes are judged by the rule. */
export async function editsIn(
  review: Review,
  { settings }: PlannedSuite,
  proposal: Proposal,
  applies: boolean,
): Promise<Edit[]> {
  if (applies && proposal.touched?.defence.length !== 0) return [];
  const { change } = review;
  const [base, head] = [await change.base(), await change.head()];
  const edits: Edit[] = [];
  for (const side of ['baseline', 'defended'] as const) {
    const path = settings[side];
    if (path === undefined || !(await isEdited(review, proposal, path))) continue;
    const reading = settingsFor(side, settings);
    // A sparse checkout may lack the file.
    const now = (await findFiles(change.files, path)) ?? (head ? await findFiles(change.open(head), path) : undefined);
    const oldest = (await earlierCopies(change, path, await review.base(), base.commit)).at(-1);
    edits.push({
      path,
      after: now && (await runOf(review, now, reading)),
      before: await baseRunOf(review, await findFiles(base, path), reading),
      first: await baseRunOf(review, oldest, reading),
    });
  }
  return edits;
}

/** A change that mends an unreadable file must not be stopped by the old one, so that gives undefined. */
async function baseRunOf(review: Review, files: FileSet | undefined, settings: ReadSettings): Promise<Run | undefined> {
  const run = files && (await runOf(review, files, settings).catch(unlessUnreadable(undefined)));
  return (
    run &&
    dated(review.change, run, { files, settings, wanted: await review.base(), from: run.source.commit as string })
  );
}

/** An old file may lack the templates of a new one, and can be counted without them. */
async function runOf(review: Review, files: FileSet, settings: ReadSettings): Promise<Run> {
  const found: Found = { files, settings, source: sourceOf('committed', files.files[0].commit) };
  const arm =
    (await readArm(files, settings).catch(unlessUnreadable(undefined))) ??
    (await readArm(files, { ...settings, template: ['none'], by: undefined }));
  return stamped(review, found, arm, [await review.base()]);
}
