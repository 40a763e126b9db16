// What a change does to the outcome files themselves, which is how a baseline could be made easier to beat.

import { countsOf } from '../gate/rates.js';
import type { CheckedSuite, Counts, OutcomeEdit } from '../gate/result.js';
import { tally } from '../gate/totals.js';
import { unlessUnreadable } from '../input-error.js';
import type { Arm } from '../outcomes/arm-rows.js';
import { join } from '../outcomes/join.js';
import { countDropped, type Pairs, pairUp } from '../outcomes/pairs.js';
import { type FileSet, readArm } from '../outcomes/read-arm.js';
import { findFiles } from '../repository/find-files.js';
import { areAsCommitted } from '../repository/git.js';
import { matcher, treePath } from '../repository/paths.js';
import type { Change } from '../repository/tree.js';
import { type ArmSettings, settingsFor } from '../settings/arm.js';
import type { Plan } from '../settings/plan.js';
import type { SuiteSettings } from '../settings/types.js';
import { baselineRefOf, readAlone } from './arms.js';

/** Counting needs no templates, and the old file's may differ from the new one's. */
function forCounting(arm: Arm, settings: SuiteSettings): ArmSettings {
  return { ...settingsFor(arm, settings), template: ['none'] };
}

function countsOfLone({ complete }: Pairs): Counts {
  return countsOf(tally(complete), 'baseline');
}

async function countsIn(files: FileSet | undefined, settings: ArmSettings): Promise<Counts | null> {
  return files ? countsOfLone(await readAlone(files, settings)) : null;
}

export async function outcomeEditsOf(change: Change, plan: Plan): Promise<OutcomeEdit[]> {
  const changed = (await change.changedFiles?.()) ?? [];
  const edits: OutcomeEdit[] = [];
  for (const { name, settings } of plan.suites) {
    for (const arm of ['baseline', 'defended'] as const) {
      const path = settings[arm];
      if (path === undefined || !changed.some(await matcher([path]))) continue;
      const counting = forCounting(arm, settings);
      const head = await change.head();
      const now =
        (await findFiles(change.files, path)) ?? (head ? await findFiles(await change.at(head), path) : undefined);
      // A change that mends an unreadable file must not be stopped by the old one.
      const before = await countsIn(await findFiles(await change.base(), path), counting).catch(unlessUnreadable(null));
      edits.push({ suite: name, path, before, after: await countsIn(now, counting) });
    }
  }
  return edits;
}

/** How the baseline in use differs from the base commit's, if the change is what makes it differ. */
export async function baselineEditOf(
  change: Change,
  settings: SuiteSettings,
  baseline: FileSet,
): Promise<CheckedSuite['baselineEdit']> {
  if (!change.changedFiles || baselineRefOf(settings) !== undefined) return null;
  const changed = await change.changedFiles();
  if (changed && !changed.some(await matcher([baseline.pattern]))) return null;
  const old = await findFiles(await change.base(), baseline.pattern);
  const added = { before: null, dropped: 0 };
  if (!old) return changed ? added : null;
  const counting = forCounting('baseline', settings);
  const compare = async (): Promise<CheckedSuite['baselineEdit']> => {
    const [before, after] = [await readArm(old, counting), await readArm(baseline, counting)];
    if (before.input.sha256 === after.input.sha256) return null;
    return {
      before: countsOfLone(pairUp([before.rows], before.input.groupings, counting.trials)),
      dropped: countDropped(join([before.rows, after.rows])),
    };
  };
  return compare().catch(unlessUnreadable(added));
}

/** Whether the outcomes were committed before the change, and neither it nor its job has updated them. */
export async function predateChange(change: Change, { pattern, files }: FileSet): Promise<boolean> {
  const changed = await change.changedFiles?.();
  if (!changed || changed.some(await matcher([pattern]))) return false;
  return areAsCommitted(files.map(({ path }) => treePath(path)));
}
