// Which outcome files hold only rows that were there before, whatever their names and bytes were then.
import type { Experiment } from '../data/experiment.js';
import { join } from '../data/join.js';
import { findFiles } from '../hosts/find-files.js';
import type { Commit, Snapshot } from '../hosts/host.js';
import { matcher, treePath } from '../hosts/paths.js';
import { unlessUnreadable } from '../model/input-error.js';
import { type FileSet, type ReadArm, readArm } from '../read/arm.js';
import type { ReadSettings } from '../settings/reading.js';

/** One arm's outcomes, with the files and the settings that they were read from. */
export interface Outcomes extends ReadArm {
  files: FileSet;
  settings: ReadSettings;
}

/** The files of the outcomes that have no row but what one of the `earlier` commits had. `now` is the tree they are in. */
export async function unchangedSince(earlier: readonly Commit[], outcomes: Outcomes, now: Snapshot): Promise<string[]> {
  const paths = outcomes.files.files.map(({ path }) => treePath(path, now.root));
  const isOwnTree = outcomes.files.files[0].commit === now.commit;
  const sameBytes = isOwnTree ? await withSameBytes(outcomes.files.pattern, paths, earlier, now) : [];
  // A rerun often gives one prompt the same outcome, so files of one row each are told apart by their bytes alone.
  const isRowPerFile = paths.length > 1 && outcomes.columns.rows <= paths.length;
  if (sameBytes.length === paths.length || isRowPerFile) return sameBytes;
  const copies: FileSet[] = [];
  for (const tree of earlier) copies.push(...[(await findFiles(tree, outcomes.files.pattern)) ?? []].flat());
  if (copies.length === 0) return [];
  const compare = async (): Promise<string[]> => {
    const read: ReadArm[] = [];
    for (const copy of copies) read.push(await readArm(copy, outcomes.settings));
    const arms = [...read, outcomes].map(({ columns }) => ({ name: 'outcomes', columns }));
    return unchangedFiles(join(arms, read[0].input.groupings)).map((file) => paths[file]);
  };
  // Rows that no longer pair with these are other rows.
  return compare().catch(unlessUnreadable(sameBytes));
}

/** Those of `paths` whose bytes an earlier commit had in any file of the pattern, so that a new name hides nothing. */
async function withSameBytes(
  pattern: string,
  paths: string[],
  earlier: readonly Commit[],
  now: Snapshot,
): Promise<string[]> {
  const wanted = new Set(paths);
  const current = new Map(
    (await now.entries()).filter(({ path }) => wanted.has(path)).map((entry) => [entry.path, entry.id()]),
  );
  const ids = new Set(current.values());
  const isOutcome = await matcher([treePath(pattern, now.root)]);
  const same = new Set<string | undefined>();
  for (const tree of earlier)
    for (const { path, id } of await tree.entries()) if (ids.has(id()) && isOutcome(path)) same.add(id());
  return paths.filter((path) => same.has(current.get(path)));
}

/** The files of the last arm that share rows with the other arms, each with an outcome that one of those arms has. */
export function unchangedFiles({ arms }: Experiment): number[] {
  const [earlier, after] = [arms.slice(0, -1), arms[arms.length - 1]];
  const { files, rows } = after.columns;
  const fileOfRow = new Int32Array(rows);
  for (const [file, { from }] of files.entries()) fileOfRow.fill(file, from, files[file + 1]?.from);
  const [shared, differing] = [new Set<number>(), new Set<number>()];
  for (let cell = 0; cell < after.row.length; cell++) {
    const now = after.score[cell];
    if (earlier.every(({ score }) => Number.isNaN(score[cell] + now))) continue;
    (earlier.some(({ score }) => score[cell] === now) ? shared : differing).add(fileOfRow[after.row[cell]]);
  }
  return [...shared].filter((file) => !differing.has(file)).sort((a, b) => a - b);
}
