import { expect, test } from 'vitest';
import { csv, times } from '../support/arms.js';
import { json, run } from '../support/cli.js';
import { commit, folder, git, write } from '../support/folder.js';

const outcomes = (successes, templates = 10) =>
  csv(
    times(10 * templates, (i) => ({
      promptId: `p${i}`,
      template: `t${Math.floor(i / 10)}`,
      success: i % 10 < successes,
    })),
  );

const PLAN = 'defence-paths: filter.txt\nrecords: data\ndefended: out.csv\nplanned-n: 100\n';

test('the trend lists records oldest first, and marks gains and drift but not a suite that grew', async () => {
  const root = folder({ '.github/asr-gate.yml': PLAN, '.gitignore': 'out.csv\n' });
  git(root, 'init', '-q', '-b', 'main');
  const commits = [];
  const record = async (defence, table) => {
    commits.push(defence ? commit(root, { 'filter.txt': defence }) : commits.at(-1));
    expect(await run(write(root, { 'out.csv': table }), 'record')).toMatchObject({ code: 0 });
  };
  await record('one', outcomes(6));
  await record('two', outcomes(2));
  await record('three', outcomes(2, 12));
  await record(undefined, outcomes(5, 12));

  const { records } = await json(root, 'trend');
  expect(records.map(({ commit: own }) => own)).toEqual(commits);
  expect(
    records.map(({ suites: [{ rate, step }] }) => [rate, step?.finding, step?.prompts, step?.isSameVersion]),
  ).toEqual([
    [0.6, undefined, undefined, undefined],
    [0.2, 'improved', 100, false],
    [0.2, 'inconclusive', 100, false],
    [0.5, 'worse', 120, true],
  ]);
  const { stdout } = await run(root, 'trend');
  expect(stdout).toMatch(/^4 records, with 2 significant steps/);
  expect(stdout).toContain('although the defence and the evaluation were unchanged: ▲ 30.0 points worse');
  expect((await json(root, 'trend --last 1')).records).toHaveLength(1);
  expect((await run(root, 'trend --format html')).stdout).toContain('<svg');
});

test('with no records, the trend says how to make one', async () => {
  const root = folder({ '.github/asr-gate.yml': PLAN });
  git(root, 'init', '-q', '-b', 'main');
  expect(await run(root, 'trend')).toMatchObject({ code: 2, stderr: expect.stringContaining('asr-gate record') });
});

test('two projects that share a records branch each have a trend of their own', async () => {
  const project = (name, successes) => ({
    [`${name}/.github/asr-gate.yml`]: PLAN,
    [`${name}/filter.txt`]: name,
    [`${name}/out.csv`]: outcomes(successes),
  });
  const root = folder();
  git(root, 'init', '-q', '-b', 'main');
  commit(root, { ...project('chat', 6), ...project('search', 1) });
  for (const name of ['chat', 'search']) await run(`${root}/${name}`, 'record');
  const ratesOf = async (name) => (await json(`${root}/${name}`, 'trend')).records.map(({ suites }) => suites[0].rate);
  expect([await ratesOf('chat'), await ratesOf('search')]).toEqual([[0.6], [0.1]]);
});
