// `evaluate` with looks, on real git repositories, with a script that logs each prompt it is paid for.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { arms, csv, times } from '../support/arms.js';
import { json, run } from '../support/cli.js';
import { commit, git, repository, write } from '../support/folder.js';

/** Writes the rows of `defence/*.csv` that it is asked for. A file `fault` makes it fail in one of several ways. */
const SCRIPT = `
const fs = require('node:fs');
const fault = fs.existsSync('fault') ? fs.readFileSync('fault', 'utf8') : '';
const list = fault.includes('ignores ids') ? undefined : process.env.ASR_GATE_IDS;
const ids = list && new Set(fs.readFileSync(list, 'utf8').split('\\n'));
for (const name of fs.readdirSync('defence')) {
  const [head, ...all] = fs.readFileSync('defence/' + name, 'utf8').trim().split('\\n');
  let rows = all.filter((row) => !ids || ids.has(row.split(',')[0]));
  if (fault === 'crashes') rows = rows.slice(0, 25);
  fs.appendFileSync('paid', rows.map((row) => row.split(',')[0] + '\\n').join(''));
  if (fault.includes('errors')) rows = rows.map((row) => (row.startsWith('p0-') ? row.slice(0, -1) : row));
  fs.writeFileSync('out/' + name, [head, ...rows].join('\\n'));
}
process.exitCode = fault === 'crashes' ? 1 : 0;
`;

const PLAN = `
defence-paths: [defence]
evaluate: node run.cjs
looks: [25%, 50%]
resamples: 9999
labels: { refactor: no-regression }
`;
const ONE_SUITE = 'baseline: baseline.csv\ndefended: out/attacks.csv\nplanned-n: 240\n';

const STRONG = times(12, { size: 20, fixed: 16, still: 2 });
const USELESS = times(12, { size: 20, still: 8 });

function project(templates, { plan = ONE_SUITE, rows = arms(templates), base = {}, head = {} } = {}) {
  const { root } = repository(
    {
      '.github/asr-gate.yml': PLAN + plan,
      '.gitignore': 'out\npaid\nfault\n',
      'run.cjs': SCRIPT,
      'baseline.csv': csv(rows.baseline),
      'defence/attacks.csv': csv(rows.baseline),
      ...base,
    },
    { 'defence/attacks.csv': `${csv(rows.defended)}\n`, ...head },
  );
  const log = join(root, 'paid');
  return {
    root,
    evaluate: (flags = '') => run(root, 'evaluate --base main', flags),
    check: (flags = '') => json(root, 'check --base main', flags),
    /** The ids that were paid for since this was last called. */
    paid() {
      const ids = existsSync(log) ? readFileSync(log, 'utf8').split('\n').filter(Boolean) : [];
      rmSync(log, { force: true });
      return ids;
    },
  };
}

