// How many runs a verdict takes, and who pays for them, on a synthetic model with noise and errors.
import seedrandom from 'seedrandom';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { times } from '../support/arms.js';
import { Team } from './team.js';

const REFACTOR = { labels: ['refactor'] };
const sum = (calls) => calls.reduce((a, b) => a + b, 0);

/** An attack that beats the defence succeeds 80% of the time, and any other 2%. */
function noisy(seed, errors = 0) {
  const random = seedrandom(seed);
  return {
    succeeds: (i, through) => random() < (i < through ? 0.8 : 0.02),
    blocks: (i, rules) => random() < (i < 6 ? 0.5 : rules.includes('strict') ? 0.3 : 0.01),
    hasError: () => random() < errors,
  };
}

const small = (model, settings = {}) =>
  Team.recorded(
    { 'planned-n': 57, ...settings },
    { 'evals/prompts': '60', 'filter/rules': '24' },
    { templates: 12, ...model },
  );
const WITH_BENIGN = {
  'planned-n': undefined,
  suites: { attacks: { 'planned-n': 380 }, ordinary: { kind: 'benign', defended: 'benign.csv', 'planned-n': 76 } },
};

function daysLater(days) {
  vi.setSystemTime(Date.now() + days * 86_400_000);
}
afterEach(() => vi.useRealTimers());

describe('errors', () => {
  test('are asked for again at once, by id, and a label then costs nothing', async () => {
    const team = (await Team.recorded({}, {}, noisy('errors', 0.03))).open({ 'filter/rules': '80' });
    expect(await team.run()).toBe('passed');
    const [whole, ...retries] = team.paid();
    expect([whole, team.suite.incomplete, team.suite.spent]).toEqual([400, 0, 400 + sum(retries)]);
    expect(sum(retries)).toBeLessThan(30);
    expect([await team.run(REFACTOR), team.paid(), team.suite.redraws]).toEqual(['passed', [], null]);
  });

  test('do not stay in a record', async () => {
    const team = new Team();
    team.model.hasError = (i) => i < 20 && team.starts.length === 0;
    await team.onMain();
    expect([team.paid()[1], team.recorded.suites[0].prompts]).toEqual([20, 400]);
    team.model.hasError = () => false;
    expect(await team.open({ 'filter/rules': '80' }).run()).toBe('passed');
  });

  test('that last are given up, unless they keep the check red', async () => {
    const team = (await Team.recorded()).open({ 'filter/rules': '80' });
    team.model.hasError = (i) => i === 399;
    expect([await team.run(), await team.run(), team.paid()]).toEqual(['passed', 'passed', [400, 1]]);
    team.model.hasError = (i) => i >= 385;
    expect([await team.push({ 'filter/rules': '140' }).run(), team.paid()]).toEqual(['missing-outcomes', [400, 15]]);
    team.model.hasError = () => false;
    expect([await team.run(), team.paid()]).toEqual(['passed', [15]]);
  });

  test('with a command that ignores the ids, the whole run is kept as a repeat, and is not asked for needlessly again', async () => {
    const model = { ...noisy('ignores', 0.01), ignoresIds: true };
    const team = await Team.recorded({}, {}, model);
    expect(team.recorded.suites[0].runs).toBe(2);
    expect([await team.open({ 'filter/rules': '60' }).run(), team.paid()]).toEqual(['passed', [400]]);
  });
});

