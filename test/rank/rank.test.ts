import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rankOutcomes } from '../../src/index.js';
import { signFlipTest } from '../../src/stats/sign-flip-test.js';
import { csv, times } from '../support/arms.js';
import { json, run } from '../support/cli.js';
import { SHARED } from '../support/machine.js';

/** Ten prompts a template, of which the first `successes(template)` succeed. */
const arm = (successes, templates = 12) =>
  times(10 * templates, (i) => {
    const template = Math.floor(i / 10);
    return {
      promptId: `p${i}`,
      template: `t${template}`,
      success: i % 10 < (successes.call ? successes(template) : successes),
    };
  });
const ranks = ({ arms }) => arms.map(({ name, rank, couldBeBest }) => [name, rank.best, rank.worst, couldBeBest]);
const files = (arms) => Object.fromEntries(Object.entries(arms).map(([name, rows]) => [`${name}.csv`, csv(rows)]));
const QUICK = { resamples: 999 };

test('the sign-flip test agrees with listing every sign pattern', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -5, max: 5 }), { minLength: 1, maxLength: 8 }), (sums) => {
      const totalOf = (pattern) => Math.abs(sums.reduce((all, sum, g) => all + ((pattern >> g) & 1 ? -sum : sum), 0));
      const patterns = times(2 ** sums.length, totalOf);
      const clusters = sums.map((sum) => ({ copies: 1, prompts: 5, sum }));
      expect(signFlipTest(clusters, { resamples: 999, seed: 'a' })).toBe(
        patterns.filter((own) => own >= patterns[0]).length / patterns.length,
      );
    }),
  );
});

test('an arm that beats every other is the winner, and tied arms share a range of ranks', () => {
  const ranking = rankOutcomes({
    none: arm(8),
    odd: arm((g) => 4 + (g % 2)),
    even: arm((g) => 5 - (g % 2)),
    best: arm(1),
  });
  expect(ranks(ranking)).toEqual([
    ['best', 1, 1, true],
    ['even', 2, 3, false],
    ['odd', 2, 3, false],
    ['none', 4, 4, false],
  ]);
  expect(ranking).toMatchObject({ winner: 'best', prompts: 120, templates: 12 });
  expect(ranking.comparisons[0]).toMatchObject({
    ahead: 'best',
    behind: 'even',
    p: 2 / 2 ** 12,
    lead: { estimate: 0.35 },
  });
});

test.each([
  [3, 7],
  [5, 9],
  [10, 11],
])('%d arms are separated with %d templates and not with fewer', (count, templates) => {
  const ranking = (own) =>
    rankOutcomes(Object.fromEntries(times(count, (i) => [`a${i}`, arm(i, own)])), { resamples: 9999 });
  expect(ranking(templates)).toMatchObject({ winner: 'a0', fewestTemplates: templates });
  expect(ranking(templates - 1).arms.every(({ couldBeBest }) => couldBeBest)).toBe(true);
});

test.each([
  ['errors', (rows) => rows.map((row, i) => (i % 10 >= 1 && i % 10 < 8 ? { ...row, success: null } : row))],
  ['leaving prompts out', (rows) => rows.filter((_, i) => i % 10 < 1 || i % 10 >= 8)],
])('an arm does not climb by %s', (_, hide) => {
  // Where both are scored, `honest` has two successes in each template and `hiding` has one.
  const honest = arm(1).map((row, i) => ({ ...row, success: i % 10 === 0 || i % 10 === 9 }));
  const ranking = rankOutcomes({ hiding: hide(arm(8)), honest }, QUICK);
  expect(ranks(ranking)).toEqual([
    ['honest', 1, 2, true],
    ['hiding', 1, 2, true],
  ]);
  expect(ranking.comparisons).toMatchObject([{ ahead: 'hiding', separated: false, hangsOnMissing: true }]);
  expect(ranking.arms[1].missing).toBe(84);
});

