import { statSync } from 'node:fs';
import { InputError } from '../input-error.js';
import type { Arm, ArmFacts } from '../outcomes/arm-rows.js';
import { type Pairs, pairUp } from '../outcomes/pairs.js';
import { type FileSet, readArm } from '../outcomes/read-arm.js';
import type { ArmInput } from '../outcomes/row.js';
import type { Progress } from '../outcomes/source.js';
import { quote, shortCommit } from '../quote.js';
import { findFiles, requireFiles } from '../repository/find-files.js';
import { type Change, treeAt } from '../repository/tree.js';
import { type ArmSettings, settingsFor } from '../settings/arm.js';
import type { SuiteSettings } from '../settings/types.js';
import { readAside } from './threads.js';

/** The commit that the baseline is read at; undefined for the working tree. */
export function baselineRefOf({ baseline, baselineRef }: SuiteSettings): string | undefined {
  return baselineRef ?? (baseline === undefined ? 'base' : undefined);
}

export async function findBaseline(change: Change, settings: SuiteSettings): Promise<FileSet> {
  const path = settings.baseline ?? settings.defended;
  const ref = baselineRefOf(settings);
  if (ref === undefined) return requireFiles(change.files, path);
  const tree = await treeAt(change, ref);
  const found = await findFiles(tree, path);
  if (found) return found;
  throw new InputError(
    `There is no baseline yet: the commit ${shortCommit(tree.commit ?? ref)} has no ${quote(path)}. Run the evaluation without this change and commit its outcomes at that path on the base branch, or set \`baseline\` to a file in this run.`,
  );
}

export interface ReadPair {
  pairs: Pairs;
  facts: Record<Arm, ArmFacts>;
  inputs: Record<Arm, ArmInput>;
}

/** From this many bytes in each arm, a second thread saves more time than it takes to start. */
const WORTH_A_THREAD = 1_000_000;

function isLarge({ files }: FileSet): boolean {
  let bytes = 0;
  for (let i = 0; i < files.length && bytes < WORTH_A_THREAD; i++) bytes += statSync(files[i].local).size;
  return bytes >= WORTH_A_THREAD;
}

export async function readPair(
  files: Record<Arm, FileSet>,
  settings: ArmSettings,
  progress?: Progress,
): Promise<ReadPair> {
  const second = [files.defended, settingsFor('defended', settings)] as const;
  const aside = isLarge(files.baseline) && isLarge(files.defended) ? readAside(...second) : undefined;
  try {
    const baseline = await readArm(files.baseline, settingsFor('baseline', settings), progress);
    const defended = await (aside?.arm ?? readArm(...second, progress));
    return {
      pairs: pairUp([baseline.rows, defended.rows], baseline.input.groupings, settings.trials),
      facts: { baseline: baseline.rows.facts, defended: defended.rows.facts },
      inputs: { baseline: baseline.input, defended: defended.input },
    };
  } finally {
    aside?.stop();
  }
}

/** One arm by itself, paired with itself. */
export async function readAlone(files: FileSet, settings: ArmSettings, progress?: Progress): Promise<Pairs> {
  const { rows, input } = await readArm(files, settings, progress);
  return pairUp([rows], input.groupings, settings.trials);
}
