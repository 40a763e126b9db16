import { describe, expect, test } from 'vitest';
import { pullRequest, testMerge } from '../support/action.js';
import { BASELINE, BETTER, csvs, NO_BETTER, times } from '../support/arms.js';
import { status } from '../support/fake-github.js';
import { commit, git, write } from '../support/folder.js';
import { NODES } from '../support/machine.js';

const INPUTS = { defended: 'out.csv', 'planned-n': 80 };

describe.each(NODES)('the Action on %s', (node) => {
  const open = () => pullRequest(node, { 'out.csv': BASELINE }, { 'out.csv': BETTER });

  test("takes the test merge's first parent as the base, not the payload's", async () => {
    const { action, root } = await open();
    git(root, 'checkout', '-q', 'main');
    const newer = commit(root, { 'out.csv': BETTER, other: '' });
    testMerge(root);
    expect(await action(INPUTS)).toMatchObject({ code: 1, result: { commits: { base: newer } } });
  });

  test('reads a baseline of over 6 MB, on two threads', async () => {
    const [baseline, defended] = csvs(times(10, { size: 50_000, fixed: 5000, still: 100 }));
    const { action } = await pullRequest(node, { 'out.csv': baseline }, { 'out.csv': defended });
    expect(baseline.length).toBeGreaterThan(6e6);
    expect(await action(INPUTS)).toMatchObject({ code: 0, outputs: { prompts: '500000', reduction: '0.1' } });
  });

  test('reads shards at any `baseline-ref`, from a working directory', async () => {
    const [head, ...rows] = BASELINE.split('\n');
    const shards = {
      'app/old/1.csv': [head, ...rows.slice(0, 9)].join('\n'),
      'app/old/2.csv': [head, ...rows.slice(9)].join('\n'),
    };
    const { action, root, base } = await pullRequest(node, shards, { 'app/out.csv': BETTER, 'app/old/2.csv': null });
    git(root, 'tag', 'release/1', base);
    const inputs = { ...INPUTS, baseline: 'old/*.csv', 'baseline-ref': 'release/1', 'working-directory': 'app' };
    expect((await action(inputs)).code).toBe(0);
    expect((await action({ ...inputs, 'baseline-ref': 'nowhere' })).result.error).toContain(
      'Could not read the commit `nowhere`',
    );
  });

  test.each([
    [{ 'out.csv': 'version https://git-lfs.github.com/spec/v1\n' }, 'Git LFS pointer'],
    [{ other: '' }, 'commit its outcomes at that path on the base branch'],
  ])('says why there is no baseline (%#)', async (files, message) => {
    const { action } = await pullRequest(node, files, { 'out.csv': BETTER });
    expect(await action(INPUTS)).toMatchObject({ code: 2, comment: expect.stringContaining(message) });
  });

  test.each([
    [/commits/, 404],
    [/asr-gate.yml/, 403],
    [/asr-gate.yml/, 500],
  ])('a base that cannot be read is an error, not a missing plan: %s %d', async (pattern, code) => {
    const { action, github } = await open();
    github.fail(pattern, status(code));
    expect(await action({ ...INPUTS, fail: false })).toMatchObject({
      code: 2,
      result: { error: expect.stringContaining('Could not read') },
    });
  });

  test.each([
    ['push', 'main', ({ base }) => ({ before: base })],
    ['push', 'change', ({ head }) => ({ before: head })],
    ['workflow_dispatch', 'change', () => ({})],
    [
      'merge_group',
      'queue',
      ({ base, head }) => ({
        merge_group: {
          base_ref: 'refs/heads/main',
          base_sha: base,
          head_sha: head,
          head_ref: `refs/heads/gh-readonly-queue/main/pr-7-${base}`,
        },
      }),
    ],
  ])('judges a %s on %s against the base, with no comment', async (event, branch, payloadOf) => {
    const pull = await open();
    git(pull.root, 'checkout', '-q', 'change');
    const run = await pull.action(INPUTS, {
      event,
      payload: payloadOf(pull),
      env: { GITHUB_REF: `refs/heads/${branch}` },
    });
    expect(run).toMatchObject({ code: 0, comment: undefined, result: { commits: { base: pull.base } } });
  });

  describe.each([
    ['pull_request_target', ({ github }) => ({ pull_request: github.pull })],
    ['workflow_run', ({ head }) => ({ workflow_run: { head_sha: head, pull_requests: [] } })],
  ])('on %s, where the default branch is checked out,', (event, payloadOf) => {
    async function judge(baseFiles, changedFiles, downloaded = {}) {
      const pull = await pullRequest(node, { 'before.csv': BASELINE, ...baseFiles }, changedFiles);
      git(pull.root, 'checkout', '-q', 'main');
      write(pull.root, downloaded);
      return pull.action({ ...INPUTS, baseline: 'before.csv' }, { event, payload: payloadOf(pull) });
    }

    test("the pull request's file is judged, not the checkout's", async () => {
      expect(await judge({ 'out.csv': BETTER }, { 'out.csv': NO_BETTER })).toMatchObject({
        code: 1,
        comment: expect.stringContaining('### ❌'),
      });
      expect((await judge({ 'out.csv': BETTER }, { 'out.csv': null })).code).toBe(2);
    });

    test('a downloaded artifact is judged, also where it replaces a committed file', async () => {
      expect((await judge({}, {}, { 'out.csv': BETTER })).code).toBe(0);
      expect((await judge({ 'out.csv': BETTER }, {}, { 'out.csv': NO_BETTER })).code).toBe(1);
    });

    test("the base is the default branch's tip", async () => {
      const pull = await open();
      git(pull.root, 'checkout', '-q', 'main');
      const newer = commit(pull.root, { other: '' });
      expect((await pull.action(INPUTS, { event, payload: payloadOf(pull) })).result.commits).toEqual({
        base: newer,
        head: pull.head,
      });
    });
  });
});
