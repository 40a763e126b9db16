import { describe, expect, test } from 'vitest';
import { completeSample } from '../../src/data/sample.js';
import { experimentOf } from '../../src/library/outcomes.js';
import { tally } from '../../src/measure/totals.js';
import { sampleToSeparate } from '../../src/planner/sample-advice.js';
import { ceilingWarning, marginWarning } from '../../src/report/answers/suite-size.js';
import { completeGateSettings } from '../../src/settings/complete.js';
import { arms, csv, csvs, FIVE_FIXED, judge, STAIRS, times } from '../support/arms.js';
import { json, run } from '../support/cli.js';

const NOISY = times(10, (g) => ({ fixed: 2, broken: 2 + Number(g < 2), still: 1 }));
const MARGINAL = times(14, (g) => ({ size: 20, fixed: 3 + (g % 3), broken: 2 + (g % 4), still: 4 }));

async function comment(templates, flags = '') {
  const [b, d] = csvs(templates);
  return (await run({ b, d }, 'check --baseline b --defended d --planned-n 1', flags)).stdout.replace(/\s+/g, ' ');
}

describe('the size in a red comment', () => {
  test('is that of the binomial when a quarter of the templates are wholly fixed', () => {
    // Six must be fixed. The chance of that is 0.797 among 30 templates and 0.824 among 31.
    const { outlook } = judge(FIVE_FIXED);
    expect(outlook).toMatchObject({ target: 0.25, targetFrom: 'estimate', prompts: 10 * outlook.templates });
    expect([30, 31, 32]).toContain(outlook.templates);
  });

  test.each([
    ['whole templates fixed', FIVE_FIXED, {}, ''],
    ['a marginal drop', MARGINAL, {}, ''],
    ['a minimum reduction', STAIRS, { minReduction: 0.3 }, '--min-reduction 30%'],
    ['no regression', NOISY, { require: 'no-regression' }, '--require no-regression'],
    ['non-inferiority', NOISY, { require: 'non-inferiority', margin: 0.05 }, '--margin 5%'],
  ])('is what `plan` gives for %s', async (_, templates, settings, flags) => {
    const { outlook } = judge(templates, settings);
    const [b, d] = csvs(templates);
    const reduction = outlook.target > 0 ? `--reduction ${outlook.target}` : '';
    expect(await json({ b, d }, 'plan --baseline b --defended d', reduction, flags)).toMatchObject({
      plannedN: outlook.prompts,
      plannedTemplates: outlook.templates,
    });
  });

  test('is left out of a pass, of harm, and where the baseline leaves no room', () => {
    expect(judge(STAIRS).outlook).toBeNull();
    expect(judge(times(8, { broken: 3 }), { require: 'non-inferiority', margin: 0.01 }).outlook).toBeNull();
    expect(judge(times(8, { fixed: 2 }), { minReduction: 0.2 }).outlook).toBeNull();
    expect(judge(times(8, {})).outlook).toBeNull();
  });

  test('is for the drop that was seen, however near the bar', async () => {
    const [b, d] = csvs(
      times(20, (g) => ({ size: 25, fixed: 1 + (g % 2) + 2 * Number(g < 5), broken: Number(g >= 10), still: 8 })),
    );
    const { reduction, outlook } = (
      await json({ b, d }, 'check --baseline b --defended d --planned-n 1 --min-reduction 5%')
    ).suites[0];
    expect([reduction.estimate, outlook.target]).toEqual([expect.closeTo(0.06), 0.06]);
  });

  test('says where the drop that it sizes for came from', async () => {
    expect(await comment(FIVE_FIXED)).toContain('If the drop of 25 points seen here is real, showing it takes about 3');
    expect(await comment(NOISY)).toMatch(
      /No sample would pass on the change seen here. Showing a drop of [\d.]+ points takes/,
    );
  });

  test('says so when the gain is in too few templates ever to pass', async () => {
    expect(await comment(FIVE_FIXED)).toMatch(/only 5 templates got better.*at least 6.*`targeted-fix`/);
    expect(await comment(MARGINAL)).toContain('spread over many templates');
  });

  test('names the crossed grouping that has too few values', async () => {
    // Each of 20 templates meets 7 goals, and three of the goals are fixed wherever they appear.
    const { baseline } = arms(times(20, { size: 7, still: 7 }));
    const defended = baseline.map((row, i) => ({ ...row, success: i % 7 >= 3 }));
    const [b, d] = [baseline, defended].map((rows) => csv(rows, { goal_id: (i) => `g${i % 7}` }));
    const { stdout } = await run({ b, d }, 'check --baseline b --defended d --planned-n 1 --template template,goal_id');
    // Six must be fixed. The chance of that is 0.81 among 17 goals.
    expect(stdout).toMatch(/takes about 1[78] values of `goal_id` \(/);
  });

  test('offers repeats or a wider margin to a small noisy suite', async () => {
    expect(await comment(NOISY, '--kind benign')).toMatch(
      /run each prompt 4 times in both arms, or widen `margin` to 1[89]%/,
    );
  });

  test('says how many templates a ceiling takes at the rate seen', async () => {
    const text = await comment(
      times(50, (g) => ({ fixed: 5, still: Number(g < 10) })),
      '--max-rate 5%',
    );
    expect(text).toMatch(/seen here, it takes about 1\d\d templates/);
  });
});

test('a sample separates two arms only if the second is ahead', () => {
  const { baseline, defended } = arms(FIVE_FIXED);
  const size = (first, second) =>
    sampleToSeparate(tally(completeSample(experimentOf({ first, second }, {}), 'mean')), completeGateSettings({}));
  expect([30, 31, 32]).toContain(size(baseline, defended).templates);
  expect(size(defended, baseline)).toBeNull();
  expect(size(baseline, baseline)).toBeNull();
});

test('a new suite is warned when it is too small for its margin or its ceiling, and only then', () => {
  const warnings = (templates, settings) =>
    [marginWarning, ceilingWarning].flatMap((warning) =>
      warning(experimentOf({ baseline: arms(templates).baseline }, {}), completeGateSettings(settings)),
    );
  expect(warnings(times(10, { still: 3 }), { kind: 'benign', maxRate: 0.05 })).toEqual([
    expect.stringMatching(/only 3\d% of the time.*4 times/),
    expect.stringContaining('about 41 templates (410 prompts) even for a perfect defence'),
  ]);
  expect(warnings(times(60, { still: 3 }), { kind: 'benign', maxRate: 0.5 })).toEqual([]);
  expect(warnings(times(10, { still: 3 }), {})).toEqual([]);
});
