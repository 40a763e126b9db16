import { ArmBuilder, type ArmColumns } from './arm-columns.js';
import { join } from './join.js';
import { rowsOf } from './rows-of.js';

/** One arm from several tries at it. Each cell takes its first scored outcome, so a later try can only fill a gap. */
export function fillGaps(tries: readonly ArmColumns[]): ArmColumns {
  if (tries.length === 1) return tries[0];
  const { arms, promptOfCell } = join(
    tries.map((columns) => ({ name: 'outcomes', columns })),
    tries[0].templates.map(() => 'template'),
  );
  const taken = tries.map(({ rows }) => new Uint8Array(rows));
  for (const cell of promptOfCell.keys()) {
    const scored = arms.findIndex(({ score }) => !Number.isNaN(score[cell]));
    const arm = scored >= 0 ? scored : arms.findIndex(({ row }) => row[cell] >= 0);
    taken[arm][arms[arm].row[cell]] = 1;
  }
  const builder = new ArmBuilder();
  for (const [arm, columns] of tries.entries()) {
    builder.startFile(columns.files[0]);
    for (const [row, values] of [...rowsOf(columns)].entries()) if (taken[arm][row]) builder.add(values);
  }
  return builder.finish(tries[0].idFields);
}
