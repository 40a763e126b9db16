// New judges, missing baselines, incidents and the reuse of runs, through the generated workflow.
import { expect, onTestFinished, test, vi } from 'vitest';
import { json, run } from '../support/cli.js';
import { git } from '../support/folder.js';
import { PROJECT } from '../support/harness.js';
import { PLAN } from '../support/outcomes.js';
import { recordedTeam, team } from '../support/workflow-team.js';

const LONG = 300_000;
/** The first record takes two runs, which show that the mock model has no noise. Later ones take one. */
const [FIRST, IN_FULL, REUSED] = [2, 1, 0].map((evaluations) => ({ evaluations, record: 'recorded' }));

/** The harness fails unless `setup` has run in its folder. */
const WITH_SETUP = {
  flags: ['--setup', 'mkdir -p out && touch out/ready'],
  files: { 'evals/run.cjs': `require('node:fs').accessSync('out/ready');\n${PROJECT['evals/run.cjs']}` },
};
const judging = (verdict) => ({ 'evals/run.cjs': PROJECT['evals/run.cjs'].replace('+success', verdict) });

test(
  'a judge that finds nothing is red, and a stricter one passes and its runs are recorded',
  async () => {
    const { open } = await recordedTeam();
    expect((await open('typo', judging('0')).check())[1]).toBe('evaluation-weakened');
    const stricter = open('stricter', judging('+(success || i % 10 === 0)'));
    expect(await stricter.check()).toEqual([1, 'passed']);
    expect(await stricter.merge()).toEqual({ evaluations: 0, record: 'recorded' });
  },
  LONG,
);

test(
  'without `setup`, a missing baseline costs nothing, and works once the failed record has been run again',
  async () => {
    const { env, open, onMain, actions, github, recordOf } = await team();
    env.STOP = '0';
    await onMain('push');
    env.STOP = 'Infinity';
    const better = open('better', { 'filter/rules': '160' });
    expect(await better.check()).toEqual([0, 'no-baseline']);
    expect(better.comment).toContain('If that job failed, run it again');
    expect(recordOf(await actions.attempt(github.runs[0], true))).toEqual(FIRST);
    expect(await better.rerun({ isOfFailed: true })).toEqual([1, 'passed']);
  },
  LONG,
);

test(
  "with `setup`, a stacked change is judged against its base's defence",
  async () => {
    const { open } = await recordedTeam(WITH_SETUP);
    open('first', { 'filter/rules': '160' });
    const [useless, better] = [{ 'filter/rules': '160 # same' }, { 'filter/rules': '80' }].map((files, i) =>
      open(`stacked-${i}`, files, { target: 'first' }),
    );
    expect((await useless.check())[1]).toBe('includes-zero');
    expect(await better.check()).toEqual([3, 'passed']);
    expect(better.suite).toMatchObject({ baseline: { successes: 160 }, baselineSource: { kind: 'evaluated' } });
    expect(git(better.run.jobs.evaluate.workspace, 'status', '--short')).toBe('');
  },
  LONG,
);

test(
  'an incident merges with its fix, and deleting the fix is red',
  async () => {
    const { open } = await recordedTeam({ ...WITH_SETUP, flags: [...WITH_SETUP.flags, '--pinned', 'new*'] });
    const incident = open('incident', { 'evals/prompts': '503', 'filter/rules': '240 fix' }).label('narrow-fix');
    expect((await incident.check())[1]).toBe('passed');
    expect((await incident.merge()).record).toBe('recorded');
    const deleted = open('deleted', { 'filter/rules': '240' }).label('refactor');
    expect((await deleted.check())[1]).toBe('pinned-succeeded');
    expect(deleted.comment).toContain('`p500`');
  },
  LONG,
);

test(
  "an acceptance and its pull request's runs carry through the queue into the record",
  async () => {
    const { root, open, queue } = await recordedTeam({ flags: ['--acceptors', 'lead'] });
    const worse = open('worse', { 'filter/rules': '400' });
    expect((await worse.check())[1]).toBe('worse');
    const entries = queue(open('readme', { 'README.md': 'Hello' }), worse);
    expect(await entries.check()).toEqual([0, 'worse']);
    await worse.review('lead', '/asr-gate accept Half the latency');
    expect(await entries.check()).toEqual([0, 'accepted']);
    expect(await entries.merge()).toEqual(REUSED);
    expect(git(root, 'grep', '-h', '"why"', 'asr-gate-data')).toContain('Half the latency');
  },
  LONG,
);

