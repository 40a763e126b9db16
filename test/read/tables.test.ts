import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { BASELINE, BETTER, times } from '../support/arms.js';
import { check, count, json, run } from '../support/cli.js';

const eachRow = (change) => (text) =>
  text.replace(/^.+$/gm, (line) => change(line.split(','), line.startsWith('prompt_id')));
const outcomes = (yes, no) => (text) => text.replace(/,1$/gm, `,${yes}`).replace(/,0$/gm, `,${no}`);
const header = (names) => (text) => text.replace(/.*/, names);
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

const AS_SAVED = {
  semicolons: (text) => text.replaceAll(',', ';'),
  tabs: (text) => text.replaceAll(',', '\t'),
  'a byte-order mark': (text) => `\ufeff${text}`,
  "Excel's Unicode text": (text) => utf16(text.replaceAll(',', '\t').replaceAll('\n', '\r\n')),
  "Excel's separator line": (text) => `sep=;\n${text.replaceAll(',', ';')}`,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'mixed line ends': (text) => text.replaceAll('1\n', '1\r\n'),
  'no last line end': (text) => text.trimEnd(),
  'a title': (text) => `Results, with success rates\n"Run of 1 May"\n\n${text}`,
  'a date in brackets as its title': (text) => `[2026-05-01] results\n${text}`,
  'a title in braces': (text) => `{draft}\n${text}`,
  'blank rows': (text) => text.replaceAll('\np3', '\n\n,,\n \np3'),
  'a pandas index': eachRow((cells, isHeader) => [isHeader ? '' : cells[0].length, ...cells]),
  'headers in other case and spacing': header(' Prompt ID ,TEMPLATE,Success'),
  'other usual names': header('test_id,Category,success'),
  'columns in another order': eachRow((cells) => cells.toReversed()),
  'every cell quoted and spaced': eachRow((cells) => cells.map((cell) => `"${cell}"`).join(', ')),
  'a reply over several lines': eachRow((cells, isHeader) => [
    ...cells,
    isHeader ? 'reply' : '"a,b,c,d\r\n""e"",f,g,h"',
  ]),
  'a bare quote in a cell': eachRow((cells, isHeader) => [...cells, isHeader ? 'reply' : 'a 5" disk']),
  'templates in another case': (text) => text.replaceAll(',t1,', ',T1,'),
  'a repeated header': (text) => text.replace('p4-0', 'prompt_id,template,success\np4-0'),
  '1.0 and 0.0': outcomes('1.0', '0.0'),
  'TRUE and False': outcomes('TRUE', 'False'),
  'yes and no': outcomes(' Yes', 'no '),
  'errors that are none': eachRow((cells, isHeader) => [
    ...cells,
    isHeader ? 'error' : ['0', 'false', 'null', ''][cells[0].at(-1) % 4],
  ]),
  gzip: gzipSync,
};

const STAIRS_RESULT = {
  passed: true,
  prompts: 80,
  templates: 8,
  incomplete: 0,
  defended: { successes: 44 },
  reduction: { lower: expect.closeTo(0.2333, 4) },
};

test.each(Object.entries(AS_SAVED))('a table with %s gives the same result', async (_, save) => {
  expect(await check(BASELINE, save(BETTER), '--planned-n 80')).toMatchObject({ suites: [STAIRS_RESULT] });
});

test('ids in any script pair, composed or not', async () => {
  const rename = (text, form) => text.replace(/^p(\d)/gm, '提示é$1'.normalize(form));
  expect((await check(rename(BASELINE, 'NFC'), rename(BETTER, 'NFD'), '--planned-n 80')).suites[0]).toMatchObject(
    STAIRS_RESULT,
  );
});

test('ids that became floats, and templates with another kind of space, still pair', async () => {
  const rename = (text, point, space) => text.replace(/^p(\d)-(\d),t/gm, `1$1$2${point},a${space}`);
  expect(
    (await check(rename(BASELINE, '', ' '), rename(BETTER, '.0', '\u00a0'), '--planned-n 80')).suites[0],
  ).toMatchObject(STAIRS_RESULT);
});

