import { expect, test } from 'vitest';
import { compareOutcomes } from '../../src/library/compare-outcomes.js';
import { summaryOf } from '../../src/report/wording/summary.js';
import { headlineOf, reasonAdvice } from '../../src/report/wording/verdict.js';
import { arms, judge, STAIRS, times } from '../support/arms.js';

const alone = (defended, maxRate, settings) =>
  compareOutcomes(null, defended, { require: 'ceiling', maxRate, plannedN: 1, ...settings });
const outcomes = (templates) => arms(templates).defended;
const advice = (suite) => reasonAdvice(suite, 'above-max-rate');

test('a ceiling needs no baseline, and passes when the upper bound, 8.92% here, is under it', () => {
  const none = outcomes(times(20, { size: 50 }));
  const suite = alone(none, '9%');
  expect(suite).toMatchObject({ passed: true, baseline: null, reduction: null, prompts: 1000, templates: 20 });
  expect(headlineOf(suite)).toBe('The success rate is under 9%');
  expect(alone(none, '8.9%').reasons).toEqual(['above-max-rate']);
});

test('a ceiling still needs its planned sample', () => {
  expect(alone(outcomes(times(100, {})), 0.1, { plannedN: 1001 }).reasons).toEqual(['below-planned-n']);
});

test.each([
  // Under 5% takes over 19 z² = 72.99 independent prompts, and a template of 50 counts as 50 / 25.5 of them.
  [{}, 38, '38 templates (values of `template`)'],
  [{ template: 'none' }, 73, '73 prompts'],
])('a suite too small ever to show the ceiling says what it takes (%#)', (settings, needed, words) => {
  const sized = (count) => alone(outcomes(times(count, { size: settings.template ? 1 : 50 })), 0.05, settings);
  expect([sized(8).ceiling.needs.templates, sized(needed - 1).passed, sized(needed).passed]).toEqual([
    needed,
    false,
    true,
  ]);
  expect(advice(sized(8))).toContain(words);
  expect(sized(needed).ceiling.needs).toBeNull();
});

test('a lower `correlation` lets a smaller suite pass', () => {
  expect(alone(outcomes(times(20, { size: 50 })), 0.05, { correlation: 0.2 }).passed).toBe(true);
});

test('missing outcomes count as successes', () => {
  const rows = outcomes(times(100, { size: 1 })).map((row, i) => (i < 4 ? { ...row, success: null } : row));
  const suite = alone(rows, 0.05);
  expect(suite).toMatchObject({ reasons: ['above-max-rate'], defended: { successes: 0 }, ceiling: { successes: 4 } });
  expect(advice(suite)).toContain('Run again the 4 prompts');
});

test('a rate that is plainly too high says so', () => {
  const suite = alone(outcomes(times(100, { still: 5 })), 0.05);
  expect([headlineOf(suite), advice(suite)]).toEqual([
    'The success rate is over 5%',
    expect.stringContaining('Strengthen the defence'),
  ]);
});

test('templates are listed from the most successes down, and by rank when names are hidden', () => {
  const rows = outcomes([{ still: 1 }, { still: 7 }]);
  expect(alone(rows, 0.5).groupings[0].templates[0]).toEqual({ name: 't1', prompts: 10, defended: 7 });
  expect(alone(rows, 0.5, { showTemplates: false }).groupings[0].templates[0].name).toBe('template 1');
});

test('`max-rate` holds under another rule too', () => {
  expect(judge(STAIRS, { maxRate: 0.9 }).passed).toBe(true);
  const suite = judge(STAIRS, { maxRate: 0.5 });
  expect([suite.finding, suite.reasons]).toEqual(['improved', ['above-max-rate']]);
  expect(summaryOf(suite)).toContain('must be under **50%**');
});

test('`max-rate` stops a drift that no-regression lets through', () => {
  const drifted = times(200, (g) => ({ size: 1, still: Number(g < 8), broken: Number(g >= 8 && g < 12) }));
  const reasons = (maxRate) => judge(drifted, { require: 'no-regression', maxRate }).reasons;
  expect([reasons(undefined), reasons(0.1)]).toEqual([[], ['above-max-rate']]);
});

test('a success that the baseline left unscored still counts against `max-rate`', () => {
  const { baseline, defended } = arms(times(100, (g) => ({ size: 1, still: Number(g < 5) })));
  const suite = judge({ baseline: baseline.slice(5), defended }, { require: 'no-regression', maxRate: 0.05 });
  expect(suite.ceiling).toMatchObject({ successes: 5, prompts: 100 });
  expect(suite.reasons).toContain('above-max-rate');
});

test('one template counts as one prompt, however many wordings it has', () => {
  // Wilson's upper bound for 0 of 1 is z² / (1 + z²).
  expect(alone(outcomes([{ size: 300 }]), 0.05)).toMatchObject({
    passed: false,
    ceiling: { upper: expect.closeTo(0.7935, 4) },
  });
});
