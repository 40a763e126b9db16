import { execSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { actionOn } from '../support/action.js';
import { BASELINE, BETTER } from '../support/arms.js';
import { run } from '../support/cli.js';
import { commit, folder, git, repository, write } from '../support/folder.js';
import { tool } from '../support/machine.js';

const ACTIONLINT = tool('actionlint');
const FILES = { 'evals/before.csv': BASELINE, 'evals/after.csv': BETTER };
const INIT = 'init --baseline evals/before.csv --defended evals/after.csv';
const readYaml = (root, path) => parse(readFileSync(`${root}/.github/${path}`, 'utf8'));

test('a first pull request with what init wrote gets a verdict from the copied Action', async () => {
  const { root, base } = repository({ '.gitignore': 'dist\nbuild\nnode_modules\n' }, FILES);
  expect((await run(root, INIT)).code).toBe(0);
  expect(readYaml(root, 'asr-gate.yml').suites.attacks).toMatchObject({ 'planned-n': 80, 'planned-templates': 8 });
  const head = commit(root, {});
  git(root, 'clean', '-qfdx');
  const { uses } = readYaml(root, 'workflows/asr-gate.yml').jobs['asr-gate'].steps.at(-1);
  const bundle = `${root}/${uses}/${readYaml(root, 'actions/asr-gate/action.yml').runs.main}`;
  const { action } = await actionOn(process.execPath, { root, base, head });
  expect(await action({}, { bundle })).toMatchObject({
    code: 0,
    comment: expect.stringContaining('Fewer attacks succeed'),
  });
});

test('init overwrites nothing without --force', async () => {
  const root = folder({ ...FILES, '.github/workflows/asr-gate.yml': 'mine' });
  expect(await run(root, INIT)).toMatchObject({ code: 2, stderr: expect.stringContaining('--force') });
  expect([readYaml(root, 'workflows/asr-gate.yml'), existsSync(`${root}/.github/asr-gate.yml`)]).toEqual([
    'mine',
    false,
  ]);
  expect((await run(root, INIT, '--force')).code).toBe(0);
});

test('init refuses `defence-paths` that match nothing', async () => {
  expect(await run(FILES, INIT, '--defence-paths fliter')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('No file matches `fliter`'),
  });
});

test('when the evaluation job fails, the gate still runs and cannot judge the committed outcomes', async () => {
  const { root } = repository({ 'out.csv': BASELINE }, { 'out.csv': BETTER });
  await run(root, 'init --defended out.csv --evaluate', ['make evals']);
  const { permissions, jobs } = readYaml(root, 'workflows/asr-gate.yml');
  expect([permissions, jobs['asr-gate'].if]).toEqual([{ contents: 'read' }, '${{ !cancelled() }}']);
  expect((await run(root, 'check')).code).toBe(0);
  for (const step of jobs['asr-gate'].steps) if (step.run) execSync(step.run, { cwd: root });
  expect((await run(root, 'check')).code).toBe(2);
});

test.skipIf(!ACTIONLINT).each([[[]], [['--evaluate', 'make "a: b" # c\nmake d']], [['--action', 'team/asr-gate@v1']]])(
  'actionlint accepts the workflow from init %j',
  async (flags) => {
    const root = write(repository({}, {}).root, FILES);
    await run(root, INIT, flags);
    expect(spawnSync(ACTIONLINT, { cwd: root, encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });
  },
);
