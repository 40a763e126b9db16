import { zBelow, zFor } from './critical-value.js';

/** A share of the prompts at which an evaluation may stop. */
export interface Look {
  share: number;
  confidence: number;
  /** Going on is futile when the templates' z-score is below this. */
  futileBelow: number;
}

export interface Levels {
  /** From the smallest share up. */
  early: Look[];
  /** The confidence that is left for the full sample. */
  last: number;
}

/** The part of the chance of a false pass that the early looks share equally. The full sample has the rest. */
const EARLY = 0.2;

/** The looks' chances of a false pass add up to that of one look at `confidence` (Bonferroni), whatever the shares. */
export function levelsFor(shares: readonly number[], confidence: number): Levels {
  const early = [...new Set(shares)].filter((share) => share < 1).sort((a, b) => a - b);
  const spending = (part: number): number => Number((1 - part * (1 - confidence)).toFixed(10));
  const last = early.length > 0 ? spending(1 - EARLY) : confidence;
  return {
    early: early.map((share) => ({
      share,
      confidence: spending(EARLY / early.length),
      futileBelow: futileBelow(share, last),
    })),
    last,
  };
}

/**
 * A real effect's z-score grows with the root of the share, and so does this bound. It passes through one-sided
 * p-values of 0.7 at a quarter and 0.4 at a half, and is lowered where a lower confidence makes a pass easier.
 */
function futileBelow(share: number, lastConfidence: number): number {
  const [atQuarter, atHalf] = [zBelow(1 - 0.7), zBelow(1 - 0.4)];
  const slope = (atHalf - atQuarter) / (Math.sqrt(0.5) - Math.sqrt(0.25));
  const easier = Math.max(0, zFor(0.96) - zFor(lastConfidence));
  return atQuarter + slope * (Math.sqrt(share) - Math.sqrt(0.25)) - easier * Math.sqrt(share);
}

/** How many of a template's prompts a look takes. */
export function takenAt(share: number, prompts: number): number {
  // 0.28 × 25 is a hair over 7 in floating point.
  return Math.max(1, Math.ceil(share * prompts - 1e-9));
}
