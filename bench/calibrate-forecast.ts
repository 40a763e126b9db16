// What `init` forecasts from two runs, beside what then happens to the same synthetic system.
import { forecastOf } from '../src/gate/forecast.js';
import { completeGateSettings } from '../src/settings/complete.js';
import type { Figure } from './figure.js';
import { groupedSuite, newReference, play, times } from './play-runs.js';
import { dice } from './scenarios.js';
import { type Chances, independent, rateOf, systemOf } from './systems.js';

/** A forecast is slow, so each is held against this many pull requests. */
const PULL_REQUESTS = 20;

export function* calibrateForecast(runs: number): Iterable<Figure> {
  for (const [suite, rate] of [
    [groupedSuite(20, 3), 0.07],
    [groupedSuite(20, 20), 0.4],
  ] as const) {
    const prompts = suite.templates.length;
    const design = `${suite.shape}, ${Math.round(100 * rate)}%`;
    const roll = dice(`forecast ${design}`);
    const found = new Map<string, [number, number][]>();
    const note = (scenario: string, forecast: number, happened: () => number): void => {
      found.set(scenario, [...(found.get(scenario) ?? []), [forecast, rateOf(times(PULL_REQUESTS, happened))]]);
    };
    for (let left = Math.ceil(runs / PULL_REQUESTS); left > 0; left--) {
      const system = systemOf(roll, suite, rate, 'middling');
      const run = independent(system, roll, suite);
      const forecast = forecastOf(suite.experimentOf([run()], [run()]), completeGateSettings({ margin: 'auto' }));
      const judge = (after: Chances, require: 'improvement' | 'no-regression'): ReturnType<typeof play> =>
        play(suite, newReference(suite, run), independent(after, roll, suite), { require, margin: 'auto' });
      const stops = (share: number) => (): number =>
        Number(
          judge(
            system.map((chance) => (roll.chance(share) ? 0 : chance)),
            'improvement',
          ).passed,
        );
      const { perfect = 0, smallest } = forecast.gain ?? {};
      note('a perfect defence passes', perfect, stops(1));
      if (smallest) note('the smallest gain passes', 0.8, stops(smallest / forecast.rate));
      note(
        'calls of an unchanged system, as a share of one run',
        forecast.refactor.calls / prompts,
        () => judge(system, 'no-regression').runs.defended,
      );
    }
    for (const [scenario, pairs] of found) {
      for (const [i, measure] of ['forecast', 'happened'].entries())
        yield {
          scenario,
          design,
          measure,
          value: rateOf(pairs.map((pair) => pair[i])),
          runs: pairs.length * PULL_REQUESTS,
        };
    }
  }
}
