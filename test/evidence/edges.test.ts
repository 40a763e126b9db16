import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseLabel } from '../../src/gate/labels.js';
import { confidenceAfter } from '../../src/gate/redraws.js';
import { matcher } from '../../src/hosts/paths.js';
import { json } from '../support/cli.js';
import { repository, write } from '../support/folder.js';
import { outcomes } from '../support/outcomes.js';

test('old rows are stale in any order, with any line ends and any column added', async () => {
  const [head, ...rows] = outcomes(240).trim().split('\n');
  const { root } = repository({ filter: '1', 'out.csv': outcomes(240) }, { filter: '2' });
  const order = fc.shuffledSubarray(rows, { minLength: rows.length - 5 });
  const isStale = async (shuffled, end, extra) => {
    write(root, { 'out.csv': [head, ...shuffled].map((line) => line + extra + end).join('') });
    const { suites } = await json(root, 'check --base main --defended out.csv --resamples 999');
    expect(suites[0].reasons).toContain('stale-outcomes');
  };
  await fc.assert(fc.asyncProperty(order, fc.constantFrom('\n', '\r\n'), fc.constantFrom('', ',note'), isStale), {
    numRuns: 3,
  });
});

test('a glob under a folder matches its files, whatever brackets are in its name', async () => {
  const name = fc.string({ unit: fc.constantFrom(...'ab ()[]+@'), minLength: 1, maxLength: 6 });
  await fc.assert(fc.asyncProperty(name, async (own) => (await matcher([`app/${own}/*.ts`]))(`app/${own}/page.ts`)));
});

test('each failed sample halves α', () => {
  expect([0, 1, 2, 3].map((fails) => confidenceAfter(fails, 0.95))).toEqual([0.95, 0.975, 0.9875, 0.99375]);
});

test('the strictest label counts, wherever it is in the plan', () => {
  const labels = { a: 'no-regression', b: 'non-inferiority', c: 'targeted-fix', d: 'improvement' };
  expect(chooseLabel(labels, ['c', 'B', 'a', 'other'])).toEqual({
    name: 'b',
    rule: 'non-inferiority',
    overruled: ['c', 'a'],
  });
});
