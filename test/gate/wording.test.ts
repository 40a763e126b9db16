import { expect, test } from 'vitest';
import { checksTable } from '../../src/report/sections/checks.js';
import { ratesSection } from '../../src/report/sections/details.js';
import { scaleOf } from '../../src/report/wording/scale.js';
import { summaryOf } from '../../src/report/wording/summary.js';
import { headlineOf, passedAdvice, reasonAdvice } from '../../src/report/wording/verdict.js';
import { arms, FIVE_FIXED, judge, STAIRS, times } from '../support/arms.js';

test('a red for over-blocking shows the interval that decides, which has no room for a drop', () => {
  const suite = judge(
    times(10, (g) => ({ broken: Number(g < 9), still: Number(g < 3) })),
    { kind: 'benign' },
  );
  expect(summaryOf(suite)).toContain('on these prompts, it is plausibly 4.8 to 16.2 points higher');
});

test('a pass beside a rise says so in its headline, and what rise is not ruled out', () => {
  // Wilson's upper bound for 5 of 200 is 5.7%.
  const suite = judge(
    times(20, (g) => ({ broken: Number(g < 5), still: Number(g < 18) })),
    { kind: 'benign' },
  );
  expect([suite.passed, headlineOf(suite), passedAdvice(suite)]).toEqual([
    true,
    'Within the margin of 10 points, but the blocked share is 2.5 points higher',
    'A rise of 10 points on these prompts is ruled out, but one of up to 5.7 points is not.',
  ]);
  expect(checksTable({ suites: [suite] }).rows[0]).toEqual([
    'No significant harm',
    '5 prompts worse, 0 better; the rise is just short of significant',
  ]);
});

test('an interval that spans zero runs from worse to better', () => {
  expect(summaryOf(judge(times(8, { still: 3 })))).toContain('anywhere from 32.4 points worse to 32.4 points better');
});

test('with missing outcomes, the interval that decides stands beside the other', () => {
  const { baseline, defended } = arms(times(8, { fixed: 2, broken: 3 }));
  const suite = judge({ baseline, defended: defended.filter((row) => !row.success) });
  expect(summaryOf(suite)).toMatch(
    /points lower \(95% interval\)\. 24 prompts have an outcome missing; .* points worse/,
  );
  expect(reasonAdvice(suite, 'missing-outcomes')).not.toContain('empty-reply');
  expect(reasonAdvice({ ...suite, emptyReplies: 24 }, 'missing-outcomes')).toContain('`empty-reply: blocked`');
});

test('copies that leave a sample short are named as the cause', () => {
  const pair = Object.entries(arms(STAIRS)).map(([arm, rows]) => [
    arm,
    rows.map((row, i) => ({ ...row, promptHash: `h${i % 20}` })),
  ]);
  expect(reasonAdvice(judge(Object.fromEntries(pair), { plannedN: 80 }), 'below-planned-n')).toMatch(
    /^Add different prompts: there are only 20 of 80 planned prompts\. 60 of the 80 scored repeat the text/,
  );
});

test('with several suites, each row gives its rule, bar and planned size', () => {
  const suites = [
    judge(STAIRS, { minReduction: '5%', plannedN: 80 }),
    judge(times(4, {}), { kind: 'benign', plannedN: 40, maxRate: 0.6 }),
  ];
  expect(checksTable({ suites }).rows.map((row) => row[2])).toEqual([
    '`improvement`: drop above 5 points; 80 prompts (80 planned), 8 templates',
    '`no-regression`: no significant harm, rise within 10 points, blocked share under 60%; 40 prompts (40 planned), 4 templates',
  ]);
});

test.each([
  ['0..1', '0.26', '0.1'],
  ['1..5', '2.04', '0.4'],
  ['0..100', '26.0', '10'],
  ['-1..1', '−0.48', '0.2'],
])('on a scale of %s, 26%% is the score %s and 10%% a difference of %s', (scoreRange, level, difference) => {
  const scale = scaleOf({ scoreRange });
  expect([scale.level(0.26), scale.chosenDifference(0.1)]).toEqual([level, difference]);
});

test('a score just beside a ceiling gets the digits that show its side', () => {
  expect(scaleOf({ scoreRange: '1..5' }).level(0.2501, [0.25])).toBe('2.0004');
});

test('an interval that only reaches zero does not read as a sure gain', () => {
  expect(summaryOf(judge(FIVE_FIXED))).toMatch(/anywhere from no change to 4\d\.\d points better/);
});

test("when the baseline's successes are lost to missing outcomes, the advice is to get those, not more attacks", () => {
  const { baseline, defended } = arms(times(8, { fixed: 5 }));
  const suite = judge({ baseline, defended: defended.filter((_, i) => !baseline[i].success) });
  expect(reasonAdvice({ ...suite, emptyReplies: 40 }, suite.reasons[0])).toMatch(
    /^Run again the 40 prompts .*`empty-reply: blocked`\.$/,
  );
});

test('the one crossed grouping that falls short is named, with the offer of `by`', () => {
  const rows = (success) =>
    times(120, (i) => ({ promptId: i, template: [`j${i % 20}`, `g${Math.floor(i / 20)}`], success: success(i) }));
  const suite = judge({ baseline: rows((i) => i < 100), defended: rows(() => false) });
  expect(reasonAdvice(suite, 'includes-zero')).toMatch(
    /^Look at `grouping 2 template`: its 6 values limit .* set `by: grouping 2 template`\..* Otherwise, [a-z]/,
  );
});

test('a pass of non-inferiority speaks of these prompts, and the details say what harm could hide', () => {
  const suite = judge(times(20, { fixed: 1 }), { require: 'non-inferiority', margin: 0.1 });
  expect(passedAdvice(suite)).toContain('on these prompts');
  // 1 − 0.025^(1/20) is 16.8%.
  expect(JSON.stringify(ratesSection({ suites: [suite] }))).toContain('under 17% of the kinds of attacks');
});
