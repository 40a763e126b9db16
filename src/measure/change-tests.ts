import { snapToZero, total } from '../stats/clusters.js';
import { tailOf } from '../stats/critical-value.js';
import { signTest } from '../stats/sign-test.js';
import { tarone } from '../stats/tarone.js';
import type { Tallies, Totals } from './totals.js';

/** The part of the chance of a false alarm that goes to the whole suite. The templates share the rest. */
export const WHOLE_SUITE = 0.8;

export interface ChangeTests {
  harm: { p: number; significant: boolean };
  harmed: Set<Totals>;
  improved: Set<Totals>;
  /** For tests on runs, the least level at which harm would be found anywhere. */
  overallP?: number;
}

/**
 * Exact sign tests on the prompts that changed, which speak only of this suite. Signs ignore how far a score moved, so
 * a change counts only if the mean moved the same way.
 */
export function testChanges(tallies: Tallies, confidence: number): ChangeTests {
  const level = tailOf(confidence);
  const [totals] = tallies.groupings;
  const effect = tallies.runEffects?.suite ?? 1;
  const p = signTest(total(totals, ({ broken }) => broken) / effect, total(totals, ({ fixed }) => fixed) / effect);
  return {
    harm: { p, significant: p <= WHOLE_SUITE * level && snapToZero(total(totals, ({ sum }) => sum)) < 0 },
    harmed: templatesThatMoved(tallies, -1, (1 - WHOLE_SUITE) * level),
    improved: templatesThatMoved(tallies, 1, tailOf(tallies.gainConfidence ?? confidence)),
  };
}

/** The templates and groups of `by` that got significantly better (`direction` 1) or worse (−1). */
function templatesThatMoved(
  { independent, groupings, by = [], runEffects }: Tallies,
  direction: 1 | -1,
  level: number,
): Set<Totals> {
  const tests = [...(independent ? [] : groupings), by].flatMap((totals, grouping) =>
    totals.flatMap((entry) => {
      const effect = runEffects?.templates[grouping][entry.template] ?? 1;
      const [fixed, broken] = [entry.fixed / effect, entry.broken / effect];
      const leastP = 2 ** -(fixed + broken);
      if (leastP > level) return [];
      const p = direction * entry.sum <= 0 ? 1 : direction > 0 ? signTest(fixed, broken) : signTest(broken, fixed);
      return { entry, p, leastP };
    }),
  );
  return new Set(tarone(tests, level).map(({ entry }) => entry));
}
