import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { passRate } from '../../bench/calibrate-runs.js';
import { groupedSuite } from '../../bench/play-runs.js';
import { idOfRow, placeOfRow } from '../../src/data/arm-columns.js';
import { poolRuns } from '../../src/data/pool-runs.js';
import { completeSample } from '../../src/data/sample.js';
import { selectPrompts } from '../../src/data/select.js';
import { differsFromReference, looksCached, riseBetween } from '../../src/gate/reference.js';
import { gainTestFor, maxRunsOf, referenceRunsFor, runsAtWorst } from '../../src/gate/run-counts.js';
import { renderPromptsCsv } from '../../src/report/formats/prompts-csv.js';
import { autoMargin } from '../../src/rules/margin.js';
import { exactRiseTest, promptRuns } from '../../src/stats/shuffle-test.js';
import { times } from '../support/arms.js';
import { columnsOf, judgeExperiment, judgePooled, pooled, runOf, successes } from '../support/runs.js';

const MORE = { canRunMore: true };
const RULES = ['improvement', 'no-regression', 'non-inferiority', 'targeted-fix'];
const span = (from, count) => times(count, (i) => from + i);
const of60 = (...listed) => successes(60, ...listed);

/** Runs of 60 prompts that all differ: run n has a success of its own, at prompt `from` + n. */
const distinct = (count, from, ...always) => times(count, (run) => of60(from + run, ...always));

const REFERENCE = [of60(0, 1, 2, 10), of60(0, 1, 20), of60(0, 11, 30)];

describe('pooling', () => {
  test('one run comes back as it is', () => {
    const run = runOf([0, 1]);
    expect(poolRuns([run])).toBe(run);
  });

  test("keeps each row's id, template and place, and every run's facts", () => {
    const first = columnsOf([{ id: 'a', templates: ['x'], score: 1, model: 'm1' }], 'first');
    const rows = [
      { id: 'b', templates: ['y'], score: Number.NaN },
      { id: 'a', templates: ['X'], score: 0, model: 'm2' },
    ];
    const all = poolRuns([first, columnsOf(rows, 'second')]);
    expect(times(3, (row) => `${idOfRow(all, row)} ${all.templates[0].ofRow[row]} ${placeOfRow(all, row)}`)).toEqual([
      'a 0 first, line 0',
      'b 1 second, line 0',
      'a 0 second, line 1',
    ]);
    expect(all.facts).toMatchObject({ unscored: 1, models: new Set(['m1', 'm2']) });
    expect(poolRuns([all, first]).runStarts).toEqual([0, 1, 3]);
  });

  test('an id may recur in another run, but not within one', () => {
    const twice = columnsOf(times(2, { id: 'p0', templates: ['t0'], score: 0 }), 'second');
    expect(() => pooled([[runOf([0]), twice]])).toThrow('second, line 1: this id is repeated from second, line 0');
  });

  test.each(RULES)('under %s, a run that the other arm lacks is no missing outcome', (require) => {
    const suite = judgePooled(REFERENCE, distinct(2, 40), { require, margin: 0.3, maxRate: 0.9 });
    expect(suite).toMatchObject({ incomplete: 0, worstCase: null, runs: { baseline: 3, defended: 2, wanted: 2 } });
    expect([suite.baseline.rate, suite.ceiling.rate]).toEqual([expect.closeTo(10 / 180), expect.closeTo(1 / 60)]);
  });

  test('`trials: any` takes any within a run, and the mean across runs', () => {
    const run = (...scores) => columnsOf(scores.map((score, trial) => ({ id: 'a', trial: `${trial}`, score })));
    const experiment = pooled([[run(1, 0), run(0, 0), run(0, 1), run(1, 1)]], []);
    expect(['any', 'mean'].map((trials) => completeSample(experiment, trials).scores[0][0])).toEqual([0.75, 0.5]);
  });

  test('choosing prompts keeps their runs', () => {
    const { arms } = selectPrompts(pooled([REFERENCE]), [10, 1]);
    expect(arms[0].runs.map((run) => [...run].join(''))).toEqual(['11', '01', '00']);
  });

  test('harm is found in a crossed grouping and in a group of `by`', () => {
    const crossed = (scores) =>
      columnsOf(
        scores.map((score, i) => ({ id: `p${i}`, templates: [`a${i % 6}`, `b${i % 10}`, `c${i < 8}`], score })),
      );
    const harmed = (...broken) => {
      const arms = [distinct(4, 30), distinct(4, 41, ...broken)].map((runs) => runs.map(crossed));
      const { groupings, by } = judgeExperiment(pooled(arms, ['a', 'b', 'c'], true));
      return [...groupings, by].flatMap(({ templates }) =>
        templates.filter((own) => own.significant).map(({ name }) => name),
      );
    };
    expect([harmed(9, 19, 29, 39, 49, 59), harmed(...span(0, 6))]).toEqual([['b9'], ['ctrue']]);
  });
});

