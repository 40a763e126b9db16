import { InputError } from '../model/input-error.js';
import { type ArmColumns, type NameColumn, OTHER_GROUPING, placeOfRow } from './arm-columns.js';
import { Names } from './names.js';
import { IdPacker, unpackId } from './packed-ids.js';
import { MATCHED } from './row.js';

/** Several runs of one suite, oldest first, as one arm. A single run comes back as it is. */
export function poolRuns(runs: readonly ArmColumns[]): ArmColumns {
  if (runs.length === 0) throw new Error('There are no runs to pool.');
  if (runs.length === 1) return runs[0];
  const first = runs.find(({ rows }) => rows > 0) ?? runs[0];
  const odd = runs.find(({ rows, templates }) => rows > 0 && templates.length !== first.templates.length);
  if (odd) throw new InputError(`${placeOfRow(odd, 0)}: ${OTHER_GROUPING}`);

  const starts = [0];
  for (const [i, run] of runs.entries()) starts.push(starts[i] + run.rows);
  const rows = starts[runs.length];
  const stacked = <T extends Int32Array | Float64Array>(
    column: T,
    of: (run: ArmColumns) => ArrayLike<number> | undefined,
  ): T => {
    for (const [i, run] of runs.entries()) column.set(of(run) ?? [], starts[i]);
    return column;
  };
  // Each run numbered its names by itself.
  const named = (of: (run: ArmColumns) => NameColumn | undefined): NameColumn => {
    const names = new Names();
    const ofRow = stacked(new Int32Array(rows), (run) => {
      const shared = of(run)?.names.map((name) => names.numberOf(name)) ?? [];
      return of(run)?.ofRow.map((name) => shared[name] ?? -1);
    });
    return { names: names.spellings, ofRow };
  };
  const ids = new IdPacker();
  for (const run of runs) for (let row = 0; row < run.rows; row++) ids.add(unpackId(run.ids, row));
  const hashed = MATCHED.filter((name) => runs.some(({ hashes }) => hashes[name]));
  const facts = runs.map((run) => run.facts);
  return {
    rows,
    runStarts: runs.flatMap(({ runStarts = [0] }, i) => runStarts.map((row) => starts[i] + row)),
    ids: ids.finish(),
    // An id that any run takes from prompt text must stay hidden.
    idFields: [...new Set(runs.flatMap(({ idFields }) => idFields))],
    keyHigh: stacked(new Int32Array(rows), (run) => run.keyHigh),
    keyLow: stacked(new Int32Array(rows), (run) => run.keyLow),
    score: stacked(new Float64Array(rows), (run) => run.score),
    place: stacked(new Int32Array(rows), (run) => run.place),
    hashes: Object.fromEntries(
      hashed.map((name) => [name, stacked(new Float64Array(rows), (run) => run.hashes[name])]),
    ),
    endings: runs.some((run) => run.endings) ? stacked(new Int32Array(rows), (run) => run.endings) : undefined,
    trial: named((run) => run.trial),
    templates: first.templates.map((_, grouping) => named((run) => run.templates[grouping])),
    files: runs.flatMap(({ files }, i) => files.map((file) => ({ ...file, from: starts[i] + file.from }))),
    facts: {
      unscored: facts.reduce((sum, { unscored }) => sum + unscored, 0),
      emptyReplies: facts.reduce((sum, { emptyReplies }) => sum + emptyReplies, 0),
      models: new Set(facts.flatMap(({ models }) => [...models])),
      fingerprints: new Set(facts.flatMap(({ fingerprints }) => [...fingerprints])),
      garbled: facts.some(({ garbled }) => garbled),
    },
  };
}
