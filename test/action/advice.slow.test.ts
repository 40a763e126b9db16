// Each red and each error that GitHub's side of a check can give, and that its advice leads to a verdict.
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { actionIn, pullRequest, shallowCheckout, testMerge } from '../support/action.js';
import { times } from '../support/arms.js';
import { run } from '../support/cli.js';
import { status } from '../support/fake-github.js';
import { commit, git } from '../support/folder.js';
import { outcomes, PLAN } from '../support/outcomes.js';

const SETTINGS = { 'defence-paths': ['filter'], labels: { refactor: 'no-regression' }, 'planned-n': 500 };
const BASE = { [PLAN]: stringify({ ...SETTINGS, defended: 'out.csv' }), 'filter/rules': '1', 'out.csv': outcomes(240) };

const open = (successes = 100, base = BASE) =>
  pullRequest(process.execPath, base, { 'filter/rules': '2', 'out.csv': outcomes(successes) });

test.each([
  ['contents', 'the job has `contents: read`'],
  ['pull-requests', 'Give the job `pull-requests: read`'],
])('a job without `%s` is told which permission to add', async (scope, advice) => {
  const { action, github } = await open();
  const granted = github.tokens.get('fake');
  delete granted[scope];
  expect((await action()).result.error).toContain(advice);
  granted[scope] = 'read';
  expect((await action()).outputs.status).toBe('passed');
});

test.each([
  ['the base commit', /commits\/\w+$/],
  ["the target's tip", /heads\/main/],
  ['the labels', /pulls\/7$/],
])('an outage while %s is read is no verdict, and running the job again gives one', async (_, pattern) => {
  const { action, github } = await open();
  github.fail(pattern, status(403, { 'retry-after': '3600' }));
  expect(await action()).toMatchObject({ code: 2, comment: expect.stringContaining('Run the job again') });
  github.faults.length = 0;
  expect(await action()).toMatchObject({ code: 0, comment: expect.stringContaining('### ✅') });
});

test.each([
  [{ 'github-token': '' }, 'Remove that input'],
  [{ 'working-directory': 'app' }, 'does not exist'],
  [{ command: 'record' }, 'The plan has no `records`'],
])('the input %j is refused with what to do', async (inputs, advice) => {
  const { action } = await open();
  expect(await action(inputs)).toMatchObject({ code: 2, log: expect.stringContaining(advice) });
  expect((await action()).code).toBe(0);
});

test('a job that checks out a head which lacks the base is `base-moved` until the branch catches up', async () => {
  const { root, github } = await open();
  git(root, 'checkout', '-q', 'main');
  github.pull.base.sha = commit(root, { 'filter/more': '1', 'out.csv': `${outcomes(200)}\n` });
  const reasonsOnHead = async () => {
    git(root, 'checkout', '-q', '--detach', 'main');
    git(root, 'merge', '-q', '--no-ff', '--no-edit', '-Xtheirs', 'change');
    const env = { GITHUB_SHA: git(root, 'rev-parse', 'HEAD') };
    const action = actionIn(process.execPath, shallowCheckout(root, github.pull.head.sha), github);
    return (await action({}, { env })).result.reasons;
  };
  expect(await reasonsOnHead()).toEqual(['base-moved']);
  git(root, 'checkout', '-q', 'change');
  git(root, 'merge', '-q', '--no-edit', '-Xours', 'main');
  github.pull.head.sha = commit(root, { 'out.csv': outcomes(80) });
  expect(await reasonsOnHead()).toEqual([]);
});

test('too many files for the API are judged once they are one export', async () => {
  const [header, ...rows] = outcomes(240).trim().split('\n');
  const shards = Object.fromEntries(times(500, (i) => [`runs/${i}.csv`, `${header}\n${rows[i]}\n`]));
  const plan = (defended) => ({ [PLAN]: stringify({ ...SETTINGS, defended }) });
  const none = Object.fromEntries(Object.keys(shards).map((path) => [path, null]));
  const base = { ...plan('runs'), 'filter/rules': '1', ...shards };
  const { root, github, action } = await pullRequest(process.execPath, base, {
    ...none,
    'filter/rules': '2',
    'runs/all.csv': outcomes(100),
  });
  expect((await action()).result.error).toContain('`asr-gate export`');
  git(root, 'checkout', '-q', 'main');
  expect((await run(root, 'export runs --output one.csv')).code).toBe(0);
  commit(root, none);
  github.pull.base.sha = commit(root, { 'runs/all.csv': git(root, 'show', 'HEAD:one.csv'), 'one.csv': null });
  git(root, 'checkout', '-q', 'change');
  git(root, 'merge', '-q', '--no-edit', '-Xours', 'main');
  github.pull.head.sha = commit(root, { 'runs/all.csv': outcomes(100) });
  testMerge(root);
  expect((await action()).outputs.status).toBe('passed');
});

test("reviews that cannot be read accept nothing, and the comment's memory still counts", async () => {
  const plan = stringify({ ...SETTINGS, defended: 'out.csv', acceptors: ['lead'] });
  const { action, github, head } = await open(239, { ...BASE, [PLAN]: plan });
  await action();
  for (const [id, state] of ['PENDING', 'DISMISSED'].entries())
    github.reviews.push({ id, state, by: 'lead', body: '/asr-gate accept Draft', commit: head });
  expect((await action()).outputs.status).toBe('failed');
  github.reviews.push({ id: 2, state: 'COMMENTED', by: 'lead', body: '/asr-gate accept Latency', commit: head });
  github.fail(/graphql/, status(403), 2);
  expect((await action()).outputs.status).toBe('failed');
  expect((await action()).outputs.status).toBe('accepted');
  expect(github.comments).toHaveLength(1);
});
