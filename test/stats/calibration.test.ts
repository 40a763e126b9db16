// A small seeded part of `npm run calibrate`.
import { expect, test } from 'vitest';
import { missesOf } from '../../bench/calibrate-interval.js';
import { powerAsPlanned, synthetic } from '../../bench/calibrate-planner.js';
import { RULES, UNCHANGED_DESIGNS } from '../../bench/calibrate-rules.js';
import { PLAIN_DESIGNS, REAL_LIFE_DESIGNS } from '../../bench/scenarios.js';
import { BY_DEFAULT, simulate, slack, withSettings } from '../../bench/simulate.js';

const RUNS = 1000;
const design = (scenario, shape) =>
  [...PLAIN_DESIGNS, ...REAL_LIFE_DESIGNS].find((own) => own.scenario === scenario && own.shape.startsWith(shape));

// Powers are from a simulation that was written apart from the product.
test.each([
  ['reshuffle', '10 × ~30', 0],
  ['rare-null', '50 × 10', 0],
  ['filter', '10 × 30', 0.958],
  ['uneven', '10 × ~30', 0.395],
  ['repeats-reshuffle', '12', 0],
  ['crossed-both-reshuffled', '12', 0],
  ['missing-successes-rerun', '20', 0],
])('%s at %s meets its targets', (scenario, shape, power) => {
  const own = design(scenario, shape);
  expect(missesOf(own, simulate(own, [BY_DEFAULT], RUNS)[0], RUNS, power)).toEqual([]);
});

test('the same targets catch the percentile method', () => {
  const own = design('reshuffle', '6 × 50');
  const [measured] = simulate(own, [withSettings({ method: 'percentile' })], RUNS);
  expect(missesOf(own, measured, RUNS)).toEqual(['false passes', 'coverage']);
});

test('an unchanged system seldom fails no-regression or passes targeted-fix', () => {
  const [noRegression, targetedFix] = simulate(UNCHANGED_DESIGNS[1], RULES, RUNS);
  expect(1 - noRegression.pass).toBeLessThan(0.025 + slack(0.025, RUNS));
  expect(targetedFix.pass).toBeLessThan(0.025);
});

test.each([synthetic(0.3, 0.3, 10, 0.1), synthetic(0.8, 0.5, 5, 0.15)])(
  'the planned size has 80% power: $name',
  (baseline) => {
    expect(Math.abs(powerAsPlanned(baseline, RUNS).power - 0.8)).toBeLessThan(0.05);
  },
);
