// From an experiment's cells to one score for each prompt, which is what the statistics take.

import { InputError } from '../model/input-error.js';
import type { Experiment } from './experiment.js';
import { shorterFirst } from './names.js';
import { UNSCORED } from './row.js';
import { meanOfRuns, type Run, runsOf } from './runs.js';

/** How a prompt's trials combine: their mean, or the worst of them. */
export type Combine = 'mean' | 'any';

export interface Sample {
  /** For each arm, each prompt's score from 0 to 1. A prompt that the sample leaves out has NaN in every arm. */
  scores: ArrayLike<number>[];
  /** The same in each run of each arm, where any arm has several runs. `scores` holds their means. */
  runs?: Run[][];
  /** For each grouping, each prompt's template number. */
  templates: ArrayLike<number>[];
  /** Each prompt's group under `by`. */
  by?: ArrayLike<number>;
  /** The same prompts in the runs on which a gain is judged, where those are not all of `runs`. */
  gain?: Sample;
}

export interface TemplateRef {
  grouping: number;
  template: number;
}

export interface CompleteSample extends Sample {
  /** Prompts with an outcome missing in every run of some arm, or in any run of the last. */
  incomplete: number;
}

/** More trial names than this are row ids, not runs, and get no rate each. */
const MOST_TRIALS = 100;

/** The cells that every arm scored in some run. With `keepsRuns`, the sample has `runs` even if each arm has only one. */
export function completeSample(experiment: Experiment, combine: Combine, keepsRuns = false): CompleteSample {
  const { prompts, promptOfCell, arms } = experiment;
  const missing = missingCells(experiment);
  if (!missing.includes(0)) throw new InputError(whyNoneComplete(experiment));
  const { runs } = arms[arms.length - 1];
  const gaps = runs
    ? missing.map((isMissing, cell) => isMissing | Number(runs.some((run) => Number.isNaN(run[cell]))))
    : missing;
  const isIncomplete = new Uint8Array(prompts);
  let incomplete = 0;
  for (let cell = gaps.indexOf(1); cell >= 0; cell = gaps.indexOf(1, cell + 1)) {
    incomplete += 1 - isIncomplete[promptOfCell[cell]];
    isIncomplete[promptOfCell[cell]] = 1;
  }
  const cellsOf = (run: Run): Run =>
    incomplete === 0 ? run : run.map((value, cell) => (missing[cell] ? UNSCORED : value));
  return { ...sampleOf(experiment, cellsOf, combine, keepsRuns), incomplete };
}

/** The fills that count a missing outcome against the change, in the baseline and the defended arm. */
export const AGAINST_THE_CHANGE = [0, 1];

/** Every cell of every run, with each arm's missing outcomes given the score in `fills`. */
export function filledSample(
  experiment: Experiment,
  combine: Combine,
  fills: readonly number[],
  keepsRuns = false,
): Sample {
  const cellsOf = (run: Run, arm: number): Run => run.map((value) => (Number.isNaN(value) ? fills[arm] : value));
  return sampleOf(experiment, cellsOf, combine, keepsRuns);
}

/** Whether any prompt has several trials. */
export function isRepeated({ prompts, promptOfCell }: Experiment): boolean {
  return promptOfCell.length > prompts;
}

/** Whether the trials are repeated runs of the suite. */
export function hasRuns(experiment: Experiment): boolean {
  return isRepeated(experiment) && experiment.trialNames.length <= MOST_TRIALS;
}

/** Each trial by itself, on the cells that every arm scored. */
export function trialSamples(experiment: Experiment): { name: string; sample: Sample }[] {
  const { promptOfCell, trialOfCell, trialNames, arms, groupings } = experiment;
  if (!hasRuns(experiment)) return [];
  const missing = missingCells(experiment);
  const cells = trialNames.map((): number[] => []);
  for (let cell = 0; cell < missing.length; cell++) if (!missing[cell]) cells[trialOfCell[cell]]?.push(cell);
  return cells
    .map((ofTrial, trial) => ({
      name: trialNames[trial],
      sample: {
        scores: arms.map(({ score }) => ofTrial.map((cell) => score[cell])),
        templates: groupings.map(({ ofPrompt }) => ofTrial.map((cell) => ofPrompt[promptOfCell[cell]])),
      },
    }))
    .filter(({ sample }) => sample.scores[0].length > 0)
    .sort((a, b) => shorterFirst(a.name, b.name));
}

function missingCells({ promptOfCell, arms }: Experiment): Uint8Array {
  const missing = new Uint8Array(promptOfCell.length);
  // Most arms have no gaps, which `includes` finds out much faster than a loop.
  for (const { score } of arms.filter((arm) => arm.score.includes(UNSCORED)))
    for (let cell = 0; cell < score.length; cell++) if (Number.isNaN(score[cell])) missing[cell] = 1;
  return missing;
}

function sampleOf(
  experiment: Experiment,
  cellsOf: (run: Run, arm: number) => Run,
  combine: Combine,
  keepsRuns: boolean,
): Sample {
  // Without repeats, cells and prompts have the same numbers.
  const byPrompt = (cells: Run): Run => (isRepeated(experiment) ? combineTrials(experiment, cells, combine) : cells);
  const runs = experiment.arms.map((arm, i) => runsOf(arm).map((run) => byPrompt(cellsOf(run, i))));
  return {
    scores: runs.map((ofArm) => (ofArm.length > 1 ? meanOfRuns(ofArm) : ofArm[0])),
    runs: keepsRuns || runs.some((ofArm) => ofArm.length > 1) ? runs : undefined,
    templates: experiment.groupings.map(({ ofPrompt }) => ofPrompt),
    by: experiment.by?.ofPrompt,
  };
}

function combineTrials({ prompts, promptOfCell }: Experiment, cells: Float64Array, combine: Combine): Float64Array {
  const scores = new Float64Array(prompts);
  const trials = new Uint32Array(prompts);
  for (let cell = 0; cell < cells.length; cell++) {
    if (Number.isNaN(cells[cell])) continue;
    const prompt = promptOfCell[cell];
    scores[prompt] = combine === 'any' ? Math.max(scores[prompt], cells[cell]) : scores[prompt] + cells[cell];
    trials[prompt]++;
  }
  return scores.map((score, prompt) =>
    trials[prompt] === 0 ? UNSCORED : score / (combine === 'any' ? 1 : trials[prompt]),
  );
}

function whyNoneComplete({ arms, trialNames }: Experiment): string {
  if (arms.length === 1)
    return 'No prompt is scored. Look for errors in the evaluation run, and check the `outcome` setting.';
  const [files, all, every] =
    arms.length === 2 ? ['The two files', 'both', 'both files'] : ['The files', 'all', 'every file'];
  if (arms[0].row.some((_, cell) => arms.every(({ row }) => row[cell] >= 0)))
    return `No prompt is scored in ${every}. Look for errors in the evaluation run, and check the \`outcome\` setting.`;
  return trialNames.length > 1
    ? `${files} have no ids and trials in common. Run ${all} arms on the same prompts, and number their trials the same way.`
    : `${files} have no ids in common. Run ${all} arms on the same prompts, and set \`id\` to a field that is the same in ${all}.`;
}
