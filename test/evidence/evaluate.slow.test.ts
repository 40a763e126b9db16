import { execFile } from 'node:child_process';
import { existsSync, utimesSync } from 'node:fs';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { json, run } from '../support/cli.js';
import { commit, folder, git, write } from '../support/folder.js';
import { CLI } from '../support/machine.js';
import { outcomes, PLAN } from '../support/outcomes.js';
import { change, project, SETTINGS } from '../support/project.js';

describe('evaluate', () => {
  test('a command that ignores the ids is run once more for its errors, and its scored outcomes stay', async () => {
    const { evaluate, check } = await change();
    expect(await evaluate('--base main', { ERRORS: 2 })).toEqual([0, 2]);
    expect(await evaluate('--base main', { DRIFT: -100 })).toEqual([0, 0]);
    expect(await check()).toMatchObject({ passed: true, incomplete: 2, defended: { successes: 158 } });
  });

  test('a command that stops early fails, and the next run completes it', async () => {
    const { evaluate, check } = await change();
    expect(await evaluate('--base main', { STOP: 200 })).toEqual([2, 1]);
    expect((await check()).reasons).toContain('below-planned-n');
    expect(await evaluate('--base main')).toEqual([0, 1]);
    expect(await check()).toMatchObject({ passed: true, prompts: 500 });
  });

  test('a command may run both arms into one file, and the evaluation may then change too', async () => {
    const rows = (arm, successes) => outcomes(successes, { arm });
    const both = rows('off', 240) + rows('on', 100).replace(/.*\n/, '');
    const wheres = { 'baseline-where': 'arm=off', 'defended-where': 'arm=on' };
    const { root, evaluate } = project({ evaluate: 'cp evals/both out/results.csv', records: undefined, ...wheres });
    git(root, 'checkout', '-qb', 'change');
    commit(root, { 'filter/rules': '100', 'evals/both': both });
    await evaluate('--base main');
    write(root, { 'out/results.csv': null });
    const [suite] = (await json(root, 'check --base main')).suites;
    expect(suite).toMatchObject({ passed: true, baseline: { successes: 240 }, defended: { successes: 100 } });
  });

  test('a branch that lacks a change to the evaluation is told to catch up', async () => {
    const { root, evaluate } = await change();
    git(root, 'checkout', '-q', 'main');
    commit(root, { 'evals/judge': 'stricter' });
    git(root, 'checkout', '-q', 'change');
    expect(await evaluate('--base main')).toEqual([1, 0]);
    expect((await json(root, 'check --base main')).faults).toMatchObject([{ reason: 'base-moved', fix: 'catch-up' }]);
  });

  test('a committed `.asr-gate` is refused', async () => {
    const { root, evaluate } = await change();
    await evaluate('--base main');
    git(root, 'add', '-f', '.asr-gate');
    expect((await json(root, 'check --base main')).error).toContain('is committed');
  });
});

describe('record', () => {
  const records = (root) => git(root, 'ls-tree', '--name-only', 'data:records').split('\n');

  test('takes committed outcomes once, and not when they are stale', async () => {
    const { root } = project({ evaluate: undefined, defended: 'out.csv' });
    commit(root, { 'out.csv': outcomes(240) });
    expect([(await json(root, 'record')).status, (await json(root, 'record')).status]).toEqual([
      'recorded',
      'already-recorded',
    ]);
    commit(root, { 'filter/rules': '0' });
    expect((await run(root, 'record')).stderr).toContain("not from this commit's defence");
    expect(records(root)).toHaveLength(1);
  });

  test('merges that are recorded at once are all kept', async () => {
    const { root } = project({ evaluate: undefined, defended: 'out.csv' });
    const clones = [240, 200, 160].map((successes) => {
      commit(root, { 'filter/rules': `${successes}`, 'out.csv': outcomes(successes) });
      const clone = folder();
      git(clone, 'clone', '-q', root, '.');
      return clone;
    });
    await Promise.all(clones.map((cwd) => promisify(execFile)(process.execPath, [CLI, 'record', '--push'], { cwd })));
    expect(records(root)).toHaveLength(3);
    expect(existsSync(`${clones[0]}/records`)).toBe(false);
  });
});

test('an export is how an identical rerun shows itself, until the defence changes again', async () => {
  const { root } = project({ evaluate: undefined, records: undefined, defended: 'out.csv', require: 'no-regression' });
  commit(root, { 'out.csv': outcomes(240), 'out/raw.csv': outcomes(240) });
  git(root, 'checkout', '-qb', 'change');
  const reasonsAfter = async (files) => {
    commit(root, files);
    return (await json(root, 'check --base main')).suites[0].reasons;
  };
  expect(await reasonsAfter({ 'filter/rules': '240 # why' })).toEqual(['stale-outcomes']);
  utimesSync(`${root}/out/raw.csv`, 1, 1);
  expect((await run(root, 'export out/raw.csv --output out.csv')).stderr).toContain('is older than');
  expect(await reasonsAfter({})).toEqual(['stale-outcomes']);
  await run(write(root, { 'out/raw.csv': outcomes(240) }), 'export out/raw.csv --output out.csv');
  expect(await reasonsAfter({})).toEqual([]);
  expect(await reasonsAfter({ 'filter/rules': '400' })).toEqual(['stale-outcomes']);
});

test('a release is signed off against its tag after the suite and the plan have grown', async () => {
  const { root, evaluate } = project();
  await evaluate();
  await run(root, 'record');
  git(root, 'tag', 'v1.0', commit(root, { README: '' }));
  const grown = { 'planned-n': 520, 'planned-templates': 22, 'defence-paths': ['filter', 'README'] };
  commit(root, { 'evals/prompts': '548', 'filter/rules': '200', [PLAN]: stringify({ ...SETTINGS, ...grown }) });
  await evaluate();
  const FLAGS = '--baseline-ref v1.0 --require no-regression';
  const SIGN_OFF = `check ${FLAGS}`;
  expect(await json(root, SIGN_OFF)).toMatchObject({ reasons: ['evaluation-changed'], suites: [] });
  commit(root, { [PLAN]: stringify({ ...SETTINGS, ...grown, setup: 'true' }) });
  await evaluate(FLAGS);
  expect((await json(root, SIGN_OFF)).suites[0]).toMatchObject({
    passed: true,
    prompts: 548,
    baseline: { successes: 288 },
    baselineSource: { kind: 'evaluated', release: 'v1.0' },
  });
  expect((await run(root, SIGN_OFF, '--format markdown')).stdout).toMatch(
    /^###[^\n]*`v1.0`.*The release's defence was evaluated/s,
  );
  commit(root, { 'filter/rules': '300' });
  await evaluate(FLAGS);
  expect((await json(root, SIGN_OFF)).suites[0].reasons).toContain('worse');
});