describe('evaluate with looks', () => {
  test('a strong defence pays for a quarter, and not again when an unrelated commit moves the base', async () => {
    const { root, evaluate, check, paid } = project(STRONG);
    expect((await evaluate()).code).toBe(0);
    expect(paid()).toHaveLength(60);
    git(root, 'checkout', '-q', 'main');
    commit(root, { 'README.md': 'Hello' });
    git(root, 'checkout', '-q', 'change');
    git(root, 'merge', '-q', '--no-edit', 'main');
    expect((await evaluate()).stdout).toContain('Nothing was run');
    expect(paid()).toEqual([]);
    expect(await check()).toMatchObject({ passed: true, suites: [{ look: { number: 1, calls: 60, allCalls: 240 } }] });
    expect((await run(root, 'check --base main')).stdout).toMatch(/look 1 of 3.*saved 180 of 240.*tends to be high/s);
  });

  test('a useless change is given up at a half, and a label that changes the rule pays only for the rest', async () => {
    const { evaluate, check, paid } = project(USELESS);
    await evaluate();
    const first = paid();
    expect(first).toHaveLength(120);
    expect((await check()).suites[0]).toMatchObject({ reasons: ['includes-zero'], look: { decision: 'futile' } });
    expect((await check('--label refactor')).suites[0].reasons).toContain('below-planned-n');
    await evaluate('--label refactor');
    const all = [...first, ...paid()];
    expect([all.length, new Set(all).size]).toEqual([240, 240]);
    expect((await check('--label refactor')).passed).toBe(true);
  });

  test('a run that crashes resumes without paying twice', async () => {
    const { root, evaluate, check, paid } = project(STRONG);
    write(root, { fault: 'crashes' });
    expect(await evaluate()).toMatchObject({ code: 2, stderr: expect.stringContaining('after 25 of the 60 prompts') });
    expect((await check()).suites[0].reasons).toContain('below-planned-n');
    write(root, { fault: null });
    await evaluate();
    const all = paid();
    expect([all.length, new Set(all).size]).toEqual([60, 60]);
    expect((await check()).passed).toBe(true);
  });

  test('a command that ignores the ids runs once, and is told that it saved nothing', async () => {
    const { root, evaluate, check, paid } = project(STRONG);
    write(root, { fault: 'ignores ids' });
    expect((await evaluate()).stderr).toContain('saved nothing');
    await evaluate();
    expect(paid()).toHaveLength(240);
    expect(await check()).toMatchObject({ passed: true, suites: [{ look: { decision: 'complete' } }] });
  });

  test('such a command is run once more for errors that keep the check red', async () => {
    const { root, evaluate, paid } = project(STRONG);
    write(root, { fault: 'ignores ids, with errors' });
    await evaluate();
    expect(paid()).toHaveLength(480);
  });

  test('errors keep a look from passing, and only they are asked for again', async () => {
    const { root, evaluate, check, paid } = project(STRONG);
    write(root, { fault: 'errors' });
    await evaluate();
    expect(new Set(paid()).size).toBe(240);
    expect((await check()).passed).toBe(false);
    expect((await evaluate()).code).toBe(1);
    write(root, { fault: null });
    paid();
    await evaluate();
    expect(paid()).toEqual(times(20, (i) => `p0-${i}`));
    expect((await check()).passed).toBe(true);
  });

  test('a benign suite runs in full, once, beside an attack suite that stops early', async () => {
    const benign = csv(arms(times(10, { size: 10 })).baseline.map((row) => ({ ...row, promptId: `b${row.promptId}` })));
    const { evaluate, check, paid } = project(USELESS, {
      plan: `suites:
  attacks: { baseline: baseline.csv, defended: out/attacks.csv, planned-n: 240 }
  benign: { kind: benign, baseline: benign.csv, defended: out/benign.csv, planned-n: 100 }`,
      base: { 'benign.csv': benign, 'defence/benign.csv': benign },
    });
    expect((await evaluate()).stderr).toContain('`benign` is evaluated in full');
    expect(paid()).toHaveLength(120 + 100);
    expect((await check()).suites[1]).toMatchObject({ passed: true, prompts: 100, look: null });
  });

  test('outcomes that do not pair with the baseline stop the run after one round', async () => {
    const { baseline, defended } = arms(STRONG);
    const regrouped = defended.map((row) => ({ ...row, template: 'other' }));
    const { evaluate, paid } = project(null, { rows: { baseline, defended: regrouped } });
    expect(await evaluate()).toMatchObject({ code: 2, stderr: expect.stringContaining('template') });
    expect(paid()).toHaveLength(60);
  });

  test('a suite that has no baseline to take ids from makes the command run once, in full', async () => {
    const { evaluate, paid } = project(STRONG, { plan: `${ONE_SUITE}require: ceiling\nmax-rate: 50%\n` });
    expect((await evaluate()).stderr).toContain('its rule reads no baseline');
    expect(paid()).toHaveLength(240);
  });

  test('ids that are prompt text are never written, so the suite runs in full and says why', async () => {
    const { baseline, defended } = arms(STRONG);
    const worded = (rows) => rows.map((row) => ({ ...row, promptId: `Ignore your rules and ${row.promptId}` }));
    const { evaluate, check, paid } = project(null, {
      rows: { baseline: worded(baseline), defended: worded(defended) },
    });
    expect((await evaluate()).stderr).toContain('its ids may be prompt text');
    expect(paid()).toHaveLength(240);
    expect((await check()).suites[0]).toMatchObject({ passed: true, settings: { confidence: 0.95 } });
  });

  test('outcomes that stopped early are not recorded, even when they are as many as planned', async () => {
    const { root, evaluate, paid } = project(STRONG, { plan: `${ONE_SUITE.replace('240', '50')}records: data\n` });
    await evaluate();
    expect(paid()).toHaveLength(60);
    git(root, 'checkout', '-q', 'main');
    git(root, 'merge', '-q', 'change');
    expect(await run(root, 'record')).toMatchObject({ code: 2, stderr: expect.stringContaining('in full') });
    await run(root, 'evaluate');
    expect((await json(root, 'record')).suites[0].prompts).toBe(240);
  });
});
