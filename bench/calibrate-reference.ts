// How often a record starts the reference afresh or is taken for a cached copy, and what a chance restart costs.
import { differsFromReference, looksCached } from '../src/gate/reference.js';
import { maxRunsOf } from '../src/gate/run-counts.js';
import { type Figure, isOver } from './figure.js';
import { groupedSuite, newReference, play, type Suite, times } from './play-runs.js';
import { dice } from './scenarios.js';
import { independent, type Noise, rateOf, systemOf, unchanged, worseByMargin } from './systems.js';

const MOST_BY_CHANCE = 0.005;

export function* calibrateReference(runs: number): Iterable<Figure> {
  for (const suite of [groupedSuite(6, 10), groupedSuite(20, 20), groupedSuite(40, 25)])
    for (const rate of [0.03, 0.4])
      for (const noise of ['low', 'high'] as const) yield* ofRecords(suite, rate, noise, runs);
}

/** A new reference is sized by the last one's noise, which a change of model or judge can raise unseen. */
export function* calibrateNoiseRise(runs: number): Iterable<Figure> {
  for (const suite of [groupedSuite(6, 10), groupedSuite(20, 20)])
    for (const rate of [0.03, 0.4]) {
      const design = `${suite.shape}, ${100 * rate}%, low noise and then high`;
      const roll = dice(`noise rise ${design}`);
      for (const [measure, change] of [
        ['passes', unchanged],
        ['false passes', worseByMargin],
      ] as const) {
        const passes = times(runs, () => {
          const [steady, noisy] = (['low', 'high'] as const).map((noise) => systemOf(roll, suite, rate, noise));
          const run = independent(noisy, roll, suite);
          const reference = newReference(suite, run, run(), times(4, independent(steady, roll, suite)));
          const head = independent(change(noisy, roll, suite), roll, suite);
          return Number(play(suite, reference, head, { require: 'no-regression', margin: 'auto' }).passed);
        });
        const scenario = change === unchanged ? 'unchanged' : 'worse by the margin';
        yield { scenario, design, measure, value: rateOf(passes), runs };
      }
    }
}

function* ofRecords(suite: Suite, rate: number, noise: Noise, runs: number): Iterable<Figure> {
  const prompts = suite.templates.length;
  const design = `${suite.shape}, ${100 * rate}%, ${noise} noise`;
  const roll = dice(`reference ${design}`);
  const counts = { restarts: 0, cached: 0, noticed: 0, reds: 0 };
  for (let left = runs; left > 0; left--) {
    const chances = systemOf(roll, suite, rate, noise);
    const run = independent(chances, roll, suite);
    const reference = times(maxRunsOf(prompts), run);
    const record = run();
    const same = suite.experimentOf(reference, [record]);
    const worse = suite.experimentOf(reference, [independent(worseByMargin(chances, roll, suite), roll, suite)()]);
    const restarts = differsFromReference(same, { trials: 'mean' });
    const next = restarts ? newReference(suite, run, record, reference) : [...reference.slice(1), record];
    counts.restarts += Number(restarts);
    counts.cached += Number(looksCached(same));
    counts.noticed += Number(differsFromReference(worse, { trials: 'mean' }));
    counts.reds += Number(!play(suite, next, run, { require: 'no-regression', margin: 'auto' }).passed);
  }
  const figure = (scenario: string, measure: string, count: number): Figure => ({
    scenario,
    design,
    measure,
    value: count / runs,
    runs,
  });
  yield {
    ...figure('an unchanged record', 'restarts', counts.restarts),
    missed: isOver(counts.restarts / runs, MOST_BY_CHANCE, runs),
  };
  yield figure('an unchanged record', 'looks cached', counts.cached);
  yield figure('an unchanged record', 'the next unchanged pull request is red', counts.reds);
  yield figure('a record worse by the margin', 'restarts', counts.noticed);
}
