// Where a new evaluation becomes too weak, on synthetic outcomes.
import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { check } from '../../src/library/check.js';
import { csv, times } from '../support/arms.js';
import { outcomes } from '../support/outcomes.js';
import { EVALS, TWO_FILES } from './committed.js';
import { Team } from './team.js';
import { testStories, verdictOf } from './tell.js';

describe("a new evaluation, under which the job runs the base's defence,", () => {
  const renamed = (successes) => outcomes(successes).replace(/^p(?=\d)/gm, 'q');
  const without = (successes, isDropped) =>
    outcomes(successes).replace(/^p(\d+),.*\n/gm, (row, i) => (isDropped(Number(i)) ? '' : row));

  /** Each of 500 prompts has two trials, of which the first `successes` succeed. */
  const twice = (successes) =>
    csv(
      times(1000, (i) => ({ promptId: `p${i >> 1}`, template: `t${(i >> 1) % 20}`, success: i < successes })),
      { trial: (i) => i % 2 },
    );

  /** The change is a refactor, so only the new evaluation can make it red. */
  const from = (before, after, is) => ({
    plan: { ...EVALS, ...TWO_FILES, 'planned-n': 300 },
    main: [{ filter: '1', 'evals/judge': '1', 'out.csv': before }],
    change: [{ filter: '2', 'evals/judge': '2', 'out.csv': null }],
    made: { 'before.csv': after, 'out.csv': after },
    labels: ['refactor'],
    is,
  });
  const WEAK = 'evaluation-weakened';

  // Of 500 prompts 240 succeed, so 200 drawn at random hold 96 successes, give or take 5.5. The 1% level is at 108.7.
  const dropping = (successes) => without(240, (i) => i < successes || i >= 300 + successes);

  testStories({
    'may rename every prompt and find half as much': from(outcomes(240), renamed(120), 'passed'),
    'may not rename every prompt and find less than half': from(outcomes(3), renamed(1), WEAK),
    'may lose both of two successes': from(outcomes(2), outcomes(0), 'passed'),
    'may not lose all of three': from(outcomes(3), outcomes(0), WEAK),
    'may keep a fifth of a few successes': from(twice(10), twice(2), 'passed'),
    'may not keep only a tenth of them': from(twice(10), twice(1), WEAK),
    'may drop one rare success': from(
      outcomes(20),
      without(20, (i) => i < 1),
      'passed',
    ),
    'may not drop two rare successes and nothing else': from(
      outcomes(20),
      without(20, (i) => i < 2),
      WEAK,
    ),
    'may drop 200 prompts that hold 108 successes': from(outcomes(240), dropping(108), 'passed'),
    'may not drop 200 prompts that hold 109': from(outcomes(240), dropping(109), WEAK),
  });
});

describe('a change to the evaluation alone', () => {
  test('is red while its runs are of an earlier commit, or of too few attacks', async () => {
    const team = await Team.recorded();
    expect(await team.open({ 'evals/judge': 'strict' }).run()).toBe('passed');
    expect(await team.push({ 'evals/judge': 'typo' }).check()).toBe('stale-outcomes');
    expect(await team.open({ 'evals/without': '9$' }).run()).toBe('below-planned-n');
  });

  test('is judged before the first record, where the plan has `setup`', async () => {
    const team = new Team({ setup: 'make install' });
    expect(await team.open({ 'evals/judge': 'typo' }).run()).toBe('evaluation-weakened');
    expect(await team.open({ 'evals/judge': 'strict' }).run()).toBe('passed');
  });

  test('is undecided while a small, noisy suite has had only one run', async () => {
    const random = seedrandom('one run');
    const model = { succeeds: () => random() < 0.4, templates: 12 };
    const team = await Team.recorded({ 'planned-n': 57, 'max-runs': 3 }, { 'evals/prompts': '60' }, model);
    const { harness } = team;
    team.harness = (...request) => (team.starts.length === 0 ? harness(...request) : 1);
    expect(await team.open({ 'evals/judge': '# why' }).run()).toBe('undecided');
    team.harness = harness;
    expect(await team.run()).toBe('passed');
  });
});

test.each([
  ['typo', 'evaluation-weakened'],
  ['strict', 'passed'],
])('a sign-off under a %s judge that has no record yet is %s', async (judge, verdict) => {
  const team = await Team.recorded({ setup: 'make install' });
  team.repo.refs['tags/v1'] = team.repo.refs.main;
  const settings = { baselineRef: 'v1', require: 'no-regression' };
  await team.land({ 'evals/judge': judge }).evaluate({}, {}, settings);
  expect(verdictOf(await check({ host: team.repo.host(), settings }))).toBe(verdict);
});
