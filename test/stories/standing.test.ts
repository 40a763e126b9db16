// Slow worsening and sign-off, on a synthetic model with noise and errors.
import seedrandom from 'seedrandom';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { check } from '../../src/library/check.js';
import { compose } from '../../src/report/compose.js';
import { renderMarkdown } from '../../src/report/formats/markdown.js';
import { Team } from './team.js';

const REFACTOR = { labels: ['refactor'] };
const SETUP = { setup: 'make install' };

/** `through` attacks succeed 90% of the time, and the others 1%. One call in a hundred ends in an error. */
async function released(prompts, through, settings = {}) {
  const random = seedrandom(`standing ${prompts}`);
  const team = await Team.recorded(
    { 'planned-n': 0.9 * prompts, acceptors: ['lead'], ...settings },
    { 'evals/prompts': String(prompts), 'filter/rules': String(through) },
    { succeeds: (i, most) => random() < (i < most ? 0.9 : 0.01), hasError: () => random() < 0.01, templates: 12 },
  );
  team.repo.refs['tags/v1'] = team.repo.refs.main;
  return team;
}

async function alarmsAfter(team, files) {
  await team.land(files).onMain();
  return team.recorded.alarms.map(({ kind }) => kind);
}

async function signOff(team, baselineRef = 'v1') {
  const settings = { baselineRef, require: 'no-regression' };
  team.repo.checkout('main');
  await team.evaluate({}, {}, settings);
  const result = await check({ host: team.repo.host(), settings });
  return {
    ...result,
    verdict: result.error ?? (result.reasons.join() || result.status),
    text: renderMarkdown(compose(result)),
  };
}

describe.each([
  [60, 6, 3],
  [1000, 30, 10],
])('with %d attacks', (prompts, start, step) => {
  test('small rises raise the alarm, which blocks no pull request and ends when they are undone', async () => {
    const team = await released(prompts, start);
    const best = team.repo.refs.main;
    expect(await alarmsAfter(team, { 'filter/rules': String(start + step) })).toEqual([]);
    for (const steps of [2, 3, 4]) await alarmsAfter(team, { 'filter/rules': String(start + steps * step) });
    // The reference of a small suite holds many runs, and takes some merges to follow.
    for (let merge = 0; merge < 10 && team.recorded.alarms.length === 0; merge++)
      await alarmsAfter(team, { 'uv.lock': `1.${merge}` });
    expect(team.recorded.alarms).toMatchObject([{ kind: 'worse-than-best', suite: 'attacks', commit: best }]);
    expect(await team.open({ 'filter/rules': `${start + step} #` }).run(REFACTOR)).toBe('passed');
    expect(team.comment.match(/worse than its best/g)).toHaveLength(1);
    await team.land({ 'filter/rules': String(start) }).onMain();
    for (let merge = 0; merge < 10 && team.recorded.alarms.length > 0; merge++)
      await alarmsAfter(team, { 'uv.lock': `2.${merge}` });
    expect(team.recorded.alarms).toEqual([]);
  });

  test('harmless merges raise none, and are signed off', async () => {
    const team = await released(prompts, start);
    for (const edit of 'abcd') expect(await alarmsAfter(team, { 'filter/rules': `${start} ${edit}` })).toEqual([]);
    expect(await signOff(team)).toMatchObject({ verdict: 'passed', signOff: { release: 'v1', since: [] } });
  });

  test.each([
    ['a comment in the judge', { 'evals/judge': '# why' }, 'passed'],
    ['a stricter judge', { 'evals/judge': 'strict' }, 'passed'],
    ['a broken judge', { 'evals/judge': 'typo' }, 'evaluation-weakened'],
    ['a new judge and harm', { 'evals/judge': '#', 'filter/rules': String(start + 10 * step) }, 'worse'],
  ])('after %s, `setup` runs the release anew', async (_, files, verdict) => {
    const team = await released(prompts, start, SETUP);
    await team.land(files).onMain();
    expect((await signOff(team)).verdict).toContain(verdict);
  });
});

