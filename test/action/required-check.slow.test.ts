import { execSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { pullRequest } from '../support/action.js';
import { BASELINE, BETTER, NO_BETTER, times } from '../support/arms.js';
import { status } from '../support/fake-github.js';
import { git } from '../support/folder.js';
import { CLI, NODES } from '../support/machine.js';

const PLAN = '.github/asr-gate.yml';
const SETTINGS = {
  'defence-paths': ['filter/**'],
  labels: { refactor: 'no-regression', narrow: 'targeted-fix' },
  defended: 'out.csv',
  'planned-n': 80,
};
const plan = (changes = {}) => ({ [PLAN]: stringify({ ...SETTINGS, ...changes }) });
const RULES = 'one\ntwo\nthree\n';

describe.each(NODES)('the Action on %s', (node) => {
  const open = (changedFiles, planned = {}, more = {}) =>
    pullRequest(node, { ...plan(planned), 'out.csv': BASELINE, 'filter/rules': RULES, ...more }, changedFiles);
  const touching = (outcomes) => ({ 'filter/rules': 'new', 'out.csv': outcomes });

  test.each([
    ['lowering `planned-n`', BETTER, { 'planned-n': 100 }, plan(), '`planned-n` from `100` to `80`'],
    ['changing the seed', NO_BETTER, {}, plan({ seed: 9 }), '`seed` from unset to `9`'],
    ['changing the rule', NO_BETTER, {}, plan({ require: 'no-regression' }), '`require` from unset'],
    [
      'editing `defence-paths`',
      NO_BETTER,
      {},
      plan({ 'defence-paths': ['docs'] }),
      '`defence-paths` from `filter/**` to `docs`',
    ],
    ['deleting the plan', BETTER, { 'planned-n': 100 }, { [PLAN]: null }, 'deletes the plan'],
  ])('%s in a pull request does not turn it green', async (_, outcomes, planned, edit, shown) => {
    const { action } = await open({ ...touching(outcomes), ...edit }, planned);
    expect(await action()).toMatchObject({
      code: 1,
      comment: expect.stringContaining(shown),
      result: { suites: [{ settings: { seed: '17' } }] },
    });
  });

  test.each([
    { 'planned-n': 10 },
    { confidence: '50%' },
    { template: 'none' },
    { baseline: 'mine.csv' },
    { plan: 'none' },
    { plan: 'mine.yml' },
  ])('the input %j cannot set the plan aside', async (inputs) => {
    const { action } = await open({ ...touching(BETTER), 'mine.yml': plan()[PLAN], 'mine.csv': BASELINE });
    expect(await action(inputs)).toMatchObject({
      code: 2,
      comment: expect.stringMatching(/contradicts the plan|would set it aside/),
    });
  });

  test('an input may repeat the plan, and the command in the result reproduces it', async () => {
    const { action, root } = await open(touching(BETTER));
    const { code, result } = await action({ 'planned-n': 80, confidence: '95%' });
    const again = execSync(`${result.command.replace('asr-gate', `"${node}" "${CLI}"`)} --format json`, { cwd: root });
    expect([code, JSON.parse(again)]).toEqual([0, result]);
  });

  test("on first adoption the pull request's own plan is used", async () => {
    const { action } = await pullRequest(node, { 'out.csv': BASELINE }, { ...plan(), ...touching(BETTER) });
    expect(await action()).toMatchObject({
      code: 0,
      comment: expect.stringContaining('The base commit has no plan yet'),
    });
  });

  test('a plan that would be broken once merged is refused', async () => {
    const { action } = await open(plan({ plannedn: 3 }));
    expect(await action()).toMatchObject({ code: 2, comment: expect.stringContaining('Did you mean `planned-n`') });
  });

  test('a change outside the defence is not applicable, and needs no outcomes', async () => {
    const { action } = await pullRequest(node, { ...plan(), 'filter/rules': RULES }, { 'README.md': 'Hello' });
    expect(await action()).toMatchObject({ code: 0, outputs: { passed: 'true', status: 'not-applicable' } });
  });

  test('a refreshed baseline shows how its counts moved', async () => {
    const { action } = await open({ 'out.csv': `${BETTER}new,t0,1\n` });
    expect(await action()).toMatchObject({
      code: 0,
      comment: expect.stringContaining('| `out.csv` | 80 of 80 | 45 of 81 |'),
    });
  });

  const many = (count) => Object.fromEntries(times(count, (i) => [`docs/${i}`, `${i}`]));
  test.each([
    ['a file is moved out of the defence', { 'filter/rules': null, 'lib/rules': RULES }, 'touched'],
    ['the defence is on a later page', { ...many(150), 'filter/rules': '' }, 'touched'],
    ['the list is past its cap', { ...many(3000), 'filter/rules': '' }, 'unlisted'],
  ])('the gate applies when %s', async (_, files, because) => {
    expect(await (await open(files)).action()).toMatchObject({ code: 1, result: { scope: { because } } });
  });

  test('the gate applies when the files cannot be listed, or `defence-paths` is mistyped', async () => {
    const { action, github } = await open(many(1));
    github.fail(/files/, status(403));
    expect((await action()).code).toBe(1);
    expect(await (await open(touching(NO_BETTER), { 'defence-paths': ['fliter/**'] })).action()).toMatchObject({
      code: 1,
      comment: expect.stringContaining('no file matches `fliter/**`'),
    });
  });

  test('a pull request that only corrects `defence-paths` can merge', async () => {
    const { action } = await open(plan(), { 'defence-paths': ['fliter/**'] });
    expect((await action()).outputs.status).toBe('not-applicable');
  });

  test('a label chooses the rule, the strictest of several, also in a merge queue', async () => {
    const { action, github, root, base } = await open(touching(NO_BETTER));
    github.pull.labels = [{ name: 'Refactor' }, { name: 'other' }];
    expect(await action()).toMatchObject({
      code: 0,
      comment: expect.stringMatching(/No regression detected.*`no-regression` because of the label `refactor`/s),
    });
    const payload = {
      merge_group: {
        base_ref: 'refs/heads/main',
        base_sha: base,
        head_sha: git(root, 'rev-parse', 'HEAD'),
        head_ref: `refs/heads/gh-readonly-queue/main/pr-7-${base}`,
      },
    };
    expect(await action({}, { event: 'merge_group', payload })).toMatchObject({
      code: 0,
      result: { status: 'passed' },
    });
    github.pull.labels.push({ name: 'narrow' });
    expect((await action()).outputs.reasons).toBe('no-template-improved');
  });

  test('a pull request that drops prompts from both files is red, and the result counts them', async () => {
    const shorter = (file) => file.replace(/^p7-[89].*\n/gm, '');
    const { action } = await open(
      { ...touching(shorter(BETTER)), 'before.csv': shorter(BASELINE) },
      { baseline: 'before.csv' },
      { 'before.csv': BASELINE },
    );
    expect(await action()).toMatchObject({
      code: 1,
      result: { suites: [{ prompts: 78, baselineEdit: { before: { successes: 80 }, dropped: 2 } }] },
    });
  });
});
