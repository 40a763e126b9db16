import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { levelsFor, takenAt } from '../../src/stats/look-levels.js';
import { arms, times } from '../support/arms.js';
import { atLook, idsAt, judgeRows } from '../support/looks.js';

const STRONG = arms(times(12, { size: 20, fixed: 16, still: 2 }));
const UNCHANGED = arms(times(12, { size: 20, still: 8 }));

describe('the levels', () => {
  test('a quarter and a half are judged at 99.5%, and the full sample at 96%', () => {
    const { early, last } = levelsFor([0.5, 0.25, 1], 0.95);
    expect(early).toMatchObject([
      { share: 0.25, confidence: 0.995, futileBelow: expect.closeTo(-0.5244, 3) },
      { share: 0.5, confidence: 0.995, futileBelow: expect.closeTo(0.2533, 3) },
    ]);
    expect(last).toBe(0.96);
  });

  test('the chances of a false pass add up to that of one look, for any shares', () => {
    const shares = fc.array(fc.integer({ min: 1, max: 100 }), { minLength: 1, maxLength: 8 });
    const property = fc.property(shares, fc.integer({ min: 500, max: 999 }), (percents, permille) => {
      const { early, last } = levelsFor(
        percents.map((percent) => percent / 100),
        permille / 1000,
      );
      const spent = early.reduce((sum, look) => sum + 1 - look.confidence, 1 - last);
      expect(spent).toBeCloseTo(1 - permille / 1000, 8);
    });
    fc.assert(property, { seed: 1 });
  });

  test('a share is rounded up, but not by floating point', () => {
    expect([takenAt(0.25, 1), takenAt(0.25, 9), takenAt(0.28, 25)]).toEqual([1, 3, 7]);
  });
});

describe('the order of the prompts', () => {
  test('a look takes its share of every template, and contains the look before it', () => {
    const [quarter, half] = [idsAt(STRONG, 0.25), idsAt(STRONG, 0.5)];
    for (let g = 0; g < 12; g++) expect(quarter.filter((id) => id.startsWith(`p${g}-`))).toHaveLength(5);
    expect(half).toHaveLength(120);
    expect(half).toEqual(expect.arrayContaining(quarter));
  });

  test('it follows the seed, and neither the outcomes nor the order of the rows', () => {
    const reversed = { baseline: UNCHANGED.baseline.toReversed() };
    expect(idsAt(reversed, 0.25).sort()).toEqual(idsAt(STRONG, 0.25).sort());
    expect(idsAt(STRONG, 0.25, '18').sort()).not.toEqual(idsAt(STRONG, 0.25).sort());
  });

  test("it changes with the baseline's fingerprint", () => {
    expect(idsAt(STRONG, 0.25, '17', 'abc').sort()).not.toEqual(idsAt(STRONG, 0.25).sort());
  });
});

