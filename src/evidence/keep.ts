// Adds what a run wrote to the exports in `.asr-gate`.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Side } from '../data/experiment.js';
import { findFiles } from '../hosts/find-files.js';
import { shortHash } from '../model/short-hash.js';
import type { FileSet } from '../read/arm.js';
import { type ReadExperiment, readExperiment, sideRequest } from '../read/experiment.js';
import type { PlannedSuite } from '../settings/plan.js';
import { settingsFor } from '../settings/reading.js';
import { exportOf } from '../store/export.js';
import { RETRY_MARK, type Sharded, shardFolder } from './kept.js';

interface Run extends Sharded {
  stamp: Record<string, string>;
  /** Set if the command failed in a shard, where no planned size can show that prompts are missing. */
  mayBeCut: boolean;
}

/** An outcome that is already kept stays as it is, so that a run after errors is not a second draw. */
export async function keep(
  { review, shard, stamp, mayBeCut }: Run,
  { name, settings }: PlannedSuite,
  side: Side,
  files: FileSet,
): Promise<void> {
  const { files: tree } = review.change;
  const folder = await shardFolder({ review, shard }, name, side);
  const old = await findFiles(tree, folder);
  const read = await readExperiment([files, old ?? []].flat().map((own) => sideRequest(side, own, settings)));
  const [fresh, earlier] = read.experiment.arms;
  const isOpen = (cell: number): boolean => !earlier || Number.isNaN(earlier.score[cell]);
  const isTaken = (cell: number): boolean =>
    fresh.row[cell] >= 0 && (!earlier || earlier.row[cell] < 0 || (isOpen(cell) && !Number.isNaN(fresh.score[cell])));
  const parts = [armAlone(read, 0, isTaken), earlier && armAlone(read, 1, (cell) => !isTaken(cell))].filter(
    (part) => part !== undefined,
  );
  // An export must have a scored row, so errors that stand alone are left as missing rows.
  const texts = parts.filter(hasScores).map((part) => exportOf(part, settingsFor(side, settings), stamp));

  const local = join(tree.root, folder);
  rmSync(local, { recursive: true, force: true });
  mkdirSync(local, { recursive: true });
  for (const text of texts) writeFileSync(join(local, `${shortHash(text)}.csv`), text);
  const hasErrors = fresh.score.some((score, cell) => Number.isNaN(score) && fresh.row[cell] >= 0 && isOpen(cell));
  // Errors that a second run did not mend are taken to be lasting.
  if ((hasErrors || mayBeCut) && hasScores(parts[0])) writeFileSync(join(local, RETRY_MARK), '');
}

function armAlone(
  { experiment, inputs }: ReadExperiment,
  arm: number,
  hasCell: (cell: number) => boolean,
): ReadExperiment {
  const own = experiment.arms[arm];
  const arms = [{ ...own, row: own.row.map((row, cell) => (hasCell(cell) ? row : -1)) }, ...experiment.arms];
  return { experiment: { ...experiment, arms }, inputs: [inputs[arm]] };
}

function hasScores({ experiment: { arms } }: ReadExperiment): boolean {
  return arms[0].row.some((row, cell) => row >= 0 && !Number.isNaN(arms[0].score[cell]));
}