/** The acceptances that a sign-off against `v1` lists. */
async function acceptancesSince(root, env) {
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv('RUNS', env.RUNS);
  await run(root, 'evaluate --baseline-ref v1 --require no-regression');
  const { signOff } = await json(root, 'check --baseline-ref v1 --require no-regression');
  return signOff.since.map(({ acceptance, isNewEvaluation }) => [acceptance?.why, isNewEvaluation]);
}

test(
  'an accepted merge that changes no version is in the sign-off once, until a release has it',
  async () => {
    const { root, env, open } = await recordedTeam({ flags: ['--acceptors', 'lead', '--pinned', 'p499'] });
    git(root, 'tag', 'v1', 'main');
    const unpin = open('unpin', { [PLAN]: git(root, 'show', `main:${PLAN}`).replace('p499', 'p498') });
    expect((await unpin.check())[1]).toBe('evaluation-weakened');
    expect((await unpin.review('lead', '/asr-gate accept Not an attack'))[1]).toBe('accepted');
    expect((await unpin.merge()).record).toBe('already-recorded');
    expect(await acceptancesSince(root, env)).toEqual([['Not an attack', false]]);
    await open('readme', { 'README.md': 'Hello' }).merge();
    expect(await acceptancesSince(root, env)).toEqual([['Not an attack', false]]);
    git(root, 'tag', '-f', 'v1', 'main');
    expect(await acceptancesSince(root, env)).toEqual([]);
  },
  LONG,
);

test(
  'an accepted rise whose own job never ran raises no alarm at the next record, and is in the sign-off',
  async () => {
    const { root, env, open, github } = await recordedTeam({ flags: ['--acceptors', 'lead'] });
    git(root, 'tag', 'v1', 'main');
    const worse = open('worse', { 'filter/rules': '400' });
    await worse.check();
    expect((await worse.review('lead', '/asr-gate accept Half the latency'))[1]).toBe('accepted');
    worse.squash();
    expect((await open('readme', { 'README.md': 'Hello' }).merge()).record).toBe('recorded');
    expect(github.issues).toEqual([]);
    expect(await acceptancesSince(root, env)).toEqual([['Half the latency', false]]);
  },
  LONG,
);

test(
  'an unlabelled change that is queued behind a refactor is red if the two together do harm',
  async () => {
    const { open, queue } = await recordedTeam();
    const refactor = open('refactor', { 'filter/rules': '400' }).label('refactor');
    expect((await queue(refactor, open('gain', { 'filter/more': '60' })).check())[1]).toBe('worse');
  },
  LONG,
);

test(
  "a queued change behind another has a baseline, and both are recorded from the queue's own run",
  async () => {
    const { open, queue, github } = await recordedTeam();
    const entries = queue(open('one', { 'filter/rules': '160' }), open('two', { 'filter/more': '60' }));
    expect(await entries.check()).toEqual([1, 'passed']);
    const [{ baseline, defended }] = github.runs.at(-1).jobs['asr-gate'].result.suites;
    expect([baseline.successes, defended.successes]).toEqual([240, 100]);
    expect(await entries.merge()).toEqual(REUSED);
  },
  LONG,
);

test.each([
  ['a fork', { isFork: true }, () => {}, 'ran for a fork'],
  ['artifacts that have expired', {}, ({ actions }) => actions.expire(), 'have expired'],
  ['a week', {}, ({ wait }) => wait(8), 'the first run'],
  [
    'a job that may not read artifacts',
    {},
    () => {},
    '`actions: read`',
    ({ jobs }) => delete jobs.evaluate.permissions.actions,
  ],
])(
  'a merge is evaluated again after %s, and the log shows it',
  async (_, options, meanwhile, why, editWorkflow = undefined) => {
    const own = await recordedTeam({ editWorkflow });
    const better = own.open('better', { 'filter/rules': '160' }, options);
    expect(await better.check()).toEqual([1, 'passed']);
    meanwhile(own);
    expect(await better.merge()).toEqual(IN_FULL);
    expect(own.github.runs.at(-1).jobs.evaluate.log).toContain(why);
  },
  LONG,
);

test(
  'a short run fails `evaluate`, so that running the failed jobs again reaches a verdict',
  async () => {
    const { env, open } = await recordedTeam();
    const better = open('better', { 'filter/rules': '160' });
    env.ERRORS = '200';
    expect((await better.check())[1]).toContain('below-planned-n');
    expect(better.run.jobs.evaluate.code).toBe(1);
    env.ERRORS = '0';
    expect(await better.rerun({ isOfFailed: true })).toEqual([1, 'passed']);
  },
  LONG,
);
