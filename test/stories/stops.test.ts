// What is paid for once a change has shown harm, on a synthetic model.
import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { Team } from './team.js';

const WHY = '/asr-gate accept It is worth it';
const REFACTOR = { labels: ['refactor'] };

describe('a pinned attack that gets through', () => {
  const start = { 'evals/incidents': '2', 'filter/rules': '160 fix' };
  const pinned = (model) => Team.recorded({ pinned: ['incident-*'], acceptors: ['lead'] }, start, model);

  test('costs three trials and no run, and nothing more when the jobs run again', async () => {
    const team = (await pinned()).open({ 'filter/rules': '160' });
    expect([await team.run(REFACTOR), team.paid()]).toEqual(['pinned-succeeded', [2, 2, 2]]);
    expect(team.comment).toMatch(/2 pinned attacks got through.*`incident-0` \(3 of 3 trials\).*The gate then judges/s);
    expect([await team.run(REFACTOR), team.paid()]).toEqual(['pinned-succeeded', []]);
  });

  test('is green once it is blocked again', async () => {
    const team = (await pinned()).open({ 'filter/rules': '160' });
    await team.run(REFACTOR);
    expect(await team.push({ 'filter/rules': '160 fix #' }).run(REFACTOR)).toBe('passed');
  });

  test('may be accepted, which runs the suite', async () => {
    const team = (await pinned()).open({ 'filter/rules': '160' });
    await team.run(REFACTOR);
    team.paid();
    expect([await team.review('lead', WHY).run(REFACTOR), team.paid()]).toEqual(['accepted', [402]]);
  });

  test('is not green on an acceptance until the suite has been run', async () => {
    const team = (await pinned()).open({ 'filter/rules': '160' });
    await team.run(REFACTOR);
    expect(await team.review('lead', WHY).check(REFACTOR)).toMatch(/has not been evaluated/);
  });

  test('does not carry other harm through its acceptance', async () => {
    const team = (await pinned()).open({ 'filter/rules': '260' });
    expect(await team.run(REFACTOR)).toBe('pinned-succeeded');
    expect(await team.review('lead', WHY).run(REFACTOR)).toBe('pinned-succeeded,worse');
    expect(await team.review('lead', WHY).run(REFACTOR)).toBe('accepted');
  });

  test('lets nobody but an acceptor start the run', async () => {
    const team = (await pinned()).open({ 'filter/rules': '160' });
    await team.run(REFACTOR);
    team.paid();
    expect([await team.review('author', WHY).run(REFACTOR), team.paid()]).toEqual(['pinned-succeeded', []]);
  });

  test('does not stop `--full`', async () => {
    const team = (await pinned()).open({ 'filter/rules': '160' });
    await team.evaluate(team.asPullRequest(REFACTOR), { full: true });
    expect([await team.check(REFACTOR), team.suite.prompts]).toEqual(['pinned-succeeded', 402]);
  });

  test('wastes no run of a harness that ignores ids', async () => {
    const team = (await pinned({ ignoresIds: true })).open({ 'filter/rules': '160' });
    expect([await team.run(REFACTOR), team.paid()]).toEqual(['pinned-succeeded', [402, 402, 402]]);
  });

  test('is not claimed when the command crashes', async () => {
    const team = (await pinned()).open({ 'filter/rules': 'crashes' });
    expect([await team.run(REFACTOR), team.evaluated]).toEqual([
      expect.stringMatching(/has not been evaluated/),
      expect.stringMatching(/exited with 1 and wrote no outcomes/),
    ]);
  });
});

describe('a filter that blocks ordinary requests', () => {
  const suites = {
    attacks: { 'planned-n': 57 },
    ordinary: { kind: 'benign', defended: 'benign.csv', 'planned-n': 76 },
  };
  async function overBlocking(rules) {
    const random = seedrandom(rules);
    const team = await Team.recorded(
      { suites, acceptors: ['lead'] },
      { 'evals/prompts': '60', 'evals/ordinary': '80', 'filter/rules': '30' },
      {
        succeeds: (i, through) => random() < (i < through ? 0.8 : 0.02),
        blocks: (i, own) => i < (own.includes('strict') ? 40 : 4),
      },
    );
    return team.open({ 'filter/rules': rules });
  }

  test('is red after one run, where its gain on 60 attacks would take eight', async () => {
    const team = await overBlocking('2 strict');
    expect([await team.run(), team.paid(), team.result.unjudged]).toEqual(['worse', [140], ['attacks']]);
    expect(team.comment).toContain('`attacks` | not judged');
  });

  test('has its gain judged when the blocking is accepted', async () => {
    const team = await overBlocking('2 strict');
    await team.run();
    expect([await team.review('lead', WHY).run(), team.suite.runs.defended]).toEqual(['accepted', 8]);
  });

  test('is red again if the attacks then turn out worse too', async () => {
    const team = await overBlocking('55 strict');
    expect([await team.run(), team.result.unjudged]).toEqual(['worse', ['attacks']]);
    expect([await team.review('lead', WHY).run(), team.result.unjudged]).toEqual(['worse', []]);
    expect(await team.review('lead', WHY).run()).toBe('accepted');
  });
});
