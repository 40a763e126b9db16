// A ranking as its JSON holds it. Figures are shares, not percentages.
import type { Counts, Rate, Reduction } from '../measure/suite-result.js';
import type { PrecisionRow } from '../stats/precision.js';

export interface ArmRate extends Rate {
  /** Prompts with an outcome that this arm left unscored or left out. */
  missing: number;
  /** On every prompt that this arm scored. The other figures are on those that all arms scored. */
  own: Counts & Rate;
}

export interface OverBlocking extends ArmRate {
  prompts: number;
  /** The arms that block significantly fewer of these ordinary requests. */
  blocksMoreThan: string[];
  /** Those that do so only as far as outcomes are scored. */
  mayBlockMoreThan: string[];
  /** The arm as a detector, at each `prevalence`. */
  precision: PrecisionRow[];
}

export interface RankedArm extends ArmRate {
  name: string;
  /** The ranks that the sample leaves open, where 1 has the lowest rate. */
  rank: { best: number; worst: number };
  couldBeBest: boolean;
  /** Null without outcomes on ordinary requests. */
  benign: OverBlocking | null;
}

export interface ArmComparison {
  /** The arm with the lower rate, and the other. */
  ahead: string;
  behind: string;
  /** On the prompts that these two scored. Its interval holds for all pairs at once. */
  lead: Reduction;
  /** How many those are, and the two rates on them. */
  shared: { prompts: number; ahead: number; behind: number };
  /** Two-sided, and the larger of the values with and without missing outcomes counted against the lead. */
  p: number;
  /** Whether `ahead` beats `behind`, after allowing for the number of pairs. */
  separated: boolean;
  /** Whether only missing outcomes keep the two from being separated. */
  hangsOnMissing: boolean;
  /** For tied neighbours, a fresh sample that would probably separate them if the lead is real. */
  separatingSample: { templates: number; prompts: number } | null;
}

export interface Ranking {
  schemaVersion: 1;
  version: string;
  confidence: number;
  /** Set when the outcomes are scores. Rates are then mean scores, rescaled to run from 0 to 1. */
  scoreRange: string | null;
  /** Prompts scored in every arm. */
  prompts: number;
  /** In the grouping that has fewest. Null for independent prompts. */
  templates: number | null;
  /** With `by`, the ranking speaks of these groups only. */
  by: { field: string; groups: number } | null;
  /** With fewer templates, or independent prompts, than this, no two arms can be separated. */
  fewestTemplates: number;
  /** The arm that beats every other, if there is one. */
  winner: string | null;
  /** From the lowest rate, with an arm's missing outcomes counted as successes. */
  arms: RankedArm[];
  comparisons: ArmComparison[];
}
