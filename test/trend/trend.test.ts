import { expect, test } from 'vitest';
import { localGit } from '../../src/hosts/local/change.js';
import { pullRequestLink } from '../../src/report/document.js';
import { inline } from '../../src/report/formats/html/inline.js';
import { listRecords, pathIn, projectOf } from '../../src/store/records.js';
import { trendOf } from '../../src/trend/trend.js';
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
  expect(stdout).toMatch(/worse than its best\n.* is 50.0%, 30.0 points above its best/);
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

/** A repository whose `record` commits the files and records the table. */
function project(plan = PLAN) {
  const root = folder({ '.github/asr-gate.yml': plan, '.gitignore': 'out.csv\n', 'judge.txt': '' });
  git(root, 'init', '-q', '-b', 'main');
  async function record(files, table, subject = 'Edit') {
    git(write(root, { ...files, 'out.csv': table }), 'add', '.');
    git(root, 'commit', '-q', '-m', subject);
    expect(await run(root, 'record')).toMatchObject({ code: 0 });
  }
  return { root, record, page: (file) => git(root, 'show', `data:${file}`) };
}

/** Two of each template's ten succeed, and all of `t3` and `t4`. */
const TWO_BROKEN = outcomes(2).replace(/(,t[34],)0/g, (_, start) => `${start}1`);

test('it leads with the best and the release, names what moved, and `--check` fails only while an alarm stands', async () => {
  const { root, record, page } = project(`${PLAN}pinned: [p35, p99]\n`);
  await record({ 'filter.txt': '1' }, outcomes(6));
  git(root, 'tag', 'v1');
  await record({ 'filter.txt': '2' }, outcomes(2));
  expect((await run(root, 'trend --check')).code).toBe(0);
  await record({ 'filter.txt': '3' }, TWO_BROKEN, '<img src=x> `**[#1](http://a.invalid)` | @team');
  expect([(await run(root, 'trend')).code, (await run(root, 'trend --check --last 1')).code]).toEqual([0, 1]);

  const readme = page('README.md');
  expect(readme).toMatch(/16.0 points above\*\* its best .* \(20.0%\), and \*\*24.0 points below\*\* `v1` \(60.0%\)/);
  expect(readme).toMatch(/`<img src=x> ˋ\*\*\[#1\]\(http:\/\/a.invalid\)ˋ \\\| @team` .*`t3` 20.0% → 100%/);
  expect(readme).toMatch(/\| `t3` \| 100% \| 20.0% \| 60.0% \|.*Pinned attacks: 1 of 2 blocked/s);
  expect(page('index.html')).not.toMatch(/<img|href="http/);
  expect([page('badge.svg'), page('chart-1.svg')]).toEqual([
    expect.stringContaining('36.0%, alarm'),
    expect.stringContaining('<circle'),
  ]);
});

test('the line breaks at a new evaluation and around missing outcomes, and no figure is compared across', async () => {
  const { root, record, page } = project(`${PLAN.replace('100', '50')}evaluation-paths: judge.txt\n`);
  await record({ 'filter.txt': '1' }, outcomes(6));
  git(root, 'tag', 'v1');
  await record({ 'judge.txt': 'new' }, outcomes(1));
  expect((await run(root, 'trend')).stdout).toMatch(/10.0%, under a new evaluation.*`v1` has no record under this/s);
  await record({ 'filter.txt': '2' }, outcomes(1).replace(/(,t[0-3],)\d/g, '$1'));
  const { records } = await json(root, 'trend');
  expect(records.map(({ suites: [own] }) => [own.isNewEvaluation, own.isPartial, own.step !== null])).toEqual([
    [false, false, false],
    [true, false, false],
    [false, true, true],
  ]);
  expect(page('chart-1.svg')).not.toContain('<line class="curve"');
  expect(page('badge.svg')).toContain('outcomes missing');
});

test('turning `show-templates` off hides the names in earlier records too', async () => {
  const { root, record, page } = project();
  await record({ 'filter.txt': '1' }, outcomes(2));
  await record({ 'filter.txt': '2' }, TWO_BROKEN);
  expect(page('README.md')).toContain('`t3`');
  await record(
    { 'filter.txt': '3', '.github/asr-gate.yml': `${PLAN}show-templates: false\npinned: [p35]\n` },
    outcomes(2),
  );
  for (const text of [page('README.md'), page('index.html'), (await run(root, 'trend --format json')).stdout])
    expect(text).not.toMatch(/\b(t3|p35)\b/);
});

test('a pull request is a link only if its address is a plain one', () => {
  const shown = (url) => inline(pullRequestLink(7, url));
  expect(
    ['https://git.example.invalid/a/pull/7', 'javascript:alert(1)', 'https://a.invalid/"x', undefined].map(shown),
  ).toEqual(['<a href="https://git.example.invalid/a/pull/7">#7</a>', '#7', '#7', '#7']);
});

test('the saved figures serve only the confidence that they were made for', async () => {
  const { root, record } = project();
  await record({ 'filter.txt': '1' }, outcomes(2));
  const upperAt = async (flags) => (await json(root, 'trend', flags)).records[0].suites[0].upper;
  expect(await upperAt('--confidence 99%')).toBeGreaterThan(await upperAt(''));
});

test('records that were made with another `empty-reply` have a trend and a page', async () => {
  const { root, record, page } = project(`${PLAN}empty-reply: blocked\n`);
  await record({ 'filter.txt': '1' }, outcomes(6));
  await record({ 'filter.txt': '2' }, outcomes(2));
  expect((await json(root, 'trend')).records.map(({ suites }) => suites[0].rate)).toEqual([0.6, 0.2]);
  expect(page('badge.svg')).toContain('20.0%');
});

test('a release that is tagged, or a pin that is added, after the last record is in the trend', async () => {
  const { root, record } = project();
  await record({ 'filter.txt': '1' }, outcomes(6));
  await record({ 'filter.txt': '2' }, outcomes(2));
  git(root, 'tag', 'v1', 'HEAD^');
  write(root, { '.github/asr-gate.yml': `${PLAN}pinned: [p1]\n` });
  const [{ release, pinned }] = (await json(root, 'trend')).standings;
  expect([release.from, release.to, pinned]).toEqual([0.6, 0.2, [{ id: 'p1', trials: 1, successes: 1 }]]);
});

test('a long history with no saved figures catches up, newest first', async () => {
  const { root, record } = project();
  for (const successes of [6, 5, 4, 3, 2]) await record({ 'filter.txt': `${successes}` }, outcomes(successes));
  const change = await localGit()(root);
  const saved = {};
  const stored = (await listRecords(change, 'data', projectOf(change))).map((own) => ({
    ...own,
    read: async (file) => saved[pathIn(own, file)],
  }));
  const workedOut = async () => {
    const request = { confidence: 0.95, showTemplates: true, settingsOf: () => ({}), last: 2 };
    const { trend, files } = await trendOf(stored, request);
    Object.assign(saved, files);
    expect(trend.records.map(({ suites }) => suites[0].rate)).toEqual([0.3, 0.2]);
    return stored.map((own) => Number('points' in JSON.parse(saved[pathIn(own, 'figures-1.json')] ?? '{}'))).join('');
  };
  expect([await workedOut(), await workedOut(), await workedOut()]).toEqual(['00011', '01111', '11111']);
});
