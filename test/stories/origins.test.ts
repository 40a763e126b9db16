// Outcomes that are not of the version that they stand for, and samples that were drawn again. All are synthetic.
import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { check } from '../../src/library/check.js';
import { json, run } from '../support/cli.js';
import { repository, write } from '../support/folder.js';
import { outcomes, PLAN } from '../support/outcomes.js';
import { crlf, EVALS, FILTER, fixing, gain, SETTINGS, shards, stamped, start, TWO_FILES } from './committed.js';
import { Team } from './team.js';
import { testStories, verdictOf } from './tell.js';

const BOTH = { ...FILTER, ...TWO_FILES };
const GAIN = { 'filter/rules': '80' };

/** As the team's harness writes them. */
const teamOutcomes = (successes) => outcomes(successes, { prompts: 400 }).replace(/,t(?=\d)/g, ',kind-');

describe('committed outcomes', () => {
  const newJudge = { plan: EVALS, main: [{ filter: '1', 'evals/judge': '1', 'out.csv': stamped(240) }] };
  const withCrlf = Object.fromEntries(Object.entries(shards(100)).map(([path, text]) => [path, crlf(text)]));
  const twoFiles = { main: [{ filter: '1', more: '1' }], change: [gain], meanwhile: { more: '2' } };

  testStories({
    'need a fingerprint where the baseline has one': { ...newJudge, change: [gain], is: 'stale-outcomes' },
    'pass with that fingerprint': { ...newJudge, change: [{ filter: '2', 'out.csv': stamped(100) }], is: 'passed' },
    "are stale after a new judge, although they have the defence's fingerprint": {
      ...newJudge,
      main: [...newJudge.main, { 'evals/judge': '2' }],
      change: [{ filter: '2', 'out.csv': stamped(100) }],
      is: 'stale-baseline',
    },
    'in shards stay stale when a later edit changes their line ends': {
      plan: { ...FILTER, defended: 'out' },
      main: [{ filter: '1', ...shards(240) }],
      change: [
        { filter: '2', ...shards(100) },
        { filter: '3', ...withCrlf },
      ],
      is: 'stale-outcomes',
    },
    'that bring their baseline are stale once another file of the defence has merged': {
      ...twoFiles,
      plan: { ...TWO_FILES, 'defence-paths': ['filter', 'more'] },
      change: [{ ...gain, 'before.csv': outcomes(240) }],
      is: 'stale-outcomes',
    },
    'that bring no baseline are stale once any file has merged, without `defence-paths`': {
      ...twoFiles,
      plan: TWO_FILES,
      made: { 'before.csv': outcomes(240) },
      is: 'stale-outcomes',
    },
    'are held to their audit in a merge queue too': {
      plan: { ...FILTER, audit: 'audit.csv' },
      main: [start],
      change: [{ ...gain, 'audit.csv': 'prompt_id,baseline,defended\np0,1,1\np1,1,1\n' }],
      host: { job: { event: 'merge_group', trigger: 'queue' } },
      is: /audit/,
    },
  });
});

describe('a baseline', () => {
  const stale = [{ filter: '1', 'before.csv': outcomes(240) }, { filter: '2' }];
  const benign = (more) => ({
    plan: { ...FILTER, kind: 'benign', ...more },
    main: [{ filter: '1', 'out.csv': outcomes(480) }],
    change: [gain],
  });
  const grown = (plannedN) => ({
    plan: { ...FILTER, 'baseline-ref': 'v1', 'planned-n': plannedN },
    main: [{ filter: '1', 'out.csv': outcomes(240, { prompts: 300 }) }],
    change: [{ filter: '2', 'out.csv': outcomes(100, { prompts: 400 }) }],
  });

  testStories({
    'that is stale is not mended by a change to the defence whose outcomes are not committed': {
      plan: BOTH,
      main: stale,
      change: [{ 'before.csv': stamped(100) }, { filter: '3' }],
      made: { 'out.csv': stamped(40) },
      is: 'stale-baseline',
    },
    'that is stale stays so on a host that lists no files': {
      plan: TWO_FILES,
      main: stale,
      change: [{ filter: '3', 'out.csv': outcomes(100) }],
      host: { changedFiles: undefined },
      is: 'stale-baseline',
    },
    'that a release lacks cannot come from the change': {
      plan: { ...BOTH, 'baseline-ref': 'v1' },
      main: [{ filter: '1' }],
      change: [{ ...gain, 'before.csv': outcomes(240) }],
      is: /There is no baseline yet/,
    },
    'from a release makes up for no prompts that the head lacks': { ...grown(401), is: 'below-planned-n' },
    'from a release need not have the prompts that came after it': { ...grown(400), is: 'passed' },
    'that seems to block most ordinary requests is refused': { ...benign({}), is: /may be backwards/ },
    'that is said to block them is judged': { ...benign({ 'outcome-means': 'blocked' }), is: 'passed' },
    'whose name says that the files are swapped is refused': {
      plan: { ...FILTER, baseline: 'after.csv', defended: 'before.csv' },
      main: [{ filter: '1' }],
      change: [{ filter: '2' }],
      made: { 'after.csv': outcomes(240), 'before.csv': outcomes(100) },
      is: /files are swapped/,
    },
  });
});

