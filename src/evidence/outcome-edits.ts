// What a change does to the outcome files themselves, which is how a baseline could be made easier to beat.

import { countOnlyIn, type Side } from '../data/experiment.js';
import { join } from '../data/join.js';
import type { Combine } from '../data/sample.js';
import type { CheckedSuite, OutcomeEdit, ScaledCounts } from '../gate/result.js';
import { findFiles } from '../hosts/find-files.js';
import type { Change } from '../hosts/host.js';
import { matcher, treePath } from '../hosts/paths.js';
import type { Counts } from '../measure/suite-result.js';
import { unlessUnreadable } from '../model/input-error.js';
import { type FileSet, type ReadArm, readArm } from '../read/arm.js';
import type { Plan } from '../settings/plan.js';
import { type ReadSettings, settingsFor } from '../settings/reading.js';
import type { SuiteSettings } from '../settings/schema.js';
import { countLastArm } from './new-prompts.js';

type CountSettings = ReadSettings & { trials: Combine };

/** Counting needs no templates, and the old file's may differ from the new one's. */
function forCounting(arm: Side, settings: SuiteSettings): CountSettings {
  return { ...settingsFor(arm, settings), trials: settings.trials, template: ['none'], by: undefined };
}

function countsOfLone({ columns }: ReadArm, trials: Combine): Counts {
  return countLastArm(join([{ name: 'outcomes', columns }], []), trials);
}

async function countsIn(files: FileSet | undefined, settings: CountSettings): Promise<ScaledCounts | null> {
  return files
    ? { ...countsOfLone(await readArm(files, settings), settings.trials), scoreRange: settings.scoreRange }
    : null;
}

/** Whether the change may edit the outcomes at a path. If its files cannot be listed, it may. */
export async function isEdited(change: Change, path: string): Promise<boolean> {
  const changed = await change.changedFiles?.();
  return changed === null || (changed ?? []).some(await matcher([treePath(path, change.files.root)]));
}

/** The change's copy of some outcomes. A sparse checkout may lack it, and then it is read from the head commit. */
export async function editedFiles(change: Change, path: string): Promise<FileSet | undefined> {
  const head = await change.head();
  return (await findFiles(change.files, path)) ?? (head ? findFiles(await change.at(head), path) : undefined);
}

export async function outcomeEditsOf(change: Change, plan: Plan): Promise<OutcomeEdit[]> {
  const edits: OutcomeEdit[] = [];
  for (const { name, settings } of plan.suites) {
    for (const arm of ['baseline', 'defended'] as const) {
      const path = settings[arm];
      if (path === undefined || !(await isEdited(change, path))) continue;
      const counting = forCounting(arm, settings);
      const now = await editedFiles(change, path);
      // A change that mends an unreadable file must not be stopped by the old one.
      const before = await countsIn(await findFiles(await change.base(), path), counting).catch(unlessUnreadable(null));
      edits.push({ suite: name, path, before, after: await countsIn(now, counting) });
    }
  }
  return edits;
}

/** How the change edits the file that `baseline` names, if it does. */
export async function baselineEditOf(change: Change, settings: SuiteSettings): Promise<CheckedSuite['baselineEdit']> {
  if (!change.changedFiles || settings.baseline === undefined || settings.baselineRef !== undefined) return null;
  if (!(await isEdited(change, settings.baseline))) return null;
  const baseline = await findFiles(change.files, settings.baseline);
  if (!baseline) return null;
  const old = await findFiles(await change.base(), baseline.pattern);
  const added = { before: null, dropped: 0 };
  if (!old) return (await change.changedFiles()) ? added : null;
  const counting = forCounting('baseline', settings);
  const compare = async (): Promise<CheckedSuite['baselineEdit']> => {
    const [before, after] = [await readArm(old, counting), await readArm(baseline, counting)];
    if (before.input.sha256 === after.input.sha256) return null;
    const both = join(
      [before, after].map(({ columns }) => ({ name: 'baseline', columns })),
      [],
    );
    return {
      before: countsOfLone(before, counting.trials),
      dropped: countOnlyIn(both, both.arms[0], both.arms[1]),
    };
  };
  return compare().catch(unlessUnreadable(added));
}
