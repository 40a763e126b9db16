import { countPrompts, countTemplates, estimateOf } from './clusters.js';
import { tFor, zFor } from './critical-value.js';
import { seenDesignEffect, worstDesignEffect } from './design-effect.js';
import type { Cluster } from './types.js';

/**
 * The number of independent prompts that would pin one arm's rate as well as these templates do: N over the design
 * effect, with Korn and Graubard's (z/t)² allowance for few templates. At 0% or 100% it is the number of templates.
 */
export function effectiveSize(clusters: readonly Cluster[], confidence: number): number {
  const rate = estimateOf(clusters);
  const templates = countTemplates(clusters);
  if (rate === 0 || rate === 1 || templates === 1) return templates;
  const prompts = countPrompts(clusters);
  const allowance = (zFor(confidence) / tFor(confidence, templates - 1)) ** 2;
  const estimated = (prompts / seenDesignEffect(clusters, rate * (1 - rate))) * allowance;
  // No correlation can leave less than the worst case, which for independent prompts is all N of them.
  return Math.max(estimated, prompts / worstDesignEffect(clusters));
}
