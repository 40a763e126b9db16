import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { REASONS } from '../../src/rules/check.js';
import { FIRST_SETTINGS, SETTINGS_BY_JOB } from '../../src/settings/jobs.js';
import { kebab } from '../../src/settings/parse.js';
import { SETTINGS_SCHEMA } from '../../src/settings/schema.js';
import { run } from '../support/cli.js';
import { blocks, PAGES, read, shell } from '../support/docs.js';
import { ROOT } from '../support/machine.js';

const [plan] = blocks('yaml', ['docs/required-check.md']).filter((block) => parse(block).suites);

test("the README's first command passes, and its comment is the real one", () => {
  const comment = shell(blocks('sh', ['README.md'])[0].replace(/#.*/s, '--format markdown'), ROOT);
  const quoted = read('README.md')
    .match(/^>.*\n/gm)
    .join('')
    .replace(/^> ?/gm, '');
  expect(comment.replaceAll('\u00a0', ' ').split('\n<details>')[0]).toBe(quoted);
});

test("the JSON Schema accepts the docs' plans and refuses mistakes", () => {
  const isValid = new Ajv({ strict: false }).compile(JSON.parse(read('plan.schema.json')));
  const plans = [
    plan,
    read('fixtures/example/plan.yml'),
    'plannedn: 3',
    'suites: { a: { kind: nice } }',
    'suites: { a: { labels: {} } }',
  ];
  expect(plans.map((text) => isValid(parse(text)))).toEqual([true, true, false, false, false]);
});

test.each([...PAGES, 'CHANGELOG.md'])('the links in %s lead somewhere', (page) => {
  const broken = [...read(page).matchAll(/\]\(([^)#]*)(?:#([^)]*))?\)/g)].filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    if (!existsSync(join(ROOT, target))) return true;
    return anchor && !read(target).toLowerCase().replace(/[.,:]/g, '').replaceAll(' ', '-').includes(`#-${anchor}\n`);
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test.each([...PAGES, 'CHANGELOG.md'])('each table in %s has one row of headings', (page) => {
  const tables = read(page).match(/(^\|.*\n)+/gm) ?? [];
  expect(tables.filter((table) => !/^.*\n\|[-| :]+\n/.test(table))).toEqual([]);
});

test('every reason is explained', () => {
  expect(REASONS.filter((reason) => !read('docs/results.md').includes(`| \`${reason}\` |`))).toEqual([]);
});

test('every setting is listed under one job', () => {
  expect(Object.values(SETTINGS_BY_JOB).flat().sort()).toEqual(Object.keys(SETTINGS_SCHEMA).sort());
});

test('the five settings of the first page come first in the reference and in the help', async () => {
  const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);
  const five = namesIn(blocks('sh', ['docs/required-check.md'])[0], / --([a-z-]+)/g);
  expect(five).toEqual(FIRST_SETTINGS.map(kebab));
  expect(namesIn(read('docs/settings.md'), /^\| `([a-z-]+)`/gm).slice(0, 5)).toEqual(five);
  for (const command of ['init', 'check'])
    expect(namesIn((await run({}, command, '--help')).stdout, /^ {2}--([a-z-]+)/gm).slice(0, 5)).toEqual(five);
});
