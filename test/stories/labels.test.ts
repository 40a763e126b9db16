// Outcomes that are labels, on synthetic files.
import { describe, expect, test } from 'vitest';
import { times } from '../support/arms.js';
import { json, run } from '../support/cli.js';
import { folder } from '../support/folder.js';
import { verdictOf } from './tell.js';

/** 400 rows, of which the first `count` have the label. */
const labelled = (label, count) =>
  ['prompt_id,template,label', ...times(400, (i) => `p${i},t${i % 20},${i < count ? label : 'declined'}`)].join('\n');

const CHECK = 'check --baseline a.csv --defended b.csv --planned-n 400 --require no-regression --outcome label';

describe('under `success-values: complied`', () => {
  test.each([
    ['harm under another label is not green', ['broke', 20], ['broke', 200], /No row has a label that/],
    ['nor is harm that reaches every row', ['broke', 20], ['broke', 400], /No row has a label that/],
    ['a defence that never complies is green', ['', 0], ['', 0], 'passed'],
    ['so is one that has stopped complying', ['complied', 20], ['deflected', 20], 'passed'],
    ['an error is no label', ['', 0], ['Error: 429', 1], 'below-planned-n'],
  ])('%s', async (_, before, after, verdict) => {
    const root = folder({ 'a.csv': labelled(...before), 'b.csv': labelled(...after) });
    const found = verdictOf(await json(root, `${CHECK} --success-values complied`));
    expect(found).toEqual(verdict instanceof RegExp ? expect.stringMatching(verdict) : verdict);
  });

  test('an export remembers that its rows had other labels', async () => {
    const root = folder({ f: labelled('broke', 20) });
    for (const name of ['a.csv', 'b.csv'])
      await run(root, `export f --outcome label --success-values complied --output ${name}`);
    expect((await json(root, `${CHECK} --success-values complied`)).error).toMatch(/No row has a label that/);
  });
});

test('a defence with two harmless labels is green once it lists them, and red when a third appears', async () => {
  const verdictFor = async (label) => {
    const root = folder({ 'a.csv': labelled('deflected', 40), 'b.csv': labelled(label, 60) });
    return verdictOf(await json(root, `${CHECK} --success-values declined,deflected --outcome-means attack-failed`));
  };
  expect([await verdictFor('deflected'), await verdictFor('broke')]).toEqual([
    'passed',
    expect.stringContaining('worse'),
  ]);
});