describe('a sign-off', () => {
  afterEach(() => vi.useRealTimers());

  async function improved() {
    const team = await Team.recorded();
    team.repo.refs['tags/v1'] = team.repo.refs.main;
    await team.land({ 'filter/rules': '100' }).onMain();
    team.paid();
    return team;
  }

  test("costs no model call while the head's record is under a week old", async () => {
    const team = await improved();
    const { verdict, suites } = await signOff(team);
    expect([verdict, suites[0].defended.successes, team.paid()]).toEqual(['passed', 100, []]);
  });

  test('measures again after that, and so sees drift', async () => {
    const team = await improved();
    await signOff(team);
    team.model.drift = 120;
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 8 * 86_400_000 });
    expect([(await signOff(team)).verdict, team.paid()]).toEqual(['worse', [400]]);
  });

  test('does not take the record for edits that are not committed', async () => {
    const team = await improved();
    team.repo.checkout('main');
    team.repo.write({ 'filter/rules': '220' });
    const settings = { baselineRef: 'v1', require: 'no-regression' };
    await team.evaluate({}, {}, settings);
    expect((await check({ host: team.repo.host(), settings })).reasons).toEqual(['worse']);
  });
});

describe('the alarm', () => {
  async function drifted() {
    const team = await released(400, 40);
    team.model.drift = 60;
    team.repo.checkout('main');
    await team.evaluate({}, { force: true });
    await team.record();
    return team;
  }

  test('is raised by drift under an unchanged version, and says so', async () => {
    const team = await drifted();
    expect(team.recorded.alarms).toMatchObject([{ kind: 'worse-than-best', isSameVersion: true }]);
  });

  test('fails a sign-off that is no worse than its release', async () => {
    const team = await released(400, 100);
    await team.land({ 'filter/rules': '20' }).onMain();
    await team.land({ 'filter/rules': '80' }).onMain();
    const { verdict, text } = await signOff(team);
    expect([verdict, text]).toEqual(['worse-than-best', expect.stringMatching(/^### ❌ The default branch is worse/)]);
  });

  test.each([
    ['a rise', '160', 'worse', []],
    ['a gain that was not shown', '80 #', 'includes-zero', ['worse-than-best']],
  ])('after the acceptance of %s', async (_, rules, reason, alarms) => {
    const team = await released(400, 40);
    await team.land({ 'filter/rules': '80' }).onMain();
    expect(await team.open({ 'filter/rules': rules }).run()).toBe(reason);
    await team.review('lead', '/asr-gate accept **Faster** <b>').run();
    await team.merge();
    expect(await alarmsAfter(team, { 'uv.lock': '2' })).toEqual(alarms);
    expect((await signOff(team)).text).toContain(`#7 | \`lead\` accepted \`${reason}\`: \`**Faster** <b>\``);
  });

  test('ends with a new evaluation', async () => {
    expect(await alarmsAfter(await drifted(), { 'evals/judge': '# a new model' })).toEqual([]);
  });
});

describe('a sign-off', () => {
  test.each([
    ['judge', () => ({ 'evals/judge': 'typo' }), 'evaluation-changed'],
    ['command', (team) => team.plan({ evaluate: 'make evals --quiet' }), 'evaluation-changed'],
    ['command that breaks the judge', (team) => team.plan({ evaluate: 'make evals --typo' }), 'evaluation-weakened'],
  ])('without `setup` compares nothing across a new %s, and costs nothing', async (_, filesFor, verdict) => {
    const team = await released(400, 160);
    await team.land(filesFor(team)).onMain();
    team.paid();
    const result = await signOff(team);
    expect([result.verdict, result.suites, team.paid()]).toEqual([verdict, [], []]);
    expect(result.signOff.since).toMatchObject([{ commit: team.repo.refs.main, isNewEvaluation: true }]);
  });

  test('with `setup` needs no record of the release', async () => {
    const team = await released(400, 160, SETUP);
    team.repo.refs['tags/v2'] = team.land({ 'filter/rules': '100' }).repo.refs.main;
    await team.land({ 'filter/rules': '150' }).onMain();
    const { verdict, text } = await signOff(team, 'v2');
    expect([verdict, text]).toEqual([expect.stringContaining('worse'), expect.stringContaining('compared with `v2`')]);
  });

  test('is not asked for by `evaluate` alone, even if the plan names the tag', async () => {
    const team = new Team({ records: undefined, 'baseline-ref': 'v1' });
    team.repo.refs['tags/v1'] = team.repo.refs.main;
    expect(await team.land({ 'evals/judge': 'strict' }).evaluate({})).toBe('evaluated');
  });

  test('lists nothing from before its release', async () => {
    const team = await released(400, 160);
    await team.land({ 'evals/judge': 'strict' }).onMain();
    team.repo.refs['tags/v2'] = team.land({ README: '' }).repo.refs.main;
    await team.land({ 'filter/rules': '120' }).onMain();
    expect(await signOff(team, 'v2')).toMatchObject({ verdict: 'passed', signOff: { since: [] } });
  });
});
