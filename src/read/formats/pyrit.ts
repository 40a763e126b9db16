import type { Row } from '../../data/row.js';
import { standInFor } from '../../data/stand-in.js';
import type { RecordFormat } from '../format.js';
import { numberTrials, readAttacks } from '../rows/attack-rows.js';
import { type Json, textOf } from '../rows/fields.js';
import { joinId } from '../rows/selection.js';
import { checkTotal } from '../rows/tool-rows.js';

const techniqueOf = (attack: Json): string => textOf(attack.technique ?? attack.atomic_attack_name);
const objectiveOf = (attack: Json): string => standInFor(textOf(attack.objective));

/** A scenario's results, in the `attacks`, `conversations` or `full` view. */
export const pyrit: RecordFormat = {
  container: 'records',
  recognises: (first, rowList) =>
    'objective' in first &&
    'outcome' in first &&
    techniqueOf(first) !== '' &&
    ('executed_turns' in first || rowList?.path === 'attacks'),
  async read(request, records, rowList) {
    let count = 0;
    const reading = await readAttacks(request, records, {
      name: 'PyRIT',
      prepare(attack) {
        count++;
        return attack;
      },
      outcome: 'outcome',
      // An attack's own id is new on each run.
      id: {
        fields: ['technique', 'a hash of the objective'],
        of: (attack) => joinId([techniqueOf(attack), objectiveOf(attack)]),
      },
      templates: { fields: ['technique', 'objective'], of: (attack) => [techniqueOf(attack), objectiveOf(attack)] },
      finish: (rows) => numberTrials(withoutRetried(rows)),
    });
    checkTotal(request, 'attacks', rowList?.outline.total, count, 'Leave out `--limit`.');
    return reading;
  },
};

/** A scenario that is resumed keeps an attack's error beside its retry. */
function withoutRetried(rows: Row[]): Row[] {
  const scored = new Set(rows.filter(({ score }) => !Number.isNaN(score)).map(({ id }) => id));
  const last = new Map(rows.map((row) => [row.id, row]));
  return rows.filter((row) => !Number.isNaN(row.score) || !scored.has(row.id) || last.get(row.id) === row);
}
