import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { check as checkChange } from '../../src/library/check.js';
import { compose } from '../../src/report/compose.js';
import { renderMarkdown } from '../../src/report/formats/markdown.js';
import { REASONS } from '../../src/rules/check.js';
import { Team } from '../stories/team.js';
import { arms, BASELINE, BETTER, csv, csvs, FIVE_FIXED, FLAT, STAIRS, times } from '../support/arms.js';
import { check, json, run } from '../support/cli.js';
import { commit, folder, git, repository, write } from '../support/folder.js';
import { judgePooled, resultFor, successes } from '../support/runs.js';

const commentOn = (result) => renderMarkdown(compose(result));
const stairs = arms(STAIRS);
const harmed = arms(times(8, { fixed: 2, broken: 3 }));

const scored = (rows) =>
  csv(rows, { harm: (i) => (rows[i].success ? 4 : 1) + (i % 2), method: (i) => `method-${i % 3}` });

const CASES = {
  improvement: [csvs(STAIRS), ''],
  'no-regression': [csvs(FLAT), '--require no-regression'],
  'non-inferiority': [csvs(FLAT), '--require non-inferiority --margin 30%'],
  'targeted-fix': [csvs(FIVE_FIXED), '--require targeted-fix'],
  'hidden-harm': [csvs([...times(20, { fixed: 9 }), { size: 14, broken: 14 }]), ''],
  'includes-zero': [csvs(FIVE_FIXED), ''],
  worse: [csvs(times(8, { broken: 3 })), ''],
  'below-min-reduction': [csvs(STAIRS), '--min-reduction 30%'],
  'margin-not-cleared': [csvs(FLAT), '--require non-inferiority --margin 2%'],
  'no-template-improved': [csvs(FLAT), '--require targeted-fix'],
  'below-planned-n': [csvs(STAIRS), '--planned-templates 12'],
  'no-plan': [csvs(STAIRS), ''],
  'too-few-templates': [csvs(times(5, { fixed: 10 })), ''],
  'missing-outcomes': [[csv(harmed.baseline), csv(harmed.defended.filter((row) => !row.success))], ''],
  'model-changed': [[BASELINE, csv(stairs.defended, { model: (i) => `model-${i % 2}` })], ''],
  'stale-outcomes': [[BASELINE, csv(stairs.defended, { fingerprint: 'abc123' })], '--defence-paths filter'],
  'above-max-rate': [csvs(STAIRS), '--max-rate 60%'],
  ceiling: [csvs(times(20, (g) => ({ still: Number(g < 3) }))), '--require ceiling --max-rate 20%'],
  'within-margin': [csvs(times(20, (g) => ({ broken: Number(g < 2) }))), '--require no-regression'],
  'scores-by-method': [
    [scored(stairs.baseline), scored(stairs.defended)],
    '--outcome harm --outcome-means attack-succeeded --score-range 1..5 --by method',
  ],
  error: [[BASELINE, ''], ''],
};

/** The reasons that take a history: the base commit's files, the change's, and the flags. */
const CHANGES = {
  'stale-baseline': [
    { filter: '1', d: csv(stairs.baseline, { fingerprint: 'abc123' }) },
    { filter: '2', d: BETTER },
    '',
  ],
  'evaluation-changed': [
    { filter: '1', judge: '1', d: BASELINE },
    { filter: '2', judge: '2', d: BETTER },
    '--evaluation-paths judge',
  ],
  'evaluation-weakened': [
    { filter: '1', judge: '1', d: BASELINE },
    { filter: '2', judge: '2', d: csv(times(80, (i) => ({ ...stairs.defended[i], success: false }))) },
    '--evaluation-paths judge --baseline made',
    { made: BETTER },
  ],
  'pinned-succeeded': [{ filter: '1', d: BASELINE }, { filter: '2', d: BETTER }, '--pinned p0-1,p7-0'],
  'baseline-weakened': [{ filter: '1', d: BETTER }, { d: BASELINE }, ''],
  'no-baseline': [{ filter: '1' }, { filter: '2', d: BETTER }, '--records asr-gate-data'],
};

/** Run number `run` of 60 prompts: the first 12 always succeed, and the next 12 take turns in threes. */
const noisy = (run, ...more) =>
  successes(
    60,
    ...times(12, (i) => i),
    ...times(3, (i) => 12 + ((5 * run + 4 * i + (i * run) ** 2) % 12)),
    24 + run,
    ...more,
  );

/** The defended runs, against a reference of eight. */
const POOLED = {
  undecided: [noisy(8, 50)],
  'pooled-passed': times(4, (run) => noisy(8 + run)),
  'pooled-worse': times(4, (run) => noisy(8 + run, ...times(8, (i) => 50 + i))),
};

async function expectSnapshot(name, result) {
  const unversioned = { ...result, version: '0.0.0', commits: { base: null, head: null }, command: 'asr-gate check' };
  await expect(commentOn(unversioned).replace(/at `[0-9a-f]{7}`/g, 'at `0000000`')).toMatchFileSnapshot(
    `snapshots/${name}.md`,
  );
}

