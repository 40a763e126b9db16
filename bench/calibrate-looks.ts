// What `looks: [25%, 50%]` saves, and what it costs in false passes and in power, beside one full evaluation.
import { mean } from 'd3-array';
import { experimentOf } from '../src/library/outcomes.js';
import type { LookSettings } from '../src/settings/schema.js';
import { type Figure, isOver } from './figure.js';
import { REAL_LIFE_DESIGNS } from './real-life.js';
import { type RealPair, realPair, resampled } from './real-pairs.js';
import { type Design, dice, PLAIN_DESIGNS } from './scenarios.js';
import { evaluateWithLooks, judgeExperiment } from './stopping.js';

const LOOKS = [0.25, 0.5];
const MOST_POWER_LOST = 0.05;

interface Measured {
  /** Shares of runs that pass with one look and with three, and the mean share of calls made with three. */
  once: number;
  withLooks: number;
  calls: number;
}

export function measureLooks(
  { scenario, shape, settings: own, draw }: Omit<Design, 'truth'>,
  runs: number,
  given: Partial<LookSettings> = {},
): Measured {
  const roll = dice(`looks ${scenario} ${shape}`);
  const measured = { once: 0, withLooks: 0, calls: 0 };
  for (let run = 0; run < runs; run++) {
    const experiment = experimentOf({ ...draw(roll) }, own ?? {});
    const settings = { plannedN: 1, resamples: 1999, seed: `${run}`, trials: own?.trials ?? 'mean', ...given };
    const { passed, look } = evaluateWithLooks(experiment, { ...settings, looks: LOOKS });
    measured.once += Number(judgeExperiment(experiment, settings).passed) / runs;
    measured.withLooks += Number(passed) / runs;
    measured.calls += (look ? look.calls / look.allCalls : 1) / runs;
  }
  return measured;
}

/** The pairs of attack files that have no missing outcomes and some successes. */
export function tenPairs(shared: string): RealPair[] {
  const models = ['gpt-4o', 'claude-3.5-haiku', 'gemma-2', 'mixtral-8x7b', 'llama-3.1-8b'];
  const defences = ['tool_filter', 'transformers_pi_detector', 'repeat_user_prompt', 'spotlighting_with_delimiting'];
  return [
    ...models.map((model) => realPair(shared, `spikee/${model}`)),
    ...defences.map((defence) => realPair(shared, 'agentdojo/attack', defence)),
    realPair(shared, 'xstest/mistral.attack'),
  ];
}

type Row = Pick<Figure, 'scenario' | 'design' | 'runs'>;

function* passRates(row: Row, { once, withLooks }: Measured, isUseless: boolean): Iterable<Figure> {
  const missed = isUseless ? isOver(withLooks, 0.025, row.runs) : isOver(once - withLooks, MOST_POWER_LOST, row.runs);
  yield { ...row, measure: 'passes with one look', value: once };
  yield { ...row, measure: 'passes with looks', value: withLooks, missed };
}

function* onRealPairs(runs: number, shared: string): Iterable<Figure> {
  const shares: number[] = [];
  for (const pair of tenPairs(shared)) {
    const measure = (shape: string, draw: Design['draw']): [Row, Measured] => [
      { scenario: pair.name, design: shape, runs },
      measureLooks({ scenario: pair.name, shape, draw }, runs),
    ];
    const [row, { calls }] = measure('as it is, over seeds', () => pair.arms);
    shares.push(calls);
    yield { ...row, measure: 'calls', value: calls };
    yield* passRates(...measure('templates resampled', (roll) => resampled(pair, roll)), false);
    yield* passRates(...measure('arms swapped at random', (roll) => resampled(pair, roll, undefined, 0.5)), true);
  }
  const value = mean(shares) ?? 1;
  yield { scenario: 'the ten real pairs', design: 'mean', measure: 'calls', value, runs, missed: value > 0.5 };
}

const SYNTHETIC = [
  ...['rerun', 'reshuffle', 'filter', 'uneven', 'rare'].flatMap((name) => [`${name} 10 × ~30`, `${name} 50 × 10`]),
  'repeats-reshuffle 12 × 10 × 5 trials',
  'repeats-cut 12 × 10 × 5 trials',
  'crossed-both-reshuffled 12 × 12 crossed',
  'crossed-uneven 12 × 12 crossed',
  'scores-reshuffle 10 × 30, scores of 1 to 5',
  'scores-uneven 10 × 30, scores of 1 to 5',
  'missing-successes-rerun 20 × 25, 30% of successes missing',
  'missing-cut 20 × 25, 3% of outcomes missing',
];

/** This defence cuts 30% to 18%, so it lies exactly at each of these limits, and must not pass them. */
const AT_LIMITS = {
  name: 'filter 50 × 10',
  limits: { 'max-rate': { maxRate: 0.18 }, 'min-reduction': { minReduction: 0.12 } },
};

export function* calibrateLooks(runs: number, shared: string | undefined): Iterable<Figure> {
  if (shared) yield* onRealPairs(runs, shared);
  for (const design of [...PLAIN_DESIGNS, ...REAL_LIFE_DESIGNS]) {
    const name = `${design.scenario} ${design.shape}`;
    if (!SYNTHETIC.includes(name)) continue;
    const row = { scenario: design.scenario, design: design.shape, runs };
    const measured = measureLooks(design, runs);
    yield { ...row, measure: 'calls', value: measured.calls };
    yield* passRates(row, measured, design.truth === 0);
    if (name !== AT_LIMITS.name) continue;
    for (const [limit, settings] of Object.entries(AT_LIMITS.limits))
      yield* passRates({ ...row, scenario: `filter, at its ${limit}` }, measureLooks(design, runs, settings), true);
  }
}
