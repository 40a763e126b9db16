import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { localGit } from '../../src/hosts/local/change.js';
import { check } from '../../src/library/check.js';
import { shallowCheckout, testMerge } from '../support/action.js';
import { arms, BASELINE, BETTER, csv, NO_BETTER, STAIRS } from '../support/arms.js';
import { json, run } from '../support/cli.js';
import { commit, folder, git, repository, write } from '../support/folder.js';
import { outcomes } from '../support/outcomes.js';

const PLAN = '.github/asr-gate.yml';
const CHECK = 'check --baseline b --defended d --planned-n 80';

describe('reports', () => {
  test('several are written in one run, and an error replaces them', async () => {
    const root = folder({ b: BASELINE, d: BETTER });
    const read = () => ['xml', 'json'].map((extension) => readFileSync(`${root}/out/r.${extension}`, 'utf8'));
    expect((await run(root, CHECK, '--output out/r.xml --output out/r.json')).code).toBe(0);
    expect(read()).toEqual([
      expect.stringContaining('tests="1" failures="0" errors="0"'),
      expect.stringContaining('"passed": true'),
    ]);
    expect((await run(write(root, { d: null }), CHECK, '--output out/r.xml,out/r.json')).code).toBe(2);
    expect(read()).toEqual([expect.stringContaining('errors="1"'), expect.stringContaining('"passed": false')]);
  });

  test('a `.csv` lists the prompts that changed, and an error empties it', async () => {
    const root = folder({ b: BASELINE, d: BETTER });
    const linesAfter = async (files) => {
      await run(write(root, files), CHECK, '--output prompts.csv');
      return readFileSync(`${root}/prompts.csv`, 'utf8').trim().split('\n').length;
    };
    expect([await linesAfter({}), await linesAfter({ d: null })]).toEqual([1 + 36, 1]);
  });

  test('none may overwrite outcomes that the plan names', async () => {
    const root = folder({ b: BASELINE, 'runs/d.json': '[]', [PLAN]: 'baseline: b\ndefended: runs/*.json\n' });
    expect((await run(root, 'check --output ./runs/d.json')).code).toBe(2);
    expect(readFileSync(`${root}/runs/d.json`, 'utf8')).toBe('[]');
  });

  test('the JSON holds the hashes of the files', async () => {
    const { inputs } = (await json({ b: BASELINE, d: BETTER }, CHECK)).suites[0];
    expect(inputs.defended).toMatchObject({
      sha256: createHash('sha256').update(BETTER).digest('hex'),
      format: 'table',
      key: ['prompt_id'],
      rows: 80,
      unscored: 0,
    });
  });
});

test('files whose names say that they are swapped are refused', async () => {
  const files = { 'after.csv': BASELINE, 'before.csv': BETTER };
  expect((await json(files, 'check --baseline after.csv --defended before.csv')).error).toContain('swapped');
});

test('so are the arms of one file, when the values that choose them say so', async () => {
  const flags = '--baseline-where defense=on --defended-where defense=none';
  expect((await run({ 'both.csv': BASELINE }, 'check --defended both.csv', flags)).stderr).toContain('are swapped');
});

test('a ceiling needs no baseline and no repository', async () => {
  expect((await json({ d: BETTER }, 'check --defended d --planned-n 80 --require ceiling --max-rate 95%')).passed).toBe(
    true,
  );
});

test('prompts that only the defended arm has are shown apart, and do not count towards the plan', async () => {
  const files = { b: BASELINE, d: `${BETTER}new-1,t9,1\nnew-2,t9,0\n` };
  expect((await json(files, CHECK)).suites[0]).toMatchObject({
    passed: true,
    prompts: 80,
    incomplete: 0,
    newPrompts: { prompts: 2, successes: 1 },
  });
  expect((await run(files, CHECK)).stdout).toContain('1 succeeded (50.0%)');
  expect((await run(files, CHECK.replace('80', '81'))).code).toBe(1);
});

