// From `NAME=FILE` entries to a ranking, for the command and the Action.

import { basename } from 'node:path';
import { shownName } from '../data/shown-name.js';
import { requireFiles } from '../hosts/find-files.js';
import type { Tree } from '../hosts/host.js';
import { InputError } from '../model/input-error.js';
import { distinctValues } from '../read/distinct.js';
import { type ArmRequest, type ReadExperiment, readExperiment } from '../read/experiment.js';
import type { ArmInput } from '../read/input.js';
import type { Progress } from '../read/source.js';
import { pick } from '../settings/parse.js';
import type { ARMS_SCHEMA, RankSettings } from '../settings/rank.js';
import { READ_SCHEMA, type ReadSettings } from '../settings/reading.js';
import { defaultsOf, type SettingsOf } from '../settings/setting.js';
import { checkArmNames, checkSameArms } from './arm-names.js';
import { rankExperiment } from './rank.js';
import type { Ranking } from './ranking.js';

type RankFileSettings = SettingsOf<typeof ARMS_SCHEMA> & RankSettings & ReadSettings;

export interface FileRanking extends Ranking {
  /** How each arm's files were read, by the arm's name. */
  inputs: Record<string, ArmInput>;
  benignInputs: Record<string, ArmInput> | null;
}

export async function rankFiles(
  tree: Tree,
  entries: readonly string[],
  settings: RankFileSettings,
  progress?: Progress,
): Promise<FileRanking> {
  if (settings.kind === 'benign')
    throw new InputError('`rank` ranks arms on attacks. Give their ordinary requests with `benign`.');
  const arms = await armRequests(tree, entries, pick(READ_SCHEMA, settings), settings.split);
  const namesOf = (requests: ArmRequest[]): string[] => requests.map(({ name }) => name);
  checkArmNames(namesOf(arms));
  const benignArms =
    settings.benign && (await armRequests(tree, settings.benign, benignSettings(settings), settings.split));
  if (benignArms) checkSameArms(namesOf(arms), namesOf(benignArms));
  const attacks = await readExperiment(arms, progress);
  const benign = benignArms && (await readExperiment(benignArms, progress));
  return {
    ...rankExperiment(attacks.experiment, settings, benign?.experiment),
    inputs: inputsOf(attacks),
    benignInputs: benign ? inputsOf(benign) : null,
  };
}

/** `NAME=FILE`, or a file that is named after itself. */
export function splitEntry(entry: string): { name: string; path: string } {
  const [, name, path] = /^([^=/\\]+)=(.+)$/.exec(entry) ?? [];
  return name === undefined
    ? { name: basename(entry).replace(/\.\w+(\.gz)?$/, ''), path: entry }
    : { name: name.trim(), path: path.trim() };
}

async function armRequests(
  tree: Tree,
  entries: readonly string[],
  settings: ReadSettings,
  split?: string,
): Promise<ArmRequest[]> {
  const requests: ArmRequest[] = [];
  for (const { name, path } of entries.map(splitEntry))
    requests.push({ name, files: await requireFiles(tree, path), settings });
  if (split === undefined) return requests;
  if (requests.length !== 1) throw new InputError('`split` takes one file, folder or glob that holds every arm.');
  const [{ files }] = requests;
  return (await distinctValues(files, settings, split)).map((value) => ({
    name: shownName(value, split),
    files,
    settings: { ...settings, where: { ...settings.where, [split]: [value] } },
  }));
}

/** What an outcome means differs between attacks and ordinary requests, so only the choice of rows carries over. */
function benignSettings({ rows, id, trial, where, ...own }: RankFileSettings): ReadSettings {
  const meaning = { outcome: own.benignOutcome, outcomeMeans: own.benignOutcomeMeans, template: own.benignTemplate };
  return { ...defaultsOf(READ_SCHEMA), kind: 'benign', rows, id, trial, where, ...meaning };
}

function inputsOf({ experiment, inputs }: ReadExperiment): Record<string, ArmInput> {
  return Object.fromEntries(experiment.arms.map(({ name }, arm) => [name, inputs[arm]]));
}
