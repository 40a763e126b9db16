import { InputError } from '../model/input-error.js';
import { type ArmColumns, fileOfRow, placeOfRow } from './arm-columns.js';
import type { Matched } from './row.js';

type Conflict = 'repeat' | 'template' | 'trial' | Matched;

/** The error for a row that contradicts an earlier one. The earlier row is looked for only now, to keep the join quick. */
export function conflictError(kind: Conflict, arms: readonly ArmColumns[], arm: ArmColumns, row: number): InputError {
  const trial = arm.trial.ofRow[row];
  const runStart = arm.runStarts?.findLast((from) => from <= row) ?? 0;
  const find = (other: ArmColumns): number =>
    other.keyHigh.findIndex((high, i) => {
      if (high !== arm.keyHigh[row] || other.keyLow[i] !== arm.keyLow[row]) return false;
      if (kind === 'repeat') return i >= runStart && other.trial.ofRow[i] === trial;
      return kind === 'template' || kind === 'trial' || Boolean(other.hashes[kind]?.[i]);
    });
  const earlierArm = kind === 'repeat' ? arm : (arms.find((other) => find(other) >= 0) ?? arm);
  const earlierRow = find(earlierArm);
  const earlier = placeOfRow(earlierArm, earlierRow);
  const repeatFix =
    fileOfRow(arm, row) === fileOfRow(earlierArm, earlierRow)
      ? 'Number repeated generations in a `trial` column or with `trial: order`, choose one run with `where`, or set `id` to fields that are unique together.'
      : 'The shards overlap: make each cover different prompts, or narrow the glob.';
  const causes: Record<Conflict, [fault: string, fix: string]> = {
    repeat: [`${trial < 0 ? 'this id is' : 'this id and trial are'} repeated from ${earlier}.`, repeatFix],
    template: [
      `this prompt has another template at ${earlier}.`,
      'An id must name one prompt, with the same template in both files.',
    ],
    promptText: [
      `this id holds another prompt at ${earlier}.`,
      'Run both arms on the same prompts, and set `id` to a field that stays with its prompt. If the defence itself rewrites the prompts, set `prompt-text` to a field with the original text, or to `none`.',
    ],
    judge: [
      `this prompt was scored by another detector, scorer, assertion or threshold at ${earlier}.`,
      'Score both arms in the same way.',
    ],
    promptHash: [
      `this prompt has another \`prompt_hash\` at ${earlier}, so its text changed.`,
      'Run both arms on the same prompts.',
    ],
    trial: [
      `only one of this row and the same prompt at ${earlier} has a trial.`,
      'Number the trials in every row of both files.',
    ],
  };
  const garbled = arms.some(
    ({ facts, templates }) => facts.garbled || templates.some(({ names }) => names.join().includes('\ufffd')),
  );
  const hint = garbled ? ' Some letters are unreadable: save the files as UTF-8.' : '';
  const [fault, fix] = causes[kind];
  return new InputError(`${placeOfRow(arm, row)}: ${fault}`, fix + hint);
}
