import type { Check } from '../rules/check.js';
import type { SpeaksOf } from '../rules/rule.js';
import { RULES } from '../rules/table.js';
import type { GateSettings } from '../settings/gate.js';
import type { Interval } from '../stats/types.js';
import { type MeasureOptions, PairedMeasures } from './measures.js';
import type { Tallies } from './totals.js';

/** What one rule says of one sample. */
export interface Ruling {
  measures: PairedMeasures;
  /** The interval that the rule decides on, whom it speaks of, and what its lower bound must lie above. */
  interval: Interval;
  speaksOf: SpeaksOf;
  bar: number;
  /** The rule's own checks, which leave out `max-rate`, the size of the sample and where it came from. */
  checks: Check[];
  passed: boolean;
}

/** Applies a rule that takes a baseline to paired outcomes. It measures only what the rule reads. */
export function applyRule(tallies: Tallies, settings: GateSettings, correct?: MeasureOptions['correct']): Ruling {
  const rule = RULES[settings.require];
  if (!rule.needsBaseline) throw new Error(`The rule ${settings.require} does not compare two arms.`);
  const { speaksOf, onlyGainsNarrow } = rule;
  const measures = new PairedMeasures(tallies, settings, { onlyGainsNarrow, correct });
  const { lower, upper } = speaksOf === 'these-prompts' ? measures.onThesePrompts : measures.reduction;
  const checks = rule.decide(measures, settings);
  const passed = checks.every(({ status }) => status === 'passed');
  return { measures, interval: { lower, upper }, speaksOf, bar: rule.bar(settings), checks, passed };
}
