import type { Experiment, Grouping } from './experiment.js';

/** The experiment on some of its prompts, which are numbered in the order given. Templates keep their numbers. */
export function selectPrompts(experiment: Experiment, prompts: readonly number[]): Experiment {
  const { promptOfCell, trialOfCell, groupings, by, hashes, arms } = experiment;
  const numberOf = new Int32Array(experiment.prompts).fill(-1);
  for (const [number, prompt] of prompts.entries()) numberOf[prompt] = number;
  // Without repeats, cells and prompts must keep the same numbers.
  const cells = [...promptOfCell.keys()]
    .filter((cell) => numberOf[promptOfCell[cell]] >= 0)
    .sort((a, b) => numberOf[promptOfCell[a]] - numberOf[promptOfCell[b]]);
  const firstCell = new Int32Array(prompts.length);
  for (let cell = cells.length - 1; cell >= 0; cell--) firstCell[numberOf[promptOfCell[cells[cell]]]] = cell;
  const regroup = (grouping: Grouping): Grouping => ({
    ...grouping,
    ofPrompt: Int32Array.from(prompts, (prompt) => grouping.ofPrompt[prompt]),
  });
  return {
    ...experiment,
    prompts: prompts.length,
    promptOfCell: Int32Array.from(cells, (cell) => numberOf[promptOfCell[cell]]),
    trialOfCell: Int32Array.from(cells, (cell) => trialOfCell[cell]),
    firstCell,
    groupings: groupings.map(regroup),
    by: by && regroup(by),
    hashes: Object.fromEntries(
      Object.entries(hashes).map(([name, column]) => [name, Float64Array.from(prompts, (prompt) => column[prompt])]),
    ),
    arms: arms.map((arm) => ({
      ...arm,
      score: Float64Array.from(cells, (cell) => arm.score[cell]),
      runs: arm.runs?.map((run) => Float64Array.from(cells, (cell) => run[cell])),
      row: Int32Array.from(cells, (cell) => arm.row[cell]),
    })),
  };
}
