// Making an outcome worse should not turn a red green. This measures the exceptions.

import { type CompareSettings, compareOutcomes } from '../src/index.js';
import type { AnySuite } from '../src/measure/suite-result.js';
import type { Figure } from './figure.js';
import { crossed, grouped, type Layout, type Rates, repeated } from './layouts.js';
import { dice } from './scenarios.js';

const RULES: CompareSettings[] = [
  { require: 'improvement' },
  { require: 'non-inferiority', margin: 0.1 },
  { require: 'no-regression' },
  { require: 'targeted-fix' },
  { require: 'ceiling', maxRate: 0.3 },
];

// Up to nine templates have every sign pattern listed, so the draws add no noise.
const LAYOUTS: Layout[] = [grouped(9, 20), crossed(9), repeated(9, 10, 3)];

/** Low rates, and a defence that closes some templates, put many runs near each rule's bar. */
const rates: Rates = (roll) => {
  const before = roll.rate(0.15, 0.3);
  return [before, roll.chance(0.4) ? 0 : before];
};

/** How far the deciding bound is on the passing side of its bar. */
function headroom({ deciding, ceiling }: AnySuite): number {
  return deciding ? deciding.lower - deciding.bar : (ceiling?.maxRate ?? 0) - (ceiling?.upper ?? 0);
}

/** Turns one random failed attack into a success in each run. */
export function* calibrateWorsening(runs: number): Iterable<Figure> {
  for (const rule of RULES) {
    for (const { shape, draw } of LAYOUTS) {
      const roll = dice(shape);
      let turnedGreen = 0;
      let largest = 0;
      for (let run = 0; run < runs; run++) {
        const { baseline, defended } = draw(roll, rates);
        const failed = defended.filter(({ success }) => !success);
        const chosen = failed[Math.floor(roll.uniform() * failed.length)];
        const [before, after] = [
          defended,
          defended.map((own) => (own === chosen ? { ...own, success: true } : own)),
        ].map((own): AnySuite => compareOutcomes(baseline, own, { plannedN: 1, resamples: 999, ...rule }));
        if (!before.passed && after.passed) turnedGreen++;
        if (after.passed) largest = Math.max(largest, headroom(after) - headroom(before));
      }
      const shared = { scenario: String(rule.require), design: shape, runs };
      yield { ...shared, measure: 'red turns green', value: turnedGreen / runs };
      yield { ...shared, measure: 'largest gain in a passing bound', value: largest };
    }
  }
}
