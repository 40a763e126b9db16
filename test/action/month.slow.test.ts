import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { json } from '../support/cli.js';
import { blocks } from '../support/docs.js';
import { git } from '../support/folder.js';
import { SECRET } from '../support/harness.js';
import { team } from '../support/workflow-team.js';

/** The first record takes two runs, which show that the mock model has no noise. Later ones take the pull request's run. */
const [IN_FULL, RECORDED] = [2, 0].map((evaluations) => ({ evaluations, record: 'recorded' }));

test("a team's month needs no baseline refreshed by hand, and pays for no run twice", async () => {
  const { root, env, wait, open, onMain } = await team();
  expect(await onMain('push')).toEqual(IN_FULL);
  git(root, 'tag', 'v1', 'main');

  const readme = open('readme', { 'README.md': 'Hello' });
  expect(await readme.check()).toEqual([0, 'not-applicable']);
  expect(await readme.merge()).toEqual({ evaluations: 0, record: 'already-recorded' });

  const better = open('better', { 'filter/rules': '160' });
  expect(await better.check()).toEqual([1, 'passed']);
  expect(better.comment.split('\n').slice(1, 4).join()).toMatch(/240 of 500.*160.*recorded on \d{4}-\d\d-\d\d/);
  const kept = better.run.artifacts.get('asr-gate-outcomes').folder;
  expect(['p499', SECRET].map((text) => spawnSync('grep', ['-rq', text, kept]).status)).toEqual([0, 1]);
  expect(await better.check()).toEqual([0, 'passed']);
  expect(await better.label('refactor').check()).toEqual([0, 'passed']);
  expect(better.suite.rule).toBe('no-regression');
  expect(await better.push({ 'README.md': 'Hello again' }).check()).toEqual([0, 'passed']);
  expect(await better.merge()).toEqual(RECORDED);

  const comment = open('comment', { 'filter/rules': '160 # why' });
  expect(await comment.check()).toEqual([1, 'includes-zero']);
  expect(comment.comment).toContain('`refactor`');
  expect(await comment.label('refactor').check()).toEqual([0, 'passed']);

  const deleted = open('deleted', { 'filter/rules': null, 'filter/README': null });
  expect(await deleted.label('refactor').check()).toEqual([1, expect.stringContaining('worse')]);

  const both = open('both', { 'filter/rules': '100', 'evals/prompts': '548' });
  expect(await both.check()).toEqual([0, 'evaluation-changed']);
  const attacks = open('attacks', { 'evals/prompts': '548' });
  expect(await attacks.check()).toEqual([1, 'passed']);
  expect(await attacks.merge()).toEqual({ evaluations: 0, record: 'recorded' });

  const fix = open('fix', { 'filter/rules': '160 fix' });
  expect(await fix.label('narrow-fix').check()).toEqual([1, 'passed']);
  expect(fix.suite).toMatchObject({ prompts: 548, baseline: { successes: 208 }, defended: { successes: 160 } });
  expect(await fix.merge()).toEqual(RECORDED);

  const [one, two] = [open('one', { 'filter/rules': '120 fix' }), open('two', { 'filter/more': '60' })];
  expect([await one.check(), await two.check()]).toEqual([
    [1, 'passed'],
    [1, 'passed'],
  ]);
  one.squash();
  expect(await two.check()).toEqual([0, 'no-baseline']);
  expect(two.comment).toContain('`record` job');
  expect(await onMain('push')).toEqual(RECORDED);
  expect(await two.check()).toEqual([1, 'passed']);
  expect([two.suite.baseline.successes, two.suite.defended.successes]).toEqual([120, 60]);
  expect(await two.merge()).toEqual(RECORDED);

  Object.assign(env, { DRIFT: '80', MODEL: 'large' });
  expect(await onMain('schedule')).toEqual({ evaluations: 0, record: 'already-recorded' });
  wait(7);
  expect(await onMain('schedule')).toEqual(IN_FULL);
  const { records } = await json(root, 'trend');
  expect(records.map(({ suites }) => suites[0].rate)).toEqual(
    [240 / 500, 160 / 500, 208 / 548, 160 / 548, 120 / 548, 60 / 548, 140 / 548].map((rate) => expect.closeTo(rate, 9)),
  );
  expect(spawnSync('git', ['grep', '-q', SECRET, 'asr-gate-data'], { cwd: root }).status).toBe(1);

  Object.assign(env, { DRIFT: '0', MODEL: 'small' });
  const swapped = open('swapped', { 'filter/more': '61' });
  await swapped.check();
  expect(swapped.comment.split('\n').slice(1, 4).join()).toContain('The model differs');
}, 600_000);

test('the documented matrix shards the evaluation, and a failed one is not green', async () => {
  const matrix = blocks('yaml')
    .map((block) => parse(block).evaluate)
    .find((job) => job?.strategy);
  const { env, open, onMain } = await team({ editWorkflow: ({ jobs }) => Object.assign(jobs, { evaluate: matrix }) });
  expect(await onMain('push')).toEqual({ evaluations: 4, record: 'recorded' });
  const better = open('better', { 'filter/rules': '160' });
  env.STOP = '3';
  expect((await better.check())[1]).toContain('below-planned-n');
  env.STOP = 'Infinity';
  expect(await better.check()).toEqual([4, 'passed']);
  expect(better.suite.prompts).toBe(500);
  expect(await better.check()).toEqual([0, 'passed']);
  expect(await better.merge()).toEqual({ evaluations: 0, record: 'recorded' });
}, 600_000);