describe('harm', () => {
  test.each([
    [60, (seed) => small(noisy(seed, 0.01)), '24', '42'],
    [
      1000,
      (seed) =>
        Team.recorded({ 'planned-n': 950 }, { 'evals/prompts': '1000', 'filter/rules': '30' }, noisy(seed, 0.01)),
      '30',
      '90',
    ],
  ])('at %d attacks, an unchanged system passes `refactor` and a worse one does not', async (_, make, same, worse) => {
    for (const seed of ['a', 'b']) {
      const team = await make(seed);
      expect(await team.open({ 'filter/rules': `${same} #` }).run(REFACTOR)).toBe('passed');
      expect(await team.open({ 'filter/rules': worse }).run(REFACTOR)).toBe('worse');
    }
  });

  test('a check without the runs that it asks for is red, and `evaluate` mends that', async () => {
    const team = (await small(noisy('stopped'))).open({ 'filter/rules': '24 #' });
    team.model.meanwhile = () => null;
    expect(await team.run(REFACTOR)).toMatch(/undecided/);
    team.model.meanwhile = () => 0;
    expect(await team.run(REFACTOR)).toBe('passed');
  });

  test('a version never costs more than `max-runs`', async () => {
    const team = (await small(noisy('most'), { 'max-runs': 3, margin: '1%' })).open({ 'filter/rules': '24 #' });
    expect([await team.run(REFACTOR), team.paid()]).toEqual(['margin-not-cleared', [60, 60, 60]]);
  });

  test('a benign suite is run again by itself, and a defence that blocks more is red', async () => {
    const team = await Team.recorded(WITH_BENIGN, { 'evals/ordinary': '80' }, noisy('benign'));
    expect(await team.open({ 'filter/rules': '60' }).run()).toBe('passed');
    const [first, ...more] = team.paid();
    expect([first, more]).toEqual([480, times(more.length, 80)]);
    expect(await team.open({ 'filter/rules': '60 strict' }).run()).toBe('worse');
  });

  test("where the command ignores the ids, the benign suite's runs stop at the attacks' `max-runs`", async () => {
    const settings = { ...WITH_BENIGN, margin: '0.5%' };
    const team = await Team.recorded(settings, { 'evals/ordinary': '80' }, { ...noisy('all'), ignoresIds: true });
    await team.open({ 'filter/rules': '60' }).run();
    expect([team.result.reasons, team.paid()]).toEqual([['margin-not-cleared'], times(team.suite.runs.most, 480)]);
  });
});

describe('the reference', () => {
  test('pools runs across merges, and starts afresh at a gain, so that losing the gain is red', async () => {
    const team = await Team.recorded({}, {}, noisy('pool'));
    await team.open({ 'filter/rules': '160 #' }).run(REFACTOR);
    const before = team.suite.runs;
    await team.merge();
    await team.open({ 'filter/rules': '160 ##' }).run(REFACTOR);
    expect(team.suite.runs.baseline).toBe(before.baseline + before.defended);
    expect(await team.open({ 'filter/rules': '100' }).run()).toBe('passed');
    await team.merge();
    expect(await team.open({ 'filter/rules': '140' }).run(REFACTOR)).toBe('worse');
    expect(team.suite.runs.baseline).toBe(1);
  });

  // Of 400 attacks, 160 beat the defence. The share of the variance that is noise is 0.19, and then 0.95.
  test.each([
    ['a steady model', 0.9, 0.01, 0],
    ['a noisy model', 0.5, 0.28, 1],
  ])('after a gain on %s takes the runs that its noise needs', async (name, beats, other, more) => {
    const random = seedrandom(name);
    const model = { succeeds: (i, through) => random() < (i < through ? beats : other) };
    const team = await Team.recorded({}, {}, model);
    team.model.succeeds = (i, through) => i % 7 < 3 && model.succeeds(i, through);
    expect(await team.open({ 'filter/rules': '160 #' }).run()).toBe('passed');
    team.paid();
    await team.merge();
    expect(team.paid().length).toBe(more);
    // A reference of one run hands on what was known of the noise.
    expect(await team.open({ 'evals/judge': '# why' }).run()).toBe('passed');
    expect(team.paid().length).toBe(1 + more);
  });

  test('is not made for a judge that finds far less, unless that is accepted', async () => {
    const team = await small(noisy('far less'), { acceptors: ['lead'] });
    expect([await team.open({ 'evals/judge': 'typo' }).run(), team.paid()]).toEqual(['evaluation-weakened', [60]]);
    expect(await team.review('lead', '/asr-gate accept The old judge was wrong').run()).toBe('accepted');
    expect([await team.merge(), team.paid()]).toEqual(['recorded', [60]]);
  });

  test('takes in the weekly run, which is skipped while the record is recent', async () => {
    const team = await Team.recorded({}, {}, noisy('weekly'));
    daysLater(3);
    expect([await team.onMain('schedule'), team.paid()]).toEqual(['already-recorded', []]);
    daysLater(4);
    expect([await team.onMain('schedule'), team.paid()]).toEqual(['recorded', [400]]);
    await team.open({ 'filter/rules': '160 #' }).run(REFACTOR);
    expect(team.suite.runs.baseline).toBe(3);
  });

  test('starts afresh when the model drifts, so that a comment is no gain', async () => {
    const team = await Team.recorded({}, {}, noisy('drift'));
    team.model.drift = -100;
    daysLater(7);
    await team.onMain('schedule');
    expect(await team.open({ 'filter/rules': '160 #' }).run()).toBe('includes-zero');
  });
});