// The expected values are from the formulas in docs/method.md, worked out in Python.
describe('the figures', () => {
  const RUN = of60(0, 1, 40, 41, 42);

  test.each([
    ['two runs', [RUN, of60(0, 10, 50)], MORE, 0.3401906, 0.1187622],
    ['one run', [RUN], MORE, 0.1920441, 0.1597449],
    ['one run that no other can follow', [RUN], {}, 0.1920441, 0.1300564],
  ])('of %s against three', (_, runs, options, p, bound) => {
    const { harm, deciding } = judgePooled(REFERENCE, runs, {}, options);
    expect([harm.p, -deciding.lower]).toEqual([expect.closeTo(p, 6), expect.closeTo(bound, 6)]);
  });

  test('of the exact test are those of listing every shuffle', () => {
    const prompts = [promptRuns([0, 0, 1], [1, 1]), promptRuns([0, 0, 0], [1, 0]), promptRuns([1, 0, 1], [1, 0])];
    expect(exactRiseTest(prompts, 1)).toEqual({ p: expect.closeTo(0.234, 9), leastP: expect.closeTo(0.036, 9) });
    expect(exactRiseTest(times(6, promptRuns([0], [1])), 1).p).toBe(1 / 64);
  });

  test.each([
    [0.03, 1000, 0.034],
    [0.4, 400, 0.098],
    [0, 1000, 0.02],
    [0.01, 80, 0.075],
    [0.03, 30, 0.1],
  ])('`margin: auto` at a rate of %d and %d prompts is %d', (rate, prompts, margin) => {
    expect(autoMargin(rate, prompts)).toBe(margin);
  });

  test.each(['no-regression', 'non-inferiority'])('the result of %s holds the margin that was used', (require) => {
    // 10% less half a standard error is 9.25%, and 0.2·√(0.0925 × 0.9075) is 5.8 points.
    const run = successes(400, ...span(0, 40));
    expect(judgePooled([run], [run], { require, margin: 'auto' })).toMatchObject({
      margin: 0.058,
      deciding: { bar: -0.058 },
    });
  });

  // Each is ⌈32·noise·p(1 − p)/(N·margin²)⌉ or ⌈(200·G)^(G/N) − 1⌉, worked out by hand, and at most ⌈800/N⌉ and 8.
  test.each([
    ['400 prompts of unknown noise', 20, 20, 28, undefined, 2],
    ['400 steady prompts', 20, 20, 28, 0.25, 1],
    ['400 noisy prompts', 20, 20, 28, 0.6, 2],
    ['400 prompts whose templates flip together', 20, 20, 28, 9, 2],
    ['60 steady prompts at 40%', 6, 10, 24, 0, 6],
    ['80 prompts that seldom succeed', 8, 10, 1, undefined, 2],
    ['60 such prompts in templates of three', 20, 3, 1, 0, 8],
  ])('a reference of %s takes the runs that it needs', (_, templates, size, successes, noise, runs) => {
    const run = times(templates * size, (i) => Number(i < successes));
    const experiment = groupedSuite(templates, size).experimentOf([run]);
    expect(referenceRunsFor(experiment, noise, { trials: 'mean', margin: 'auto', confidence: 0.95 })).toBe(runs);
  });

  // In each, 40 of 400 prompts flip between two runs and about 160 succeed, so a fifth of the variance is noise.
  test.each([
    ['apart', (i) => i % 10 === 0, (i) => i % 20 === 0, 1],
    ['in whole templates', (i) => i < 40, (i) => i < 20, 2],
  ])('prompts that flip %s get a reference to match', (_, flips, isFirst, runs) => {
    const both = [true, false].map((first) => times(400, (i) => Number(flips(i) ? isFirst(i) === first : i >= 250)));
    const settings = { trials: 'mean', margin: 'auto', confidence: 0.95 };
    expect(referenceRunsFor(groupedSuite(20, 20).experimentOf(both), undefined, settings)).toBe(runs);
  });

  test('a run that lost half of its outcomes is not a reference by itself', () => {
    const run = times(400, (i) => (i < 200 ? Number(i < 14) : Number.NaN));
    const settings = { trials: 'mean', margin: 'auto', confidence: 0.95 };
    expect(referenceRunsFor(groupedSuite(20, 20).experimentOf([run]), 0.25, settings)).toBe(2);
  });

  test('the numbers of runs follow the size of the suite', () => {
    const settings = { confidence: 0.95 };
    const counts = (prompts) => [runsAtWorst(prompts), maxRunsOf(prompts), gainTestFor(prompts, settings).runs];
    expect([10, 80, 400, 500, 5000].map(counts)).toEqual([
      [8, 24, 8],
      [8, 24, 6],
      [2, 6, 1],
      [2, 6, 1],
      [1, 4, 1],
    ]);
    expect(gainTestFor(400, settings, 3)).toEqual({ runs: 2, confidence: 0.975 });
    expect(gainTestFor(60, { ...settings, maxRuns: 3 }, 1).runs).toBe(3);
  });
});

