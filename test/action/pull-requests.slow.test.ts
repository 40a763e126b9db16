// What happens to a pull request through the generated workflows, as the default branch moves and people review it.
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { read } from '../support/docs.js';
import { status } from '../support/fake-github.js';
import { recordedTeam, team } from '../support/workflow-team.js';

const LONG = 300_000;

test(
  'a green does not outlive its base, and catching up gives a verdict',
  async () => {
    const { open, actions, verdictOf } = await recordedTeam();
    const [modest, readme] = [open('modest', { 'filter/more': '60' }), open('readme', { 'README.md': 'Hello' })];
    const strong = open('strong', { 'filter/rules': '100' });
    for (const pull of [modest, readme, strong]) await pull.check();
    expect([modest.isGreen(), readme.isGreen()]).toEqual([true, true]);

    await strong.merge();
    expect((await actions.settle()).map(({ id }) => id)).toEqual([modest.run.id]);
    expect([verdictOf(modest.run), modest.isGreen(), readme.isGreen()]).toEqual([[0, 'base-moved'], false, true]);
    expect(modest.comment).toContain('merge the base branch into this one');
    expect((await modest.catchUp().check())[1]).toBe('passed');
    expect([modest.suite.baseline.successes, modest.suite.defended.successes]).toEqual([100, 40]);
  },
  LONG,
);

test(
  'a merge that started no run is recorded by hand, which releases the pull request that waited',
  async () => {
    const { open, actions, onMain, verdictOf } = await team();
    const better = open('better', { 'filter/rules': '160' });
    await better.check();
    expect(better.isGreen()).toBe(false);
    expect(await onMain('workflow_dispatch')).toEqual({ evaluations: 2, record: 'recorded' });
    await actions.settle();
    expect([verdictOf(better.run)[1], better.isGreen()]).toEqual(['passed', true]);
    expect(await onMain('workflow_dispatch')).toEqual({ evaluations: 0, record: 'already-recorded' });
    expect(await actions.settle()).toEqual([]);

    const { head } = open('useless', { 'filter/rules': '240 # same' }).pull;
    const { jobs } = await actions.start({ event: 'workflow_dispatch', sha: head.sha, ref: 'refs/heads/useless' });
    expect(Object.values(jobs).map(({ conclusion }) => conclusion)).toEqual(['skipped', 'failure', 'skipped']);
  },
  LONG,
);

test(
  'a review accepts a red verdict, until it is edited by another, dismissed or overtaken',
  async () => {
    const { open, github } = await recordedTeam({ flags: ['--acceptors', 'lead,author'] });
    const worse = open('worse', { 'filter/rules': '300' });
    await worse.check();
    expect(await worse.review('lead', 'Looks fine')).toBeUndefined();
    expect(await worse.review('author', '/asr-gate accept Mine')).toEqual([0, expect.stringContaining('worse')]);
    expect(await worse.review('lead', '/asr-gate accept @team ##[error] needs it')).toEqual([0, 'accepted']);
    expect(worse.isGreen()).toBe(true);
    expect(worse.comment).toMatch(/`lead`.*`@team ## \[error\] needs it`/s);
    expect(await worse.editReview('author', '/asr-gate accept Anything')).toEqual([
      0,
      expect.stringContaining('worse'),
    ]);
    expect((await worse.editReview('lead', '/asr-gate accept Latency'))[1]).toBe('accepted');
    await worse.dismiss();
    expect(worse.isGreen()).toBe(false);

    github.fail(/rerun/, status(403), 1);
    expect(await worse.review('lead', '/asr-gate accept Latency')).toBeUndefined();
    expect(github.runs.at(-1).jobs.recheck.log).toContain("editing the pull request's title");
    expect((await worse.check())[1]).toBe('accepted');
    expect((await worse.push({ 'filter/rules': '310' }).check())[1]).toContain('worse');
  },
  LONG,
);

test(
  'a README entry cannot carry a failing defence through the queue, or lend it a label',
  async () => {
    const { open, queue } = await recordedTeam();
    const [useless, readme] = [
      open('useless', { 'filter/rules': '240 # same' }),
      open('readme', { 'README.md': 'Hi' }),
    ];
    const entries = queue(useless, readme.label('refactor'));
    expect((await entries.check())[1]).toBe('includes-zero');
    readme.label('docs');
    useless.label('refactor');
    expect((await entries.check())[1]).toBe('passed');
  },
  LONG,
);

test(
  'an entry keeps its base and its labels when the one ahead merges, and is not checked again meanwhile',
  async () => {
    const { open, queue, onMain, actions } = await recordedTeam();
    const [tidy, notes] = [open('tidy', { 'filter/rules': '240 # same' }), open('notes', { 'filter/README': 'Why' })];
    const entries = queue(tidy.label('refactor'), notes);
    await notes.check();
    // GitHub's times are in whole seconds.
    await setTimeout(1000);
    entries.land(tidy);
    expect((await entries.check())[1]).toBe('passed');
    expect((await onMain('push')).record).toBe('recorded');
    expect(await actions.settle()).toEqual([]);
  },
  LONG,
);

test.each([
  ["today's workflow", () => {}, [true, false, true]],
  [
    "0.2.0's workflow",
    (own) => Object.assign(own, { concurrency: undefined }, parse(read('fixtures/0.2.0/workflow.yml'))),
    [true, true, true],
  ],
])(
  'opening with two labels ends in a verdict with %s',
  async (_, editWorkflow, haveChecks) => {
    const { open, env } = await recordedTeam({ editWorkflow });
    const better = open('better', { 'filter/rules': '160' });
    const before = readFileSync(env.RUNS, 'utf8').length;
    const runs = await Promise.all(
      ['opened', 'labeled', 'labeled'].map((action) => better.fire('pull_request', { action })),
    );
    expect(runs.map(({ jobs }) => 'asr-gate' in jobs)).toEqual(haveChecks);
    expect([better.isGreen(), better.comments.length]).toEqual([true, 1]);
    expect(better.comment).toContain('### ✅');
    expect(readFileSync(env.RUNS, 'utf8').length - before).toBe(1);
  },
  LONG,
);