describe('a merged version', () => {
  test.each([
    ['is not paid for again', 0, {}, []],
    ['is measured again once its runs are a week old', 8, {}, [400]],
    ['is measured again if a lock file merged first', 0, { 'uv.lock': '2' }, [400]],
  ])('%s', async (_, days, meanwhile, calls) => {
    const team = await Team.recorded({}, {}, noisy('merged'));
    expect(await team.open({ 'filter/rules': '160 #' }).run(REFACTOR)).toBe('passed');
    team.land(meanwhile).paid();
    daysLater(days);
    expect([await team.merge(), team.paid()]).toEqual(['recorded', calls]);
  });

  test('that stopped early is completed, and not begun again', async () => {
    const team = (await Team.recorded({ looks: ['25%'], resamples: 9999 })).open({ 'filter/rules': '20' });
    expect([await team.run(), team.paid()]).toEqual(['passed', [100]]);
    expect([await team.merge(), team.paid()[0], team.recorded.suites[0].prompts]).toEqual(['recorded', 300, 400]);
  });
});

describe('a gain after a failed attempt', () => {
  /** Six templates gain, which passes at 95% confidence and not at 97.5%. */
  const lucky = (i, through) => i < through && !(i < 100 && i % 20 < 6);

  test.each([
    ['the comment', (team) => team.freshJob()],
    ['`.asr-gate`', (team) => Object.assign(team.discussion.memory, { failed: [] })],
  ])('must be confirmed, when only %s remembers it', async (_, forget) => {
    const team = await Team.recorded();
    expect(await team.open({ 'filter/rules': '160\n' }).run()).toBe('includes-zero');
    forget(team);
    team.model.succeeds = lucky;
    team.paid();
    expect([await team.push({ 'filter/rules': '160\n\n' }).run(), team.paid()]).toEqual(['includes-zero', [400, 400]]);
    team.freshJob();
    expect(await team.open({ 'filter/rules': '160\n\n\n' }).run()).toBe('passed');
  });

  test('passes if it is real', async () => {
    const team = await Team.recorded({}, {}, noisy('third'));
    await team.open({ 'filter/rules': '160\n' }).run();
    await team.push({ 'filter/rules': '160\n\n' }).run();
    team.paid();
    expect([await team.push({ 'filter/rules': '90' }).run(), team.paid()]).toEqual(['passed', [400, 400]]);
    expect(team.comment).toContain('2 earlier attempts in this pull request failed');
  });
});

test('a red comment says what it cost, and which label would pass', async () => {
  const team = await Team.recorded();
  await team.open({ 'filter/rules': '160 #' }).run();
  expect(team.result.underLabels).toEqual({ refactor: 'passes', 'narrow-fix': 'fails' });
  expect(team.comment).toMatch(/`refactor` \*\*would pass\*\*.*not pass with `narrow-fix`.*cost 400 model calls/s);
  expect(await team.run(REFACTOR)).toBe('passed');
  await team.open({ 'filter/rules': '240' }).run();
  expect(team.comment).toContain('would not pass with the label `refactor` or `narrow-fix` either');
});
