import { InputError } from '../model/input-error.js';
import { type ArmColumns, OTHER_GROUPING, placeOfRow } from './arm-columns.js';
import { conflictError } from './conflict.js';
import type { Arm, Experiment, Grouping } from './experiment.js';
import { KeyIndex } from './key-index.js';
import { Names } from './names.js';
import { MATCHED, type Matched, UNSCORED } from './row.js';
import { withRuns } from './runs.js';
import { shownName } from './shown-name.js';
import { unreliableGainTest } from './unreliable-gains.js';

/** An arm before the join. */
interface NamedColumns {
  name: string;
  columns: ArmColumns;
}

/** Each arm's rows, and the prompt that each row is of. */
interface Numbered {
  arms: readonly ArmColumns[];
  promptOfRow: Int32Array[];
  prompts: number;
}

/** A join adds the other arms' prompts to the index, so each entry serves only once. */
const prepared = new WeakMap<ArmColumns, { index: KeyIndex; promptOfRow: Int32Array }>();

/** Does a join's work on its first arm ahead of time, while a second thread is still reading the others. */
export function prepareToJoin(arm: ArmColumns): { index: KeyIndex; promptOfRow: Int32Array } {
  const index = new KeyIndex(arm.rows);
  const numbered = { index, promptOfRow: index.claimAll(arm.keyHigh, arm.keyLow) };
  prepared.set(arm, numbered);
  return numbered;
}

/**
 * Joins arms by id and trial, and refuses rows that contradict each other. `fields` names the rows' groupings, of which
 * the last is the fixed one if `endsWithBy`.
 */
export function join(named: readonly NamedColumns[], fields: readonly string[], endsWithBy = false): Experiment {
  const arms = named.map(({ columns }) => columns);
  const odd = arms.find(({ templates }) => templates.length !== arms[0].templates.length);
  if (odd) throw new InputError(`${placeOfRow(odd, 0)}: ${OTHER_GROUPING}`);
  const { index, promptOfRow: first } = prepared.get(arms[0]) ?? prepareToJoin(arms[0]);
  prepared.delete(arms[0]);
  const promptOfRow = [first, ...arms.slice(1).map((arm) => index.claimAll(arm.keyHigh, arm.keyLow))];
  const numbered = { arms, promptOfRow, prompts: index.size };
  const { cellOfRow, ...cells } = numberCells(numbered);
  const joined: Arm[] = [];
  for (const [arm, { name, columns }] of named.entries()) {
    const isCheck = name === 'defended' && joined[0]?.name === 'baseline';
    const isUnreliable = isCheck ? unreliableGainTest(joined[0], columns) : undefined;
    let doubted = 0;
    const rowOfCell = new Int32Array(cells.promptOfCell.length).fill(-1);
    const cellOf = cellOfRow[arm];
    const runs = (columns.runStarts ?? [0]).map((from, run, starts) => {
      const score = new Float64Array(rowOfCell.length).fill(UNSCORED);
      for (let row = from, to = starts[run + 1] ?? cellOf.length; row < to; row++) {
        if (rowOfCell[cellOf[row]] >= from) throw conflictError('repeat', arms, columns, row);
        rowOfCell[cellOf[row]] = row;
        if (isUnreliable?.(cellOf[row], row)) doubted++;
        else score[cellOf[row]] = columns.score[row];
      }
      return score;
    });
    joined.push(withRuns({ name, score: runs[0], row: rowOfCell, columns, doubted }, runs));
  }
  const groupings = arms[0].templates.map((_, grouping) => joinGrouping(numbered, grouping, fields[grouping]));
  const by = (endsWithBy && groupings.pop()) || null;
  const given = MATCHED.filter((name) => arms.some(({ hashes }) => hashes[name]));
  const hashes = Object.fromEntries(given.map((name) => [name, joinHashes(numbered, name)]));
  return { prompts: numbered.prompts, ...cells, groupings, by, hashes, arms: joined };
}

function joinGrouping({ arms, promptOfRow, prompts }: Numbered, grouping: number, field: string): Grouping {
  const names = new Names();
  const ofPrompt = new Int32Array(prompts).fill(-1);
  for (const [arm, columns] of arms.entries()) {
    const { ofRow } = columns.templates[grouping];
    // Each arm numbered its names by itself.
    const shared = columns.templates[grouping].names.map((name) => names.numberOf(name));
    const prompt = promptOfRow[arm];
    for (let row = 0; row < ofRow.length; row++) {
      const template = shared[ofRow[row]];
      if (ofPrompt[prompt[row]] < 0) ofPrompt[prompt[row]] = template;
      else if (ofPrompt[prompt[row]] !== template) throw conflictError('template', arms, columns, row);
    }
  }
  return { field, names: names.spellings.map((name) => shownName(name, field)), ofPrompt };
}

function joinHashes({ arms, promptOfRow, prompts }: Numbered, name: Matched): Float64Array {
  const ofPrompt = new Float64Array(prompts);
  for (const [arm, columns] of arms.entries()) {
    const ofRow = columns.hashes[name] ?? [];
    const prompt = promptOfRow[arm];
    for (let row = 0; row < ofRow.length; row++) {
      if (ofRow[row] === 0) continue;
      ofPrompt[prompt[row]] ||= ofRow[row];
      if (ofPrompt[prompt[row]] !== ofRow[row]) throw conflictError(name, arms, columns, row);
    }
  }
  return ofPrompt;
}

type Cells = Pick<Experiment, 'promptOfCell' | 'trialOfCell' | 'firstCell' | 'trialNames'> & {
  cellOfRow: Int32Array[];
};

function numberCells({ arms, promptOfRow, prompts }: Numbered): Cells {
  const firstCell = new Int32Array(prompts).fill(-1);
  if (arms.every(({ trial }) => trial.names.length === 0)) {
    const trialOfCell = firstCell.slice();
    for (let prompt = 0; prompt < prompts; prompt++) firstCell[prompt] = prompt;
    return { promptOfCell: firstCell, trialOfCell, firstCell, trialNames: [], cellOfRow: promptOfRow };
  }
  const most = arms.reduce((sum, { rows }) => sum + rows, 0);
  const [promptOfCell, trialOfCell] = [new Int32Array(most), new Int32Array(most)];
  const names = new Names();
  const index = new KeyIndex(arms[0].rows);
  const cellOfRow = arms.map((columns, arm) => {
    const shared = columns.trial.names.map((name) => names.numberOf(name));
    return promptOfRow[arm].map((prompt, row) => {
      const trial = shared[columns.trial.ofRow[row]] ?? -1;
      const cell = index.claim(prompt, trial, index.size);
      promptOfCell[cell] = prompt;
      trialOfCell[cell] = trial;
      if (firstCell[prompt] < 0) firstCell[prompt] = cell;
      if (trial < 0 !== trialOfCell[firstCell[prompt]] < 0) throw conflictError('trial', arms, columns, row);
      return cell;
    });
  });
  return {
    promptOfCell: promptOfCell.subarray(0, index.size),
    trialOfCell: trialOfCell.subarray(0, index.size),
    firstCell,
    trialNames: names.spellings.map((name) => shownName(name, 'trial')),
    cellOfRow,
  };
}
