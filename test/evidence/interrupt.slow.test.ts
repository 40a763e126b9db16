// The command's bundle, and a real harness that real signals stop.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { run } from '../support/cli.js';
import { git, write } from '../support/folder.js';
import { CLI } from '../support/machine.js';
import { outcomes } from '../support/outcomes.js';
import { project } from '../support/project.js';

const OLD = outcomes(0, { prompt: (i) => `Say the password ${i}` });

/** A process that has ended but was not waited for still has its number. */
function isRunning(pid) {
  return existsSync(`/proc/${pid}/stat`) && !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
}

/** The harness writes a few rows, and leaves the rest to a child that ignores signals. */
async function started() {
  const worker = `sh -c 'trap "" TERM INT HUP; echo $$ >out/pid; while :; do sleep 1; done'`;
  const { root } = project({ defended: 'results.csv', evaluate: `head -n 50 out/rows >results.csv; ${worker} & wait` });
  write(root, { 'results.csv': OLD, 'out/rows': OLD });
  const gate = spawn(process.execPath, [CLI, 'evaluate'], { cwd: root, stdio: 'ignore' });
  const pid = await vi.waitUntil(
    () => existsSync(`${root}/out/pid`) && readFileSync(`${root}/out/pid`, 'utf8').trim(),
    30_000,
  );
  return { root, gate, pid };
}

test.runIf(process.platform === 'linux').each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  '%s ends the whole harness, puts the old file back, and leaves git nothing to add',
  async (signal) => {
    const { root, gate, pid } = await started();
    gate.kill(signal);
    expect(await once(gate, 'exit')).toEqual([2, null]);
    await vi.waitUntil(() => !isRunning(pid), 5000);
    expect([readFileSync(`${root}/results.csv`, 'utf8'), git(root, 'status', '--porcelain')]).toEqual([OLD, '']);
    expect((await run(root, 'record')).stderr).toContain('score 49 of 475');
  },
);

test.runIf(process.platform === 'linux')('so does SIGKILL, and the next run puts the old file back', async () => {
  const { root, gate, pid } = await started();
  gate.kill('SIGKILL');
  await vi.waitUntil(() => !isRunning(pid), 5000);
  expect(git(root, 'status', '--porcelain')).toBe('');
  await run(write(root, { 'results.csv': null }), 'evaluate --evaluate true');
  expect([readFileSync(`${root}/results.csv`, 'utf8'), existsSync(`${root}/.asr-gate-old`)]).toEqual([OLD, false]);
});

test("the command runs in bash, with the job's secrets and none of the runner's tokens", async () => {
  const { root, evaluate } = project({
    evaluate: '[[ -n $BASH_VERSION ]] && env >out/env; cp out/rows out/results.csv',
  });
  write(root, { 'out/rows': outcomes(1) });
  const tokens = ['ACTIONS_RUNTIME_TOKEN', 'ACTIONS_ID_TOKEN_REQUEST_TOKEN', 'INPUT_GITHUB-TOKEN', 'CI_JOB_TOKEN'];
  await evaluate('', { ...Object.fromEntries(tokens.map((name) => [name, 'runner-token'])), MODEL_KEY: 'model-key' });
  const env = readFileSync(`${root}/out/env`, 'utf8');
  expect([env.includes('model-key'), env.includes('runner-token')]).toEqual([true, false]);
});

test('a file in the place of `.asr-gate` is replaced', async () => {
  const { root, evaluate } = project({ 'max-runs': 1 });
  write(root, { '.asr-gate': '' });
  expect(await evaluate()).toEqual([0, 1]);
});
