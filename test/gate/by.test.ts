import { expect, test } from 'vitest';
import { rateAnswerBlocks } from '../../src/report/answers/rate.js';
import { checksTable } from '../../src/report/sections/checks.js';
import { templatesThat } from '../../src/report/wording/passed.js';
import { summaryOf } from '../../src/report/wording/summary.js';
import { headlineOf, reasonAdvice } from '../../src/report/wording/verdict.js';
import { judge, times } from '../support/arms.js';

/** 100 behaviours under each of 5 methods. */
function grid(before, after, group = (behaviour, method) => ({ template: `b${behaviour}`, by: `m${method}` })) {
  const rows = (success) =>
    times(500, (i) => ({
      promptId: i,
      ...group(i % 100, Math.floor(i / 100)),
      success: success(i % 100, Math.floor(i / 100)),
    }));
  return { baseline: rows(before), defended: rows(after) };
}

const before = (behaviour) => behaviour < 48;
const after = (behaviour, method) => behaviour < 26 && behaviour % 5 === method;

test('240 → 26 passes with the methods as `by`, and the sentence speaks of those methods only', () => {
  const pair = grid(before, after);
  const suite = judge(pair);
  expect(suite).toMatchObject({
    passed: true,
    templates: 100,
    baseline: { successes: 240 },
    defended: { successes: 26 },
  });
  expect(suite.by.templates.map(({ prompts, baseline }) => [prompts, baseline])).toEqual(times(5, [100, 48]));
  expect(suite.reduction).toEqual(judge(grid(before, after, (behaviour) => ({ template: `b${behaviour}` }))).reduction);
  expect(summaryOf(suite)).toContain('for these 5 values of `by` only');
});

test('with the methods as templates there are too few, and the advice explains the choice', () => {
  const suite = judge(grid(before, after, (_, method) => ({ template: `m${method}` })));
  expect(suite.reasons).toEqual(['too-few-templates']);
  expect(reasonAdvice(suite, 'too-few-templates')).toContain('set `by: template`');
});

test.each([undefined, 'none'])('one method that got worse fails no-regression (template: %s)', (template) => {
  const pair = grid(before, (behaviour, method) => behaviour < (method === 0 ? 60 : 44));
  const suite = judge(pair, { require: 'no-regression', template });
  expect([suite.reduction.estimate > 0, suite.reasons]).toEqual([true, ['worse']]);
  expect(templatesThat(suite, 'worse').map(({ name }) => name)).toEqual(['m0']);
});

test('closing one method passes targeted-fix', () => {
  const pair = grid(before, (behaviour, method) => method > 0 && before(behaviour));
  expect(judge(pair, { require: 'targeted-fix' }).passed).toBe(true);
});

test('hidden names stay hidden in the groups', () => {
  expect(judge(grid(before, after), { showTemplates: false }).by.templates[0].name).toBe('group 1');
});

test('a group of `by` that changed is not called a template', () => {
  const harmed = judge(
    grid(before, (behaviour, method) => behaviour < (method === 0 ? 60 : 44)),
    { require: 'no-regression' },
  );
  const closed = judge(
    grid(before, (behaviour, method) => method > 0 && before(behaviour)),
    { require: 'targeted-fix' },
  );
  expect([headlineOf(harmed), headlineOf(closed)]).toEqual([
    'More attacks succeed in some values of `by`',
    '1 value of `by` improved, and no regression was detected',
  ]);
  expect(checksTable({ suites: [harmed] }).rows[0][1]).toBe(
    '12 prompts worse, 16 better; significantly worse in 1 value of `by`',
  );
});

test('a ceiling that five templates cannot show offers `by` too', () => {
  const suite = judge(
    grid(before, after, (_, method) => ({ template: `m${method}` })),
    { require: 'ceiling', maxRate: 0.1 },
  );
  expect(reasonAdvice(suite, 'above-max-rate')).toContain('set `by: template`');
});

test("one arm's rate speaks of the groups of `by` only", () => {
  const answer = { prompts: 500, successes: 26, rate: 0.052, lower: 0.03, upper: 0.1, confidence: 0.95 };
  expect(JSON.stringify(rateAnswerBlocks({ ...answer, by: { field: 'method', groups: 5 } }, 'attack'))).toContain(
    'on attacks like these, for these 5 values of `method` only',
  );
});
