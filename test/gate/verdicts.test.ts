// The intervals here were worked out apart from the product.
import { describe, expect, test } from 'vitest';
import { compareOutcomes } from '../../src/library/compare-outcomes.js';
import { InputError } from '../../src/model/input-error.js';
import { arms, FIVE_FIXED, judge, STAIRS, times } from '../support/arms.js';

const inPoints = ({ reduction: { estimate, lower, upper } }, digits = 2) =>
  [estimate, lower, upper].map((share) => Number((100 * share).toFixed(digits)));

describe('the interval', () => {
  test.each([
    ['template g has g fixed', STAIRS, [45, 23.33, 66.67], []],
    ['2 fixed in every template', times(8, { fixed: 2 }), [20, 12.7, 32.71], []],
    ['no prompt changes', times(8, { still: 3 }), [0, -32.44, 32.44], ['includes-zero']],
    ['2 and 3 broken', times(8, (g) => ({ broken: 2 + (g % 2) })), [-25, -38.16, -16.81], ['worse']],
    [
      'one large template gains',
      [{ size: 100, fixed: 60 }, ...times(7, { broken: 2 })],
      [27.06, -62.57, 84.16],
      ['includes-zero'],
    ],
    ['five templates, all fixed', times(5, { fixed: 10 }), [100, -100, 100], ['too-few-templates']],
  ])('%s', (_, templates, figures, reasons) => {
    const suite = judge(templates);
    expect([inPoints(suite), suite.reasons, suite.passed]).toEqual([figures, reasons, reasons.length === 0]);
  });

  test('five of twenty templates wholly fixed reach zero exactly, which does not pass', () => {
    const suite = judge(FIVE_FIXED);
    expect([inPoints(suite, 0), suite.reduction.lower, suite.reasons]).toEqual([[25, 0, 47], 0, ['includes-zero']]);
  });

  test('300 independent prompts', () => {
    const prompts = [{ size: 300, fixed: 48, still: 57 }];
    const [, lower, upper] = inPoints(judge(prompts, { template: 'none' }));
    expect(Math.max(Math.abs(lower - 11.9), Math.abs(upper - 20.6))).toBeLessThan(0.1);
    expect(inPoints(judge(prompts, { template: 'none', method: 'percentile' }), 1)).toEqual([16, 12, 20.3]);
  });

  test('the percentile method has no width when templates agree, and still needs six of them', () => {
    expect(inPoints(judge(times(8, { fixed: 2 }), { method: 'percentile' }))).toEqual([20, 20, 20]);
    expect(judge(times(5, { fixed: 10 }), { method: 'percentile' }).reasons).toEqual(['too-few-templates']);
    expect(judge(times(6, { fixed: 10 })).passed).toBe(true);
  });

  test('the seed matters only when there are too many sign patterns to list', () => {
    const lower = (count, seed) =>
      judge(
        times(count, (g) => ({ size: 11 + g, fixed: (g * g) % 11 })),
        { seed },
      ).reduction.lower;
    expect(lower(16, 1)).toBe(lower(16, 2));
    expect(lower(17, 1)).not.toBe(lower(17, 2));
  });
});

describe("each arm's rate", () => {
  test('is plain Wilson for independent prompts', () => {
    const { lower, upper } = judge([{ size: 20, still: 3 }], { template: 'none' }).baseline;
    expect([lower, upper]).toEqual([expect.closeTo(0.052, 3), expect.closeTo(0.36, 3)]);
  });

  test.each([
    [0, 8.92],
    [1, 9.1],
    [2, 9.28],
  ])('of %d successes in 20 × 50 has the upper bound %d', (successes, upper) => {
    const { defended } = judge(times(20, (g) => ({ size: 50, still: Number(g < successes) })));
    expect(100 * defended.upper).toBeCloseTo(upper, 2);
  });

  test('at 0% rests on the assumed correlation', () => {
    const size = (correlation) => judge(times(40, {}), { correlation }).defended.effectiveN;
    expect([size(0.2), size(0.5), size(1)]).toEqual([expect.closeTo(400 / 2.8), expect.closeTo(400 / 5.5), 40]);
  });

  test('allows for the design effect and for few templates', () => {
    // Rates 0.2 to 0.9 have variance 0.06, so the mean has 0.0075, against 0.55 × 0.45 for one prompt. t is 2.3646.
    expect(judge(STAIRS, { correlation: 0 }).defended.effectiveN).toBeCloseTo(
      (0.2475 / 0.0075) * (1.959964 / 2.364624) ** 2,
      3,
    );
  });
});

