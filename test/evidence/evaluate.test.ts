import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { run } from '../support/cli.js';
import { commit, git, write } from '../support/folder.js';
import { outcomes } from '../support/outcomes.js';
import { change, project } from '../support/project.js';

describe('evaluate', () => {
  test('runs once for each version, and outcomes from before an edit are stale', async () => {
    const { root, evaluate, check } = await change();
    expect((await check()).reasons).toContain('stale-outcomes');
    expect([await evaluate('--base main'), await evaluate('--base main')]).toEqual([
      [0, 1],
      [0, 0],
    ]);
    expect(await check()).toMatchObject({ passed: true, baseline: { successes: 240 }, defended: { successes: 160 } });
    expect(await evaluate('--base main --force')).toEqual([2, 0]);
    expect(git(root, 'status', '--porcelain')).toBe('');
  });

  test.each(['true', 'exit 3', 'test -f out/results.csv || exit 0; touch out/results.csv'])(
    'an old file is not taken for the output of `%s`, and is left as it was',
    async (command) => {
      const { root, evaluate } = project({ evaluate: command });
      write(root, { 'out/results.csv': outcomes(0) });
      expect(await evaluate()).toEqual([2, 0]);
      expect((await run(root, 'record')).stderr).toContain('has not been evaluated');
      expect(readFileSync(`${root}/out/results.csv`, 'utf8')).toBe(outcomes(0));
    },
  );

  test.each(['pull_request_target', 'workflow_run'])('does not run on %s', async (event) => {
    expect(await project().evaluate('', { GITHUB_EVENT_NAME: event })).toEqual([2, 0]);
  });
});

describe('record', () => {
  test("refuses what is not the default branch's complete outcomes", async () => {
    const { root, evaluate } = project();
    const refusal = async (flags = '') => (await run(root, 'record', flags)).stderr;
    await evaluate('', { STOP: 200 });
    expect(await refusal()).toContain('score 200 of 475');
    expect(await refusal('--records main')).toContain('something other than records');
    write(root, { 'filter/rules': '0' });
    await evaluate();
    expect(await refusal()).toContain('edited or not committed');
    git(root, 'checkout', '-qb', 'change');
    commit(root, {});
    expect(await refusal()).toContain('Only commits of the default branch');
    vi.stubEnv('GITHUB_EVENT_NAME', 'pull_request');
    expect(await refusal()).toContain('Only a push or a schedule');
    expect(git(root, 'branch', '--list', 'data')).toBe('');
  });
});
