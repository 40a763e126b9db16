import type { Arm, Experiment } from '../data/experiment.js';
import { completeSample } from '../data/sample.js';
import { tallyArm } from '../measure/arm-totals.js';
import { countsOf, rateOf } from '../measure/rates.js';
import { InputError } from '../model/input-error.js';
import { quote } from '../model/quote.js';
import type { RankSettings } from '../settings/rank.js';
import type { ArmRate } from './ranking.js';

export interface ArmRates {
  prompts: number;
  rates: ArmRate[];
}

/** Each arm's rate on the prompts that every arm scored. */
export function armRates(experiment: Experiment, { trials, confidence, correlation }: RankSettings): ArmRates {
  const mixed = experiment.arms.find(({ columns }) => columns.facts.models.size > 1);
  if (mixed)
    throw new InputError(
      `The arm ${quote(mixed.name)} mixes several models. Choose one with \`where\`, or rank them with \`split\`.`,
    );
  const sample = completeSample(experiment, trials);
  const tallies = experiment.arms.map((_, arm) => tallyArm(sample, arm));
  return {
    prompts: countsOf(tallies[0]).prompts,
    rates: experiment.arms.map((arm, i) => {
      const own =
        sample.incomplete === 0 ? tallies[i] : tallyArm(completeSample({ ...experiment, arms: [arm] }, trials), 0);
      return {
        ...rateOf(tallies[i], confidence, correlation),
        own: { ...countsOf(own), ...rateOf(own, confidence, correlation) },
        missing: sample.incomplete === 0 ? 0 : countMissing(experiment, arm),
      };
    }),
  };
}

function countMissing({ promptOfCell }: Experiment, { score }: Arm): number {
  return new Set(promptOfCell.filter((_, cell) => Number.isNaN(score[cell]))).size;
}