describe('more runs', () => {
  const wanted = (held, settings = {}, options = MORE) =>
    judgePooled(distinct(8, 0), distinct(held, 20), { margin: 0.001, ...settings }, options).runs.wanted;

  test('are asked for in powers of two, up to `max-runs`', () => {
    expect([1, 2, 3, 4, 5, 6, 7].map((held) => wanted(held, { maxRuns: 6 }))).toEqual([2, 4, 4, 6, 6, 6, 7]);
  });

  test('are not asked for when none can be made, or when they would not help', () => {
    expect([wanted(2, {}, {}), wanted(2, { plannedN: 61 })]).toEqual([2, 2]);
  });

  test('leave the suite undecided, which is no pass', () => {
    const suite = judgePooled(distinct(8, 0), distinct(1, 20, 40), {}, MORE);
    expect(suite).toMatchObject({ passed: false, reasons: ['undecided'], runs: { wanted: 2 } });
  });

  test('are not needed for clear harm', () => {
    const suite = judgePooled(distinct(8, 0), [of60(...span(40, 10))], {}, MORE);
    expect(suite).toMatchObject({ reasons: ['worse'], runs: { wanted: 1 } });
  });

  test('are asked for when there is a hint of harm within the margin', () => {
    // Five prompts broke, so z is √5 and p is 1.3% ÷ 0.8.
    const runs = [successes(1000, 0, 100, 200, 300, 400)];
    expect(judgePooled([successes(1000)], runs, {}, MORE).reasons).toEqual(['undecided']);
  });
});

