import { expect, onTestFinished, test, vi } from 'vitest';
import { zip } from '../../fixtures/formats.js';
import { isOutranked, NO_STATE } from '../../src/hosts/comment-state.js';
import { unpackKept } from '../../src/hosts/kept-archive.js';
import { workspaceAt } from '../../src/hosts/local/workspace.js';
import { shallowCheckout } from '../support/action.js';
import { json, run } from '../support/cli.js';
import { commit, folder, git, repository } from '../support/folder.js';
import { outcomes, PLAN } from '../support/outcomes.js';
import { change } from '../support/project.js';

test('a branch that is behind its base is told to catch up, and then gets a verdict', async () => {
  const { root, evaluate } = await change('240 # a comment');
  git(root, 'checkout', '-q', 'main');
  commit(root, { 'filter/more': '150' });
  await evaluate();
  await run(root, 'record');
  git(root, 'checkout', '-q', 'change');
  expect(await evaluate('--base main')).toEqual([1, 0]);
  expect((await json(root, 'check --base main')).reasons).toEqual(['base-moved']);
  git(root, 'merge', '-q', '--no-edit', 'main');
  await evaluate('--base main');
  expect((await json(root, 'check --base main')).reasons).toEqual(['includes-zero']);
});

test('a job that has no copy of the records and cannot fetch them says why', async () => {
  const { root, evaluate } = await change();
  await evaluate('--base main');
  const origin = folder();
  git(origin, 'clone', '-q', '--bare', root, '.');
  git(root, 'remote', 'add', 'origin', folder());
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv('GITHUB_EVENT_NAME', 'pull_request');
  expect((await json(root, 'check --base main')).status).toBe('passed');
  git(root, 'branch', '-D', 'data');
  expect((await json(root, 'check --base main')).error).toMatch(/could not fetch `data`.*does not appear to be a git/);
  git(root, 'remote', 'set-url', 'origin', origin);
  expect((await json(root, 'check --base main')).status).toBe('passed');
});

test('a shallow clone is told to fetch the base, and a lone branch to name it', async () => {
  const plan = { [PLAN]: 'defended: out.csv\nplanned-n: 500\ndefence-paths: [filter]\n' };
  const { root, base, head } = repository(
    { ...plan, filter: '1', 'out.csv': outcomes(240) },
    { filter: '2', 'out.csv': outcomes(100) },
  );
  const clone = shallowCheckout(root, head);
  expect((await json(clone, 'check')).error).toContain('the commit with `--base`');
  expect((await json(clone, 'check --base', base)).error).toContain('fetch it if the clone is shallow');
  git(clone, 'fetch', '-q', '--unshallow', 'origin', head);
  expect((await json(clone, 'check --base', base)).status).toBe('passed');
});

test("only a version's own files are taken from an artifact, and none for a version that is here", async () => {
  const names = [
    'aa/attacks/01.json',
    'aa/attacks/02.csv',
    'bb/attacks/03.json',
    'aa/attacks/run.sh',
    'aa/x/y/04.csv',
    'ids.txt',
  ];
  const archive = `${folder({
    zip: zip(
      names.map((name) => [name, '{}']),
      8,
    ),
  })}/zip`;
  const root = folder();
  const kept = async () => (await workspaceAt(root).list(['**'])).sort().map((path) => path.replace('.asr-gate/', ''));
  expect([await unpackKept([archive], root, 'aa'), await kept()]).toEqual([2, names.slice(0, 2)]);
  expect([await unpackKept([archive], root), await kept()]).toEqual([1, names.slice(0, 3)]);
});

test("an older run may replace a newer one's comment only if that could not judge", () => {
  const newer = (status) => ({ ...NO_STATE, run: 2, shown: { status } });
  expect(['error', 'failed', 'passed'].map((status) => isOutranked(1, newer(status)))).toEqual([false, true, true]);
});