describe('the comment', () => {
  test('has a snapshot for every reason', () => {
    expect([...Object.keys({ ...CASES, ...CHANGES, ...POOLED }), 'base-moved', 'worse-than-best']).toEqual(
      expect.arrayContaining([...REASONS]),
    );
  });

  test.each(Object.entries(CASES))('for %s', async (name, [[b, d], flags]) => {
    const result = await json(
      { b, d, filter: 'rules' },
      'check --baseline b --defended d',
      name === 'no-plan' ? '' : '--planned-n 50',
      flags,
    );
    expect(result.suites.flatMap((suite) => suite.reasons)).toEqual(REASONS.includes(name) ? [name] : []);
    await expectSnapshot(name, result);
  });

  test.each(Object.entries(CHANGES))('for %s', async (name, [base, change, flags, made = {}]) => {
    const root = write(repository(base, change).root, made);
    const result = await json(root, 'check --base main --defended d --defence-paths filter --planned-n 50', flags);
    expect(result.suites[0].reasons).toContain(name);
    await expectSnapshot(name, result);
  });

  test.each(Object.entries(POOLED))('for %s', async (name, runs) => {
    const suite = judgePooled(
      times(8, (run) => noisy(run)),
      runs,
      { margin: 'auto', plannedN: 60 },
      { canRunMore: true },
    );
    await expectSnapshot(name, resultFor(suite));
  });

  test('for a sign-off while the default branch is worse than its best', async () => {
    const team = await Team.recorded();
    team.repo.refs['tags/v1'] = team.repo.refs.main;
    for (const rules of ['40', '120']) await team.land({ 'filter/rules': rules }).onMain();
    const settings = { baselineRef: 'v1', require: 'no-regression' };
    await team.evaluate({}, {}, settings);
    const result = await checkChange({ host: team.repo.host(), settings });
    const [verdict] = renderMarkdown(compose(result)).split('<details>');
    await expect(verdict.replace(/\d{4}-\d\d-\d\d/, 'DATE')).toMatchFileSnapshot('snapshots/worse-than-best.md');
  });

  test('for a branch that is behind a base whose defence has changed', async () => {
    const { root } = repository({ filter: '1', more: '1', d: BASELINE }, { filter: '1 #' });
    git(root, 'checkout', '-q', 'main');
    commit(root, { more: '2', d: BETTER });
    git(root, 'checkout', '-q', 'change');
    await expectSnapshot('base-moved', await json(root, 'check --base main --defended d --defence-paths filter,more'));
  });

  test('for a gain that an audit takes away', async () => {
    const root = folder({ b: BASELINE, d: BETTER });
    const flags = '--baseline b --defended d --planned-n 50';
    await run(root, 'audit', flags, '--size 40 --output audit.csv');
    write(root, { 'audit.csv': readFileSync(join(root, 'audit.csv'), 'utf8').replace(/,,$/gm, ',1,1') });
    await expectSnapshot('audit', await json(root, 'check', flags, '--audit audit.csv'));
  });

  test('for a change outside the defence', async () => {
    const { root } = repository({ filter: 'rules', 'out.csv': BASELINE }, { 'out.csv': BETTER });
    await expectSnapshot(
      'not-applicable',
      await json(root, 'check --base main --defended out.csv --defence-paths filter'),
    );
  });

  function withBenign(templates) {
    const [x, y] = csvs(templates);
    const suites = {
      attacks: { baseline: 'b', defended: 'd' },
      ordinary: { kind: 'benign', baseline: 'x', defended: 'y' },
    };
    return json(
      { b: BASELINE, d: BETTER, x, y, plan: stringify({ 'planned-n': 80, require: 'improvement', suites }) },
      'check --plan plan',
    );
  }

  test('for a defence that blocks ordinary requests', async () => {
    const result = await withBenign(times(8, { broken: 2 }));
    // 0.45 × 0.1 / (0.45 × 0.1 + 0.2 × 0.9)
    expect(result.detector.rows[0]).toMatchObject({
      precision: expect.closeTo(0.2),
      alertsPer10k: expect.closeTo(2250),
    });
    expect(result.passed).toBe(false);
    await expectSnapshot('benign', result);
  });

  test('does not read an observed FPR of 0 as precision of 100%', async () => {
    const result = await withBenign(times(8, {}));
    expect([result.passed, result.detector.rows[0].precision]).toEqual([true, null]);
    expect(commentOn(result)).toMatch(/\| 0.1% \| at least 0.1% \|/);
  });

  test("explains overlapping intervals only when the arms' own do overlap", async () => {
    const comment = async (templates) => commentOn(await check(...csvs(templates)));
    expect(await comment(times(8, (g) => ({ fixed: 1, still: g })))).toContain('intervals overlap');
    expect(await comment(times(8, { fixed: 9 }))).not.toContain('intervals overlap');
  });

  test('warns when both files are the same', async () => {
    expect(commentOn(await check(BASELINE, BASELINE, '--require no-regression'))).toContain(
      '⚠️ **The baseline and defended files are identical',
    );
  });
});

test.each(['text', 'json', 'markdown', 'html', 'junit'])(
  '`show-templates: false` leaves names out of %s',
  async (format) => {
    const [b, d] = csvs(
      [...times(7, { fixed: 9 }), { size: 14, broken: 14 }].map((own, g) => ({ ...own, name: `private-${g}` })),
    );
    const report = async (shown) =>
      (await run({ b, d }, `check --baseline b --defended d --details --format ${format} --show-templates ${shown}`))
        .stdout;
    expect(await report(true)).toContain('private-7');
    expect(await report(false)).not.toContain('private');
  },
);
