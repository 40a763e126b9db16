import { InputError } from '../input-error.js';
import type { GateSettings } from '../settings/types.js';
import { labelOf } from './labels.js';
import { ABSENT, type Arm, FAILED, type OutcomeTable, SUCCEEDED } from './outcome-table.js';

/** Each prompt's outcome in each arm, from 0 to 1. A prompt that the sample leaves out has NaN. */
export interface Sample {
  baseline: ArrayLike<number>;
  defended: ArrayLike<number>;
  /** For each grouping, each prompt's template number. */
  templates: ArrayLike<number>[];
}

export interface Pairs {
  groupings: { field: string; names: string[] }[];
  /** Outcomes scored in both arms. */
  complete: Sample;
  /** Every prompt, with each missing baseline outcome as 0 and each missing defended outcome as 1. */
  worstCase: Sample | null;
  /** Prompts with an outcome missing. */
  incomplete: number;
  /** Baseline prompts with no row at all in the defended arm. */
  dropped: number;
  /** Whether any prompt has several trials. */
  repeated: boolean;
  trials: { name: string; sample: Sample }[];
}

/** More trial names than this are row ids, not runs, and get no rate each. */
const MOST_TRIALS = 100;

/** Collapses trials into one outcome a prompt. To study one arm alone, name it as `only`: it is paired with itself. */
export function pairUp(
  table: OutcomeTable,
  fields: readonly string[],
  combine: GateSettings['trials'],
  only?: Arm,
): Pairs {
  const arms: [Arm, Arm] = [only ?? 'baseline', only ?? 'defended'];
  const templates = table.groupings.map((_, grouping) => table.templatesOf(grouping));
  const complete = new Tally(table.promptCount);
  const missing = new Uint8Array(table.promptCount);
  let shared = 0;
  let scored = 0;
  for (let cell = 0; cell < table.cellCount; cell++) {
    const prompt = table.promptOf(cell);
    const before = table.stateOf(cell, arms[0]);
    const after = table.stateOf(cell, arms[1]);
    if (before !== ABSENT && after !== ABSENT) shared++;
    if (before >= FAILED && after >= FAILED) {
      complete.add(prompt, before === SUCCEEDED, after === SUCCEEDED);
      scored++;
    } else missing[prompt] = 1;
  }
  if (scored === 0) throw new InputError(whyNoPairs(table, shared));
  const repeated = table.cellCount > table.promptCount;
  return {
    groupings: table.groupings.map(({ spellings }, i) => ({
      field: fields[i],
      names: spellings.map((name) => labelOf(name, fields[i])),
    })),
    complete: complete.sample(combine, templates),
    worstCase: scored < table.cellCount ? worstCase(table, arms).sample(combine, templates) : null,
    incomplete: countOnes(missing),
    dropped: shared < table.cellCount ? countDropped(table) : 0,
    repeated,
    trials: repeated && table.trials.spellings.length <= MOST_TRIALS ? byTrial(table, arms, templates) : [],
  };
}

/** Prompts of the baseline that have no row in the defended arm. */
export function countDropped(table: OutcomeTable): number {
  const present = new Uint8Array(table.promptCount);
  for (let cell = 0; cell < table.cellCount; cell++) {
    if (table.stateOf(cell, 'defended') !== ABSENT) present[table.promptOf(cell)] = 1;
  }
  return table.promptCount - countOnes(present);
}

class Tally {
  private readonly baseline: Float64Array;
  private readonly defended: Float64Array;
  private readonly trials: Uint32Array;

  constructor(prompts: number) {
    this.baseline = new Float64Array(prompts);
    this.defended = new Float64Array(prompts);
    this.trials = new Uint32Array(prompts);
  }

  add(prompt: number, baseline: boolean, defended: boolean): void {
    this.baseline[prompt] += +baseline;
    this.defended[prompt] += +defended;
    this.trials[prompt]++;
  }

  sample(combine: GateSettings['trials'], templates: Int32Array[]): Sample {
    const { baseline, defended, trials } = this;
    for (const arm of [baseline, defended]) {
      for (let prompt = 0; prompt < arm.length; prompt++) {
        const mean = arm[prompt] / trials[prompt];
        arm[prompt] = combine === 'any' ? Math.ceil(mean) : mean;
      }
    }
    return { baseline, defended, templates };
  }
}

function worstCase(table: OutcomeTable, [baseline, defended]: [Arm, Arm]): Tally {
  const tally = new Tally(table.promptCount);
  for (let cell = 0; cell < table.cellCount; cell++) {
    tally.add(
      table.promptOf(cell),
      table.stateOf(cell, baseline) === SUCCEEDED,
      table.stateOf(cell, defended) !== FAILED,
    );
  }
  return tally;
}

function byTrial(table: OutcomeTable, arms: [Arm, Arm], templates: Int32Array[]): Pairs['trials'] {
  const cells = table.trials.spellings.map((): number[] => []);
  for (let cell = 0; cell < table.cellCount; cell++) {
    if (arms.every((arm) => table.stateOf(cell, arm) >= FAILED)) cells[table.trialOf(cell)]?.push(cell);
  }
  return cells
    .map((own, trial) => {
      const [baseline, defended] = arms.map((arm) => own.map((cell) => table.stateOf(cell, arm) - FAILED));
      const sample = {
        baseline,
        defended,
        templates: templates.map((of) => own.map((cell) => of[table.promptOf(cell)])),
      };
      return { name: labelOf(table.trials.spellings[trial], 'trial'), sample };
    })
    .filter(({ sample }) => sample.baseline.length > 0)
    .sort((a, b) => a.name.length - b.name.length || (a.name < b.name ? -1 : 1));
}

function countOnes(flags: Uint8Array): number {
  let count = 0;
  for (let i = 0; i < flags.length; i++) count += flags[i];
  return count;
}

function whyNoPairs(table: OutcomeTable, shared: number): string {
  if (shared > 0)
    return 'No prompt is scored in both files. Look for errors in the evaluation run, and check the `outcome` setting.';
  if (table.trials.spellings.length > 1) {
    return 'The two files have no ids and trials in common. Run both arms on the same prompts, and number their trials the same way.';
  }
  return 'The two files have no ids in common. Run both arms on the same prompts, and set `id` to a field that is the same in both.';
}
