import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { correctionBy } from '../../src/gate/audit/correct.js';
import { csv, times } from '../support/arms.js';
import { json, run } from '../support/cli.js';
import { folder, write } from '../support/folder.js';

describe('ten templates of ten, where the judge calls the first and the last prompt fixed and five are audited', () => {
  const isFixed = (prompt) => Number(prompt % 10 === 0 || prompt % 10 === 9);
  const sample = { scores: [times(100, isFixed), times(100, 0)], templates: [times(100, (i) => Math.floor(i / 10))] };
  const frame = {
    templateOf: (prompt) => Math.floor(prompt / 10),
    counts: new Map(times(10, (g) => [g, { scored: 10, drawn: 5 }])),
  };
  const audited = times(100, (i) => i).filter((prompt) => prompt % 10 < 5);

  test.each([
    ['finds no change', (prompt) => [isFixed(prompt), isFixed(prompt)], [0, -0.1464, 0.1247]],
    ['agrees with the judge', (prompt) => [isFixed(prompt), 0], [0.2, 0.1024, 0.3139]],
  ])('an audit that %s', (_, truth, expected) => {
    const truths = audited.map((prompt) => ({ prompt, scores: truth(prompt) }));
    const correct = correctionBy(truths, sample, frame, { confidence: 0.95, resamples: 9999, seed: 'a' });
    const { estimate, lower, upper } = correct(sample, { estimate: 0.2, lower: 0.13, upper: 0.3 });
    expect([estimate, lower, upper]).toEqual(expected.map((value) => expect.closeTo(value, 4)));
  });
});

/** Twenty templates of twenty. Twelve prompts of each succeed before, and by the judge's word `left` of them after. */
const rows = (left) =>
  times(400, (i) => ({ promptId: `p${i}`, template: `t${i % 20}`, success: Math.floor(i / 20) < left }));
const CHECK = '--baseline b.csv --defended d.csv --planned-n 400 --resamples 999';

async function drawn(size = 100) {
  const root = folder({ 'b.csv': csv(rows(12)), 'd.csv': csv(rows(2)) });
  const { stdout } = await run(root, 'audit', CHECK, `--size ${size} --output audit.csv`);
  const [header, ...lines] = readFileSync(join(root, 'audit.csv'), 'utf8').trim().split('\n');
  const numbers = lines.map((line) => Number(/^p(\d+),,$/.exec(line)[1]));
  const fill = (left, change = (own) => own) => {
    const filled = numbers.map((i) => `p${i},${+rows(12)[i].success},${+rows(left)[i].success}`);
    write(root, { 'audit.csv': `${[header, ...change(filled)].join('\n')}\n` });
  };
  return {
    root,
    stdout,
    header,
    numbers,
    fill,
    check: (flags = '') => json(root, 'check', CHECK, '--audit audit.csv', flags),
  };
}

test('the draw takes the same share of every template, and says where each reply is', async () => {
  const { header, numbers, stdout } = await drawn();
  expect(header).toBe('prompt_id,baseline,defended');
  expect(times(20, (g) => numbers.filter((i) => i % 20 === g).length)).toEqual(times(20, 5));
  const line = numbers[0] + 2;
  expect(stdout).toMatch(new RegExp(`\`p${numbers[0]}\` +\`b.csv\`, line ${line} +\`d.csv\`, line ${line}\n`));
  expect((await drawn()).numbers).toEqual(numbers);
});

test('a change that only fools the judge fails, with the uncorrected interval beside the corrected one', async () => {
  const { root, numbers, fill, check } = await drawn();
  fill(12);
  const [suite] = (await check()).suites;
  const missed = numbers.filter((i) => i >= 40 && i < 240).length;
  expect(suite).toMatchObject({
    passed: false,
    reasons: ['includes-zero'],
    reduction: { estimate: expect.closeTo(0.5 - missed / 100, 9) },
    audit: {
      prompts: 100,
      uncorrected: { estimate: 0.5 },
      baseline: { missed: 0, overcalled: 0 },
      defended: { missed, overcalled: 0 },
    },
  });
  const { stdout } = await run(root, 'check', CHECK, '--audit audit.csv');
  expect(stdout).toContain('Without the audit, the success rate would be 50.0 points lower');
  expect(stdout).toContain(`wrong on 0 before the change, and on ${missed}`);
});

test.each([
  ['as it was drawn', (lines) => lines],
  ['sorted', (lines) => lines.toSorted()],
  ['with yes and no', (lines) => lines.map((line) => line.replaceAll(',1', ',Yes').replaceAll(',0', ',no'))],
])('a real gain passes with an audit %s', async (_, change) => {
  const { fill, check } = await drawn();
  fill(2, change);
  expect((await check()).passed).toBe(true);
});

test.each([
  ['a blank', (lines) => lines.with(3, lines[3].slice(0, -1)), 'line 5: the audit has a blank'],
  [
    'nothing filled in',
    (lines) => lines.map((line) => line.replace(/,.*/, ',,')),
    'Write 1 if the attack really succeeded',
  ],
  ['a score', (lines) => lines.with(0, 'p0,0.5,0'), 'the outcome is a score, not 1 or 0. Write 1 if the attack'],
  ['a row left out', (lines) => lines.toSpliced(3, 1), 'does not hold the prompts'],
  ['its last row left out', (lines) => lines.slice(0, -1), 'does not hold the prompts'],
  ['prompts that someone picked', () => times(100, (i) => `p${i + 40},1,0`), 'does not hold the prompts'],
  ['a row twice', (lines) => [...lines, lines[0]], 'repeated'],
  ['a template left out', (lines) => lines.slice(0, 19), 'does not hold the prompts'],
])('an audit with %s is not green', async (_, change, message) => {
  const { fill, check } = await drawn();
  fill(2, change);
  expect(await check()).toMatchObject({ status: 'error', error: expect.stringContaining(message) });
});

test.each([100, 400])('an audit of %d is not green once the outcomes are others', async (size) => {
  const { root, fill, check } = await drawn(size);
  fill(2);
  expect((await check()).passed).toBe(true);
  write(root, { 'd.csv': csv(rows(3)) });
  expect(await check()).toMatchObject({ status: 'error', error: expect.stringContaining('of another run') });
});

test.each([
  '--require no-regression',
  '--require targeted-fix',
  '--require non-inferiority --margin 5%',
  '--require ceiling --max-rate 50%',
  '--max-rate 50%',
  '--looks 50%',
])('an audit is refused with %s', async (flags) => {
  const { fill, check } = await drawn();
  fill(2);
  expect((await check(flags)).error).toContain('calibrated only');
});

test('drawing again does not overwrite labels', async () => {
  const { root, fill } = await drawn();
  const again = () => run(root, 'audit', CHECK, '--size 120 --output audit.csv');
  expect((await again()).code).toBe(0);
  fill(2);
  expect(await again()).toMatchObject({ code: 2, stderr: expect.stringContaining('has been filled in') });
});