describe('a file with both arms, which the job writes anew,', () => {
  const arms = (before, after) =>
    outcomes(before, { arm: 'old' }) + outcomes(after, { arm: 'new' }).replace(/.*\n/, '');
  const rerun = (before, is) => ({
    plan: { ...FILTER, baseline: 'out.csv', 'baseline-where': 'arm=old', 'defended-where': 'arm=new' },
    main: [{ filter: '1', 'out.csv': arms(300, 240) }],
    change: [{ filter: '2' }],
    made: { 'out.csv': arms(before, 100) },
    host: { changedFiles: async () => ['filter'] },
    is,
  });

  testStories({
    'passes a gain over its own baseline': rerun(240, 'passed'),
    "fails a gain that is only over the base commit's copy": rerun(101, 'includes-zero'),
  });
});

describe("the next change's baseline cannot be made worse", () => {
  const worsening = (main, after = outcomes(240)) => ({
    plan: FILTER,
    main,
    change: [{ 'out.csv': after }],
    is: 'baseline-weakened',
  });
  const large = (successes) => outcomes(successes, { model: 'large' });

  testStories({
    'under the same model': worsening([{ filter: '1', 'out.csv': large(100) }], large(240)),
    'after an identical rerun with a fingerprint': worsening([
      { filter: '1', 'out.csv': stamped(100) },
      { filter: '2', 'out.csv': stamped(100) },
    ]),
    'by the change that gives it templates': worsening([
      { filter: '1', 'out.csv': outcomes(100).replace(/,(template|t\d+),/g, ',') },
    ]),
    'in a checkout that lacks the file': { ...worsening([gain]), made: { 'out.csv': null } },
    'by rewriting it as it was, beside a gain of a defence outside the repository': {
      plan: TWO_FILES,
      main: [{ filter: '2', 'before.csv': outcomes(100) }],
      change: [{ 'before.csv': crlf(outcomes(100)) }],
      made: { 'out.csv': outcomes(40) },
      is: 'baseline-weakened',
    },
    'beside a gain whose files cannot be listed': {
      plan: BOTH,
      main: [{ filter: '2', 'before.csv': outcomes(100) }],
      change: [{ filter: '3', 'before.csv': outcomes(240) }],
      made: { 'out.csv': outcomes(40) },
      host: { changedFiles: async () => null },
      is: 'baseline-weakened',
    },
  });
});

describe('outside a pull request, with `defence-paths`', () => {
  const named = (before, after, is) => ({
    plan: BOTH,
    main: [{ filter: '1' }],
    change: [],
    made: { 'before.csv': before, 'out.csv': after },
    host: { base: undefined },
    is,
  });

  testStories({
    "outcomes pass with the defence's fingerprint": named(outcomes(240), stamped(100), 'passed'),
    'they are stale with another': named(outcomes(240), outcomes(100, { fingerprint: 'abc123' }), 'stale-outcomes'),
    'they are stale with none, if the baseline has one': named(stamped(240), outcomes(100), 'stale-outcomes'),
  });
});

describe('a marginal gain', () => {
  const marginal = { plan: FILTER, main: [start], change: [{ filter: '2', 'out.csv': fixing(6) }] };
  // Seven templates all gain by chance twice in 128 times, which is under 2.5% and over 1.25%.
  const larger = (failedSamples) => ({
    ...marginal,
    plan: { ...FILTER, resamples: 9999 },
    change: [{ filter: '2', 'out.csv': fixing(7) }],
    request: { failedSamples },
  });

  testStories({
    'fails after a sample that is declared to have failed': {
      ...marginal,
      request: { failedSamples: ['attacks'] },
      is: 'includes-zero',
    },
    'passes after a failed sample of another suite': { ...marginal, request: { failedSamples: ['b'] }, is: 'passed' },
    'that is a little larger passes after one failed sample': { ...larger(['attacks']), is: 'passed' },
    'that is a little larger fails after two': { ...larger(['attacks', 'attacks']), is: 'includes-zero' },
    'fails when the earlier verdicts cannot be read': {
      ...marginal,
      host: { discussions: async () => null },
      is: 'includes-zero',
    },
  });

  test('fails at a desk after a failed attempt against the same base', async () => {
    const [team, desk] = [await Team.recorded(), { job: undefined, discussions: undefined }];
    expect(await team.open({ 'filter/rules': '160 #' }).run(desk)).toBe('includes-zero');
    team.model.succeeds = (i, through) => i < through && !(i < 100 && i % 20 < 6);
    expect(await team.push({ 'filter/rules': '160 ##' }).run(desk)).toBe('includes-zero');
    team.freshJob();
    expect(await team.run(desk)).toBe('passed');
  });
});

