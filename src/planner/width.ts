// The sample that pins one rate down.
import type { Experiment } from '../data/experiment.js';
import { completeSample } from '../data/sample.js';
import { tallyArm } from '../measure/arm-totals.js';
import { rateOf } from '../measure/rates.js';
import { InputError } from '../model/input-error.js';
import type { GateSettings } from '../settings/gate.js';
import { countPrompts, countTemplates } from '../stats/clusters.js';
import { promptsForRate } from '../stats/sample-size.js';

export interface WidthAnswer {
  plannedN: number;
  /** Null for independent prompts. */
  plannedTemplates: number | null;
  rate: number;
  halfWidth: number;
  confidence: number;
  designEffect: number;
}

/** The rate, the prompts in a template, and how many prompts it takes to tell as much as one independent prompt. */
interface Suite {
  rate: number;
  wordings: number;
  designEffect: number;
}

export function widthFor({ rate, wordings, designEffect }: Suite, halfWidth: number, confidence: number): WidthAnswer {
  const plannedN = promptsForRate(rate, halfWidth, confidence, designEffect);
  const plannedTemplates = wordings > 1 ? Math.ceil(plannedN / wordings) : null;
  return { plannedN, plannedTemplates, rate, halfWidth, confidence, designEffect };
}

export function suiteLike(
  experiment: Experiment,
  settings: Pick<GateSettings, 'trials' | 'confidence' | 'correlation'>,
): Suite {
  const tallies = tallyArm(completeSample(experiment, settings.trials), 0);
  const { rate, effectiveN } = rateOf(tallies, settings.confidence, settings.correlation);
  if (rate === 0 || rate === 1)
    throw new InputError(
      "The baseline's outcomes are all the same, so they cannot size a sample. Give `--rate` instead.",
    );
  const prompts = countPrompts(tallies[0]);
  return { rate, wordings: prompts / countTemplates(tallies[0]), designEffect: prompts / effectiveN };
}