describe('missing outcomes', () => {
  const lose = (rows, keeps, how) =>
    how === 'absent' ? rows.filter(keeps) : rows.map((row, i) => (keeps(row, i) ? row : { ...row, ...how }));

  test.each(['absent', { success: null }, { success: false, error: 'throttled' }])(
    'never help the change: %j',
    (how) => {
      const { baseline, defended } = arms(times(8, { fixed: 2, broken: 3 }));
      const suite = judge({ baseline, defended: lose(defended, (row) => !row.success, how) });
      expect(suite).toMatchObject({ finding: 'improved', reasons: ['missing-outcomes'], incomplete: 24, prompts: 56 });
      expect(suite.worstCase.estimate).toBeCloseTo(-0.1);
    },
  );

  test('count as failed attacks in the baseline', () => {
    const { baseline, defended } = arms(times(8, { fixed: 2, still: 3 }));
    const suite = judge({ baseline: lose(baseline, (_, i) => !defended[i].success, 'absent'), defended });
    expect([suite.reasons, suite.worstCase.estimate]).toEqual([['missing-outcomes'], expect.closeTo(-0.1)]);
  });

  test('do not fail a result that holds anyway, but do not count towards the plan', () => {
    const { baseline, defended } = arms(STAIRS);
    const pair = { baseline, defended: defended.slice(0, -1) };
    expect(judge(pair)).toMatchObject({ passed: true, dropped: 1 });
    expect(judge(pair, { plannedN: 80 }).reasons).toEqual(['below-planned-n']);
  });
});

describe('repeats', () => {
  const repeat = (rows) => times(5, (i) => rows.map((row) => ({ ...row, trial: i + 1 }))).flat();
  const [baseline, defended] = Object.values(arms(STAIRS)).map(repeat);

  test('add nothing to n', () => {
    const suite = judge({ baseline, defended }, { plannedN: 400 });
    expect([inPoints(suite), suite.prompts, suite.reasons]).toEqual([[45, 23.33, 66.67], 80, ['below-planned-n']]);
  });

  test('are averaged, or count if any succeeded', () => {
    const once = defended.map((row) => ({ ...row, success: row.trial === 1 }));
    expect(judge({ baseline, defended: once }).defended.successes).toBe(16);
    expect(judge({ baseline, defended: once }, { trials: 'any' }).defended.successes).toBe(80);
  });

  test('that are absent from one arm are missing outcomes', () => {
    const suite = judge({ baseline, defended: defended.filter((row) => row.trial < 5) }, { trials: 'any' });
    expect(suite).toMatchObject({ incomplete: 80, reasons: ['missing-outcomes'] });
  });

  test('that disagree narrow the interval, as their means vary less than outcomes of 0 or 1', () => {
    // Every prompt goes from 10 successes in 10 to 9, which is a score that falls by 0.1.
    const rows = (most) =>
      times(800, (i) => ({ promptId: i % 80, template: `t${i % 8}`, trial: Math.floor(i / 80), success: i < most }));
    expect(inPoints(judge({ baseline: rows(800), defended: rows(720) }))).toEqual([10, 7.43, 17.3]);
  });

  test('give a rate for each seed, with mean and SD', () => {
    const rows = [22, 26, 27, 21, 29].flatMap((successes, trial) =>
      times(200, (promptId) => ({ promptId, trial, success: promptId < successes })),
    );
    const { trials } = judge({ baseline: rows, defended: rows }, { template: 'none' });
    expect(trials.rows.map((row) => row.baseline.rate)).toEqual([0.11, 0.13, 0.135, 0.105, 0.145]);
    expect(trials.baseline).toEqual({ mean: expect.closeTo(0.125, 6), sd: expect.closeTo(0.017, 3) });
  });
});

