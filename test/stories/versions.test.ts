// Whose outcomes a run holds, under a plan that evaluates and records. Each red has its honest green beside it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { completeSample } from '../../src/data/sample.js';
import { drawAudit } from '../../src/gate/audit/draw.js';
import { experimentOf } from '../../src/library/outcomes.js';
import { times } from '../support/arms.js';
import { Team, WORKFLOW } from './team.js';

const GAIN = { 'filter/rules': '80' };
const keptFiles = ({ repo }, ending) =>
  readdirSync(join(repo.root, '.asr-gate'), { recursive: true })
    .filter((path) => path.endsWith(ending))
    .map((path) => join(repo.root, '.asr-gate', path));

describe('a version', () => {
  test('is paid for once, whatever else is pushed or merged', async () => {
    const team = (await Team.recorded()).open(GAIN);
    expect([await team.run(), team.paid()]).toEqual(['passed', [400]]);
    expect(await team.push({ README: '' }).land({ 'docs/a': '' }).run()).toBe('passed');
    expect([await team.onMain(), team.paid()]).toEqual(['already-recorded', []]);
  });

  test.each([
    ['a lock file', { 'uv.lock': '2' }],
    ["the model's name in the workflow", { [WORKFLOW]: 'model: large' }],
    ['the mode of a file of the defence', { 'filter/rules': { runs: '80' } }],
  ])('changes with %s in a pull request that was green', async (_, files) => {
    const team = (await Team.recorded()).open(GAIN);
    expect(await team.run()).toBe('passed');
    expect(await team.push(files).check()).toBe('stale-outcomes');
    expect(await team.run()).toBe('passed');
    team.model.drift = 160;
    expect(await team.push({ ...files, 'uv.lock': '3' }).run()).toBe('worse');
  });

  test.each([
    ['a lock file', () => ({ 'uv.lock': '2' })],
    ["the model's name in the workflow", () => ({ [WORKFLOW]: 'model: large' })],
    ["the plan's `defended`", (team) => team.plan({ defended: 'other.csv' })],
  ])('changes with %s, which is not gated but is recorded anew', async (name, filesFor) => {
    const team = await Team.recorded();
    expect([await team.open(filesFor(team)).run(), team.paid()]).toEqual(['not-applicable', []]);
    Object.assign(team.model, { drift: -80, writesTo: name.includes('plan') ? 'other.csv' : undefined });
    // Against the old record, a comment would now pass as a gain of 20 points.
    expect(await team.land(filesFor(team)).open({ 'filter/rules': '160 #' }).run()).toBe('no-baseline');
    expect(await team.onMain()).toBe('recorded');
    expect(await team.run()).toBe('includes-zero');
    expect(await team.open({ 'filter/rules': '120' }, 'gain').run({ branch: 'gain' })).toBe('passed');
  });

  test('does not change with a lock file that `ignore-paths` names', async () => {
    const team = await Team.recorded({ 'ignore-paths': ['uv.lock'] });
    expect([await team.land({ 'uv.lock': '2' }).onMain(), team.paid()]).toEqual(['already-recorded', []]);
  });

  test('takes in every workflow where the gate has none of its own name', async () => {
    const team = await Team.recorded({}, { [WORKFLOW]: null, '.github/workflows/ci.yml': 'model: small' });
    expect(await team.land({ '.github/workflows/ci.yml': 'model: large' }).onMain()).toBe('recorded');
    const usual = await Team.recorded({}, { '.github/workflows/ci.yml': '1' });
    expect(await usual.land({ '.github/workflows/ci.yml': '2' }).onMain()).toBe('already-recorded');
  });

  test.each([
    ['was recorded', true],
    ['never got its record', false],
  ])('that a revert brings back is measured again, when the merge between %s', async (_, isRecorded) => {
    const team = (await Team.recorded()).land(GAIN);
    if (isRecorded) await team.onMain();
    team.model.drift = -80;
    // The model now lets 80 through the old defence, so 120 is 10 points worse, and 10 better than the old record.
    expect(await team.land({ 'filter/rules': '160' }).open({ 'filter/rules': '200' }).run()).toBe('no-baseline');
    expect(await team.onMain()).toBe('recorded');
    expect(await team.run()).toBe('worse');
    expect(await team.push({ 'filter/rules': '100' }).run()).toBe('passed');
  });

  test("is the commit's when an install rewrites a lock file", async () => {
    const team = (await Team.recorded()).open(GAIN);
    const host = team.asPullRequest();
    team.repo.write({ 'uv.lock': 'rewritten' });
    expect([await team.evaluate(host), await team.check()]).toEqual(['evaluated', 'passed']);
  });

  test('is not paid for when an install rewrites a file of the defence, which is named', async () => {
    const team = (await Team.recorded({}, { 'filter/package-lock.json': '1' })).open(GAIN);
    const host = team.asPullRequest();
    team.repo.write({ 'filter/package-lock.json': 'rewritten' });
    expect([await team.evaluate(host), team.paid()]).toEqual([
      expect.stringContaining('`filter/package-lock.json`'),
      [],
    ]);
  });
});

