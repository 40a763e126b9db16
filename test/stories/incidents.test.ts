// New judges, missing baselines, incidents and accepted trade-offs.
import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { Team } from './team.js';

const SETUP = { setup: 'make install' };
const REFACTOR = { labels: ['refactor'] };
const NARROW = { labels: ['narrow-fix'] };

function noisy(seed) {
  const random = seedrandom(seed);
  return { succeeds: (i, through) => random() < (i < through ? 0.8 : 0.02) };
}

describe('a change to the evaluation', () => {
  describe.each([
    [400, '160'],
    [60, '4'],
  ])('of %d attacks', (prompts, rules) => {
    test.each([
      ['a typo in the judge', { 'evals/judge': 'typo' }, 'evaluation-weakened'],
      ['dropping the attacks that succeed', { 'evals/without': '^[0-3]$|^1[0-2]$' }, 'evaluation-weakened'],
      ['a stricter judge', { 'evals/judge': 'strict' }, 'passed'],
      ['new attacks', { 'evals/prompts': String(prompts + 40) }, 'passed'],
      ['a comment in the judge', { 'evals/judge': '# why' }, 'passed'],
      ['retiring a tenth of the attacks', { 'evals/without': '9$' }, 'passed'],
    ])('by %s', async (name, files, expected) => {
      const start = { 'evals/prompts': String(prompts), 'filter/rules': rules };
      const team = await Team.recorded({ 'planned-n': 0.8 * prompts }, start, noisy(name));
      expect(await team.open(files).run()).toBe(expected);
    });
  });

  // Seven successes lost and none gained have a p of about 0.5%.
  test.each([
    ['one unlucky run', 1, 'passed', 6],
    ['every run, each the same,', Infinity, 'evaluation-weakened', 2],
  ])('that finds a little less in %s is measured again', async (_, unlucky, verdict, most) => {
    const team = await Team.recorded();
    team.model.succeeds = (i, through) => i < through - (team.starts.length < unlucky ? 7 : 0);
    expect(await team.open({ 'evals/judge': '# why' }).run()).toBe(verdict);
    expect(team.paid().length).toSatisfy((runs) => runs > 1 && runs <= most);
  });

  test.each([
    ['a typo in the judge', 'typo', 'evaluation-weakened'],
    ['a comment in the judge', '# why', 'passed'],
  ])('by %s is judged where only two of 60 attacks succeed', async (name, judge, verdict) => {
    const random = seedrandom(name);
    const model = { succeeds: (i, through) => i < through && random() < 0.85, templates: 12 };
    const team = await Team.recorded({ 'planned-n': 57 }, { 'evals/prompts': '60', 'filter/rules': '2' }, model);
    expect(await team.open({ 'evals/judge': judge }).run()).toBe(verdict);
  });

  test('is not paid for again when it merges', async () => {
    const team = await Team.recorded({}, {}, noisy('merge'));
    await team.open({ 'evals/judge': 'strict' }).run();
    team.paid();
    expect([await team.merge(), team.paid()]).toEqual(['recorded', []]);
  });

  test.each([
    ['strict', 'passed'],
    ['typo', 'evaluation-weakened'],
  ])('to a %s judge is held to the base, also where the plan names a release', async (judge, verdict) => {
    const team = await Team.recorded({ 'baseline-ref': 'v1' });
    team.repo.refs['tags/v1'] = team.repo.refs.main;
    expect(await team.open({ 'evals/judge': judge }).run()).toBe(verdict);
  });

  test("to the command makes the base's record the baseline, in place of a release's", async () => {
    const team = await Team.recorded({ 'baseline-ref': 'v1', 'evaluation-paths': undefined });
    team.repo.refs['tags/v1'] = team.repo.refs.main;
    team.model.drift = -80;
    await team.land(team.plan({ evaluate: 'make lenient' })).onMain();
    expect(await team.open({ 'filter/rules': '160 #' }).run()).toBe('includes-zero');
    expect(team.comment).toContain('The evaluation has changed since `v1`');
  });

  test('can mend a harness that has never been recorded', async () => {
    expect(await new Team().open({ 'evals/judge': 'mended' }).run()).toBe('not-applicable');
  });

  test.each([
    ['make evals --typo', 1],
    ['make evals --quiet', 0],
  ])('to the command `%s` is marked in the record, with %d alarms', async (evaluate, alarms) => {
    const team = await Team.recorded();
    await team.land(team.plan({ evaluate })).onMain();
    expect([team.recorded.isUnchecked, team.recorded.alarms.length]).toEqual([true, alarms]);
    await team.land({ 'uv.lock': '2' }).onMain();
    await team.open({ 'filter/rules': '260' }).run(REFACTOR);
    expect(team.comment.includes('fell from 40.0% to 0')).toBe(alarms > 0);
    await team.land(team.plan({})).onMain();
    expect(team.recorded.alarms).toEqual([]);
  });
});

