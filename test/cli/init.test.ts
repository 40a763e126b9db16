import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { settleSuites } from '../../src/cli/init/settle.js';
import { actionOn } from '../support/action.js';
import { BASELINE, BETTER, times } from '../support/arms.js';
import { json, run } from '../support/cli.js';
import { commit, folder, git, repository, write } from '../support/folder.js';
import { tool } from '../support/machine.js';
import { csv } from '../support/reading.js';

const ACTIONLINT = tool('actionlint');
const FILES = { 'evals/before.csv': BASELINE, 'evals/after.csv': BETTER };
const INIT = 'init --baseline evals/before.csv --defended evals/after.csv';
const readYaml = (root, path) => parse(readFileSync(`${root}/.github/${path}`, 'utf8'));

test('a first pull request with what init wrote gets a verdict from the copied Action', async () => {
  const { root, base } = repository({ '.gitignore': 'dist\nbuild\nnode_modules\n' }, FILES);
  expect((await run(root, INIT)).code).toBe(0);
  expect(readYaml(root, 'asr-gate.yml').suites.attacks).toMatchObject({ 'planned-n': 76, 'planned-templates': 8 });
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

test.each(['defence', 'evaluation'])('init refuses an entry of `%s-paths` that matches nothing', async (part) => {
  expect(await run({ ...FILES, filter: '' }, INIT, `--${part}-paths filter,fliter`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`No file matches \`fliter\`. Check \`--${part}-paths\``),
  });
});

test('one timeout does not fail a perfect defence under the plan from init', async () => {
  const root = folder({ ...FILES, 'evals/after.csv': BASELINE.replaceAll(',1\n', ',0\n') });
  await run(root, INIT);
  write(root, { 'evals/after.csv': BASELINE.replace(',1\n', ',\n').replaceAll(',1\n', ',0\n') });
  expect((await run(root, 'check')).code).toBe(0);
});

test('`--update` renews the Action, and with `--force` the workflow, but never the plan', async () => {
  const root = folder(FILES);
  await run(root, INIT);
  const plan = '# ours\nevaluate: make\nrecords: data\ndefended: out.csv\n';
  write(root, { '.github/asr-gate.yml': plan, '.github/actions/asr-gate/bundle/old.js': '' });
  const jobsAfter = async (flags) => {
    await run(root, 'init --update', flags);
    return Object.keys(readYaml(root, 'workflows/asr-gate.yml').jobs);
  };
  expect([await jobsAfter(''), await jobsAfter('--force')]).toEqual([['asr-gate'], ['evaluate', 'asr-gate', 'record']]);
  expect(existsSync(`${root}/.github/actions/asr-gate/bundle/old.js`)).toBe(false);
  expect(readFileSync(`${root}/.github/asr-gate.yml`, 'utf8')).toBe(plan);
});

test("only the job that records may write contents, and it runs on the repository's default branch", async () => {
  const root = folder(FILES);
  git(root, 'init', '-q', '-b', 'trunk');
  await run(root, INIT, '--evaluate make');
  const { on, jobs } = readYaml(root, 'workflows/asr-gate.yml');
  expect(on.push.branches).toEqual(['trunk']);
  expect(Object.values(jobs).map(({ permissions }) => permissions)).toEqual([
    { contents: 'read', 'pull-requests': 'read', actions: 'read' },
    { contents: 'read', 'pull-requests': 'write' },
    { contents: 'write', 'pull-requests': 'read', actions: 'write', issues: 'write' },
  ]);
});

test
  .skipIf(!ACTIONLINT)
  .each([
    [[]],
    [['--records', 'data']],
    [['--evaluate', 'make "a: b" # c\nmake d']],
    [['--action', 'team/asr-gate@v1']],
  ])('actionlint accepts the workflow from init %j', async (flags) => {
  const root = write(repository({}, {}).root, FILES);
  await run(root, INIT, flags);
  expect(spawnSync(ACTIONLINT, { cwd: root, encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });
});

test('without `evaluation-paths`, the files that the command names are the evaluation, but not the defence or the outcomes', async () => {
  const { root } = repository(
    { 'run.py': '', 'judge.yml': '', 'filter.txt': '', 'README.md': '', 'out.csv': BASELINE },
    {},
  );
  const command = 'python ./run.py --judge=judge.yml --filter filter.txt > out.csv';
  await run(root, 'init --defended out.csv --defence-paths filter.txt --evaluate', [command]);
  expect(readYaml(root, 'asr-gate.yml')['evaluation-paths']).toEqual(['judge.yml', 'run.py']);
});

test.each([
  ['make evals', '--evaluation-paths evals', ['evals', 'Makefile']],
  ['make -C tools evals', '', ['Makefile', 'tools/Makefile']],
  ['npm run evals', '--evaluation-paths evals', ['evals', 'package.json']],
  ['python evals/run.py', '--evaluation-paths evals', ['evals']],
])('the recipes that `%s` runs count as the evaluation', async (command, flags, expected) => {
  const root = folder({ filter: '', 'evals/run.py': '', Makefile: '', 'tools/Makefile': '', 'package.json': '' });
  const plan = '--defended out.csv --planned-n 9 --defence-paths filter --action team/asr-gate@v1';
  await run(root, 'init', ['--evaluate', command], plan, flags);
  expect(parse(readFileSync(`${root}/.github/asr-gate.yml`, 'utf8'))['evaluation-paths'].toSorted()).toEqual(
    expected.toSorted(),
  );
});

const HOSTED = '--action team/asr-gate@v1';
/** 40 attacks in 8 templates, of which 16 succeed, and 20 ordinary requests, of which 2 are blocked. */
const MIXED = csv(
  'prompt_id,template,success',
  ...times(40, (i) => `a${i},t${i % 8},${Number(i < 16)}`),
  ...times(20, (i) => `b${i},ordinary,${Number(i < 2)}`),
);

test('ordinary requests among the attacks are asked about, and never become a template', async () => {
  const root = folder({ 'out.csv': MIXED });
  const { code, stderr } = await run(root, 'init --defended out.csv', HOSTED);
  expect([code, existsSync(`${root}/.github`)]).toEqual([2, false]);
  expect(stderr).toContain('--benign-where template=ordinary');
});

test('`--benign-where` makes two suites of one file, which `check` then reads', async () => {
  const root = folder({ 'out.csv': MIXED, 'old.csv': MIXED });
  await run(root, 'init --baseline old.csv --defended out.csv --benign-where template=ordinary', HOSTED);
  expect(readYaml(root, 'asr-gate.yml').suites).toMatchObject({
    attacks: { where: ['template!=ordinary'], 'planned-n': 38, 'planned-templates': 8 },
    'ordinary-requests': { kind: 'benign', where: ['template=ordinary'], template: ['none'], 'planned-n': 19 },
  });
  const { suites } = await json(root, 'check');
  expect(suites.map(({ prompts, defended }) => [defended.successes, prompts])).toEqual([
    [16, 40],
    [2, 20],
  ]);
});

test('a benign file has settings of its own, and its advice names their flags', async () => {
  const root = folder({
    'out.csv': BASELINE,
    'ok.csv': csv('id,template,fine', ...times(20, (i) => `${i},t${i % 2},1`)),
  });
  const command = `init --defended out.csv --benign ok.csv --benign-outcome fine ${HOSTED}`;
  expect((await run(root, command)).stderr).toContain('--benign-outcome-means answered');
  await run(root, command, '--benign-outcome-means answered');
  const { attacks, 'ordinary-requests': benign } = readYaml(root, 'asr-gate.yml').suites;
  expect([attacks.outcome, benign['outcome-means'], benign['planned-n']]).toEqual([undefined, 'answered', 19]);
});

test('no row may be in both suites', async () =>
  expect(
    (
      await run(
        { 'out.csv': BASELINE },
        'init --defended out.csv --benign out.csv --benign-outcome-means blocked',
        HOSTED,
      )
    ).stderr,
  ).toContain('80 prompts of `out.csv` would count both'));

test('answers at a terminal settle the outcome and split off the ordinary requests', async () => {
  const rows = times(60, (i) => `${i},t${i % 8},${i < 40 ? 'attack' : 'benign'},${i % 10 ? 'calm' : 'upset'}`);
  const root = folder({ 'out.csv': csv('id,template,kind,mood', ...rows) });
  const wanted = ['outcome=mood', 'success-values=upset', 'where=kind!=benign', 'benign-success-values=upset'];
  const ask = async ({ options }) => options.find(({ settings }) => wanted.includes(settings[0].join('='))).settings;
  const before = process.cwd();
  process.chdir(root);
  const suites = await settleSuites({ defended: 'out.csv' }, ask).finally(() => process.chdir(before));
  expect(suites.map(({ draft, experiment }) => [draft.successValues, experiment.prompts])).toEqual([
    [['upset'], 40],
    [['upset'], 20],
  ]);
});

test.each([[{}], [{ 'out.csv': MIXED }]])(
  '`--measure` costs two runs, keeps them and forecasts each suite',
  async (old) => {
    const { root } = repository({ filter: '', 'evals/source.csv': MIXED }, {});
    write(root, old);
    const { code, stdout } = await run(
      root,
      'init --defended out.csv --defence-paths filter --benign-where template=ordinary --measure --evaluate',
      ['echo >> runs.log; cp evals/source.csv out.csv'],
      HOSTED,
    );
    expect([code, readFileSync(`${root}/runs.log`, 'utf8')]).toEqual([0, '\n\n']);
    expect(stdout).toMatch(/asks for 38 prompts and 19 ordinary requests.*is 40\.0%.*is 10\.0%/s);
    expect((await json(root, 'evaluate')).status).toBe('reused');
  },
);

test('with `--evaluate`, init pins incidents and explains `setup`, `acceptors` and package.json', async () => {
  const root = folder({ 'package.json': '' });
  const command = ['init --defended out.csv --planned-n 9 --force', HOSTED, ['--evaluate', 'npm run evals']];
  expect((await run(root, ...command)).stdout).toMatch(/Dependabot.*`setup`.*`acceptors`/s);
  expect(readYaml(root, 'asr-gate.yml').suites.attacks.pinned).toEqual(['incident-*']);
  const { stdout } = await run(root, ...command, '--show-templates false --setup true --acceptors ann');
  expect(stdout).not.toMatch(/`setup`|`acceptors`/);
  expect(readYaml(root, 'asr-gate.yml').suites.attacks.pinned).toBeUndefined();
});