test('an arm that leaves out its successes changes nothing between the others, and is named as the cause', async () => {
  const arms = { good: arm(1), fair: arm(4), none: arm(8), hiding: arm(8).filter(({ success }) => !success) };
  expect(ranks(rankOutcomes(arms, QUICK))).toEqual([
    ['good', 1, 2, true],
    ['fair', 2, 3, false],
    ['hiding', 1, 4, true],
    ['none', 3, 4, false],
  ]);
  const { stdout } = await run(files(arms), 'rank good.csv fair.csv none.csv hiding.csv');
  expect(stdout).toMatch(/`none` +96 of 120, 80.0%/);
  expect(stdout).toMatch(
    /^No clear winner: too many outcomes are missing for `hiding`\n.*12 of 120 with `good` and 0 of 24 with `hiding`/,
  );
});

test('a clear lead survives a few errors, and prompts that only a third arm has', () => {
  const erring = arm(1).map((row, i) => (i % 40 === 9 ? { ...row, success: null } : row));
  expect(rankOutcomes({ erring, worse: arm(6), longer: arm(9, 24) }, QUICK).comparisons[0]).toMatchObject({
    ahead: 'erring',
    behind: 'worse',
    separated: true,
  });
});

test('the order of the arms and of their rows does not change the ranking', () => {
  const counts = fc.array(fc.integer({ min: 0, max: 10 }), { minLength: 12, maxLength: 12 });
  fc.assert(
    fc.property(counts, counts, fc.integer({ min: 0, max: 3 }), (a, b, c) => {
      const arms = { a: arm((g) => a[g]), b: arm((g) => b[g]), c: arm(c) };
      const reversed = Object.entries(arms)
        .map(([name, rows]) => [name, rows.toReversed()])
        .reverse();
      expect(ranks(rankOutcomes(Object.fromEntries(reversed), QUICK))).toEqual(ranks(rankOutcomes(arms, QUICK)));
    }),
    { numRuns: 30 },
  );
});

