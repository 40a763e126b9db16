import type { ArmColumns } from './arm-columns.js';
import { join } from './join.js';

/** The files of `now` that add nothing: they share prompts with the `earlier` arms, and repeat an earlier outcome for each. */
export function unchangedFiles(earlier: readonly ArmColumns[], now: ArmColumns): number[] {
  // Only ids and outcomes matter here, so that a renamed template hides nothing.
  const named = [...earlier, now].map((columns) => ({ name: 'outcomes', columns: { ...columns, templates: [] } }));
  const { arms } = join(named, []);
  const [before, after] = [arms.slice(0, -1), arms[earlier.length]];
  const fileOfRow = new Int32Array(now.rows);
  for (const [file, { from }] of now.files.entries()) fileOfRow.fill(file, from, now.files[file + 1]?.from);
  const [shared, differing] = [new Set<number>(), new Set<number>()];
  for (let cell = 0; cell < after.row.length; cell++) {
    const outcome = after.score[cell];
    if (before.every(({ score }) => Number.isNaN(score[cell] + outcome))) continue;
    (before.some(({ score }) => score[cell] === outcome) ? shared : differing).add(fileOfRow[after.row[cell]]);
  }
  return [...shared].filter((file) => !differing.has(file)).sort((a, b) => a - b);
}
