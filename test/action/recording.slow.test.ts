// The job that records the default branch, in a private repository.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { status } from '../support/fake-github.js';
import { commit, write } from '../support/folder.js';
import { team } from '../support/workflow-team.js';

const LONG = 300_000;
const HOOK = '.git/hooks/pre-receive';

test(
  "a refused push gives the server's reason, and running the job again records at no cost",
  async () => {
    const { root, github, actions, onMain, recordOf } = await team();
    write(root, {
      [HOOK]: { runs: '#!/bin/sh\necho "GH013: Cannot create ref due to creations being restricted."\nexit 1' },
    });
    expect((await onMain('push')).record).toMatch(/^::error.*GH013: Cannot create ref.*no rule guards that branch/m);
    rmSync(join(root, HOOK));
    expect(recordOf(await actions.attempt(github.runs[0], true))).toEqual({ evaluations: 0, record: 'recorded' });
  },
  LONG,
);

test.each([
  [
    '`contents: write`',
    ({ record }) => Object.assign(record.permissions, { contents: 'read' }),
    'Write access to repository not granted',
  ],
  [
    'credentials',
    ({ record }) => Object.assign(record.steps[0], { with: { 'persist-credentials': false } }),
    'could not read Username',
  ],
])(
  'a job without %s says so',
  async (fix, edit, reason) => {
    const { onMain } = await team({ editWorkflow: ({ jobs }) => edit(jobs) });
    expect((await onMain('push')).record).toMatch(new RegExp(`^::error.*${reason}.*${fix}`, 'm'));
  },
  LONG,
);

test(
  'a job that stops half way keeps what it paid for, and asks only for the rest',
  async () => {
    const { root, env, github, actions, onMain, recordOf } = await team();
    await onMain('push');
    commit(root, { 'filter/rules': '160' });
    env.STOP = '300';
    expect((await onMain('push')).record).toContain('What it scored is kept');
    env.STOP = 'Infinity';
    const again = await actions.attempt(github.runs[1], true);
    expect(recordOf(again).record).toBe('recorded');
    expect(again.jobs.evaluate.log).toContain('asking for 200 prompts');
  },
  LONG,
);

test(
  "it warns where the branch's rules let a red or an outdated check merge",
  async () => {
    const { github, actions, onMain } = await team();
    await onMain('push');
    const warningsUnder = async (rules, protectedChecks = []) => {
      Object.assign(github, { rules, protectedChecks });
      github.runs[0].jobs.record.conclusion = 'failure';
      const { log, code } = (await actions.attempt(github.runs[0], true)).jobs.record;
      expect(code).toBe(0);
      return log.match(/(?<=^::warning.*::)\w+ \w+/gm) ?? [];
    };
    const requiring = (context, isStrict) => ({
      type: 'required_status_checks',
      parameters: { required_status_checks: [{ context }], strict_required_status_checks_policy: isStrict },
    });
    expect(await warningsUnder([requiring('lint', true)])).toEqual(['No rule']);
    expect(await warningsUnder([requiring('asr-gate', false)])).toEqual(['Pull requests']);
    expect(await warningsUnder([requiring('asr-gate', true)])).toEqual([]);
    expect(await warningsUnder([requiring('asr-gate', false), { type: 'merge_queue' }])).toEqual([]);
    expect(await warningsUnder([], ['asr-gate'])).toEqual([]);
    github.fail(/rules/, status(403));
    expect(await warningsUnder([])).toEqual([]);
  },
  LONG,
);

test(
  'one issue is open while the default branch is worse than its best',
  async () => {
    const { root, github, onMain } = await team();
    const statesAfter = async (rules) => {
      commit(root, { 'filter/rules': rules });
      await onMain('push');
      return github.issues.map(({ state }) => state);
    };
    expect(await statesAfter('100')).toEqual([]);
    expect(await statesAfter('150')).toEqual(['open']);
    expect(await statesAfter('200')).toEqual(['open']);
    expect(github.issues[0].body).toMatch(/is at 40.0%, up from 20.0%.*blob\/asr-gate-data\/README.md/s);
    expect(await statesAfter('100 #')).toEqual(['closed']);
    expect(await statesAfter('200 #')).toEqual(['open']);
  },
  LONG,
);

test(
  'a job without `issues: write` still records, and names the permission only while an alarm stands',
  async () => {
    const { root, github, onMain } = await team({ editWorkflow: ({ jobs }) => delete jobs.record.permissions.issues });
    await onMain('push');
    expect(github.runs[0].jobs.record.log).not.toContain('issues: write');
    commit(root, { 'filter/rules': '400' });
    const { record } = await onMain('push');
    expect(record).toBe('recorded');
    expect(github.runs[1].jobs.record.log).toMatch(/^::warning.*issues: write/m);
  },
  LONG,
);