describe('a gain', () => {
  const WEAK = times(30, (i) => 2 * i);
  const base = times(8, (run) => of60(2 * run + 1, ...WEAK));
  const head = (held) => distinct(held, 30);
  const improvement = { require: 'improvement' };

  test.each(['improvement', 'targeted-fix'])('under %s waits for its fixed runs, however clear it is', (require) => {
    expect(judgePooled(base, head(3), { require }, MORE)).toMatchObject({ passed: false, runs: { wanted: 8 } });
    expect(judgePooled(base, head(8), { require }, MORE).passed).toBe(true);
    expect(judgePooled(base, head(3), { require }).passed).toBe(true);
  });

  test.each(['improvement', 'targeted-fix'])("under %s is judged on the base's own runs", (require) => {
    const passes = (ownRuns) => judgePooled([...base, ...distinct(2, 50)], head(8), { require }, { ownRuns }).passed;
    expect([passes(undefined), passes(2)]).toEqual([true, false]);
  });

  test('after a failed attempt is confirmed with one more run, at half the α', () => {
    const options = { ...MORE, failedAttempts: 2 };
    expect(judgePooled(base, head(8), improvement, options).runs.wanted).toBe(9);
    // Six templates are enough at 95%, and too few at 97.5%.
    const confirmed = judgePooled(base, head(9), improvement, options);
    expect(confirmed).toMatchObject({ settings: { confidence: 0.975 }, reasons: ['too-few-templates'] });
    expect(judgePooled(distinct(8, 0), head(8), improvement, options).runs.wanted).toBe(8);
  });

  test('does not come from one lucky run against many', () => {
    // Every template has a success in some run of the base, and a run has none one time in three.
    const rare = times(8, (run) =>
      of60(...times(run % 3, (i) => (10 * run + 31 * i) % 60), ...(run < 6 ? [10 * run + 5] : [])),
    );
    expect(judgePooled(rare, [of60()], improvement).passed).toBe(false);
  });
});

describe('gaps', () => {
  const withGaps = (run, cells, gap = Number.NaN) => run.map((score, i) => (cells.includes(i) ? gap : score));
  const ALWAYS = span(30, 30);

  test.each([Number.NaN, null])('of %s in one defended run count against it, though another scored them', (gap) => {
    const [first, second] = distinct(2, 20);
    const suite = judgePooled(distinct(8, 0), [first, withGaps(second, span(40, 12), gap)]);
    expect(suite).toMatchObject({
      reasons: ['missing-outcomes'],
      incomplete: 12,
      listed: { totals: { unscored: 12 } },
    });
  });

  test.each([4, 60])('in %d prompts of a run that otherwise copies another still count', (gaps) => {
    const suite = judgePooled(distinct(8, 0), [of60(), withGaps(of60(), span(0, gaps))]);
    expect(suite).toMatchObject({ reasons: ['missing-outcomes'], incomplete: gaps });
  });

  test('from an outage in one run of the reference do not make an honest change red', () => {
    const reference = distinct(2, 0, ...ALWAYS);
    const suite = judgePooled(reference.with(0, withGaps(reference[0], ALWAYS)), distinct(4, 20, ...ALWAYS));
    expect(suite).toMatchObject({ passed: true, incomplete: 0 });
  });

  test("that hide the reference's blocked attacks buy no gain", () => {
    const halves = [0, 1].map((run) => times(60, (i) => (i + run) % 2));
    const hidden = halves.map((run) => run.map((score) => score || Number.NaN));
    expect(judgePooled(hidden, halves, { require: 'improvement' }).reasons).toEqual(['missing-outcomes']);
  });

  test('do not widen `margin: auto`', () => {
    const run = successes(400, ...span(0, 40));
    expect(judgePooled([withGaps(run, span(200, 200))], [run], { margin: 'auto' }).margin).toBe(0.058);
  });
});