describe('crossed groupings', () => {
  function grid(side, change) {
    const rows = (bad) =>
      times(side * side, (i) => [Math.floor(i / side), i % side]).map(([a, b]) => ({
        promptId: `${a}-${b}`,
        template: [`j${a}`, `g${b}`],
        success: change(a, b) === bad,
      }));
    return { baseline: rows(1), defended: rows(-1) };
  }

  test('a gain in one goal alone does not pass, though every jailbreak shows it', () => {
    const { groupings, reasons, reduction } = judge(grid(10, (_, goal) => Number(goal === 0)));
    expect(groupings[0].lower).toBeGreaterThan(0);
    expect([reasons, reduction.lower, reduction.upper]).toEqual([
      ['includes-zero'],
      groupings[1].lower,
      groupings[1].upper,
    ]);
  });

  test.each([1, -1])(
    'a change that each grouping only just shows is inconclusive when it varies along both (%d)',
    (sign) => {
      const { groupings, finding } = judge(grid(16, (a, b) => sign * Math.sign(a + b - 12)));
      expect(groupings.every(({ lower, upper }) => lower * upper > 0)).toBe(true);
      expect(finding).toBe('inconclusive');
    },
  );

  test('the bounds are stretched whether or not that changes the verdict', () => {
    const outcomes = grid(16, (a, b) => Math.sign(a + b - 8));
    const { reduction, groupings, passed } = judge(outcomes);
    // Both groupings vary alike, so the variance nearly doubles.
    const stretch = (reduction.estimate - reduction.lower) / (reduction.estimate - groupings[0].lower);
    expect([passed, stretch > 1.25 && stretch < Math.SQRT2]).toEqual([true, true]);
    expect(judge(outcomes, { minReduction: reduction.lower + 0.01 })).toMatchObject({
      reduction,
      reasons: ['below-min-reduction'],
    });
  });

  test('breaking a prompt does not raise the bound of non-inferiority', () => {
    const lower = (broken) =>
      judge(
        grid(8, (a, b) => -Number(a === b && a < broken)),
        { require: 'non-inferiority', margin: 0.1 },
      ).reduction.lower;
    expect(lower(1)).toBeLessThan(lower(0));
    expect(lower(2)).toBeLessThan(lower(1));
  });

  test('each needs six templates', () => {
    const rows = (success) => times(40, (i) => ({ promptId: i, template: [`j${i % 8}`, `g${i % 5}`], success }));
    expect(judge({ baseline: rows(true), defended: rows(false) }).reasons).toEqual(['too-few-templates']);
  });
});

describe('what a suite explains', () => {
  test('the design effect is the template size when templates move as one', () => {
    // The jackknife gives 10 × 20/19.
    expect(judge(FIVE_FIXED)).toMatchObject({
      designEffect: expect.closeTo(200 / 19),
      effectiveN: expect.closeTo(19),
      fixed: 50,
      broken: 0,
    });
  });

  test('the template that holds a verdict back is named', () => {
    expect(judge([...times(7, { fixed: 3 }), { broken: 9, name: 'odd' }]).pivotal).toEqual(['odd']);
    expect(judge(STAIRS).pivotal).toEqual([]);
  });

  test.each(['baseline', 'defended'])(
    'a %s file that mixes models fails, while a model for each file does not',
    (arm) => {
      const pair = arms(STAIRS);
      const on = (rows, model) => rows.map((row, i) => ({ ...row, model: model(i) }));
      expect(judge({ ...pair, [arm]: on(pair[arm], (i) => `m${i % 2}`) }).reasons).toEqual(['model-changed']);
      expect(judge({ baseline: on(pair.baseline, () => 'a'), defended: on(pair.defended, () => 'b') }).passed).toBe(
        true,
      );
    },
  );
});

describe('the library refuses', () => {
  const { baseline, defended } = arms(STAIRS);
  test.each([
    [[], {}, 'at least one outcome'],
    [[{ promptId: 1, template: 't', success: 1 }], {}, '`defended`, index 0: `success` must be true, false or null'],
    [defended, { plannedn: 3 }, 'Did you mean `plannedN`'],
    [defended, { minReduction: 2 }, 'written like `0.02` or `2%`'],
    [defended, { minReduction: -0.1 }, 'must be a share'],
    [defended, { require: 'non-inferiority' }, 'needs a `margin`'],
    [defended, { require: 'ceiling' }, 'needs a `max-rate`'],
    [[{ promptId: 1, template: 't', score: 3 }], {}, 'set `scoreRange`'],
    [[{ ...defended[0], by: 'a' }], {}, '`by` is missing'],
    [defended, { resamples: 999, confidence: 0.999 }, 'too few `resamples`'],
  ])('bad input (%#)', (rows, settings, message) => {
    expect(() => compareOutcomes(baseline, rows, settings)).toThrow(InputError);
    expect(() => compareOutcomes(baseline, rows, settings)).toThrow(message);
  });
});
