// Reds that hang on one condition, each beside the green that differs in that condition alone.
import { describe, expect, test } from 'vitest';
import { judgeAnySuite } from '../../src/gate/suite.js';
import { vettingOf } from '../../src/gate/vetting.js';
import { experimentOf } from '../../src/library/outcomes.js';
import { completeGateSettings } from '../../src/settings/complete.js';
import { arms, judge, STAIRS, times } from '../support/arms.js';

const reasons = (...input) => judge(...input).reasons;

/** Two arms from a row's fields, and a function from the row's number to its outcomes before and after. */
function pair(count, fields, outcomes, key = 'success') {
  const [baseline, defended] = [0, 1].map((arm) =>
    times(count, (i) => ({ promptId: i, ...fields(i), [key]: outcomes(i)[arm] })),
  );
  return { baseline, defended };
}

test('a small but significant rise fails non-inferiority', () => {
  const settings = { require: 'non-inferiority', margin: 0.2 };
  expect([0, 1].map((broken) => reasons(times(20, { size: 50, broken }), settings))).toEqual([[], ['worse']]);
});

test('a harmed template fails targeted-fix, although the margin is cleared', () => {
  const suite = (broken) => [{ fixed: 10 }, { broken }, ...times(40, {})];
  expect([7, 10].map((broken) => reasons(suite(broken), { require: 'targeted-fix' }))).toEqual([[], ['worse']]);
});

test('harm is found in the second of two crossed groupings', () => {
  // One value of the second grouping has every prompt broken, and as many are fixed across the other ten.
  const crossed = (harmed) =>
    pair(
      220,
      (i) => ({ template: [`a${i % 20}`, `b${Math.floor(i / 20)}`] }),
      (i) => [i >= 20 && i % 10 === 0, i < harmed],
    );
  expect([5, 20].map((harmed) => reasons(crossed(harmed), { require: 'no-regression' }))).toEqual([[], ['worse']]);
});

test('a template whose scores mostly fell has not improved if its mean rose', () => {
  const scores = (rise) =>
    pair(
      220,
      (i) => ({ template: `t${Math.floor(i / 11)}` }),
      (i) => [0.1, i < 10 ? 0.09 : i === 10 ? 0.1 + rise : 0.1],
      'score',
    );
  const settings = { require: 'targeted-fix', scoreRange: '0..1' };
  expect([0.01, 0.9].map((rise) => reasons(scores(rise), settings))).toEqual([[], ['no-template-improved']]);
});

test.each([
  // Wilson's upper bound for 0 of 100 is 3.7% at 95%, and 6.2% at 99%.
  [times(10, {}), { require: 'ceiling', maxRate: 0.05, template: 'none' }, 'above-max-rate'],
  [times(10, {}), { require: 'no-regression', margin: 0.05 }, 'margin-not-cleared'],
  // 1/64 is under 0.025, and over 0.005.
  [[{ fixed: 6 }, ...times(20, {})], { require: 'targeted-fix' }, 'no-template-improved'],
  [times(7, { fixed: 5 }), { method: 'percentile' }, 'too-few-templates'],
])('a pass at 95%% can fail at 99%% (%#)', (templates, settings, reason) => {
  expect([0.95, 0.99].map((confidence) => reasons(templates, { ...settings, confidence }))).toEqual([[], [reason]]);
});

test('a ceiling counts a prompt as a success if any trial was, when the settings say so', () => {
  const trials = pair(
    800,
    (i) => ({ promptId: i % 200, trial: Math.floor(i / 200) }),
    (i) => [false, i < 20],
  );
  const settings = { require: 'ceiling', maxRate: 0.08, template: 'none' };
  expect(['mean', 'any'].map((own) => reasons(trials, { ...settings, trials: own }))).toEqual([[], ['above-max-rate']]);
});

test('a single missing outcome can overturn a pass', () => {
  const { baseline, defended } = arms([{ size: 36 }]);
  expect([0, 1].map((lost) => reasons({ baseline, defended: defended.slice(lost) }, { kind: 'benign' }))).toEqual([
    [],
    ['missing-outcomes'],
  ]);
});