describe('the plan file', () => {
  const files = { b: BASELINE, d: BETTER, flat: NO_BETTER };
  const plan =
    'baseline: b\nplanned-n: 100\nsuites:\n  one: { defended: d, planned-n: 80 }\n  two: { defended: flat }\n';

  test('needs every suite to pass, with flags over suites over defaults', async () => {
    const reasons = async (flags) =>
      (await json({ ...files, [PLAN]: plan }, 'check', flags)).suites.map((suite) => suite.reasons);
    expect(await reasons('')).toEqual([[], ['includes-zero', 'below-planned-n']]);
    expect(await reasons('--planned-n 90')).toEqual([['below-planned-n'], ['includes-zero', 'below-planned-n']]);
    expect((await run({ ...files, [PLAN]: plan }, 'check')).code).toBe(1);
  });

  test('a label leaves a benign suite under its own rule', async () => {
    const labelled = `${plan}  three: { defended: d, kind: benign, outcome-means: blocked }\nlabels: { narrow: targeted-fix }`;
    expect(
      (await json({ ...files, [PLAN]: labelled }, 'check --label narrow')).suites.map((suite) => suite.rule),
    ).toEqual(['targeted-fix', 'targeted-fix', 'no-regression']);
  });

  test.each([
    ['suite:\n  a: { defended: d }', 'Did you mean `suites`'],
    ['suites:\n  a: { planned_n: 3 }', 'suite `a`: `planned_n` is not known here. Did you mean `planned-n`'],
    ['suites: {}', 'one or more'],
    ['', 'one or more'],
    ['seed: 1\nseed: 2', 'line 2: a key is given twice'],
    ['defended: *.csv', 'Put quotes round a glob'],
    ['defended: d\nconfidence: 95', 'written like `0.02` or `2%`'],
    ['defended: d\nlabels: { x: non-inferiority }', 'needs a `margin`'],
  ])('%j is refused', async (text, message) => {
    expect(await run({ ...files, [PLAN]: text }, 'check')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
  });
});

describe('with git', () => {
  const ONE_FILE = 'check --defended out.csv --planned-n 80';

  test('the baseline is where the branch left the default branch, also from a subfolder', async () => {
    const { root, base, head } = repository({ 'app/out.csv': BASELINE }, { 'app/out.csv': NO_BETTER });
    const later = commit(root, { 'app/out.csv': BETTER });
    expect(await json(`${root}/app`, ONE_FILE)).toMatchObject({ passed: true, commits: { base, head: later } });
    expect((await json(`${root}/app`, ONE_FILE, '--baseline-ref', head)).suites[0].baseline.successes).toBe(79);
  });

  test("on a test merge it is the first parent, and a shallow clone's error says to fetch it", async () => {
    const { root } = repository({ 'out.csv': BASELINE }, { 'out.csv': BETTER });
    git(root, 'checkout', '-q', 'main');
    const newer = commit(root, { other: '' });
    const merge = testMerge(root);
    expect((await json(root, ONE_FILE)).commits.base).toBe(newer);
    write(root, { '.git/shallow': `${merge}\n` });
    git(root, 'branch', '-qD', 'main', 'change');
    git(root, 'reflog', 'expire', '--expire=now', '--all');
    git(root, 'prune');
    expect((await json(root, ONE_FILE)).error).toContain('fetch it if the clone is shallow');
  });

  test('a shallow clone that hides when the outcomes were committed cannot be judged', async () => {
    const { root, base } = repository({ 'out.csv': BASELINE, filter: '1' }, { 'out.csv': BETTER, filter: '2' });
    const clone = shallowCheckout(root, commit(root, { filter: '3' }));
    git(clone, 'fetch', '-q', '--depth=1', 'origin', base);
    expect((await json(clone, ONE_FILE, '--defence-paths filter --base', base)).error).toContain(
      'Too little of the history',
    );
  });

  test("in GitLab's merged-results pipeline the base is the target's tip, and the labels are the merge request's", async () => {
    const plan = 'defended: out.csv\nplanned-n: 500\ndefence-paths: [filter]\nlabels: { refactor: no-regression }';
    const { root, base: fork } = repository(
      { [PLAN]: plan, 'out.csv': outcomes(252), 'filter/a': '1' },
      { 'filter/b': '' },
    );
    git(root, 'checkout', '-q', 'main');
    const target = commit(root, { 'out.csv': outcomes(52), 'filter/a': '2' });
    testMerge(root);
    write(root, { 'out.csv': outcomes(150) });
    onTestFinished(() => vi.unstubAllEnvs());
    vi.stubEnv('CI_MERGE_REQUEST_DIFF_BASE_SHA', fork);
    vi.stubEnv('CI_MERGE_REQUEST_TARGET_BRANCH_SHA', target);
    vi.stubEnv('CI_MERGE_REQUEST_LABELS', 'docs,refactor');
    for (const flags of ['', `--base ${fork} --plan-ref base`])
      expect(await json(root, 'check', flags)).toMatchObject({
        passed: false,
        commits: { base: target },
        label: { name: 'refactor' },
      });
    vi.stubEnv('CI_MERGE_REQUEST_TARGET_BRANCH_SHA', '');
    expect((await json(root, 'check')).commits.base).toBe(fork);
  });

  test('a committed file that holds both arms is stale once the defence changes', async () => {
    const both = csv(Object.values(arms(STAIRS)).flat(), { arm: (i) => (i < 80 ? 'old' : 'new') });
    const { root } = repository({ 'out.csv': both, filter: '1' }, { filter: '2' });
    const { suites } = await json(
      root,
      ONE_FILE,
      '--base main --defence-paths filter --baseline-where arm=old --defended-where arm=new',
    );
    expect(suites[0]).toMatchObject({ passed: false, reasons: expect.arrayContaining(['stale-outcomes']) });
  });

  test("`--base` uses the base commit's plan, and `--plan-ref` refuses flags that depart from it", async () => {
    const plan = (size, paths) => `defended: out.csv\nplanned-n: ${size}\ndefence-paths: [${paths}]\n`;
    const { root } = repository(
      { 'out.csv': BASELINE, filter: '1', docs: '', [PLAN]: plan(100, 'filter') },
      { 'out.csv': BETTER, filter: '2', [PLAN]: plan(1, 'docs') },
    );
    for (const flags of ['', '--plan-ref base'])
      expect((await json(root, 'check --base main', flags)).suites[0].reasons).toEqual(['below-planned-n']);
    expect((await json(root, 'check --base main --plan-ref base --planned-n 1')).error).toContain(
      'contradicts the plan',
    );
    const tried = await json(root, 'check --base main --planned-n 1');
    expect([tried.passed, tried.plan.overridden]).toEqual([true, ['planned-n']]);
    expect((await run(root, tried.command.replace('asr-gate ', ''))).stdout).toMatch(/PASS.*not the verdict that CI/s);
    vi.stubEnv('GITHUB_EVENT_NAME', 'pull_request');
    onTestFinished(() => void vi.unstubAllEnvs());
    for (const flags of ['--planned-n 1', '--plan none --defended out.csv --planned-n 1'])
      expect((await run(root, 'check --base main', flags)).code).toBe(2);
  });

  test('samples that failed in a job can be declared, and the command that reproduces the result declares them', async () => {
    const { root } = repository({ 'out.csv': BASELINE, filter: '1' }, { 'out.csv': BETTER, filter: '2' });
    const failed = ['attacks', 'attacks', 'other'].map((suite) => `--failed-sample=${suite}`);
    const first = await json(root, 'check --base main --defended out.csv --planned-n 50', failed);
    const again = await json(root, first.command.replace('asr-gate ', ''));
    expect([first, again].map(({ suites }) => suites[0].settings.confidence)).toEqual([0.9875, 0.9875]);
  });
});

test('the library checks a folder other than the current one', async () => {
  const { root, base } = repository({ 'app/out.csv': BASELINE }, { 'app/out.csv': BETTER });
  const request = { root: `${root}/app`, settings: { defended: 'out.csv', plannedN: 80 } };
  for (const host of [undefined, localGit({ base: 'main' })])
    expect(await check({ ...request, host })).toMatchObject({ passed: true, commits: { base }, uncommitted: false });
  expect((await check({ ...request, settings: { plannedn: 1 } })).error).toContain('Did you mean `plannedN`');
  write(root, { 'app/out.csv': NO_BETTER });
  expect(await check(request)).toMatchObject({ passed: false, uncommitted: true });
});

describe('the fingerprint', () => {
  const fingerprint = async (where) => (await run(where, 'fingerprint --defence-paths filter')).stdout.trim();

  test('is the same across Unicode forms, and changes with a name, a byte or a run bit', async () => {
    const sha = (kind, text) => createHash(kind).update(text).digest('hex');
    const expected = sha('sha256', `filter/é\0${0} ${sha('sha1', 'blob 4\0a\nb\n')}\n`).slice(0, 12);
    expect(await fingerprint({ 'filter/é': 'a\nb\n', other: '' })).toBe(expected);
    expect(await fingerprint({ ['filter/é'.normalize('NFD')]: 'a\nb\n' })).toBe(expected);
    expect(await fingerprint({ 'filter/é': { runs: 'a\nb\n' } })).not.toBe(expected);
    expect(await fingerprint({ 'filter/e': 'a\nb\n' })).not.toBe(expected);
    expect(await fingerprint({ 'filter/é': 'a\nc\n' })).not.toBe(expected);
  });

  test('is the same where git checks files out with CRLF', async () => {
    const { root } = repository({ 'filter/a': 'a\nb\n', '.gitattributes': '* text eol=crlf' }, {});
    expect(await fingerprint(write(root, { 'filter/a': 'a\r\nb\r\n' }))).toBe(
      await fingerprint({ 'filter/a': 'a\nb\n' }),
    );
  });

  test('leaves out files that git ignores', async () => {
    const { root } = repository({ 'filter/a': '1', '.gitignore': '*.pyc' }, {});
    expect(await fingerprint(write(root, { 'filter/a.pyc': '' }))).toBe(await fingerprint({ 'filter/a': '1' }));
  });

  test('fails outcomes from another version of the defence, or with it left out', async () => {
    const { baseline, defended } = arms(STAIRS);
    const root = folder({ 'filter/a': '1', b: csv(baseline, { fingerprint: 'older' }) });
    const stamped = csv(defended, { fingerprint: await fingerprint(root) });
    const reasons = async (files) =>
      (await json(write(root, files), CHECK, '--defence-paths filter')).suites[0].reasons;
    expect(await reasons({ d: stamped })).toEqual([]);
    const current = await fingerprint(root);
    const partly = csv(defended, { fingerprint: (i) => (i === 0 ? 'older' : current) });
    expect(await reasons({ d: partly })).toEqual(['stale-outcomes']);
    expect(await reasons({ d: BETTER })).toEqual(['stale-outcomes']);
    expect(await reasons({ d: stamped, 'filter/a': '2' })).toEqual(['stale-outcomes']);
  });
});
