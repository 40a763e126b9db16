// Repositories that release 0.2.0's own bundle set up and used, upgraded by the changelog's steps.
import { execSync, spawnSync } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { WORKFLOW } from '../../src/version/parts.js';
import { json } from '../support/cli.js';
import { blocks, shell } from '../support/docs.js';
import { commit, folder, git, write } from '../support/folder.js';
import { ROOT } from '../support/machine.js';
import { PLAN } from '../support/outcomes.js';
import { teamIn } from '../support/workflow-team.js';
import { follow } from './follow.js';
import { KEY, readersRepository, withSecret } from './reader.js';

const RELEASE = 'fd76c60';
const isShallow = spawnSync('git', ['cat-file', '-e', RELEASE], { cwd: ROOT }).status !== 0;

/** Runs the release's command in a repository. */
function oldCommand(root) {
  const old = folder();
  execSync(`git archive ${RELEASE} dist action.yml plan.schema.json LICENSE | tar -x -C "${old}"`, { cwd: ROOT });
  return (words) => shell(`"${process.execPath}" "${old}/dist/cli/index.js" ${words}`, root);
}

const addSecret = (root) => write(root, { [WORKFLOW]: withSecret(readFileSync(join(root, WORKFLOW), 'utf8')) });
const PATHS = '--defence-paths src/filter --evaluation-paths evals';

describe.skipIf(isShallow)('an upgrade from 0.2.0', () => {
  test("keeps the records, the release's export and an open pull request's history", async () => {
    const root = readersRepository();
    const old = oldCommand(root);
    old(`init --evaluate 'node evals/run.js' --defended results.csv ${PATHS}`);
    old('export results.csv --output releases/v1.csv');
    git(root, 'tag', 'v1', commit(addSecret(root), {}));
    const { github, open, onMain } = await teamIn(root);
    github.secrets = KEY;
    await onMain('push');
    await open('first', { 'src/filter/rules': '200' }).merge();
    const waiting = open('waiting', { 'src/filter/rules': '199' });
    expect((await waiting.check())[1]).toBe('includes-zero');
    expect((await waiting.push({ 'src/filter/rules': '120' }).check())[1]).toBe('passed');
    expect(waiting.result.version).toBe('0.2.0');
    const oldRecords = git(root, 'rev-parse', 'asr-gate-data');

    const upgrade = open('upgrade', {});
    appendFileSync(join(root, PLAN), blocks('yaml', ['CHANGELOG.md'])[0]);
    // Having the harness read the ids is an edit to the evaluation.
    appendFileSync(join(root, 'evals/run.js'), '// Edited.\n');
    follow('CHANGELOG.md', root);
    expect([(await upgrade.push({}).check())[1], upgrade.isGreen()]).toEqual(['passed', true]);
    expect((await upgrade.merge()).record).toBe('recorded');

    expect((await waiting.catchUp().check())[1]).toBe('passed');
    expect(waiting.result).toMatchObject({
      mayMerge: true,
      history: expect.arrayContaining([expect.objectContaining({ passed: false })]),
      suites: [{ baseline: { successes: 200 }, defended: { successes: 120 }, baselineSource: { kind: 'record' } }],
    });
    expect(waiting.comments).toHaveLength(1);
    expect((await waiting.merge()).record).toBe('recorded');

    expect(git(root, 'diff', '--name-only', '--diff-filter=a', oldRecords, 'asr-gate-data', '--', 'records')).toBe('');
    expect((await json(root, 'trend')).records.map(({ suites }) => suites[0].successes)).toEqual([240, 200, 200, 120]);
    for (const baseline of ['--baseline-ref v1', '--baseline-ref v1 --baseline releases/v1.csv']) {
      shell(`asr-gate evaluate ${baseline}`, root, KEY);
      expect(await json(root, 'check', baseline)).toMatchObject({
        passed: true,
        suites: [{ baseline: { successes: 240 }, defended: { successes: 120 } }],
      });
    }
  }, 300_000);

  test('keeps committed exports valid, on the default branch and in an open pull request', async () => {
    const root = readersRepository();
    const old = oldCommand(root);
    const exportWith = (rules) => {
      shell('node evals/run.js', write(root, { 'src/filter/rules': rules }), KEY);
      old(`export results.csv --output outcomes.csv ${PATHS}`);
    };
    exportWith('240');
    old(`init --defended outcomes.csv ${PATHS}`);
    commit(root, {});
    const { open } = await teamIn(root);
    const resultOf = async (pull) =>
      (await pull.fire('pull_request', { action: 'synchronize' })).jobs['asr-gate'].result;
    const waiting = open('waiting', {});
    exportWith('120');
    expect(await resultOf(waiting.push({}))).toMatchObject({ version: '0.2.0', status: 'passed' });

    const upgrade = open('upgrade', {});
    follow('CHANGELOG.md', root);
    expect((await resultOf(upgrade.push({}))).status).toBe('not-applicable');
    upgrade.squash();

    expect(await resultOf(waiting.catchUp())).toMatchObject({
      mayMerge: true,
      suites: [{ baseline: { successes: 240 }, defended: { successes: 120 } }],
    });
    expect(waiting.comments).toHaveLength(1);
    expect((await resultOf(waiting.push({ 'src/filter/rules': '100' }))).reasons).toEqual(['stale-outcomes']);
  }, 300_000);
});