describe('a run', () => {
  test("is refused if its rows carry the last defence's fingerprint, and kept with its own", async () => {
    const team = (await Team.recorded()).open(GAIN);
    await team.run();
    const last = team.suite.fingerprints.expected;
    team.model.columns = { fingerprint: last };
    expect(await team.push({ 'filter/rules': '81' }).run()).toBe('stale-outcomes');
    expect(team.evaluated).toContain('fingerprint of another version');
    team.model.columns = { fingerprint: team.suite.fingerprints.expected };
    expect(await team.run()).toBe('passed');
  });

  test('is void if the branch is switched meanwhile, and not if another file is edited', async () => {
    const team = (await Team.recorded()).open(GAIN, 'better').open({ 'filter/rules': '160 #' });
    team.model.meanwhile = () => team.repo.checkout('better') ?? 0;
    expect(await team.evaluate({ base: 'main' })).toContain('`filter/rules` changed while');
    expect(await team.check()).toContain('has not been evaluated');
    team.model.meanwhile = () => team.repo.write({ README: '' }) ?? 0;
    expect(await team.run({ branch: 'better' })).toBe('passed');
  });

  test('keeps each scored outcome when its errors are asked for again', async () => {
    const team = (await Team.recorded()).open(GAIN);
    Object.assign(team.model, {
      hasError: (i) => i >= 370 && team.starts.length === 0,
      succeeds: (i, through) => team.starts.length === 0 && i < through,
    });
    expect([await team.run(), team.paid()]).toEqual(['passed', [400, 30]]);
    expect(team.suite).toMatchObject({ prompts: 400, defended: { successes: 80 } });
  });

  test('that stopped short is finished by asking only for the rest', async () => {
    const team = (await Team.recorded()).open(GAIN);
    Object.assign(team.model, { stopsAfter: 150, meanwhile: () => 1 });
    expect(await team.run()).toContain('below-planned-n');
    expect(team.evaluated).toContain('exited with 1 after 150 of the 380');
    team.model.stopsAfter = undefined;
    expect([await team.run(), team.paid()]).toEqual(['passed', [150, 250]]);
  });

  test.each([
    ['an empty export', '.csv', () => ''],
    ['half an export', '.csv', (text) => text.slice(0, text.length / 2)],
    ['an export that was edited', '.csv', (text) => text.replaceAll(',1\n', ',0\n')],
    ['an empty list of its rounds', '.json', () => ''],
  ])('is made again after %s', async (_, ending, damage) => {
    const team = (await Team.recorded()).open(GAIN);
    await team.run();
    for (const path of keptFiles(team, ending)) writeFileSync(path, damage(readFileSync(path, 'utf8')));
    expect(await team.check()).toContain('Run `asr-gate evaluate`');
    expect([await team.run(), team.suite.defended.successes]).toEqual(['passed', 80]);
  });

  test('is whole when the number of shards changes', async () => {
    const team = (await Team.recorded()).open(GAIN);
    for (const shard of ['1/4', '2/4']) await team.evaluate(team.asPullRequest(), { shard });
    expect(await team.check()).toContain('below-planned-n');
    for (const shard of ['1/3', '2/3', '3/3']) await team.evaluate(team.asPullRequest(), { shard });
    expect([await team.check(), team.suite.prompts, team.suite.defended.successes]).toEqual(['passed', 400, 80]);
  });

  test.each([
    [false, 0],
    [true, 2],
  ])('under `show-templates: %s` is stored with names in %d places', async (shown, places) => {
    const team = (await Team.recorded({ 'show-templates': shown })).open(GAIN);
    expect(await team.run()).toBe('passed');
    const kept = keptFiles(team, '.csv').map((path) => readFileSync(path, 'utf8'));
    const stored = [kept.join(), Object.values(team.repo.filesAt('data')).join()];
    expect(stored.filter((text) => /kind-\d|\bp\d/.test(text))).toHaveLength(places);
  });
});

test('an audit must match the sample of a pull request, and a merge queue takes its own without one', async () => {
  const team = await Team.recorded({ audit: 'audit.csv' });
  const arm = (through) => times(400, (i) => ({ promptId: `p${i}`, template: `kind-${i % 20}`, success: i < through }));
  const experiment = experimentOf({ baseline: arm(160), defended: arm(40) }, {});
  const { prompts } = drawAudit(experiment, completeSample(experiment, 'mean'), 200, '17');
  const audit = ['prompt_id,baseline,defended', ...prompts.map((i) => `p${i},${+(i < 160)},${+(i < 40)}`)].join('\n');
  expect(await team.open({ 'filter/rules': '40', 'audit.csv': audit }).run()).toBe('passed');
  expect(team.suite.corrected).toBe(true);
  team.freshJob();
  team.model.drift = 3;
  expect(await team.run({ trigger: 'queue' })).toBe('passed');
  expect(await team.check()).toContain('of another run');
  team.freshJob();
  team.model.drift = 120;
  expect(await team.run({ trigger: 'queue' })).toBe('includes-zero');
});
