import { zBelow, zFor } from './critical-value.js';

export const TARGET_POWER = 0.8;

/** Prompts needed to pin a rate to ± `halfWidth`: ⌈z² p(1 − p) / h²⌉, times the design effect. */
export function promptsForRate(rate: number, halfWidth: number, confidence: number, designEffect = 1): number {
  return Math.ceil((designEffect * zFor(confidence) ** 2 * rate * (1 - rate)) / halfWidth ** 2);
}

/** The true effect that an interval reaching `reach` below its estimate detects at the target power, by normal theory. */
export function detectableEffect(reach: number, confidence: number): number {
  return reach * (1 + zBelow(TARGET_POWER) / zFor(confidence));
}
