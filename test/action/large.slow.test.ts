// Repositories with many files, and with many records.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { actionIn, shallowCheckout, testMerge } from '../support/action.js';
import { times } from '../support/arms.js';
import { fakeGitHub } from '../support/fake-github.js';
import { commit, git, repository } from '../support/folder.js';
import { outcomes, PLAN } from '../support/outcomes.js';
import { SETTINGS } from '../support/project.js';
import { team } from '../support/workflow-team.js';

/** Adds a commit to a branch that is not checked out. Each entry is `[mode, id, path]`. */
function addTo(root, branch, entries) {
  const lines = entries.map((entry) => `M ${entry.join(' ')}\n`).join('');
  const header = `commit refs/heads/${branch}\ncommitter t <t@example.invalid> 0 +0000\ndata 0\nfrom ${git(root, 'rev-parse', branch)}\n`;
  execFileSync('git', ['fast-import', '--quiet'], { cwd: root, input: header + lines });
}

test('with 50,000 files, a README is not applicable and a gain passes', async () => {
  const plan = stringify({ 'defence-paths': ['app/filter'], defended: 'out.csv', 'planned-n': 500 });
  const { root } = repository({ [PLAN]: plan, 'out.csv': outcomes(240), 'app/filter/rules': '1' }, {});
  const blob = git(root, 'rev-parse', 'main:app/filter/rules');
  addTo(
    root,
    'main',
    times(50_000, (i) => ['100644', blob, `app/packages/${i % 50}/module-${i}.ts`]),
  );
  // The files are in git, which is what is listed, and need not be on disk.
  const sparse = (folder) => git(folder, 'sparse-checkout', 'set', '--no-cone', '/*', '!/app/packages');
  sparse(root);
  git(root, 'checkout', '-q', '-B', 'change', 'main');
  const github = await fakeGitHub({ root, base: git(root, 'rev-parse', 'main'), head: git(root, 'rev-parse', 'main') });
  const statusAfter = async (files) => {
    git(root, 'checkout', '-q', 'change');
    github.pull.head.sha = commit(root, files);
    github.requests.length = 0;
    const workspace = shallowCheckout(root, testMerge(root), undefined, sparse);
    return (await actionIn(process.execPath, workspace, github)()).outputs.status;
  };
  expect(await statusAfter({ 'README.md': 'Hello' })).toBe('not-applicable');
  expect(github.requests.filter(({ line }) => line.includes('trees'))).toHaveLength(2);
  expect(await statusAfter({ 'app/filter/rules': '2', 'out.csv': outcomes(100) })).toBe('passed');
}, 300_000);

test('a check makes under 30 requests with 2,000 records, two suites, a lock file and merges since', async () => {
  const { defended, 'planned-n': size, ...shared } = SETTINGS;
  const suite = { defended, 'planned-n': size };
  const { root, open, onMain } = await team({ files: { 'package-lock.json': '{}' } });
  commit(root, {
    [PLAN]: stringify({ ...shared, labels: { refactor: 'no-regression' }, suites: { attacks: suite, more: suite } }),
  });
  expect((await onMain('push')).record).toBe('recorded');
  const [mode, , tree, name] = git(root, 'ls-tree', 'data:records').split(/\s/);
  const older = (i) =>
    `records/${name.replace(/^\d{4}/, '2001').replace(/_\w{48}_/, `_${String(i).padStart(48, '0')}_`)}`;
  addTo(
    root,
    'data',
    times(1999, (i) => [mode, tree, older(i)]),
  );
  for (const i of [1, 2, 3, 4, 5]) commit(root, { [`docs/${i}`]: '' });

  const better = open('better', { 'filter/rules': '160' });
  await better.check();
  // The branch has moved on again by the time of the second run, which finds its own comment.
  git(root, 'checkout', '-q', 'main');
  commit(root, { 'docs/6': '' });
  expect((await better.rerun())[1]).toBe('passed');
  expect(git(root, 'ls-tree', 'data:records').split('\n')).toHaveLength(2000);
  expect(better.run.jobs['asr-gate'].requests.length).toBeLessThan(30);
}, 300_000);