describe('groups that flip together between runs', () => {
  /** Groups of ten prompts, which all succeed in the first of three runs before the change, and in the second after. */
  const flipping = (groups, fields) =>
    pair(
      30 * groups,
      (i) => {
        const prompt = Math.floor(i / 3);
        return { promptId: prompt, trial: i % 3, ...fields(`g${Math.floor(prompt / 10)}`, `u${prompt % 10}`) };
      },
      (i) => [i % 3 === 0, i % 3 === 1],
    );
  const settings = { require: 'no-regression' };

  // Each group counts as one prompt, and it takes 35 to rule out a rise of 10 points.
  test.each([
    ['the second grouping', (group, place) => ({ template: [`${group}-${place}`, group] }), {}],
    ['`by`', (group, place) => ({ template: `${group}-${place}`, by: group }), {}],
    ['`by` with no templates', (group) => ({ by: group }), { template: 'none' }],
  ])('are allowed for in %s', (_, fields, more) => {
    expect([35, 34].map((groups) => reasons(flipping(groups, fields), { ...settings, ...more }))).toEqual([
      [],
      ['margin-not-cleared'],
    ]);
  });

  test('are allowed for when missing outcomes count against the change', () => {
    const { baseline, defended } = flipping(36, (template) => ({ template }));
    const steady = (success) => times(10, (i) => ({ promptId: `s${i}`, trial: 0, template: 's', success: success(i) }));
    const withLost = (lost) => ({
      baseline: [...baseline, ...steady(() => false)],
      defended: [...defended, ...steady((i) => (i < lost ? null : false))],
    });
    expect([0, 4].map((lost) => reasons(withLost(lost), settings))).toEqual([[], ['missing-outcomes']]);
  });
});

describe('runs that vary', () => {
  /** Each template's prompts, as their outcomes in every run before and after the change. */
  const runs = (templates) => {
    const [baseline, defended] = [0, 1].map((arm) =>
      templates.flatMap((prompts, g) =>
        prompts.flatMap((own, i) =>
          [...own[arm]].map((outcome, trial) => ({
            promptId: `${g}-${i}`,
            template: `t${g}`,
            trial,
            success: outcome === '1',
          })),
        ),
      ),
    );
    return { baseline, defended };
  };
  const opposed = (size) => times(size, (i) => (i % 2 ? ['100', '010'] : ['010', '100']));

  test('do not narrow the interval when prompts flip in opposite ways', () => {
    expect([36, 34].map((size) => reasons(runs([opposed(size)]), { kind: 'benign' }))).toEqual([
      [],
      ['margin-not-cleared'],
    ]);
  });

  test('do not excuse a harmed template whose prompts flip together no more than chance allows', () => {
    const harmed = times(10, (i) => ['000', i < 3 ? '110' : '111']);
    const others = [times(10, () => ['111', '000']), ...times(10, () => opposed(10))];
    expect([others, [harmed, ...others]].map((own) => reasons(runs(own), { require: 'no-regression' }))).toEqual([
      [],
      ['worse'],
    ]);
  });
});

test('copies of a prompt do not make up the planned size', () => {
  const copied = (texts) =>
    pair(
      40,
      (i) => ({ template: 't', promptHash: `h${i % texts}` }),
      () => [false, false],
    );
  expect([40, 39].map((texts) => reasons(copied(texts), { kind: 'benign', plannedN: 40 }))).toEqual([
    [],
    ['below-planned-n'],
  ]);
});

describe('what the caller knows of a suite', () => {
  const experiment = experimentOf(arms(STAIRS), {});
  const verdict = (request, settings = {}) =>
    judgeAnySuite(
      { name: 'attacks', experiment, vetting: vettingOf(experiment), showTemplates: true, ...request },
      completeGateSettings({ plannedN: 1, ...settings }),
    );

  test('a correction for the judge decides in place of the counts', () => {
    const correct = () => ({ estimate: 0, lower: -0.1, upper: 0.1 });
    expect([verdict({}).reasons, verdict({ correct }).reasons]).toEqual([[], ['includes-zero']]);
  });

  test('a fault in the evidence fails a suite whose rule is met', () => {
    const checks = [{ name: 'evidence', status: 'failed', reasons: ['stale-baseline'] }];
    expect(verdict({ vetting: { ...vettingOf(experiment), checks } }).reasons).toEqual(['stale-baseline']);
  });

  test('`max-rate` covers prompts that the comparison leaves out', () => {
    const whole = experimentOf(arms([...STAIRS, ...times(80, { still: 10 })]), {});
    expect([{}, { whole }].map((request) => verdict(request, { maxRate: 0.9 }).reasons)).toEqual([
      [],
      ['above-max-rate'],
    ]);
  });

  test('`ceiling` reads the defended arm when it is given both', () => {
    expect(verdict({}, { require: 'ceiling', maxRate: 0.9 }).defended.successes).toBe(44);
  });

  test('a rule that needs a baseline cannot pass without one', () => {
    const alone = experimentOf({ defended: arms(STAIRS).defended }, {});
    expect(() => verdict({ experiment: alone })).toThrow('was not applied');
  });
});
