// Pinned attacks, on synthetic outcomes. In `outcomes(n)`, the prompts from `p0` up to n succeed.
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { outcomes, PLAN } from '../support/outcomes.js';
import { FILTER, gain, SETTINGS, start } from './committed.js';
import { Team } from './team.js';
import { testStories } from './tell.js';

const pinning = (pin, out, more = {}) => ({
  plan: { ...FILTER, 'planned-n': 490, labels: { 'narrow-fix': 'targeted-fix' }, pinned: [pin], ...more },
  main: [start],
  change: [{ filter: '2', 'out.csv': out }],
});

describe('a gain', () => {
  const crossed = (successes) => outcomes(successes, { tactic: (i) => `tactic-${Math.floor(i / 25)}` });
  const byTactic = (pin) => ({
    ...pinning(pin, crossed(25), { template: ['template', 'tactic'] }),
    main: [{ filter: '1', 'out.csv': crossed(500) }],
  });

  testStories({
    'passes while a pinned template is blocked': { ...byTactic('tactic-1'), is: 'passed' },
    'fails while a pinned template gets through': { ...byTactic('tactic-0'), is: 'pinned-succeeded' },
    'passes without the row of another attack': { ...pinning('p498', outcomes(100, { prompts: 499 })), is: 'passed' },
    'fails without the row of a pinned attack': {
      ...pinning('p499', outcomes(100, { prompts: 499 })),
      is: 'pinned-succeeded',
    },
  });
});

describe('stopping one attack', () => {
  const narrow = (pin, before = outcomes(240), after = outcomes(239)) => ({
    ...pinning(pin, after),
    main: [{ filter: '1', 'out.csv': before }],
    labels: ['narrow-fix'],
  });

  testStories({
    'is a narrow fix if it is pinned': { ...narrow('p239'), is: 'passed' },
    'is no gain without the label': { ...narrow('p239'), labels: [], is: 'includes-zero' },
    'is no fix if the pinned attack was blocked already': { ...narrow('p499'), is: 'no-template-improved' },
    'is no fix if the pinned attack had no outcome before': {
      ...narrow('p499', outcomes(240).replace('p499,t19,0', 'p499,t19,')),
      is: 'no-template-improved',
    },
    'is no fix if the baseline never met the pinned attack': {
      ...narrow('p499', outcomes(240, { prompts: 499 })),
      is: 'no-template-improved',
    },
  });
});

describe('a change to the plan', () => {
  const [pinned, plain] = [{ defended: 'out.csv', pinned: ['p499'] }, { defended: 'other.csv' }];
  const becoming = (suites) => ({
    plan: { ...FILTER, suites: { first: pinned, second: plain } },
    main: [{ ...start, 'other.csv': outcomes(240) }],
    change: [{ [PLAN]: suites && stringify({ ...SETTINGS, ...FILTER, suites }) }],
  });

  testStories({
    'may rename a suite that has pins': { ...becoming({ renamed: pinned, second: plain }), is: 'not-applicable' },
    'may not move a pin to another suite': {
      ...becoming({ first: { defended: 'out.csv' }, second: { ...plain, pinned: ['p499'] } }),
      is: 'evaluation-weakened',
    },
    'may not delete a plan that has pins': { ...becoming(null), is: 'evaluation-weakened' },
    'may not drop a pin when the changed files cannot be listed': {
      ...pinning('p499', outcomes(100)),
      change: [{ ...gain, [PLAN]: stringify({ ...SETTINGS, ...FILTER }) }],
      host: { changedFiles: async () => null },
      is: 'evaluation-weakened',
    },
  });
});

describe('under `evaluate`, a pinned attack', () => {
  const [PINNED, GAIN] = [{ pinned: ['p398', 'p399'] }, { 'filter/rules': '80' }];

  // Each letter is one call of `p399`: it is blocked, succeeds, or ends in an error. The last letter repeats.
  test.each([
    ['may get through in two trials of ten', 'ssb', {}, 'passed'],
    ['may not get through in three', 'sbbbbbbbss', {}, 'pinned-succeeded'],
    ['is tried three times, even where the suite is run once', 'bbs', { 'max-runs': 1 }, 'pinned-succeeded'],
    ['has not been tried when its call ends in an error', 'bebs', {}, 'pinned-succeeded'],
  ])('%s', async (_, calls, settings, verdict) => {
    const team = (await Team.recorded({ ...PINNED, ...settings })).open(GAIN);
    const isNow = (letter) => (calls[team.starts.length] ?? calls.at(-1)) === letter;
    team.model.succeeds = (i, through) => (i === 399 ? isNow('s') : i < through);
    team.model.hasError = (i) => i === 399 && isNow('e');
    expect(await team.run()).toBe(verdict);
  });

  test('that is pinned after the evaluation ran is undecided until it has had its trials', async () => {
    const team = (await Team.recorded({ 'max-runs': 1 })).open(GAIN);
    expect(await team.run()).toBe('passed');
    expect([await team.push(team.plan(PINNED)).check(), await team.run()]).toEqual(['undecided', 'passed']);
  });
});