describe('what `evaluate` kept', () => {
  const CEILING = { require: 'ceiling', 'max-rate': '60%', 'defence-paths': undefined, records: undefined };

  test('is all that a pull request is judged on, and only while it is not committed', async () => {
    const team = (await Team.recorded()).open({ 'filter/rules': '160 #' });
    await team.run();
    team.repo.writeUntracked({ 'results.csv': teamOutcomes(0) });
    const settings = { defended: 'results.csv' };
    expect(verdictOf(await check({ host: team.repo.host({ base: 'main' }), settings }))).toBe('includes-zero');
    expect(await team.push({ '.asr-gate/run.json': '' }).check()).toContain('`.asr-gate` is committed');
  });

  test.each(['filter/rules', 'uv.lock'])('is stale at a desk once `%s` is edited', async (path) => {
    const team = new Team(CEILING);
    const verdict = async () => verdictOf(await check({ host: team.repo.host() }));
    await team.evaluate({});
    expect(await verdict()).toBe('passed');
    team.repo.write({ [path]: '400' });
    expect(await verdict()).toBe('stale-outcomes');
  });

  test('gives way at a desk to the file that `defended` names', async () => {
    const team = new Team(CEILING);
    await team.evaluate({});
    team.repo.writeUntracked({ 'results.csv': teamOutcomes(400) });
    const verdict = async (settings) => verdictOf(await check({ host: team.repo.host(), settings }));
    expect([await verdict({}), await verdict({ defended: 'results.csv' })]).toEqual(['passed', 'above-max-rate']);
  });

  test.each([
    ['added', { 'filter/new': '' }],
    ['deleted', { 'filter/old': null }],
  ])('is nothing if a file of the defence is %s while the command runs', async (_, files) => {
    const team = new Team(CEILING, { 'filter/old': '' });
    team.model.meanwhile = () => team.repo.write(files) ?? 0;
    expect(await team.evaluate({})).toContain(`\`${Object.keys(files)}\` changed while`);
  });

  test("does not fill a later run's errors from an earlier run", async () => {
    const random = seedrandom('later errors');
    const model = { succeeds: (i, through) => random() < (i < through ? 0.8 : 0.02), templates: 12 };
    const files = { 'evals/prompts': '60', 'filter/rules': '36' };
    const team = (await Team.recorded({ 'planned-n': 30, 'max-runs': 2 }, files, model)).open({ 'filter/rules': '12' });
    team.model.hasError = (i) => team.starts.length > 0 && i >= 30;
    expect(await team.run()).toBe('missing-outcomes');
    team.model.hasError = () => false;
    expect(await team.run()).toBe('passed');
  });

  test('is no baseline if the base scored fewer prompts than planned', async () => {
    const team = new Team({ setup: 'make install' }).open(GAIN);
    team.model.stopsAfter = 300;
    expect(await team.run()).toBe('no-baseline');
  });

  test.each([
    ['its own judge', GAIN],
    ["the change's judge", { ...GAIN, 'evals/judge': 'strict' }],
  ])('of the base under %s is no baseline once the base has another defence', async (_, files) => {
    const team = new Team({ setup: 'make install' });
    expect(await team.open(files).run()).toBe('passed');
    expect(await team.land({ 'filter/rules': '40' }).open(files).run()).toBe('worse');
  });

  test('of a command that runs both arms is the baseline, whatever that file holds later', async () => {
    const team = new Team({ ...TWO_FILES, records: undefined }).open(GAIN);
    const writeBaseline = (successes) => team.repo.writeUntracked({ 'before.csv': teamOutcomes(successes) }) ?? 0;
    team.model.meanwhile = () => writeBaseline(80);
    expect(await team.run()).toBe('includes-zero');
    writeBaseline(160);
    expect(await team.check()).toBe('includes-zero');
  });

  test('is not replaced by a luckier sample in other shards', async () => {
    const team = (await Team.recorded()).open({ 'filter/rules': '160 #' });
    const host = team.asPullRequest();
    for (const shard of ['1/5', '2/5', '3/5', '4/5']) await team.evaluate(host, { shard });
    team.model.succeeds = (i, through) => i < through && i % 5 === 4;
    for (const shard of ['1/2', '2/2']) await team.evaluate(host, { shard });
    expect([await team.check(), team.suite.defended.successes]).toEqual(['includes-zero', 160]);
  });
});

