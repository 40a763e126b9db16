// A simulated year of 100 merges, each of which is recorded: when the alarm of slow worsening fires, and how often falsely.
import { mean } from 'd3-array';
import { differsFromReference } from '../src/gate/reference.js';
import { maxRunsOf } from '../src/gate/run-counts.js';
import { standingOf } from '../src/gate/standing.js';
import { autoMargin } from '../src/rules/margin.js';
import { type Figure, isOver } from './figure.js';
import { groupedSuite, newReference, type Suite, times } from './play-runs.js';
import { type Dice, dice } from './scenarios.js';
import { type Chances, type Noise, rateOf, systemOf, withErrors } from './systems.js';

const MERGES = 100;
/** In a year with harm, every fifth merge adds a point. */
const [EVERY, STEP] = [5, 0.01];
const MOST_FALSE = 0.05;
const SETTINGS = { trials: 'mean', margin: 'auto' } as const;

export function* calibrateAlarm(runs: number): Iterable<Figure> {
  // A year costs as much as a hundred of the other parts' runs.
  const years = Math.ceil(runs / 10);
  for (const noise of ['high', 'low'] as const)
    for (const suite of [groupedSuite(20, 20), groupedSuite(6, 10), groupedSuite(40, 25)])
      for (const rate of [0.03, 0.4]) yield* ofYears(suite, rate, noise, years);
}

function* ofYears(suite: Suite, rate: number, noise: Noise, runs: number): Iterable<Figure> {
  const design = `${suite.shape}, ${100 * rate}%, ${noise} noise`;
  const roll = dice(`alarm ${design}`);
  const systems = times(runs, () => systemOf(roll, suite, rate, noise));
  const alarms = systems.filter((start) => riseAtAlarm(suite, start, roll, 0) !== undefined).length / runs;
  const missed = isOver(alarms, MOST_FALSE, runs);
  yield { scenario: 'a year with no harm', design, measure: 'has an alarm', value: alarms, runs, missed };

  const rises = systems.map((start) => riseAtAlarm(suite, start, roll, STEP));
  const margin = mean(systems, (start) => autoMargin(rateOf(start), start.length)) as number;
  const rise = mean(rises, (own) => own ?? (STEP * MERGES) / EVERY) as number;
  const harmed = { scenario: 'twenty rises of a point', design, runs };
  yield { ...harmed, measure: 'has an alarm', value: mean(rises, (own) => Number(own !== undefined)) as number };
  yield { ...harmed, measure: 'the margin', value: margin };
  yield { ...harmed, measure: 'mean rise at the alarm', value: rise, missed: rise >= margin };
}

/** The true rise when the alarm first stands, if it ever does. One call in a hundred ends in an error. */
function riseAtAlarm(suite: Suite, start: Chances, roll: Dice, step: number): number | undefined {
  const most = maxRunsOf(start.length);
  let reference = newReference(suite, withErrors(0.01, 0.01)(start, roll, suite));
  let best = reference;
  for (let merge = 1; merge <= MERGES; merge++) {
    const rise = step * Math.floor(merge / EVERY);
    const share = rise / (1 - rateOf(start));
    const chances = start.map((chance) => chance + share * (1 - chance));
    const run = withErrors(0.01, 0.01)(chances, roll, suite);
    const added = run();
    reference = differsFromReference(suite.experimentOf(reference, [added]), SETTINGS)
      ? newReference(suite, run, added, reference)
      : [...reference, added].slice(-most);
    const { isAlarm, isBest } = standingOf(suite.experimentOf(best, reference), SETTINGS);
    if (isAlarm) return rise;
    if (isBest) best = reference;
  }
  return undefined;
}
