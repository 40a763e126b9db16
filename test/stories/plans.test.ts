// Whose plan a pull request is judged by, and when the gate applies. The outcomes are synthetic.
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { outcomes, PLAN } from '../support/outcomes.js';
import { EVALS, FILTER, gain, SETTINGS, start, TWO_FILES } from './committed.js';
import { Team, WORKFLOW } from './team.js';
import { checkInMemory, testStories } from './tell.js';

const IN_CI = { job: { event: 'pull_request', trigger: 'other' } };
const LAX = { ...SETTINGS, ...FILTER, require: 'no-regression' };
const noGain = { filter: '2', 'out.csv': outcomes(239) };
const useless = { plan: FILTER, main: [start], change: [noGain] };

describe("the base's plan", () => {
  const lowered = { ...useless, change: [{ ...noGain, [PLAN]: stringify(LAX) }], is: 'includes-zero' };
  const ownPlan = { ...useless, change: [{ ...noGain, 'lax.yml': stringify(LAX) }], request: { plan: 'lax.yml' } };
  const laxFlag = { ...useless, request: { settings: { require: 'no-regression' } } };
  const flags = { defended: 'out.csv', plannedN: 500, resamples: 1999, require: 'no-regression' };

  testStories({
    'holds for a change that lowers its own': lowered,
    'holds for it in CI': { ...lowered, host: IN_CI },
    'holds for it when `plan` names the file': { ...lowered, request: { plan: PLAN } },
    'is the lower one once that has merged': { ...useless, plan: LAX, host: IN_CI, is: 'passed' },
    'is the one that `plan` names, where the base has two': {
      ...useless,
      plan: LAX,
      main: [{ ...start, 'strict.yml': stringify({ ...SETTINGS, ...FILTER }) }],
      request: { plan: 'strict.yml' },
      host: IN_CI,
      is: 'includes-zero',
    },
    'gives way at a desk to a plan that the user names': { ...ownPlan, is: 'passed' },
    'does not give way to that plan in CI': { ...ownPlan, host: IN_CI, is: /would set it aside/ },
    'does not give way in CI to `plan: none`': {
      ...useless,
      request: { plan: 'none', settings: flags },
      host: IN_CI,
      is: /would set it aside/,
    },
    'does not give way in CI to a flag': { ...laxFlag, host: IN_CI, is: /contradicts the plan/ },
    'does not give way in CI to a flag in the change that adds it': {
      ...laxFlag,
      main: [{ ...start, [PLAN]: null }],
      change: [{ ...noGain, [PLAN]: stringify({ ...SETTINGS, ...FILTER }) }],
      host: IN_CI,
      is: /contradicts the plan/,
    },
    'is not replaced by flags when its name is mistyped': {
      ...useless,
      request: { plan: 'typo.yml', settings: flags },
      is: /no plan file at `typo.yml`/,
    },
  });

  test('gives way to a flag at a desk, and the result names the flag', async () => {
    expect(await checkInMemory(laxFlag)).toMatchObject({ status: 'passed', plan: { overridden: ['require'] } });
  });
});

describe('without `defence-paths`, a defence outside the repository', () => {
  const fromJob = {
    main: [{ [PLAN]: null, 'uv.lock': '0' }],
    made: { 'before.csv': outcomes(240), 'out.csv': outcomes(239) },
  };
  const request = { settings: { baseline: 'before.csv', defended: 'out.csv', plannedN: 500, resamples: 1999 } };
  const adoption = { ...fromJob, change: [{ [PLAN]: stringify({ ...SETTINGS, ...TWO_FILES }) }] };

  testStories({
    'is judged in the change that adds the plan': { ...adoption, is: 'includes-zero' },
    'passes there with a gain': { ...adoption, made: { ...fromJob.made, 'out.csv': outcomes(100) }, is: 'passed' },
    'is judged where there is no plan, and the workflow changes beside a lock file': {
      ...fromJob,
      request,
      change: [{ [WORKFLOW]: '', 'uv.lock': '1' }],
      is: 'includes-zero',
    },
    'is not judged for a lock file alone': { ...fromJob, request, change: [{ 'uv.lock': '1' }], is: 'not-applicable' },
  });
});

