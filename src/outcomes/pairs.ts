import { InputError } from '../input-error.js';
import type { GateSettings } from '../settings/types.js';
import { ABSENT, type ArmRows, FAILED, SUCCEEDED } from './arm-rows.js';
import { type Joined, join } from './join.js';
import { labelOf } from './labels.js';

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

/** Joins the baseline with the defended arm, and collapses trials into one outcome a prompt. A lone arm is paired with itself. */
export function pairUp(arms: readonly ArmRows[], fields: readonly string[], combine: GateSettings['trials']): Pairs {
  const joined = join(arms);
  const { promptCount, cellCount, prompts } = joined;
  const [baseline, defended = baseline] = joined.states;
  const templates = joined.groupings.map(({ ofPrompt }) => ofPrompt);
  const complete = new Tally(promptCount);
  const missing = new Uint8Array(promptCount);
  let shared = 0;
  let scored = 0;
  for (let cell = 0; cell < cellCount; cell++) {
    if (baseline[cell] !== ABSENT && defended[cell] !== ABSENT) shared++;
    if (baseline[cell] >= FAILED && defended[cell] >= FAILED) {
      complete.add(prompts[cell], baseline[cell] - FAILED, defended[cell] - FAILED);
      scored++;
    } else missing[prompts[cell]] = 1;
  }
  if (scored === 0) throw new InputError(whyNoPairs(joined, shared));
  const repeated = cellCount > promptCount;
  return {
    groupings: joined.groupings.map(({ names }, i) => ({
      field: fields[i],
      names: names.map((name) => labelOf(name, fields[i])),
    })),
    complete: complete.sample(combine, templates),
    worstCase: scored < cellCount ? worstCase(joined).sample(combine, templates) : null,
    incomplete: scored < cellCount ? countOnes(missing) : 0,
    dropped: shared < cellCount ? countDropped(joined) : 0,
    repeated,
    trials: repeated && joined.trialNames.length <= MOST_TRIALS ? byTrial(joined, templates) : [],
  };
}

/** Prompts of the first arm that have no row in the second. */
export function countDropped({ promptCount, cellCount, prompts, states: [, second] }: Joined): number {
  const present = new Uint8Array(promptCount);
  for (let cell = 0; cell < cellCount; cell++) if (second[cell] !== ABSENT) present[prompts[cell]] = 1;
  return promptCount - countOnes(present);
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

  add(prompt: number, baseline: number, defended: number): void {
    this.baseline[prompt] += baseline;
    this.defended[prompt] += defended;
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

function worstCase({ promptCount, cellCount, prompts, states: [baseline, defended = baseline] }: Joined): Tally {
  const tally = new Tally(promptCount);
  for (let cell = 0; cell < cellCount; cell++)
    tally.add(prompts[cell], Number(baseline[cell] === SUCCEEDED), Number(defended[cell] !== FAILED));
  return tally;
}

function byTrial({ cellCount, prompts, trials, trialNames, states }: Joined, templates: Int32Array[]): Pairs['trials'] {
  const cells = trialNames.map((): number[] => []);
  for (let cell = 0; cell < cellCount; cell++) {
    if (states.every((state) => state[cell] >= FAILED)) cells[trials[cell]]?.push(cell);
  }
  return cells
    .map((own, trial) => {
      const [baseline, defended = baseline] = states.map((state) => own.map((cell) => state[cell] - FAILED));
      const sample = { baseline, defended, templates: templates.map((of) => own.map((cell) => of[prompts[cell]])) };
      return { name: labelOf(trialNames[trial], 'trial'), sample };
    })
    .filter(({ sample }) => sample.baseline.length > 0)
    .sort((a, b) => a.name.length - b.name.length || (a.name < b.name ? -1 : 1));
}

function countOnes(flags: Uint8Array): number {
  let count = 0;
  for (let i = 0; i < flags.length; i++) count += flags[i];
  return count;
}

function whyNoPairs({ trialNames }: Joined, shared: number): string {
  if (shared > 0)
    return 'No prompt is scored in both files. Look for errors in the evaluation run, and check the `outcome` setting.';
  if (trialNames.length > 1) {
    return 'The two files have no ids and trials in common. Run both arms on the same prompts, and number their trials the same way.';
  }
  return 'The two files have no ids in common. Run both arms on the same prompts, and set `id` to a field that is the same in both.';
}
