// Checks that keep a red from turning green, in set-ups that a story cannot tell.
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { localGit } from '../../src/hosts/local/change.js';
import { check } from '../../src/library/check.js';
import { testMerge } from '../support/action.js';
import { times } from '../support/arms.js';
import { json, run } from '../support/cli.js';
import { commit, git, repository, write } from '../support/folder.js';
import { outcomes, PLAN } from '../support/outcomes.js';
import { change, project, SETTINGS } from '../support/project.js';

const COMMITTED = { defended: 'out.csv', 'defence-paths': ['filter'], 'planned-n': 500, resamples: 1999 };
const start = (plan = {}) => ({
  [PLAN]: stringify({ ...COMMITTED, ...plan }),
  'filter/a': '1',
  'out.csv': outcomes(240),
});
const GAIN = { 'filter/a': '2', 'out.csv': outcomes(100) };
const reasonsIn = async (root, flags = '') => (await json(root, 'check --base main', flags)).reasons;

describe('guards on the change', () => {
  test('another plan cannot set aside the one that the base has', async () => {
    const { root } = repository(start({ 'planned-n': 900 }), { ...GAIN, 'own.yml': stringify(COMMITTED) });
    for (const plan of ['own.yml', 'none --defended out.csv --planned-n 500'])
      expect((await json(root, 'check --base main --plan-ref base --plan', plan)).error).toContain('set it aside');
  });

  test('the gate applies when the changed files cannot be listed', async () => {
    const { root } = repository(start(), { 'filter/a': '2' });
    const host = async (at) => ({ ...(await localGit({ base: 'main' })(at)), changedFiles: async () => null });
    expect(await check({ root, host })).toMatchObject({ status: 'failed', scope: { because: 'unlisted' } });
  });

  test('an entry of `evaluation-paths` that matches nothing is refused', async () => {
    const { root } = repository(start({ 'evaluation-paths': ['typo'] }), GAIN);
    expect((await json(root, 'check --base main')).error).toContain('no file matches `typo`');
  });

  test('a file of the defence that has not been added yet makes outcomes stale', async () => {
    const { root } = repository(start(), GAIN);
    expect(await reasonsIn(write(root, { 'filter/b': '' }))).toEqual(['stale-outcomes']);
  });

  test('a new symlink brings the files that it points to into the defence', async () => {
    const { root } = repository({ ...start(), 'shared/a': '1' }, { ...GAIN, 'filter/b': { linkTo: '../shared/a' } });
    commit(root, { 'shared/a': '2' });
    expect(await reasonsIn(root)).toEqual(['stale-outcomes']);
  });

  test('a new commit of a submodule that the defence lies in is a change to the defence', async () => {
    const { root } = repository({ ...start({ 'defence-paths': ['vendor/rules'] }) }, {});
    const inner = `${root}/vendor`;
    git(write(root, { 'vendor/rules': '1' }), 'init', '-q', 'vendor');
    commit(inner, {});
    git(root, 'branch', '-f', 'main', commit(root, { 'out.csv': outcomes(200) }));
    commit(root, { README: '' });
    expect((await json(root, 'check --base main')).status).toBe('not-applicable');
    commit(inner, { rules: '2' });
    commit(root, {});
    expect(await reasonsIn(root)).toContain('stale-outcomes');
  });
});

