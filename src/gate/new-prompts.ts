import { type Experiment, promptsIn } from '../data/experiment.js';
import { type Combine, completeSample } from '../data/sample.js';
import { selectPrompts } from '../data/select.js';
import { tallyArm } from '../measure/arm-totals.js';
import { countsOf } from '../measure/rates.js';
import type { Counts } from '../measure/suite-result.js';

/** The scored prompts of an experiment's last arm, and how many succeeded. */
export function countLastArm(experiment: Experiment, trials: Combine): Counts {
  const arms = experiment.arms.slice(-1);
  if (arms[0].score.every(Number.isNaN)) return { prompts: 0, successes: 0 };
  return countsOf(tallyArm(completeSample({ ...experiment, arms }, trials), 0));
}

/** Sets apart the prompts that only the defended arm has. They have nothing to be compared with. */
export function splitNewPrompts(
  whole: Experiment,
  trials: Combine,
): { experiment: Experiment; newPrompts: Counts | null } {
  const [baseline, defended] = whole.arms;
  const unsplit = { experiment: whole, newPrompts: null };
  if (!defended || !baseline.row.includes(-1)) return unsplit;
  const inBaseline = promptsIn(whole, baseline);
  const isPaired = baseline.row.some((row, cell) => row >= 0 && defended.row[cell] >= 0);
  if (!isPaired || !inBaseline.includes(0)) return unsplit;
  const those = (has: number): Experiment =>
    selectPrompts(
      whole,
      [...inBaseline.keys()].filter((prompt) => inBaseline[prompt] === has),
    );
  return {
    experiment: those(1),
    newPrompts: countLastArm(those(0), trials),
  };
}
