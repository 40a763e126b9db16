// Missing outcomes count against the change, so that errors cannot buy a pass.

import type { Experiment } from '../data/experiment.js';
import { countGaps, fullerRuns, runsOf, withRuns } from '../data/runs.js';
import { AGAINST_THE_CHANGE, type CompleteSample, filledSample, type Sample } from '../data/sample.js';
import type { Ruling } from '../measure/apply-rule.js';
import { tallyArm } from '../measure/arm-totals.js';
import { autoMargin } from '../rules/margin.js';
import type { GateSettings } from '../settings/gate.js';
import { estimateOf } from '../stats/clusters.js';
import { isClearPass, type Stage } from './stage.js';

/** Guessing at a gap in the baseline could favour the change. Leaving out the whole run that has it does not. */
function withFullerBaseline(experiment: Experiment): Experiment {
  const [baseline] = experiment.arms;
  return { ...experiment, arms: experiment.arms.with(0, withRuns(baseline, fullerRuns(runsOf(baseline)))) };
}

/** What `rule` says with every gap counted against the change. Undefined if there is no gap. */
export function worstCaseOf(
  stage: Stage,
  sample: CompleteSample,
  { trials, confidence }: GateSettings,
  rule: (sample: Sample) => Ruling,
): Ruling | undefined {
  const { experiment, gain } = stage;
  const { runs = [] } = experiment.arms[0];
  if (sample.incomplete === 0 && runs.every((run) => countGaps(run) === 0)) return undefined;
  const ruleOn = (choose: (own: Experiment) => Experiment): Ruling => {
    const filled = (own: Experiment): Sample =>
      filledSample(choose(own), trials, AGAINST_THE_CHANGE, sample.runs !== undefined);
    return rule({ ...filled(experiment), gain: sample.gain && gain && filled(gain) });
  };
  const onAll = ruleOn((own) => own);
  if (fullerRuns(runs).length === runs.length || isClearPass(onAll, stage, confidence)) return onAll;
  const onFuller = ruleOn(withFullerBaseline);
  return onAll.passed && !onFuller.passed ? onAll : onFuller;
}

/**
 * `margin: auto` at the baseline's `rate` or, if that is narrower, with its gaps counted as blocked. A baseline that is
 * high by luck both hides a rise and widens the margin, so each rate is taken half a standard error lower.
 */
export function autoMarginDespiteGaps(experiment: Experiment, rate: number, { trials }: GateSettings): number {
  const { prompts, arms } = experiment;
  const [filled] = tallyArm(filledSample(withFullerBaseline(experiment), trials, AGAINST_THE_CHANGE), 0);
  const lowered = (own: number): number =>
    own - Math.sqrt(Math.max(0, own * (1 - own)) / (prompts * runsOf(arms[0]).length)) / 2;
  return Math.min(...[rate, estimateOf(filled)].map((own) => autoMargin(lowered(own), prompts)));
}
