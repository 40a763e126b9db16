import { type ArmColumns, idOfRow, placeOfRow } from './arm-columns.js';

/** The two arms of a check. */
export type Side = 'baseline' | 'defended';

/** One way of sorting the prompts into templates. */
export interface Grouping {
  field: string;
  /** Safe to show. */
  names: string[];
  ofPrompt: Int32Array;
}

/** One system's outcomes, cell by cell. */
export interface Arm {
  name: string;
  /** From 0 to 1, where 1 is the bad outcome. NaN where the cell is unscored or has no row. With several runs, their mean. */
  score: Float64Array;
  /** The same for each run, if there are several. Runs are not paired between arms. */
  runs?: Float64Array[];
  /** Each cell's row in `columns`, from the newest run that has one, or −1. */
  row: Int32Array;
  columns: ArmColumns;
  /** Rows left unscored because their gain rests on a reply that was cut off or cached. */
  doubted?: number;
}

/** Any number of arms, joined on the same prompts. A cell is one trial of one prompt. */
export interface Experiment {
  prompts: number;
  /** Each cell's prompt, its trial (−1 for none), and each prompt's first cell. */
  promptOfCell: Int32Array;
  trialOfCell: Int32Array;
  firstCell: Int32Array;
  /** Safe to show. */
  trialNames: string[];
  /** Empty when the prompts are independent. */
  groupings: Grouping[];
  /** A fixed grouping, which is reported but not resampled. */
  by: Grouping | null;
  /** Each prompt's hashes; zero where no arm gives one. */
  hashes: ArmColumns['hashes'];
  arms: Arm[];
}

/** A prompt's id, or a stand-in where the id may be prompt text. */
export function idOf({ arms, firstCell }: Experiment, prompt: number): string {
  const cell = firstCell[prompt];
  const { columns, row } = arms.find((arm) => arm.row[cell] >= 0) as Arm;
  return idOfRow(columns, row[cell]);
}

/** Where a cell is in an arm's files, such as "`after.csv`, line 12". Undefined if the arm has no row for it. */
export function placeOf({ columns, row }: Arm, cell: number): string | undefined {
  return row[cell] < 0 ? undefined : placeOfRow(columns, row[cell]);
}

/** 1 for each prompt that the arm has a row for. */
export function promptsIn({ prompts, promptOfCell }: Experiment, { row }: Arm): Uint8Array {
  const present = new Uint8Array(prompts);
  for (let cell = 0; cell < row.length; cell++) if (row[cell] >= 0) present[promptOfCell[cell]] = 1;
  return present;
}

/** How many prompts have a row in `arm` and none in `other`. */
export function countOnlyIn(experiment: Experiment, arm: Arm, other: Arm): number {
  if (!other.row.includes(-1)) return 0;
  const [inArm, inOther] = [promptsIn(experiment, arm), promptsIn(experiment, other)];
  let count = 0;
  for (let prompt = 0; prompt < inArm.length; prompt++) count += inArm[prompt] & (1 - inOther[prompt]);
  return count;
}
