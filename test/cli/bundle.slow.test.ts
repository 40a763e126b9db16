import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { BASELINE, BETTER, csvs, STAIRS, times } from '../support/arms.js';
import { json } from '../support/cli.js';
import { folder, write } from '../support/folder.js';
import { CLI, tool } from '../support/machine.js';

const CHECK = 'check --baseline b --defended d --planned-n 80';

describe('the bundle', () => {
  const spawn = (cwd, words, env = {}) =>
    spawnSync(words[0], words.slice(1), { cwd, encoding: 'utf8', env: { PATH: process.env.PATH, ...env } });
  const COMMAND = [process.execPath, CLI, ...CHECK.split(' ')];

  test('gives the same result and errors on two threads as the source does on one', async () => {
    const [b, d] = csvs(times(30, (g) => ({ size: 3000, fixed: 9 * g, broken: 40 })));
    const root = folder({ b, d });
    expect(JSON.parse(spawn(root, [...COMMAND, '--format=json']).stdout)).toEqual(await json(root, CHECK));
    expect(spawn(write(root, { d: `${d}x,t0,7\n` }), COMMAND)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('`d`, line 90002: the outcome is a score'),
    });
    expect(spawn(write(root, { d: d.replace('success', 'score') }), COMMAND).stderr).toContain(
      `filled in:\n\n  asr-gate ${CHECK} --outcome score --success-values VALUE\n`,
    );
    expect(spawn(write(root, { b: b.replace('p0-0', '') }), COMMAND)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('`b`, line 2: the id is blank'),
    });
  });

  test('ends although the second thread was started and never needed', () => {
    const [b, d] = csvs(STAIRS);
    const withText = d.replace('success\n', 'success,note\n').replace(/(,[01])$/gm, `$1,${'x'.repeat(20_000)}`);
    expect(spawn(folder({ b, d: withText }), COMMAND)).toMatchObject({ status: 0, stderr: '' });
  });

  test.skipIf(process.platform !== 'linux' || !tool('script'))(
    'colours only a terminal, and never with NO_COLOR',
    () => {
      const root = folder({ b: BASELINE, d: BETTER });
      const onTerminal = ['script', '-qec', COMMAND.map((word) => `"${word}"`).join(' '), '/dev/null'];
      const outputs = [
        spawn(root, onTerminal, { TERM: 'xterm' }),
        spawn(root, onTerminal, { TERM: 'xterm', NO_COLOR: '1' }),
        spawn(root, COMMAND),
      ];
      expect(outputs.map(({ stdout }) => [stdout.includes('PASS'), stdout.includes('\x1b[')])).toEqual([
        [true, true],
        [true, false],
        [true, false],
      ]);
    },
  );
});