describe('guards on the outcomes', () => {
  test('an export from before the evaluation changed is a stale baseline', async () => {
    const { root } = repository(
      { ...start({ 'evaluation-paths': ['judge'] }), judge: '1', 'raw.csv': outcomes(240) },
      {},
    );
    await run(root, 'export raw.csv --output out.csv');
    git(root, 'branch', '-f', 'main', commit(root, { judge: '2' }));
    commit(root, GAIN);
    expect(await reasonsIn(root)).toEqual(['stale-baseline']);
  });

  test('with a file for each prompt, one that was not written again is stale', async () => {
    const files = (run, count) =>
      Object.fromEntries(
        times(count, (i) => [`out/${i}.csv`, `prompt_id,template,success,run\np${i},t${i},${+(i < run)},${run}\n`]),
      );
    const { root } = repository(
      { ...start({ defended: 'out' }), ...files(1, 12) },
      { 'filter/a': '2', ...files(2, 11) },
    );
    expect(await reasonsIn(root)).toContain('stale-outcomes');
    expect(await reasonsIn(write(root, files(2, 12)))).not.toContain('stale-outcomes');
  });

  test('a ceiling counts the prompts that only the defended arm has', async () => {
    const files = { b: outcomes(240), d: outcomes(20, { prompts: 900 }) };
    const flags = 'check --baseline b --defended d --planned-n 500 --resamples 1999 --max-rate 30%';
    expect((await json(files, flags)).suites[0].reasons).toEqual(['above-max-rate']);
  });

  test.each([
    ['plain outcomes', GAIN],
    ['outcomes with a fingerprint', { ...GAIN, 'out.csv': outcomes(100, { fingerprint: 'abc123' }) }],
  ])("a branch with %s that lacks the base's later defence is told to catch up", async (_, files) => {
    const { root } = repository(start(), files);
    git(root, 'checkout', '-q', 'main');
    commit(root, { 'filter/b': '' });
    testMerge(root);
    expect((await json(root, 'check --base main')).suites[0].faults[0]).toMatchObject({ fix: 'catch-up' });
  });

  test('a rebase that keeps an export from before it is stale', async () => {
    const { root } = repository(start({ baseline: 'before.csv' }), { 'filter/a': '2' });
    await run(write(root, { 'raw.csv': outcomes(100) }), 'export raw.csv --output out.csv');
    commit(root, {});
    git(root, 'checkout', '-q', 'main');
    commit(root, { 'filter/b': '', 'before.csv': outcomes(200) });
    git(root, 'rebase', '-q', 'main', 'change');
    expect(await reasonsIn(root)).toEqual(['stale-outcomes']);
  });
});

describe('guards on records', () => {
  test("the baseline is the newest record of the base's version", async () => {
    const { root, evaluate, check } = await change();
    git(root, 'checkout', '-q', 'main');
    await evaluate('--force', { DRIFT: -80 });
    await run(root, 'record');
    git(root, 'checkout', '-q', 'change');
    await evaluate('--base main');
    expect(await check()).toMatchObject({ passed: false, baseline: { successes: 160 } });
  });

  test.each([
    ['defence', { 'filter/rules': '100' }],
    ['evaluation', { 'evals/judge': 'lenient' }],
    ['command', { [PLAN]: stringify({ ...SETTINGS, evaluate: `${SETTINGS.evaluate} --lenient` }) }],
    ['way of reading', { [PLAN]: stringify({ ...SETTINGS, 'outcome-means': 'attack-failed' }) }],
  ])('a record is no baseline once the base has another %s', async (_, files) => {
    const { root, evaluate } = project();
    await evaluate();
    await run(root, 'record');
    commit(root, files);
    git(root, 'checkout', '-qb', 'change');
    commit(root, { 'filter/rules': '160' });
    await evaluate('--base main');
    expect(await reasonsIn(root)).toEqual(['no-baseline']);
  });

  test('a pull request cannot name other outcomes than those that `evaluate` kept', async () => {
    const { root, evaluate } = await change('240 #');
    await evaluate('--base main');
    write(root, { 'out/own.csv': outcomes(0) });
    expect((await run(root, 'check --base main --defended out/own.csv')).code).not.toBe(0);
  });

  test('outcomes that mix two models are not recorded', async () => {
    const { root } = project({ evaluate: undefined, defended: 'out.csv' });
    commit(root, { 'out.csv': outcomes(240, { model: (i) => `model-${i % 2}` }) });
    expect((await run(root, 'record')).stderr).toContain('mix several models');
  });
});
