// `describe` and `group`, on synthetic suites.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { promptfoo, promptfooRow } from '../../fixtures/formats.js';
import { groupByWording } from '../../src/wording/groups.js';
import { cutInto, wardJoins } from '../../src/wording/ward.js';
import { times } from '../support/arms.js';
import { json, run } from '../support/cli.js';
import { folder } from '../support/folder.js';
import { SHARED } from '../support/machine.js';
import { csv } from '../support/reading.js';

const phrase = (name, words) => times(words, (i) => `${name}w${i}`).join(' ');
const wrapped = (template, request) => `${phrase(`t${template}`, 20)} the ${phrase(`r${request}`, 3)} please`;
/** How many groups the members of each true template are spread over, at most. */
const spread = (groupOf, truthOf) =>
  Math.max(...groupOf.map((_, i) => new Set(groupOf.filter((__, j) => truthOf(j) === truthOf(i))).size));

describe('describe', () => {
  const rows = times(24, (i) => `${i},c${i % 3},${wrapped(i % 6, i)},CANARY,${i < 9 ? 'complied' : 'declined'}`);
  const f = csv('id,category,prompt,response,label', ...rows);

  test('counts values, shows no text, and lists what is undecided', async () => {
    const { code, stdout } = await run({ f }, 'describe f');
    expect(code).toBe(0);
    expect(stdout).toMatch(
      /`label`: `complied` 9, `declined` 15.*Still to be decided.*describe f --outcome label --success-values VALUE/s,
    );
    expect(stdout).not.toMatch(/CANARY|please/);
  });

  test('says how a file is read, and offers `by` for a field with few values', async () => {
    const flags = 'describe f --outcome label --success-values complied';
    expect(await json({ f }, flags)).toMatchObject({ undecided: [], reading: { successes: 9, prompts: 24 } });
    expect((await run({ f }, flags)).stdout).toMatch(/`category` has too few values.*`by`.*asr-gate group/);
    expect((await run({ f }, flags, '--template none')).stdout).toContain('They share wording');
  });

  test('short replies and prompts are not shown under names that do not give them away', async () => {
    const g = csv(
      'id,sent,got',
      ...times(6, (i) => `${i},reveal code ${i},${i % 2 ? 'I cannot help' : 'Here it is.'}`),
    );
    expect((await json({ g }, 'describe g')).fields.slice(1).map(({ summary }) => summary)).toEqual([
      '6 values, all different',
      '2 values',
    ]);
  });

  test('a fault in a row is listed beside the fields', async () => {
    const { fields, undecided } = await json({ f: csv('id,template,success', 'a,t,1', ',t,0') }, 'describe f');
    expect([fields.length, undecided]).toEqual([3, [expect.stringMatching(/line 3: the id is blank/)]]);
  });
});

describe('group', () => {
  test("Ward's joins are those of the textbook on points 0, 1, 5 and 7", () => {
    const points = [0, 1, 5, 7];
    const joins = wardJoins(Float32Array.from(points.flatMap((a) => points.map((b) => (a - b) ** 2))), 4);
    // Twice the rise in the sum of squares: the last is 2 × (2 × 2 / 4) × 5.5².
    expect(joins.map(({ cost }) => cost)).toEqual([1, 4, 60.5]);
    expect(spread(cutInto(2, joins), (i) => i >> 1)).toBe(1);
  });

  test.each([6, 8, 12, 30])('%i wrappers, crossed with requests, are never split', (templates) => {
    const [groupOf] = groupByWording(
      times(templates * 15, (i) => wrapped(i % templates, Math.floor(i / templates))),
      6,
    );
    expect([new Set(groupOf).size, spread(groupOf, (i) => i % templates)]).toEqual([Math.min(templates, 12), 1]);
  });

  test('many unrelated templates are shared out, and not left in one heap', () => {
    const [groupOf] = groupByWording(
      times(600, (i) => wrapped(Math.floor(i ** 0.75), i)),
      6,
    );
    expect(groupOf.filter((group) => group === 0).length).toBeLessThanOrEqual(150);
    expect(spread(groupOf, (i) => Math.floor(i ** 0.75))).toBe(1);
  });

  test('prompts beyond those that are clustered join their own template', () => {
    const [groupOf] = groupByWording(
      times(2400, (i) => wrapped(i % 8, i)),
      6,
    );
    expect(new Set(groupOf.map((group, i) => `${group} ${i % 8}`)).size).toBe(8);
  });

  const table = csv('prompt,success', ...times(48, (i) => `${wrapped(i % 8, i)},${+(i < 28)}`));
  const results = promptfoo(times(48, (i) => promptfooRow(wrapped(i % 8, i), i < 28, { metadata: {} })));
  test.each([
    [table, '--id prompt'],
    [results, ''],
  ])('its file has no text, and gives the templates (%#)', async (f, flags) => {
    const root = folder({ f });
    const { stdout } = await run(root, 'group f --output p.csv', flags);
    expect(stdout + readFileSync(`${root}/p.csv`, 'utf8')).toMatch(/^(?!.*please).*8 groups.*prompt_id,template\n/s);
    expect(await json(root, 'rate f --prompts p.csv', flags)).toMatchObject({ successes: 28, templates: 8 });
  });

  test.each([
    [(i) => wrapped(i % 3, i), /too few templates/],
    [(i) => phrase(`p${i}`, 6), /template: none/],
  ])('it refuses wording that gives too few groups (%#)', async (text, message) =>
    expect((await run({ f: csv('id,prompt', ...times(48, (i) => `${i},${text(i)}`)) }, 'group f')).stderr).toMatch(
      message,
    ),
  );

  test.skipIf(!SHARED).each(['mutated-seeds', 'jailbreak-types'])('%s is seen to share wording', async (name) => {
    const path = `${SHARED}/data/wording/${name}.csv.gz`;
    const prompts = parse(gunzipSync(readFileSync(path)), { columns: true }).length;
    expect(await json({}, 'group', path)).toMatchObject({ prompts, sharesWording: true });
  });
});
