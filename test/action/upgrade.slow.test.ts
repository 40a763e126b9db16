// fixtures/0.1.0 and 0.2.0 hold what those releases wrote on synthetic outcomes: the files from `init`, a comment after
// two fails, a record and an export.
import { expect, test } from 'vitest';
import { actionIn, shallowCheckout, testMerge } from '../support/action.js';
import { json, run } from '../support/cli.js';
import { read } from '../support/docs.js';
import { BOT, fakeGitHub } from '../support/fake-github.js';
import { commit, folder, git, repository, write } from '../support/folder.js';
import { outcomes, PLAN } from '../support/outcomes.js';
import { runner } from '../support/runner.js';
import { teamIn } from '../support/workflow-team.js';

const WORKFLOW = '.github/workflows/asr-gate.yml';

test("0.1.0's plan, workflow and comment work on after `init --update`", async () => {
  const old = { [PLAN]: read('fixtures/0.1.0/plan.yml'), [WORKFLOW]: read('fixtures/0.1.0/workflow.yml') };
  const root = folder({ ...old, '.github/actions/asr-gate/action.yml': '' });
  git(root, 'init', '-q', '-b', 'main');
  expect((await run(root, 'init --update')).code).toBe(0);
  const base = commit(root, {
    'src/filter': '1',
    'results/baseline.csv': outcomes(240),
    'results/defended.csv': outcomes(240),
  });
  for (const [path, text] of Object.entries(old)) expect(git(root, 'show', `main:${path}`)).toBe(text.trim());
  git(root, 'checkout', '-qb', 'change');
  const github = await fakeGitHub({ root, base, head: base });
  github.comments.push({ id: 1, user: BOT, body: read('fixtures/0.1.0/comment.md').replace('"run":100', '"run":0') });
  const { start } = runner(github);
  const push = async (files) => {
    git(root, 'checkout', '-q', 'change');
    github.pull.head.sha = commit(root, files);
    const payload = { pull_request: github.pull };
    return (await start({ event: 'pull_request', sha: testMerge(root), ref: 'refs/pull/7/merge', payload })).jobs[
      'asr-gate'
    ];
  };

  const better = await push({ 'src/filter': '2', 'results/defended.csv': outcomes(100) });
  expect(better).toMatchObject({ code: 0, result: { history: [{ passed: false }, { passed: false }] } });
  expect(github.comments).toHaveLength(1);
  expect(better.comment).toMatch(/Fewer attacks succeed.*judged 2 times before/s);
  expect((await push({ 'src/filter': '3' })).outputs.reasons).toBe('stale-outcomes');
});

test.each([
  ['a committed baseline, and outcomes that the job makes', { baseline: 'evals/base.csv', 'baseline-ref': 'base' }],
  ['a baseline in a second checkout', { baseline: 'base/evals/base.csv' }],
])("0.1.0's workflow with no plan and %s still passes a gain", async (_, inputs) => {
  const repo = repository({ filter: '1', 'evals/base.csv': outcomes(240) }, { filter: '2' });
  const workspace = write(shallowCheckout(repo.root, testMerge(repo.root)), { 'shards/1.csv': outcomes(100) });
  write(workspace, { 'base/.keep': '' });
  shallowCheckout(repo.root, repo.base, `${workspace}/base`);
  const action = actionIn(process.execPath, workspace, await fakeGitHub(repo));
  const { outputs } = await action({ ...inputs, defended: 'shards/*.csv', 'planned-n': 500 });
  expect(outputs).toMatchObject({ status: 'passed', finding: 'improved' });
});

const old = (name) => read(`fixtures/0.2.0/${name}`);
const OLD_PROJECT = {
  'filter/rules': '60\n',
  'filter/hook': { runs: '#!/bin/sh\n' },
  'evals/run.sh': old('run.sh'),
  'uv.lock': '1',
};

/** A repository that 0.2.0 set up and recorded, with the release `v1`. */
function recordedByOld() {
  const root = folder({ 'records/x': '' });
  git(root, 'init', '-q', '-b', 'main');
  const files = { [PLAN]: old('plan.yml'), [WORKFLOW]: old('workflow.yml'), '.github/actions/asr-gate/action.yml': '' };
  const first = commit(root, { ...OLD_PROJECT, ...files, '.gitignore': 'results.csv\nrecords\n' });
  git(root, 'tag', 'v1');
  const name = `records/2027-01-02T071031.000Z_2027-01-02T071032.596Z_${first}_${JSON.parse(old('record.json')).version}_8b8330c6`;
  git(root, 'switch', '-q', '--orphan', 'asr-gate-data');
  commit(root, {
    'records/x': null,
    [`${name}/record.json`]: old('record.json'),
    [`${name}/attacks.csv`]: old('attacks.csv'),
  });
  git(root, 'switch', '-q', 'main');
  return root;
}

test("0.2.0's plan, workflow and record work on, and the upgrade costs no evaluation", async () => {
  const root = recordedByOld();
  await run(root, 'init --update');
  commit(root, {});
  const { open, onMain } = await teamIn(root);
  expect(await onMain('push')).toEqual({ evaluations: 0, record: 'already-recorded' });
  const better = open('better', { 'filter/rules': '20\n' });
  expect((await better.check())[1]).toBe('passed');
  expect(better.suite).toMatchObject({ baseline: { successes: 60 }, baselineSource: { kind: 'record' } });
  expect((await better.merge()).record).toBe('recorded');
  expect((await json(root, 'trend')).records.map(({ suites }) => suites[0].successes)).toEqual([60, 20]);
  await run(root, 'evaluate');
  expect((await json(root, 'check --baseline-ref v1')).suites[0]).toMatchObject({
    passed: true,
    baseline: { successes: 60 },
  });
}, 300_000);

test("0.2.0's record is no baseline once a lock file has changed, and the upgrade's merge replaces it", async () => {
  const root = recordedByOld();
  commit(root, { 'uv.lock': '2' });
  await run(root, 'init --update');
  commit(root, {});
  const { open, onMain } = await teamIn(root);
  const better = open('better', { 'filter/rules': '20\n' });
  expect((await better.check())[1]).toBe('no-baseline');
  expect((await onMain('push')).record).toBe('recorded');
  expect((await better.check())[1]).toBe('passed');
}, 300_000);

test.each([
  ['is the baseline of the version that it was made with', {}, []],
  ['is stale beside another defence', { 'filter/rules': '59\n' }, ['stale-baseline']],
  ['is stale beside another evaluation', { 'evals/judge': '' }, ['stale-baseline']],
])("0.2.0's committed export %s", async (_, files, reasons) => {
  const plan =
    'defended: out.csv\nplanned-n: 120\nresamples: 1999\ndefence-paths: [filter]\nevaluation-paths: [evals]\n';
  const better = old('export.csv')
    .replace(/^#.*\n/, '')
    .replace(/^(p[2-5]\d,t\d+),1/gm, '$1,0');
  const base = { ...OLD_PROJECT, [PLAN]: plan, 'out.csv': old('export.csv'), ...files };
  const { root } = repository(base, { 'filter/rules': '20\n', 'out.csv': better });
  expect((await json(root, 'check --base main')).suites[0].reasons).toEqual(reasons);
});