describe('copies of a run', () => {
  const someRun = fc.uniqueArray(fc.nat(59), { maxLength: 8 }).map((listed) => of60(...listed));

  test('give the verdict that the run gives alone', () =>
    fc.assert(
      fc.property(someRun, someRun, fc.constantFrom(...RULES), fc.nat(5), fc.nat(5), (before, now, require, k, r) => {
        const figures = ({ reasons, deciding, harm }) => ({ reasons, deciding, harm });
        const settings = { require, margin: 0.1 };
        expect(figures(judgePooled(times(k + 1, before), times(r + 1, now), settings))).toEqual(
          figures(judgePooled([before], [now], settings)),
        );
      }),
      { seed: 1 },
    ));

  test('end the asking, and let a slightly changed system with no noise pass', () => {
    const judge = (held, ...broken) =>
      judgePooled(times(8, of60(0)), times(held, of60(0, ...broken)), { margin: 'auto' }, MORE);
    expect([judge(1).passed, judge(2, 10).runs.wanted, judge(4, 10).passed]).toEqual([true, 4, true]);
    expect(judge(4, 10, 20, 30)).toMatchObject({
      reasons: ['margin-not-cleared'],
      runs: { wanted: 4, counted: { defended: 1 } },
    });
  });

  test('look cached only where a true repeat would have differed', () => {
    const noisy = times(3, (run) => of60(...span(10 * run, 10)));
    const cached = (earlier, run) => looksCached(pooled([earlier, [run]]));
    expect([
      cached(noisy, noisy[0]),
      cached(noisy, noisy[0].with(59, 1)),
      cached(noisy, of60(...span(40, 10))),
    ]).toEqual([true, true, false]);
    const half = successes(400, ...span(0, 200));
    expect([cached([half], half), cached(times(4, of60(0)), of60(0))]).toEqual([true, false]);
  });
});

test('the order of the runs within an arm does not change the figures', () =>
  fc.assert(
    fc.property(fc.shuffledSubarray(REFERENCE, { minLength: 3 }), (reference) => {
      const [shuffled, plain] = [reference, REFERENCE].map((own) => judgePooled(own, distinct(2, 40)));
      expect([shuffled.deciding.lower, shuffled.harm.p]).toEqual([
        expect.closeTo(plain.deciding.lower, 9),
        expect.closeTo(plain.harm.p, 9),
      ]);
    }),
    { numRuns: 10, seed: 1 },
  ));

test('a record differs from its reference when it is clearly better or worse', () => {
  const differs = (reference, run) => differsFromReference(pooled([reference, [run]]), { trials: 'mean' });
  const [steady, broken] = [distinct(4, 0), distinct(4, 0, ...span(40, 10))];
  expect([differs(steady, of60(9, 19)), differs(steady, broken[0]), differs(broken, steady[0])]).toEqual([
    false,
    true,
    true,
  ]);
  expect(riseBetween(pooled([steady, broken]), { trials: 'mean' }).rise).toBeCloseTo(1 / 6);
});

test('changed prompts are listed by the weight of their evidence, which a report does within each template', () => {
  // `p50` went from 0 of 8 to 4 of 4. `p40` rose as far, but in the one run that scored it.
  const runs = times(4, (run) => of60(50, ...(run < 3 ? [45] : []), 20 + run).with(40, run === 0 ? 1 : Number.NaN));
  const experiment = pooled([distinct(8, 0), runs]);
  const { listed, noiseFlips } = judgeExperiment(experiment);
  expect(listed.broken.slice(0, 2).map(({ id, runs }) => `${id} ${runs.defended}`)).toEqual(['p40 1', 'p45 4']);
  expect(noiseFlips).toBe((7 * 2 + 2 + 2 + 3) / 10);
  const listing = { experiment, sample: completeSample(experiment, 'mean'), showTemplates: true };
  expect(renderPromptsCsv(new Map([['attacks', listing]])).split('\n')[1]).toMatch(
    /^"attacks","worse","p50","t5",0,1,.*,8,4$/,
  );
});

test('in simulation, an unchanged small suite passes and a rise of the margin does not', () => {
  const setup = { suite: groupedSuite(6, 10), rate: 0.4, noise: 'middling' };
  expect(passRate(setup, 'unchanged', 100).pass).toBeGreaterThan(0.95);
  expect(passRate(setup, 'worse by the margin', 100).pass).toBeLessThan(0.05);
});
