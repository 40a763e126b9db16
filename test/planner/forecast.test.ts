import { expect, test } from 'vitest';
import { forecastOf } from '../../src/gate/forecast.js';
import { runModelOf } from '../../src/planner/run-model.js';
import { forecastBlocks } from '../../src/report/answers/forecast.js';
import { completeGateSettings } from '../../src/settings/complete.js';
import { seeded } from '../../src/stats/random.js';
import { times } from '../support/arms.js';
import { pooled, successes } from '../support/runs.js';

function measured(first, second, given = {}) {
  const settings = completeGateSettings({ margin: 'auto', ...given });
  const forecast = forecastOf(pooled([[first], [second]]), settings);
  const text = forecastBlocks(forecast, settings).flatMap((block) => block.text ?? block.items);
  return { ...forecast, text: text.join('\n') };
}

test('with successes in five templates and no noise, a perfect defence never passes, and it says what to do', () => {
  const run = successes(100, 0, 10, 20, 30, 40);
  const forecast = measured(run, run);
  expect(forecast).toMatchObject({
    rate: 0.05,
    flips: 0,
    refactor: { chance: 1, calls: 100, mostCalls: 2400 },
    gain: { calls: 500, perfect: 0, smallest: null, templatesHit: 5 },
  });
  expect(forecast.text).toMatch(/caches replies.*Even a perfect defence would almost never pass.*Add attacks/s);
});

test('a noisy suite with many successes has a smallest gain', () => {
  const [first, second] = [0, 1].map((run) => times(200, (i) => Number(i % 10 < 3 || i % 10 === 3 + run)));
  const { flips, rate, gain, text } = measured(first, second);
  expect([flips, rate, gain.calls, gain.perfect]).toEqual([40, 0.4, 400, 1]);
  // The standard error is √(0.1 × (1/4 + 1/2) / 200), or 2 points, and 80% power takes about three of them.
  expect(gain.smallest).toBeGreaterThan(0.05);
  expect(gain.smallest).toBeLessThan(0.09);
  expect(text).toContain('40 of the 200 attacks ended differently');
});

test('a benign suite has no gain to show, and one that is too small is told so', () => {
  const { gain, text } = measured(successes(20), successes(20), { kind: 'benign' });
  expect(gain).toBeNull();
  expect(text).toContain('**Harmless changes would often be red.** Add ordinary requests');
});

test.each([
  ['outcomes', [0, 1]],
  ['scores', [0.25, 0.75]],
])('simulated %s have the mean and the noise of the two runs', (_, [low, high]) => {
  const [first, second] = [0, 1].map((run) =>
    Float64Array.from(times(20_000, (i) => (i % 10 < 3 || i % 10 === 3 + run ? high : low))),
  );
  const model = runModelOf(first, second);
  const random = seeded('1');
  const system = model.system(random);
  const [a, b] = times(2, () => model.run(system, random));
  const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;
  expect(meanOf(a)).toBeCloseTo(low + 0.4 * (high - low), 1.7);
  expect(meanOf(a.map((score, i) => (score - b[i]) ** 2)) / (high - low) ** 2).toBeCloseTo(0.2, 1.7);
});
