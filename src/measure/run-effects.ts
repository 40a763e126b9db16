// A template's prompts may flip together from one run to the next, say when they share a cached step. The tests on the
// suite's own prompts take prompts to change independently, and repeated runs show how far that is from true.

import type { Experiment, Grouping } from '../data/experiment.js';
import { hasRuns } from '../data/sample.js';
import { ROUNDING, rounded } from '../stats/clusters.js';

/** How many times the variance between runs exceeds that of prompts that change independently. At least 1. */
export interface RunEffects {
  suite: number;
  /** By template number, for each grouping and then for `by`. */
  templates: number[][];
}

export function runEffectsOf(experiment: Experiment): RunEffects | undefined {
  const groupings = [...experiment.groupings, ...(experiment.by ? [experiment.by] : [])];
  if (groupings.length === 0 || !hasRuns(experiment)) return undefined;
  const residuals = residualsOf(experiment);
  const effects = groupings.map((grouping) => effectsIn(experiment, grouping, residuals));
  return { suite: Math.max(...effects.map(({ pooled }) => pooled)), templates: effects.map(({ own }) => own) };
}

/** How far each cell's paired difference is from its prompt's mean difference; zero where an outcome is missing. */
function residualsOf({ prompts, promptOfCell, arms: [baseline, defended] }: Experiment): Float64Array {
  const differences = baseline.score.map((score, cell) => score - defended.score[cell]);
  const sums = new Float64Array(prompts);
  const trials = new Uint32Array(prompts);
  for (let cell = 0; cell < differences.length; cell++) {
    if (Number.isNaN(differences[cell])) continue;
    sums[promptOfCell[cell]] += differences[cell];
    trials[promptOfCell[cell]]++;
  }
  return differences.map((value, cell) => value - sums[promptOfCell[cell]] / trials[promptOfCell[cell]] || 0);
}

function effectsIn(
  { promptOfCell, trialOfCell, trialNames }: Experiment,
  { names, ofPrompt }: Grouping,
  residuals: Float64Array,
): { pooled: number; own: number[] } {
  // A row with no trial has the number −1, and makes a run of its own.
  const runs = trialNames.length + 1;
  const ofRun = new Float64Array(names.length * runs);
  const apart = new Float64Array(names.length);
  for (let cell = 0; cell < residuals.length; cell++) {
    const template = ofPrompt[promptOfCell[cell]];
    ofRun[template * runs + trialOfCell[cell] + 1] += residuals[cell];
    apart[template] += residuals[cell] ** 2;
  }
  const together = new Float64Array(names.length);
  for (let i = 0; i < ofRun.length; i++) together[Math.floor(i / runs)] += ofRun[i] ** 2;
  const ratio = (over: number, under: number): number => (under < ROUNDING ? 1 : rounded(over / under));
  const sum = (values: Float64Array): number => values.reduce((all, value) => all + value);
  const pooled = Math.max(1, ratio(sum(together), sum(apart)));
  // One template's ratio is noisy, so it is marked down by two standard errors before it can replace the pooled one.
  const noise = 1 + 2 * Math.sqrt(2 / Math.max(1, trialNames.length - 1));
  return { pooled, own: names.map((_, i) => Math.max(pooled, ratio(together[i], apart[i]) / noise)) };
}
