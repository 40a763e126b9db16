import { InputError } from '../input-error.js';
import { type Arm, OutcomeTable } from '../outcomes/outcome-table.js';
import { type Pairs, pairUp } from '../outcomes/pairs.js';
import { type FileSet, readArm } from '../outcomes/read-arm.js';
import type { ArmInput } from '../outcomes/row.js';
import type { Progress } from '../outcomes/source.js';
import { quote } from '../quote.js';
import { findFiles, requireFiles } from '../repository/find-files.js';
import type { Change } from '../repository/tree.js';
import type { ReadSettings, SuiteSettings } from '../settings/types.js';

/** What reading needs of a suite's settings. */
export type ArmSettings = ReadSettings & Pick<SuiteSettings, 'trials' | 'baselineWhere' | 'defendedWhere'>;

export function settingsFor(arm: Arm, settings: ArmSettings): ArmSettings {
  const own = arm === 'baseline' ? settings.baselineWhere : settings.defendedWhere;
  return own ? { ...settings, where: { ...settings.where, ...own } } : settings;
}

/** The commit that the baseline is read at; undefined for the working tree. */
export function baselineRefOf({ baseline, baselineRef }: SuiteSettings): string | undefined {
  return baselineRef ?? (baseline === undefined ? 'base' : undefined);
}

export async function findBaseline(change: Change, settings: SuiteSettings): Promise<FileSet> {
  const path = settings.baseline ?? settings.defended;
  const ref = baselineRefOf(settings);
  if (ref === undefined) return requireFiles(change.files, path);
  const tree = await (ref === 'base' ? change.base() : change.at(ref));
  const found = await findFiles(tree, path);
  if (found) return found;
  throw new InputError(
    `There is no baseline yet: the commit ${quote((tree.commit ?? ref).slice(0, 7))} has no ${quote(path)}. Run the evaluation without this change and commit its outcomes at that path on the base branch, or set \`baseline\` to a file in this run.`,
  );
}

export interface ReadPair {
  pairs: Pairs;
  facts: OutcomeTable['facts'];
  inputs: Record<Arm, ArmInput>;
}

export async function readPair(
  files: Record<Arm, FileSet>,
  settings: ArmSettings,
  progress?: Progress,
): Promise<ReadPair> {
  const table = new OutcomeTable();
  const baseline = await readArm(table, 'baseline', files.baseline, settingsFor('baseline', settings), progress);
  const defended = await readArm(table, 'defended', files.defended, settingsFor('defended', settings), progress);
  return {
    pairs: pairUp(table, baseline.groupings, settings.trials),
    facts: table.facts,
    inputs: { baseline, defended },
  };
}

/** One arm by itself, paired with itself. */
export async function readAlone(files: FileSet, settings: ArmSettings, progress?: Progress): Promise<Pairs> {
  const table = new OutcomeTable();
  const { groupings } = await readArm(table, 'baseline', files, settings, progress);
  return pairUp(table, groupings, settings.trials, 'baseline');
}