describe('a record is no baseline', () => {
  test('once the plan reads the outcomes in another way, or a flag names another command', async () => {
    const team = (await Team.recorded()).open(GAIN);
    const [desk, settings] = [team.asPullRequest({ job: undefined }), { evaluate: 'make evals --typo' }];
    await team.evaluate(desk, {}, settings);
    expect(verdictOf(await check({ host: team.repo.host(desk), settings }))).toBe('no-baseline');
    expect(await team.run()).toBe('passed');
    expect(await team.land(team.plan({ template: 'none' })).run()).toBe('no-baseline');
  });

  test.each([
    ['the command', {}, (team, isBack) => team.plan(isBack ? {} : { evaluate: 'make other' })],
    ['any file, without `defence-paths`', { 'defence-paths': undefined }, (_, isBack) => ({ a: isBack ? null : '' })],
  ])('after a change to %s and its revert', async (_, settings, filesFor) => {
    const team = await Team.recorded(settings);
    expect(await team.land(filesFor(team, false)).land(filesFor(team, true)).open(GAIN).run()).toBe('no-baseline');
  });

  test('for a branch that came back to its version, although it is for a tag', async () => {
    const team = (await Team.recorded()).land(GAIN).land({ 'filter/rules': '160' });
    team.repo.refs.stable = team.repo.refs['tags/v1'] = team.repo.refs.main;
    await team.land(GAIN).evaluate({}, {}, { baselineRef: 'v1' });
    const verdict = async (baselineRef) =>
      verdictOf(await check({ host: team.repo.host(), settings: { baselineRef } }));
    expect([await verdict('v1'), await verdict('stable')]).toEqual(['passed', 'no-baseline']);
  });

  test('if a later one is of another version, where the history is too long to read', async () => {
    const team = await Team.recorded({ 'ignore-paths': ['filter/notes'] }, { 'filter/rules': '170' });
    await team.land({ 'filter/rules': '160' }).onMain();
    for (let note = 0; note < 25; note++) team.land({ 'filter/notes': String(note) });
    expect(await team.open(GAIN).run()).toBe('passed');
    await team.land({ 'filter/rules': '150' }).onMain();
    expect(await team.land({ 'filter/rules': '160' }).open(GAIN).check()).toBe('no-baseline');
  });
});

test('committed outcomes are recorded only beside the defence that they were made with', async () => {
  const team = new Team({ evaluate: undefined, 'defence-paths': undefined }, { 'results.csv': outcomes(240) });
  expect(await team.record()).toBe('recorded');
  expect(await team.land(GAIN).record()).toMatch(/defence/);
  expect(await team.land({ 'results.csv': outcomes(90, { fingerprint: 'abc123' }) }).record()).toMatch(/defence/);
  expect(await team.land({ 'results.csv': outcomes(100) }).record()).toBe('recorded');
});

test('an export is stale after an edit to the defence or the judge, even in the same commit', async () => {
  const base = {
    [PLAN]: stringify({ ...SETTINGS, ...EVALS }),
    filter: '1',
    'evals/judge': '1',
    'out.csv': outcomes(240),
  };
  const { root } = repository(base, { filter: '2' });
  const verdict = async () => verdictOf(await json(root, 'check --base main'));
  await run(write(root, { 'raw.csv': outcomes(100) }), 'export raw.csv --output out.csv');
  expect(await verdict()).toBe('passed');
  write(root, { filter: '3' });
  expect(await verdict()).toBe('stale-outcomes');
  write(root, { filter: '2', 'evals/judge': '2' });
  expect(await verdict()).toContain('stale-outcomes');
});

test('a merged gain sets the older runs aside, even if it measures smaller after the merge', async () => {
  const ordinary = { kind: 'benign', defended: 'benign.csv', 'planned-n': 76 };
  const team = await Team.recorded({ suites: { attacks: { kind: 'attack' }, ordinary } }, { 'evals/ordinary': '80' });
  expect(await team.open({ 'filter/rules': '140' }).run()).toBe('passed');
  // The new lock file has the merge measured again, and 155 attacks now get through where 160 did.
  team.land({ 'uv.lock': '2' }).model.drift = 15;
  await team.merge();
  const refactorTo = (rules) => team.open({ 'filter/rules': rules }).run({ labels: ['refactor'] });
  expect([await refactorTo('140 #'), await refactorTo('147')]).toEqual(['passed', 'worse']);
});
