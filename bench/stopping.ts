// Outcomes in memory, judged with looks.
import type { Experiment } from '../src/data/experiment.js';
import { judgeWithLooks } from '../src/gate/looks/judge.js';
import { orderedTemplates, promptsAt } from '../src/gate/looks/order.js';
import { scheduleOf } from '../src/gate/looks/schedule.js';
import { vettingOf } from '../src/gate/vetting.js';
import type { SuiteResult } from '../src/index.js';
import { completeGateSettings } from '../src/settings/complete.js';
import type { LookSettings } from '../src/settings/schema.js';

export function judgeExperiment(experiment: Experiment, given: Partial<LookSettings>): SuiteResult {
  const settings = { ...completeGateSettings(given), looks: given.looks };
  const vetting = vettingOf(experiment);
  return judgeWithLooks({ name: 'attacks', experiment, vetting, showTemplates: true, skipsAdvice: true }, settings);
}

/** Reveals the defended arm round by round, as `evaluate` would ask for it, and gives the verdict where it stops. */
export function evaluateWithLooks(whole: Experiment, given: Partial<LookSettings>): SuiteResult {
  const settings = { ...completeGateSettings(given), looks: given.looks };
  const [baseline, defended] = whole.arms;
  const ordered = orderedTemplates(whole, settings.seed);
  for (const { share } of scheduleOf(whole, settings).early) {
    const isAsked = new Set(promptsAt(share, ordered));
    const isHeld = (cell: number): boolean => isAsked.has(whole.promptOfCell[cell]);
    const held = {
      ...defended,
      // A prompt that was lost comes back as a row with an error.
      row: defended.row.map((row, cell) => (isHeld(cell) ? Math.max(0, row) : -1)),
      score: defended.score.map((score, cell) => (isHeld(cell) ? score : Number.NaN)),
    };
    const suite = judgeExperiment({ ...whole, arms: [baseline, held] }, given);
    if (suite.look?.decision !== 'unfinished') return suite;
  }
  return judgeExperiment(whole, given);
}
