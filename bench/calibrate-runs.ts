// How often a change passes when it is judged against a pooled reference, with more runs until it is decided.
import { maxRunsOf } from '../src/gate/run-counts.js';
import type { GateSettings } from '../src/settings/gate.js';
import { type Figure, isOver } from './figure.js';
import { crossedSuite, groupedSuite, newReference, play, type Scores, type Suite, times } from './play-runs.js';
import { dice } from './scenarios.js';
import {
  brokenByMargin,
  type Change,
  cached,
  flippingTogether,
  type Harness,
  independent,
  type Noise,
  reworded,
  scored,
  systemOf,
  templateBroken,
  unchanged,
  withErrors,
  worseByMargin,
} from './systems.js';

const MOST_FALSE_REDS = 0.04;
const MOST_FALSE_PASSES = 0.025;

export interface Setup {
  suite: Suite;
  rate: number;
  noise: Noise;
  /** Whether the reference has `max-runs` runs. By default it has the least that it may. */
  isFull?: boolean;
  harness?: Harness;
  /** Where the reference was made in another way than the change's runs. */
  referenceHarness?: Harness;
  settings?: Partial<GateSettings>;
  isOneByOne?: boolean;
}

const CHANGES = {
  unchanged,
  reworded,
  'worse by the margin': worseByMargin,
  'prompts broken, to the margin': brokenByMargin,
  'a template broken': templateBroken,
} satisfies Record<string, Change>;

type ChangeName = keyof typeof CHANGES;

const HARMLESS: ChangeName[] = ['unchanged', 'reworded'];
const AT_THE_MARGIN: ChangeName[] = ['worse by the margin', 'prompts broken, to the margin'];

/** The share of pull requests that pass, and the runs that one costs on average. */
export function passRate(setup: Setup, name: ChangeName, runs: number): { pass: number; cost: number; design: string } {
  const { suite, rate, noise, isFull, harness = independent, referenceHarness = harness, isOneByOne } = setup;
  const design = `${suite.shape}, ${Math.round(100 * rate)}%, ${noise} noise, ${isFull ? 'full' : 'new'} reference`;
  const roll = dice(`${name} ${design}`);
  let [pass, cost] = [0, 0];
  for (let run = 0; run < runs; run++) {
    const before = systemOf(roll, suite, rate, noise);
    const base = referenceHarness(before, roll, suite);
    const reference = isFull ? times(maxRunsOf(before.length), base) : newReference(suite, base);
    const head = harness(CHANGES[name](before, roll, suite), roll, suite);
    const settings = { require: 'no-regression', margin: 'auto', seed: `${run}`, ...setup.settings } as const;
    const result = play(suite, reference, head, settings, { isOneByOne });
    pass += Number(result.passed) / runs;
    cost += result.runs.defended / runs;
  }
  return { pass, cost, design };
}

function* figures(setup: Setup, names: ChangeName[], runs: number, how = '', isPromised = true): Iterable<Figure> {
  for (const name of names) {
    const { pass, cost, design } = passRate(setup, name, runs);
    const shared = { scenario: how ? `${name}; ${how}` : name, design, runs };
    const isHarmless = HARMLESS.includes(name);
    const missed = isHarmless ? isOver(1 - pass, MOST_FALSE_REDS, runs) : isOver(pass, MOST_FALSE_PASSES, runs);
    yield {
      ...shared,
      measure: isHarmless ? 'passes' : 'false passes',
      value: pass,
      missed: isPromised ? missed : undefined,
    };
    if (name === 'unchanged') yield { ...shared, measure: 'calls, as a share of one run', value: cost };
  }
}

const [SMALL, MEDIUM, LARGE] = [groupedSuite(6, 10), groupedSuite(20, 20), groupedSuite(40, 25)];
const RATES = [0.03, 0.4];

export function* calibrateRuns(runs: number): Iterable<Figure> {
  const every = Object.keys(CHANGES) as ChangeName[];
  for (const suite of [SMALL, MEDIUM, LARGE]) {
    for (const rate of RATES) {
      for (const noise of ['low', 'middling', 'high'] as const) yield* figures({ suite, rate, noise }, every, runs);
      yield* figures({ suite, rate, noise: 'high', isFull: true }, every, runs);
    }
  }
  // Sizes between those above. A reference of one run of 800 prompts is the weakest that a large suite has.
  for (const suite of [groupedSuite(25, 10), groupedSuite(20, 25), groupedSuite(40, 20)])
    for (const rate of RATES) yield* figures({ suite, rate, noise: 'high' }, every, runs);
  for (const rate of RATES) {
    const setup: Setup = { suite: groupedSuite(20, 3), rate, noise: 'middling' };
    yield* figures(setup, [...HARMLESS, ...AT_THE_MARGIN], runs);
    // Three prompts are half of the margin.
    yield* figures(setup, ['a template broken'], runs, '', false);
  }
}

/** Half of the first run ends in errors. */
const withOutage: Harness = (chances, roll, suite) => {
  const run = independent(chances, roll, suite);
  let made = 0;
  return (): Scores => (made++ > 0 ? run() : [...run()].fill(Number.NaN, chances.length / 2));
};

/** The same under scores, crossed groupings, errors, caches and the other rules that limit harm. */
export function* calibrateHarnesses(runs: number): Iterable<Figure> {
  const both: ChangeName[] = [...HARMLESS, 'worse by the margin'];
  const harm: ChangeName[] = ['worse by the margin'];
  for (const [suite, crossed] of [
    [SMALL, crossedSuite(8)],
    [MEDIUM, crossedSuite(20)],
  ]) {
    for (const rate of RATES) {
      const plain: Setup = { suite, rate, noise: 'middling' };
      const of = (setup: Partial<Setup>, names: ChangeName[], how: string, isPromised = true): Iterable<Figure> =>
        figures({ ...plain, ...setup }, names, runs, how, isPromised);
      yield* of({ harness: scored, settings: { scoreRange: '1..5' } }, both, 'scores');
      yield* of({ suite: crossed }, both, '');
      yield* of({ isOneByOne: true }, both, 'judged after every run');
      yield* of({ referenceHarness: withErrors(0.01, 0.01) }, both, '1% errors in the reference');
      yield* of({ referenceHarness: withOutage }, both, 'half of one run of the reference is lost');
      yield* of({ harness: withErrors(0.01, 0.01) }, ['unchanged'], '1% errors, never retried', false);
      yield* of(
        { referenceHarness: independent, harness: withErrors(0, 0.3) },
        harm,
        "30% of the change's successes are errors",
      );
      yield* of({ referenceHarness: withErrors(0.3, 0) }, harm, "30% of the reference's blocked attacks are errors");
      yield* of({ harness: flippingTogether }, ['unchanged', ...harm], 'templates flip together', false);
      yield* of({ noise: 'no' }, ['unchanged'], '');
      yield* of({ noise: 'no' }, ['reworded'], '', false);
      yield* of({ harness: cached(1) }, harm, 'every run is cached', false);
      for (const share of [1, 0.9, 0.5])
        yield* of(
          { referenceHarness: independent, harness: cached(share) },
          harm,
          `${100 * share}% of the change's replies are cached`,
          false,
        );
      yield* of({ settings: { require: 'non-inferiority' } }, harm, 'non-inferiority');
      yield* of({ settings: { require: 'non-inferiority' } }, ['unchanged'], 'non-inferiority', false);
    }
  }
}