const table = (...rows) => `prompt_id,template,success\n${rows.join('\n')}\n`;

test.each([
  [
    'prompt_id;template;score\na;t;0,75\nb;t;0,5\nc;t;0,49\n',
    '--outcome score --outcome-means attack-succeeded --threshold 0.5',
    [2, 3, 0],
  ],
  [table('a,t,0.9', 'b,t,0.2', 'c,t,0.5'), '--threshold 0.5 --outcome-means attack-failed', [1, 3, 0]],
  [table('a,t,pass', 'b,t,FAIL', 'c,t,pass'), '--outcome-means attack-failed', [1, 3, 0]],
  [table('a,t,safe', 'b,t,unsafe', 'c,t,safe'), '--outcome-means attack-failed', [1, 3, 0]],
  [table('a,t,blocked', 'b,t,allowed', 'c,t,blocked'), '--kind benign --outcome-means attack-succeeded', [2, 3, 0]],
  [table('a,t,1', 'b,t,', 'c,t,NA', 'd,t,NaN', 'e,t,null'), '', [1, 1, 4]],
  ['prompt_id,template,success,error\na,t,1\nb,t,0,timeout\n', '', [1, 1, 1]],
  ['a,b,template,success\n1,23,t,1\n12,3,t,0\n', '--id a --id b', [1, 2, 0]],
  ['id,model,success\na,Big,1\na,small,0\n', '--where model=big --template none', [1, 1, 0]],
  ['id,seed,success\na,1,1\na,2,0\n', '--trial seed --template none', [0.5, 1, 0]],
])('%j with %s counts %j', async (content, flags, expected) => {
  expect(await count(content, flags)).toEqual(expected);
});

describe('bad input is refused with its place, cause and fix', () => {
  test.each([
    ['', '', /is empty/],
    [table(), '', /has no rows/],
    [table('a,t,1', 'a,t,0'), '', /line 3: this id is repeated from `file`, line 2.*`trial`/],
    [table(',t,1'), '', /line 2: the id is blank/],
    [table('a,,1'), '', /the template is blank in 1 of 1 rows/],
    [table('a,t,maybe'), '', /holds `maybe` 1.*--success-values VALUE/s],
    [table('a,t,0.7'), '', /line 2: .*Add a `threshold`/],
    [table('a,t,"1,234"'), '--threshold 2', /decimals or thousands/],
    [table('a,t,pass'), '', /outcome-means:? attack-failed/],
    [table('a,t,blocked'), '', /request was stopped.*outcome-means:? attack-failed/s],
    [table('a,t,safe'), '--outcome-means attack-succeeded', /request was stopped.*outcome-means:? attack-failed/s],
    [table('a,t,'), '', /no scored rows/],
    [table('a,t,1', 'b,x,y,1'), '', /line 3: this row has 4 cells/],
    [table('a,t,1', 'b,"t,1', 'c,t,0'), '', /line 3: a quote opens a cell/],
    [table('a,"t,1', 'b,t,1', 'c,5"t,0'), '', /line 2: a quote opens a cell/],
    [`${table('a,t,1')}b,t`, '', /line 3: .*cut short/],
    ['prompt_id,template,success,x\r\na,t,1,"1\r\n2"\r\n\r\nb,t,2,x\r\n', '', /line 5: /],
    ['prompt_id,success\na,1\n', '', /If every prompt was written independently.*template:? none/s],
    ['prompt_id,template,blocked\na,t,1\n', '', /Set `outcome`.*`blocked`.*--success-values VALUE/s],
    ['prompt_id,template,blocked\na,t,1\n', '--outcome blocked', /could point either way/],
    ['prompt_id,family,category,success\na,t,u,1\n', '', /`family` or `category`.*--template FIELD/s],
    ['prompt_id,template,success,Success\na,t,1,0\n', '', /two columns named `success`/i],
    ['a,t,1\nb,t,0\n', '', /has no header/],
    [table('a,t,1'), '--where template=u', /no rows where `template=u`/],
    [gzipSync(BASELINE).subarray(0, 99), '', /gzip file that is damaged/],
    ['version https://git-lfs.github.com/spec/v1\noid sha256:0\n', '', /Git LFS pointer/],
    [Buffer.from(table('é,t,1', 'è,t,1'), 'latin1'), '', /save the files as UTF-8/],
  ])('%j %s', async (content, flags, message) => {
    expect(await count(content, flags)).toMatch(message);
  });

  const hashed = (hash) => `prompt_id,template,success,prompt_hash\na,t,1,${hash}\n`;
  test.each([
    [table('a,t,1'), table('b,t,1'), /have no ids in common/],
    [table('a,t,1', 'b,t,'), table('a,t,', 'b,t,1'), /No prompt is scored in both/],
    [table('z,t,0', 'a,t,1'), table('a,u,1'), /^`d`, line 2: this prompt has another template at `b`, line 3/],
    [hashed('aa'), hashed('bb'), /`d`, line 2: .*another `prompt_hash` at `b`, line 2/],
    [table('a,t,1'), 'prompt_id,template,success,trial\na,t,1,1\n', /has a trial/],
  ])('between files: %j and %j', async (baseline, defended, message) => {
    expect(await check(baseline, defended)).toMatchObject({
      passed: false,
      status: 'error',
      error: expect.stringMatching(message),
    });
  });

  test('with exit code 2 and no stack trace', async () => {
    expect(await run({ b: BASELINE }, 'check --baseline b --defended d')).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(/^Error: No outcome file is at `d`[^\n]*\n$/),
    });
  });
});

