import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { BASELINE, BETTER } from '../support/arms.js';
import { count, json } from '../support/cli.js';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');

test('files of a folder are each read and hashed whole, at every size about 256 KiB and in any order', async () => {
  const [header, ...rows] = BETTER.trim().split('\n');
  const sizes = [2 ** 18, 400, 2 ** 18 + 1, 2 ** 18 - 1, 2 ** 18 + 2, 300, 600_000, 200];
  const texts = sizes.map((size, i) => {
    const own = rows.slice(10 * i, 10 * i + 10).join('\n');
    return `${`${header}\n`.padEnd(size - own.length - 1, '\n')}${own}\n`;
  });
  expect(texts.map((text) => text.length)).toEqual(sizes);
  const files = Object.fromEntries(texts.map((text, i) => [`d/${i}.csv`, text]));
  const [suite] = (await json({ b: BASELINE, ...files }, 'check --baseline b --defended d --planned-n 80')).suites;
  expect(suite).toMatchObject({ prompts: 80, fixed: 36, broken: 0 });
  const hashes = texts.map(sha256);
  expect(suite.inputs.defended.files.map((file) => file.sha256)).toEqual(hashes);
  expect(suite.inputs.defended.sha256).toBe(
    sha256(
      hashes
        .map((own) => `${own}\n`)
        .sort()
        .join(''),
    ),
  );
});

test.each(['', '\ufeff', '\n'.repeat(5000), `\ufeff${' \r\n'.repeat(200)}`])(
  'JSON is known after blank text (%#)',
  async (blank) => {
    const rows = [0, 1, 1].map((success, id) => ({ id, template: `t${id}`, success }));
    expect(await count(blank + rows.map((row) => JSON.stringify(row)).join('\n'))).toEqual([2, 3, 0]);
    expect(await count(blank + JSON.stringify(rows))).toEqual([2, 3, 0]);
    expect(await count(blank)).toContain('is empty');
  },
);