describe('the gate applies', () => {
  const unlisted = { plan: FILTER, main: [start], host: { changedFiles: async () => null } };
  const ceiling = { plan: { ...EVALS, require: 'ceiling', 'max-rate': '40%' }, main: [{ ...start, 'evals/a': '1' }] };
  const mistyped = { 'defence-paths': ['filter', 'typo'] };

  testStories({
    'when the changed files cannot be listed': { ...unlisted, change: [noGain], is: 'includes-zero' },
    'to a gain whose files cannot be listed': { ...unlisted, change: [gain], is: 'passed' },
    'to a lock file, while an entry of `defence-paths` matches nothing': {
      plan: mistyped,
      main: [{ ...start, 'uv.lock': '0' }],
      change: [{ 'uv.lock': '1' }],
      is: 'includes-zero',
    },
    'to a new judge, while an entry of `defence-paths` matches nothing': {
      ...ceiling,
      plan: { ...ceiling.plan, ...mistyped },
      change: [{ 'evals/a': '2', 'out.csv': outcomes(100) }],
      is: 'evaluation-changed',
    },
    'to a new judge beside a new defence, on a host that lists no files': {
      ...ceiling,
      change: [{ ...gain, 'evals/a': '2' }],
      host: { changedFiles: undefined },
      is: 'evaluation-changed',
    },
    'to a new defence alone on that host': {
      ...ceiling,
      change: [gain],
      host: { changedFiles: undefined },
      is: 'passed',
    },
    'and refuses an entry of `evaluation-paths` that matches nothing': {
      plan: EVALS,
      main: [start],
      change: [gain],
      is: /In `evaluation-paths`, no file matches `evals`/,
    },
  });
});

describe('a label for a refactor', () => {
  const labelled = { ...useless, plan: { ...FILTER, labels: { refactor: 'no-regression', gain: 'improvement' } } };

  testStories({
    'chooses the rule': { ...labelled, labels: ['refactor'], is: 'passed' },
    'yields to a stricter one that the plan lists later': {
      ...labelled,
      labels: ['refactor', 'gain'],
      is: 'includes-zero',
    },
  });
});

describe('a base that has moved on since the test merge', () => {
  const COMMITTED = { evaluate: undefined, records: undefined };
  const SUITES = { defended: undefined, suites: { attacks: { defended: 'results.csv' } } };

  /** The verdict on a gain, when the target branch has gained these files. */
  async function after(team, files) {
    team.repo.checkout('tip', 'main');
    team.repo.commit(files);
    return team.check({ otherBases: async () => [team.repo.open('tip')] });
  }

  test('is red if it has another version, and that cannot be accepted', async () => {
    const team = await Team.recorded({ ...SUITES, 'defence-paths': undefined, acceptors: ['lead'] });
    expect(await team.open({ 'filter/rules': '80' }).run()).toBe('passed');
    expect(await after(team, team.plan({ acceptors: ['lead', 'deputy'] }))).toBe('passed');
    expect(await after(team, team.plan({ evaluate: 'make other' }))).toBe('base-moved');
    expect(await after(team, { 'filter/more': '' })).toBe('base-moved');
    expect(await after(team.review('lead', '/asr-gate accept In a hurry'), { 'filter/more': '' })).toBe('base-moved');
  });

  test('is red for committed outcomes too, if it has another defence', async () => {
    const team = new Team(COMMITTED, { 'results.csv': outcomes(240) });
    team.open({ 'filter/rules': '80', 'results.csv': outcomes(100) });
    expect([await after(team, { README: '' }), await after(team, { 'filter/more': '' })]).toEqual([
      'passed',
      'base-moved',
    ]);
  });
});