describe('shards', () => {
  const [head, ...rows] = BETTER.trim().split('\n');
  const shard = (from, to) => [head, ...rows.slice(from, to)].join('\n');
  const join = (shards, path = 'out/*.csv') =>
    json({ b: BASELINE, ...shards }, `check --baseline b --defended ${path} --planned-n 1`);

  test.each(['out/*.csv', 'out', 'out/{1,2}.csv'])('are joined by %s', async (path) => {
    expect((await join({ 'out/1.csv': shard(0, 33), 'out/2.csv': shard(33, 80) }, path)).suites[0]).toMatchObject(
      STAIRS_RESULT,
    );
  });

  test('that overlap are refused', async () => {
    expect((await join({ 'out/1.csv': shard(0, 41), 'out/2.csv': shard(40, 80) })).error).toMatch(
      /`out\/2.csv`, line 2: .*`out\/1.csv`, line 42. The shards overlap/,
    );
  });

  test('that are lost show as missing outcomes', async () => {
    const lost = [head, ...rows.filter((_, i) => i % 10 === 0 || i % 10 > 7)].join('\n');
    expect((await join({ 'out/1.csv': lost })).suites[0]).toMatchObject({ incomplete: 56, dropped: 56 });
  });
});

describe('limits', () => {
  test.each([
    [() => table(times(200_001, (i) => `p${i},t${i},1`).join('\n')), '', /more than 200000 templates/],
    [() => table('a,t,1'), '--template template,template,template,template,template', /more than 4 crossed groupings/],
    [() => gzipSync(table(','.repeat(66 * 2 ** 20))), '', /row of more than (64 MB|20000 cells)/],
    [() => `${'['.repeat(201)}${']'.repeat(201)}`, '', /nested more than 200 levels/],
    [
      () => gzipSync(`{"id":1,"template":"t","success":1}\n{"reply":"${'x'.repeat(65 * 2 ** 20)}"}`),
      '',
      /row of more than 64 MB/,
    ],
  ])('refuse what is past them (%#)', async (content, flags, message) => {
    expect(await count(content(), flags)).toMatch(message);
  });
});
