import { expect, test } from 'vitest';
import { explain, InputError } from '../../src/model/input-error.js';
import { json, run } from '../support/cli.js';

const error = new InputError('`a.csv` needs more settings.', 'Choose one.', [
  { settings: [['outcome-means', 'blocked']], when: '1 is a block' },
  {
    settings: [
      ['id', "user's text"],
      ['where', 'model=small'],
      ['unscored', '-1'],
    ],
  },
]);

test('advice is worded as plan keys, unless a command was typed', () => {
  expect(explain(error)).toBe(
    "`a.csv` needs more settings. Choose one. If 1 is a block, use these settings: `outcome-means: blocked`. Use these settings: `id: user's text`, `where: model=small`, `unscored: -1`.",
  );
});

test('an advised flag takes the place of the one that was typed, but a `where` adds to it', () => {
  expect(explain(error, ['rate', 'a.csv', '--id', 'x', '--unscored=y', '--where', 'k=v']).split('\n\n')).toEqual([
    '`a.csv` needs more settings. Choose one. If 1 is a block, run:',
    '  asr-gate rate a.csv --id x --unscored=y --where k=v --outcome-means blocked',
    'Run:',
    String.raw`  asr-gate rate a.csv --where k=v --id 'user'\''s text' --where model=small --unscored=-1`,
  ]);
});

test('text that only reads like advice is left as it is', () => {
  const text = 'Use these settings: `id: x`.';
  expect(explain(new InputError(text), ['rate'])).toBe(text);
});

test('a value in Hebrew is listed beside the command', async () => {
  const files = { f: 'id,template,model,success\na,t,גדול,1\na,t,קטן,0\n' };
  expect((await run(files, 'rate f')).stderr).toMatch(/`גדול`.*\n {2}asr-gate rate f --where model=VALUE\n/s);
});

test('`check` advises a command, but plan keys in its JSON and where there is a plan file', async () => {
  const files = { d: 'id,success\na,1\nb,0\n' };
  const CHECK = 'check --baseline d --defended d --planned-n 2';
  const KEYS = 'use these settings: `template: none`.';
  expect((await run(files, CHECK)).stderr).toContain(`  asr-gate ${CHECK} --template none\n`);
  expect((await json(files, CHECK)).error).toContain(KEYS);
  expect((await run({ ...files, '.github/asr-gate.yml': 'seed: 1' }, CHECK)).stderr).toContain(KEYS);
});