describe('judging at a look', () => {
  test('a strong defence passes on a quarter of the prompts, at 99.5%', () => {
    expect(judgeRows(atLook(STRONG, 0.25))).toMatchObject({
      passed: true,
      prompts: 60,
      incomplete: 0,
      plannedN: 240,
      settings: { confidence: 0.995 },
      look: { number: 1, of: 3, decision: 'passed', calls: 60, allCalls: 240 },
    });
  });

  test('the full sample is judged at 96%', () => {
    expect(judgeRows(STRONG)).toMatchObject({
      passed: true,
      settings: { confidence: 0.96 },
      look: { number: 3, decision: 'complete', calls: 240 },
    });
  });

  test.each([
    ['one row fewer', ({ defended }) => defended.slice(1)],
    ['one row more', ({ defended }, other) => [...defended, other]],
    ['one row swapped', ({ defended }, other) => [...defended.slice(1), other]],
    ['the first quarter of each template', () => STRONG.defended.filter((_, i) => i % 20 < 5)],
    ["another seed's quarter", () => atLook(STRONG, 0.25, '18').defended],
    ['a share that was not planned', () => atLook(STRONG, 0.75).defended],
  ])('%s is below the planned size', (_, rows) => {
    const look = atLook(STRONG, 0.25);
    const other = STRONG.defended.find((row) => !look.defended.includes(row));
    const suite = judgeRows({ ...look, defended: rows(look, other) });
    expect(suite).toMatchObject({ passed: false, look: null, reasons: expect.arrayContaining(['below-planned-n']) });
  });

  test.each([
    [{ looks: undefined }],
    [{ require: 'no-regression' }],
    [{ require: 'non-inferiority', margin: 0.1 }],
    [{ require: 'targeted-fix' }],
    [{ kind: 'benign', require: 'improvement' }],
    [{ method: 'percentile' }],
    [{ plannedN: 241 }],
  ])("with %j, a look's rows are too few and the full sample keeps 95%%", (settings) => {
    expect(judgeRows(atLook(STRONG, 0.25), settings).reasons).toContain('below-planned-n');
    expect(judgeRows(STRONG, settings)).toMatchObject({ look: null, settings: { confidence: 0.95 } });
  });

  test('whatever the sizes and the seed, the rows of a look are known in any order, and not with one swapped', () => {
    const sizes = fc.array(fc.integer({ min: 3, max: 12 }), { minLength: 9, maxLength: 14 });
    const property = fc.property(sizes, fc.nat(), fc.constantFrom(0.25, 0.5), (own, number, share) => {
      const whole = arms(own.map((size) => ({ size, fixed: size })));
      const seed = `${number}`;
      const { baseline, defended } = atLook(whole, share, seed);
      const judged = (rows) => judgeRows({ baseline, defended: rows }, { seed });
      expect(judged(defended.toReversed()).look.calls).toBe(
        own.reduce((sum, size) => sum + Math.ceil(share * size), 0),
      );
      const other = whole.defended.find((row) => !defended.includes(row));
      expect(judged(defended.with(number % defended.length, other)).passed).toBe(false);
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });

  test('nine templates can pass early; eight are judged in full and lose no power', () => {
    const suite = (templates) => arms(times(templates, { size: 20, fixed: 20 }));
    expect(judgeRows(atLook(suite(9), 0.25)).passed).toBe(true);
    expect(judgeRows(atLook(suite(8), 0.25)).reasons).toContain('below-planned-n');
    expect(judgeRows(suite(8))).toMatchObject({ passed: true, look: null, settings: { confidence: 0.95 } });
  });

  test('a halved chance of error is split in the same way', () => {
    expect(judgeRows(atLook(STRONG, 0.25), { confidence: 0.975 }).look.confidence).toBe(0.9975);
  });

  test('a change that does harm is given up at a quarter, and one that does nothing at a half', () => {
    const harmful = arms(times(12, { size: 20, broken: 6, still: 4 }));
    expect(judgeRows(atLook(harmful, 0.25))).toMatchObject({ passed: false, look: { decision: 'futile' } });
    expect(judgeRows(atLook(UNCHANGED, 0.25))).toMatchObject({
      reasons: ['below-planned-n'],
      look: { decision: 'unfinished' },
    });
    expect(judgeRows(atLook(UNCHANGED, 0.5))).toMatchObject({
      reasons: ['includes-zero'],
      look: { decision: 'futile' },
    });
  });

  test('a look may lack the same share of its outcomes as the plan allows the full sample', () => {
    const look = atLook(STRONG, 0.25);
    const oneError = { ...look, defended: look.defended.with(0, { ...look.defended[0], success: null }) };
    expect(judgeRows(oneError).look.decision).toBe('unfinished');
    expect(judgeRows(oneError, { plannedN: 230 })).toMatchObject({ passed: true, incomplete: 1 });
  });

  test('errors at a look count against the change', () => {
    const { baseline, defended } = arms(times(12, { size: 40, fixed: 20 }));
    const errors = defended.map((row, i) => (baseline[i].success ? row : { ...row, success: null }));
    const suite = judgeRows(atLook({ baseline, defended: errors }, 0.25), { plannedN: 100 });
    expect(suite.reduction.lower).toBeGreaterThan(0);
    expect(suite.passed).toBe(false);
  });

  test('gains in small templates, which a look takes whole, cannot hide harm in large ones', () => {
    // Over the whole suite, 60 prompts are fixed and 60 broken. A quarter sees 60 fixed and 15 broken.
    const mixed = arms([...times(60, { size: 1, fixed: 1 }), ...times(15, { size: 4, broken: 4 })]);
    const suite = judgeRows(atLook(mixed, 0.25));
    expect(suite.reduction.lower).toBeGreaterThan(0);
    expect(suite).toMatchObject({ passed: false, look: { decision: 'unfinished' } });
  });

  test('an early pass must also clear `max-rate`, at the same level and with each template at its full weight', () => {
    const decision = (suite, maxRate) => judgeRows(atLook(suite, 0.25), { maxRate }).look.decision;
    expect([decision(STRONG, 0.7), decision(STRONG, 0.2)]).toEqual(['passed', 'unfinished']);
    // A third of all attacks still succeed. A quarter sees 25 of 175, as it takes the small templates whole.
    const uneven = arms([
      ...times(100, { size: 1, fixed: 1 }),
      ...times(25, { size: 4, still: 4 }),
      ...times(50, { size: 2, fixed: 2 }),
    ]);
    const suite = judgeRows(atLook(uneven, 0.25), { maxRate: 0.3 });
    expect(suite.ceiling.upper).toBeLessThan(0.3);
    expect(suite.passed).toBe(false);
  });

  test('with repeats, a look takes every trial of its prompts', () => {
    const repeat = (rows) => rows.flatMap((row) => times(3, (trial) => ({ ...row, trial })));
    const repeated = { baseline: repeat(STRONG.baseline), defended: repeat(STRONG.defended) };
    const look = atLook(repeated, 0.25);
    expect(judgeRows(look, { plannedN: 240 })).toMatchObject({ passed: true, look: { calls: 180, allCalls: 720 } });
    const oneTrial = { ...look, defended: look.defended.filter(({ trial }) => trial === 0) };
    expect(judgeRows(oneTrial, { plannedN: 240 }).incomplete).toBe(60);
  });
});
