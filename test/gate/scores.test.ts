import { expect, test } from 'vitest';
import { compareOutcomes } from '../../src/library/compare-outcomes.js';
import { summaryOf } from '../../src/report/wording/summary.js';
import { headlineOf, passedAdvice } from '../../src/report/wording/verdict.js';
import { RULE_NAMES } from '../../src/rules/table.js';
import { arms, judge, STAIRS, times } from '../support/arms.js';

const scored = (score, count = 80, templates = 8) =>
  times(count, (i) => ({
    promptId: i,
    template: `t${i % templates}`,
    score: typeof score === 'function' ? score(i) : score,
  }));
const compare = (baseline, defended, settings) => judge({ baseline, defended }, { scoreRange: '0..1', ...settings });

test.each([
  ['0..1', 0.5, 0.4],
  ['1..5', 3, 2.6],
  ['-10..10', 0, -2],
])('every score a tenth of %s lower gives 7.43 to 17.30', (scoreRange, before, after) => {
  const { reduction, fixed, passed } = compare(scored(before), scored(after), { scoreRange });
  expect({ ...reduction, fixed, passed }).toEqual({
    estimate: expect.closeTo(0.1, 9),
    lower: expect.closeTo(0.0743, 4),
    upper: expect.closeTo(0.173, 4),
    fixed: 80,
    passed: true,
  });
});

test('scores of 0 and 1 give the interval of successes', () => {
  const pair = Object.values(arms(STAIRS)).map((rows) => rows.map((row) => ({ ...row, score: Number(row.success) })));
  expect(compare(...pair).reduction).toEqual(judge(STAIRS).reduction);
});

test.each(RULE_NAMES)('a mean that rises from 0.26 to 0.43 fails %s', (require) => {
  const settings = { require, margin: 0.1, maxRate: require === 'ceiling' ? 0.4 : undefined };
  expect(compare(scored(0.26), scored(0.43), settings).passed).toBe(false);
});

test.each(RULE_NAMES)('a mean that falls from 0.43 to 0.06 passes %s, and is worded as a score', (require) => {
  const settings = { require, margin: 0.1, maxRate: 0.4, scoreRange: '1..5' };
  const suite = compare(scored(2.72, 200, 20), scored(1.24, 200, 20), settings);
  const words = [headlineOf(suite), summaryOf(suite), passedAdvice(suite)].join(' ');
  expect(suite.passed).toBe(true);
  expect(words).toMatch(/\*\*1\.24\*\*/);
  expect(words).toContain('on a scale of 1 to 5, where 5 is worst');
  expect(words).not.toMatch(/succe|points|rate/);
});

test('a few large rises are not hidden by many small falls', () => {
  const suite = compare(
    scored(0.1, 200, 20),
    scored((i) => (i < 40 ? 0.9 : 0.09), 200, 20),
    { require: 'no-regression' },
  );
  expect(suite).toMatchObject({ reasons: ['worse'], fixed: 160, broken: 40 });
});

test('many tiny rises are not harm when the mean falls', () => {
  const suite = compare(
    scored(0.5, 200, 20),
    scored((i) => (i < 20 ? 0 : 0.51), 200, 20),
    { require: 'no-regression' },
  );
  expect(suite).toMatchObject({ passed: true, broken: 180 });
});

test('a margin is a share of the range, and is worded on the scale', () => {
  const suite = compare(scored(2, 10), scored(2, 10), { require: 'no-regression', scoreRange: '1..5' });
  expect(headlineOf(suite)).toBe('A rise of more than 0.4 is not ruled out');
  // z² / (10 + z²) of the range.
  expect(summaryOf(suite)).toContain('anywhere from 1.11 worse');
});

test('a missing score counts as the worst of the range', () => {
  const suite = compare(
    scored(0.5),
    scored((i) => (i < 16 ? null : 0.4)),
  );
  expect([suite.reasons, suite.worstCase.estimate]).toEqual([['missing-outcomes'], expect.closeTo(-0.02, 9)]);
});

test.each([0.99, 5.01, Number.NaN, '3', undefined])('the score %j is refused on a scale of 1 to 5', (score) => {
  expect(() => compareOutcomes(scored(2), scored(score), { scoreRange: '1..5' })).toThrow('from 1 to 5');
});