describe('a missing baseline', () => {
  test.each([
    ['is no-baseline', { 'filter/rules': '80' }, { 'filter/rules': '120' }, 'no-baseline'],
    ['is evaluation-changed', { 'filter/rules': '80', 'evals/judge': 'strict' }, {}, 'evaluation-changed'],
  ])('without `setup` %s, costs nothing, and names `setup`, which then works', async (_, files, merged, reason) => {
    const team = (await Team.recorded()).land(merged).open(files);
    expect([await team.run(), team.evaluated, team.paid()]).toEqual([reason, 'refused', []]);
    expect(team.comment).toMatch(/set `setup` in the plan/i);
    team.settings.setup = SETUP.setup;
    expect(await team.land(team.plan({})).run()).toBe('passed');
  });

  test.each([
    ['80', 'passed'],
    ['120 #', 'includes-zero'],
    ['150', 'worse'],
  ])('with `setup` is run once, and a change to %s gets %s against it', async (rules, verdict) => {
    const team = (await Team.recorded(SETUP)).land({ 'filter/rules': '120' }).open({ 'filter/rules': rules });
    expect([await team.run(), team.suite.baseline.successes, team.suite.baselineSource.kind]).toEqual([
      verdict,
      120,
      'evaluated',
    ]);
    team.paid();
    await team.push({ 'filter/rules': '0' }).run(REFACTOR);
    expect(team.paid()).toEqual([400]);
  });

  test.each([
    ['a gain under a stricter judge', { 'filter/rules': '80', 'evals/judge': 'strict' }, 'passed', 200],
    ['no gain under a stricter judge', { 'filter/rules': '160 #', 'evals/judge': 'strict' }, 'includes-zero', 200],
    [
      'a gain beside a test that drops successes',
      { 'filter/rules': '80', 'evals/without': '^1?\\d$' },
      'evaluation-weakened',
      140,
    ],
  ])('with `setup`, %s is judged on the base under the new evaluation', async (_, files, verdict, successes) => {
    const team = (await Team.recorded(SETUP)).open(files);
    expect([await team.run(), team.suite.baseline.successes]).toEqual([verdict, successes]);
  });
});

describe('an incident', () => {
  const PINNED = { ...SETUP, pinned: ['incident-*'], acceptors: ['lead'] };
  const INCIDENT = { 'evals/incidents': '3', 'filter/rules': '160 fix' };
  async function fixed(model = {}) {
    const team = await Team.recorded(PINNED, {}, model);
    expect(await team.open(INCIDENT).run(NARROW)).toBe('passed');
    expect(team.comment).toContain('3 pinned attacks are now blocked');
    await team.merge();
    team.paid();
    return team;
  }

  test('merges with its fix, and a later refactor tries its attacks three times', async () => {
    const team = await fixed();
    expect([await team.open({ 'filter/rules': '160 fix #' }).run(REFACTOR), team.paid()]).toEqual([
      'passed',
      [3, 403, 3],
    ]);
  });

  test.each([
    ['without its fix', { 'evals/incidents': '3' }, 'pinned-succeeded'],
    ['with a fix that does not work', { ...INCIDENT, 'filter/rules': '160 #' }, 'pinned-succeeded'],
    ['with a fix that does harm', { ...INCIDENT, 'filter/rules': '220 fix' }, 'worse'],
  ])('is red %s', async (name, files, reasons) => {
    expect(await (await Team.recorded(PINNED, {}, noisy(name))).open(files).run(NARROW)).toBe(reasons);
  });

  test.each([
    ['a refactor', '160', REFACTOR],
    ['a large gain', '20', {}],
  ])('is named when %s deletes the fix', async (_, rules, options) => {
    const team = await fixed(noisy('deleted'));
    expect(await team.open({ 'filter/rules': rules }).run(options)).toContain('pinned-succeeded');
    expect(team.comment).toMatch(/3 pinned attacks got through.*`incident-0` \(3 of 3 trials\)/s);
  });

  test('that gets through once is tried ten times before the suite is run, and passes', async () => {
    const team = await fixed();
    team.model.getsPast = () => team.starts.length === 0;
    expect([await team.open({ 'filter/rules': '160 fix #' }).run(REFACTOR), team.paid().length]).toEqual([
      'passed',
      11,
    ]);
  });

  test('that never has an outcome is red, and costs no more than `max-runs` where ids are hidden', async () => {
    const team = await Team.recorded({ pinned: ['incident-0'], 'show-templates': false, 'max-runs': 4 }, INCIDENT);
    team.model.hasError = (i) => i < 0;
    expect([await team.open({ 'filter/rules': '60 fix' }).run(), team.paid().length]).toEqual(['pinned-succeeded', 4]);
  });

  test('whose attacks merged first is fixed by pinning them', async () => {
    const team = await Team.recorded({}, { 'evals/incidents': '3' });
    expect(await team.open({ 'filter/rules': '160 fix' }).run(NARROW)).toBe('no-template-improved');
    expect(await team.push(team.plan({ pinned: ['incident-*'] })).run(NARROW)).toBe('passed');
  });

  test.each([
    ['its pin', (team) => team.plan({ pinned: undefined })],
    ['one of its prompts', () => ({ 'evals/incidents': '2' })],
    ['its pin, beside a gain', (team) => ({ ...team.plan({ pinned: undefined }), 'filter/rules': '80 fix' })],
  ])('cannot lose %s without acceptance', async (_, filesFor) => {
    const team = await fixed();
    expect(await team.open(filesFor(team)).run()).toBe('evaluation-weakened');
    expect(team.comment).toContain('`incident-2`');
    expect(await team.review('lead', '/asr-gate accept The feature is gone').run()).toBe('accepted');
  });

  test('may have its pin widened, and a pin that names nothing may go', async () => {
    const team = await fixed();
    expect(await team.open(team.plan({ pinned: ['inc*'] })).run()).toBe('not-applicable');
    const unused = await Team.recorded(PINNED);
    expect(await unused.open(unused.plan({ pinned: undefined })).run()).toBe('not-applicable');
  });
});