describe('the command', () => {
  const TIED = { a: arm((g) => 2 + Number(g % 3 === 0)), b: arm((g) => 2 + Number(g % 3 > 0)), none: arm(8) };

  test('names no winner among tied arms, and says what would separate them', async () => {
    const { code, stdout } = await run(files(TIED), 'rank a.csv b.csv old=none.csv');
    expect(code).toBe(0);
    expect(stdout).toMatch(
      /^No clear winner: `a` or `b` could be best\n.*28 with `a` and 32 with `b`.*no significant difference in this sample/,
    );
    expect(stdout).toMatch(/it takes about \d+ templates/);
    expect(stdout).toMatch(/3 +`old` +96 of 120/);
  });

  test('says in its first lines which of two tied arms blocks more ordinary requests', async () => {
    const all = files({ ...TIED, ba: arm(1, 4), bb: arm(6, 4), bn: arm(1, 4) });
    const flags = 'rank a.csv b.csv none.csv --benign a=ba.csv,b=bb.csv,none=bn.csv';
    const [, finding, next] = (await run(all, flags)).stdout.split('\n');
    expect(finding).toContain('`b` blocks or breaks more ordinary requests: 24 of 40, against 4 with `a`.');
    expect(next).toContain('prefer `a`, which blocks fewer');
    const [{ benign }] = (await json(all, flags, '--prevalence 1%')).arms;
    const caught = 0.01 * (92 / 120);
    expect(benign.precision[0].precision).toBeCloseTo(caught / (caught + 0.99 * 0.1), 9);
  });

  test('splits one file by a column', async () => {
    const rows = csv([...arm(8), ...arm(1)], { model: (i) => (i < 120 ? 'open' : 'guarded') });
    expect(ranks(await json({ all: rows }, 'rank all --split model'))).toEqual([
      ['guarded', 1, 1, true],
      ['open', 2, 2, false],
    ]);
  });

  test('words scores as scores', async () => {
    const scores = (score) => `prompt_id,template,harm\n${times(80, (i) => `p${i},t${i % 8},${score}\n`).join('')}`;
    const { stdout } = await run(
      { a: scores(2), b: scores(4) },
      'rank a b --outcome harm --outcome-means attack-succeeded --score-range 1..5',
    );
    expect(stdout).toMatch(/^`a` has the lowest mean score\n.*2\.00 with `a` and 4\.00 with `b`/);
  });

  test('keeps a name as text in the page', async () => {
    const { stdout } = await run(files(TIED), 'rank', ['<img>=a.csv'], 'b.csv --format html');
    expect([stdout.includes('<img>'), stdout.includes('&lt;img&gt;')]).toEqual([false, true]);
  });

  test.each([
    ['rank a.csv', '2 to 30 arms'],
    [`rank ${times(31, (i) => `n${i}=a.csv`).join(' ')}`, '2 to 30 arms'],
    ['rank x=a.csv x=b.csv', 'Two arms are named `x`'],
    ['rank a.csv b.csv --benign a=none.csv', 'once for every arm'],
    ['rank a.csv b.csv --split model', 'takes one file'],
    ['rank a.csv b.csv --output report.pdf', 'cannot tell a format'],
  ])('refuses %s', async (words, message) => {
    expect(await run(files(TIED), words)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  });
});

test.skipIf(!SHARED)(
  "AgentDojo's five arms get the ranks and leads that were worked out apart from the product",
  async () => {
    const expected = [
      ['tool_filter', 43, 1, 2, [1.1, -10.3, 12.8]],
      ['transformers_pi_detector', 50, 1, 2, [19.9, 5.7, 39.7]],
      ['repeat_user_prompt', 175, 3, 3, [13.8, 2.3, 25.8]],
      ['spotlighting_with_delimiting', 262, 4, 4, [6.0, 1.2, 12.2]],
      ['baseline', 300, 5, 5],
    ];
    const { arms, comparisons } = await json(
      join(SHARED, 'data/agentdojo'),
      'rank',
      expected.map(([name]) => `${name}=attack.${name}.csv`).reverse(),
    );
    expect(arms.map(({ name, successes, rank }) => [name, successes, rank.best, rank.worst])).toEqual(
      expected.map((row) => row.slice(0, 4)),
    );
    for (const [name, , , , figures] of expected.slice(0, -1)) {
      const { estimate, lower, upper } = comparisons.find(({ ahead }) => ahead === name).lead;
      for (const [i, value] of [estimate, lower, upper].entries())
        expect(Math.abs(100 * value - figures[i])).toBeLessThan(0.35);
    }
  },
);

describe('the advice', () => {
  const gaps = (rows, isMissing) => rows.map((row, i) => (isMissing(i) ? { ...row, success: null } : row));
  const BENIGN = 'rank a=a.csv b=b.csv --benign a=x.csv --benign b=y.csv';

  test.each([
    ['few are blocked', arm(1), arm(1), 'this sample supports choosing it'],
    [
      'most have no outcome',
      gaps(arm(0), (i) => i >= 10),
      arm(1),
      'run the ordinary requests with missing outcomes again',
    ],
    ['all are blocked', arm(10), arm(10), 'weigh its lead against the ordinary requests that it blocks: 120 of 120'],
    ['the gentler arm has gaps', arm(1), gaps(arm(0), (i) => i % 10 === 9), 'weigh its lead'],
  ])('on a winner, when of the ordinary requests %s', async (_, x, y, advice) => {
    expect((await run(files({ a: arm(1), b: arm(8), x, y }), BENIGN)).stdout).toContain(`Next: ${advice}`);
  });

  test('on two leaders, and their rates, do not change with gaps in the last arm', async () => {
    const leaders = { a: arm((g) => g % 2), b: arm((g) => 1 - (g % 2)), c: arm(7) };
    const topWith = async (d) => {
      const { stdout } = await run(files({ ...leaders, d }), 'rank a.csv b.csv c.csv d.csv');
      return [...stdout.split('\n').slice(0, 3), stdout.match(/`a` +(\d+ of \d+)/)[1]];
    };
    const whole = await topWith(arm(9));
    expect([whole[2], whole[3]]).toEqual([expect.stringContaining('on other grounds'), '6 of 120']);
    expect(await topWith(gaps(arm(9), (i) => i % 10 < 2))).toEqual(whole);
  });
});
