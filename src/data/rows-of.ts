import { type ArmColumns, idOfRow } from './arm-columns.js';
import { ENDINGS, MATCHED, type Row } from './row.js';
import { standInOfHash } from './stand-in.js';

/** An arm's rows again, for an `ArmBuilder` that joins the rows of several arms. Text comes back as stand-ins. */
export function* rowsOf(columns: ArmColumns): Generator<Row> {
  const { rows, score, place, trial, templates, hashes, facts } = columns;
  // The columns know which models and fingerprints there were, but not which row had which.
  const [models, fingerprints] = [[...facts.models], [...facts.fingerprints]];
  let emptyReplies = facts.emptyReplies;
  for (let row = 0; row < rows; row++) {
    const values: Row = {
      place: place[row],
      id: idOfRow(columns, row),
      templates: templates.map(({ names, ofRow }) => names[ofRow[row]]),
      score: score[row],
      trial: trial.names[trial.ofRow[row]],
      model: models[row % models.length],
      fingerprint: fingerprints[row % fingerprints.length],
      ending: ENDINGS[columns.endings?.[row] ?? 0],
      isEmptyReply: Number.isNaN(score[row]) && emptyReplies-- > 0,
    };
    for (const name of MATCHED) if (hashes[name]?.[row]) values[name] = standInOfHash(hashes[name][row]);
    yield values;
  }
}