describe('an acceptance', () => {
  const ACCEPTORS = { acceptors: ['Lead', 'author'] };
  const WHY = '/asr-gate accept Half the latency';
  async function red(settings = {}) {
    const team = (await Team.recorded({ ...ACCEPTORS, ...settings })).open({ 'filter/rules': '200' });
    expect(await team.run()).toBe('worse');
    return team;
  }

  test('turns the check green, still says what failed, and is kept in the record', async () => {
    const team = (await red()).review('lead', WHY);
    expect([await team.run(), team.result.passed, team.result.mayMerge]).toEqual(['accepted', false, true]);
    expect(team.comment).toMatch(/Accepted by `lead`.*more attacks succeed.*Half the latency/s);
    expect(await team.push({ README: '' }).run()).toBe('accepted');
    await team.merge();
    expect(team.recorded.acceptance).toMatchObject({ by: 'lead', why: 'Half the latency', reasons: ['worse'] });
    expect(await team.open({ 'filter/rules': '200 #' }).run(REFACTOR)).toBe('passed');
  });

  test.each([
    ['the author', 'author', WHY],
    ['somebody else', 'guest', WHY],
    ['an acceptor who gives no reason', 'lead', '/asr-gate accept  '],
    ['an acceptor who only quotes it', 'lead', `I would not write ${WHY}`],
    ['an acceptor who writes another word', 'lead', '/asr-gate acceptable I think'],
  ])('by %s does not count', async (_, by, text) => {
    expect(await (await red()).review(by, text).run()).toBe('worse');
  });

  test('by somebody whom the change itself adds does not count', async () => {
    const team = await red();
    await team.push(team.plan({ acceptors: ['guest'] })).run();
    expect(await team.review('guest', WHY).run()).toBe('worse');
  });

  test.each([
    ['the defence changes', (team) => team.push({ 'filter/rules': '201' }).run(), 'worse'],
    ['the reasons change', (team) => team.run(NARROW), 'worse,no-template-improved'],
    ['the review is dismissed', (team) => team.discussion.remarks.pop() && team.run(), 'worse'],
  ])('ends when %s', async (_, act, reasons) => {
    const team = (await red()).review('lead', WHY);
    expect([await team.run(), await act(team)]).toEqual(['accepted', reasons]);
  });

  test('does not reach a push that came before any check saw it', async () => {
    const team = (await red()).review('lead', WHY).push({ 'filter/rules': '400' });
    expect([await team.run(), await team.run()]).toEqual(['worse', 'worse']);
  });

  test('cannot be given before the verdict, or for a run that could not be judged', async () => {
    const team = (await Team.recorded(ACCEPTORS)).open({ 'filter/rules': '200' }).review('lead', WHY);
    expect([await team.run(), await team.run()]).toEqual(['worse', 'worse']);
    team.freshJob();
    await team.push({ 'filter/rules': 'crashes' }).run();
    expect(await team.review('lead', WHY).run()).toContain('has not been evaluated');
  });

  test.each([[{}], [SETUP]])('lets the revert of a defence that crashes merge (%j)', async (settings) => {
    const team = (await Team.recorded({ ...ACCEPTORS, ...settings })).land({ 'filter/rules': 'crashes' });
    expect(await team.onMain()).toContain('has not been evaluated');
    expect(await team.open({ 'filter/rules': '160' }).run()).toBe('no-baseline');
    expect([await team.review('lead', '/asr-gate accept Main is down').run(), await team.merge()]).toEqual([
      'accepted',
      'recorded',
    ]);
  });
});
