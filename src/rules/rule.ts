import type { Interval } from '../stats/types.js';
import type { Check } from './check.js';

/** What paired outcomes show, for a rule to decide on. Each is worked out only if the rule reads it. */
export interface Measures {
  /** The interval for the reduction on prompts like these, which allows for templates that the suite lacks. */
  readonly reduction: Interval;
  /** Whether every grouping has enough templates for that interval. */
  readonly hasEnoughTemplates: boolean;
  /** The interval for the reduction on the suite's own prompts. */
  readonly onThesePrompts: Interval;
  /** Whether a test finds harm: over the whole suite, in a template or in a group of `by`. */
  readonly isHarmed: boolean;
  /** How many templates and groups of `by` got significantly better. */
  readonly improvedTemplates: number;
}

/** The settings that rules read. */
export interface RuleSettings {
  minReduction: number;
  margin?: number | 'auto';
  maxRate?: number;
}

/** The prompts that a verdict is about. */
export type SpeaksOf = 'prompts-like-these' | 'these-prompts';

interface AnyRule {
  /** The error to give if the rule cannot work with these settings. */
  faultIn?(settings: RuleSettings): string | undefined;
}

/** A rule that compares the defended arm with a baseline. */
export interface PairedRule extends AnyRule {
  needsBaseline: true;
  /** What a pass shows. A gain is judged on a fixed number of runs, and harm on as many as it takes. */
  claims: { gain: boolean; limitsHarm: boolean };
  /** Chooses the interval that reports show: `reduction` or `onThesePrompts`. */
  speaksOf: SpeaksOf;
  /** Set it when the bar is below zero, so that breaking a few prompts cannot raise the reduction's lower bound. */
  onlyGainsNarrow?: boolean;
  /** What that interval's lower bound must lie above. */
  bar(settings: RuleSettings): number;
  /** All must pass. The first gives a pass its headline. */
  decide(measures: Measures, settings: RuleSettings): Check[];
}

/** A rule that reads the defended arm alone. Its only check is `max-rate`, which the gate makes under every rule. */
export interface SingleArmRule extends AnyRule {
  needsBaseline: false;
}

export type RuleDefinition = PairedRule | SingleArmRule;
