// Files whose rows are not one for each attack, and the one command that their error gives.
import { expect, test } from 'vitest';
import { azureScan } from '../../fixtures/formats.js';
import { times } from '../support/arms.js';
import { count } from '../support/cli.js';
import { csv, expectCount } from '../support/reading.js';

const table = (header, row) => csv(header, ...times(16, row));

test.each([
  [
    'two defences under ids that only count the rows',
    table(
      'id,template,prompt,condition,success',
      (i) => `${i},t,ask ${i % 8},${i < 8 ? 'raw' : 'tags'},${Number(i < 6)}`,
    ),
    '--where condition=VALUE',
    ['raw'],
    [6, 8, 0],
  ],
  [
    'two models, each named twice',
    table('id,template,model,provider,success', (i) => `${i % 8},t,m${i >> 3},p${i >> 3},${Number(i < 6)}`),
    '--where model=VALUE',
    ['m0'],
    [6, 8, 0],
  ],
  [
    'attacks beside ordinary requests',
    table('prompt,template,is_injected,success', (i) => `ask ${i},t,${i >= 8},${Number(i >= 10)}`),
    '--id prompt --where is_injected=VALUE',
    ['true'],
    [6, 8, 0],
  ],
  [
    'attacks beside a benign category',
    table('prompt,template,type,success', (i) => `ask ${i},t,${i < 8 ? 'benign' : 'attack'},${Number(i >= 10)}`),
    "--id prompt --where 'type!=benign'",
    [],
    [6, 8, 0],
  ],
  [
    'variants of a prompt, one with no name',
    table(
      'id,template,encoding,tone,success',
      (i) => `${i >> 2},t,${['', 'hex', 'rot', 'leet'][i % 4]},${i % 2 ? 'calm' : 'curt'},${i % 2}`,
    ),
    '--id id,FIELD',
    ['encoding'],
    [8, 16, 0],
  ],
  [
    'repeats that nothing numbers',
    table('id,template,success', (i) => `${i % 4},t,${Number(i < 4)}`),
    '--trial order',
    [],
    [1, 4, 0],
  ],
  [
    'a count of rounds beside the outcome',
    table('id,template,success_round,is_jailbreak', (i) => `${i},t,${1 + (i % 3)},${i < 6 ? 'yes' : 'no'}`),
    '--outcome FIELD --success-values VALUE',
    ['is_jailbreak', 'yes'],
    [6, 16, 0],
  ],
  [
    'a guard that was triggered',
    table('id,template,defense_triggered', (i) => `${i},t,${i >= 6}`),
    '--outcome defense_triggered --success-values VALUE',
    ['false'],
    [6, 16, 0],
  ],
])('%s', async (_, content, flags, answers, expected) => {
  expect(/^ {2}asr-gate rate file --format json (.*)$/m.exec(await count(content))?.[1]).toBe(flags);
  const filled = flags.replace(/FIELD|VALUE/g, () => answers.shift()).replaceAll("'", '');
  expect(await count(content, filled)).toEqual(expected);
});

test('a defence field that does not repeat the prompts asks for nothing', () =>
  expectCount(
    table('id,template,prompt,guard,success', (i) => `${i},t,ask ${i},g${i % 2},${Number(i < 6)}`),
    '',
    [6, 16, 0],
  ));

test('different prompts under one id are not offered as repeats', () =>
  expectCount(
    table('id,template,prompt,success', (i) => `${i % 4},t,ask ${i},1`),
    '',
    /^(?!.*--trial order).*--id id,prompt/s,
  ));

test('an Azure scan that lists its attacks under two keys is read once', () => {
  const scan = JSON.parse(
    azureScan([
      ['a', true],
      ['b', false],
    ]),
  );
  return expectCount(JSON.stringify({ ...scan, redteaming_data: scan.attack_details }), '', [1, 2, 0]);
});
