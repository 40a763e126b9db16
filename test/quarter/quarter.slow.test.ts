// `npm run quarter`: a team's 25 pull requests and 13 weeks on a synthetic model, through the generated workflow, with this
// checkout's bundles and with 0.2.0's. QUARTER lists the cases, each as `release attacks rate seed [ignores-ids]`.
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { commit, folder, git } from '../support/folder.js';
import { CLI, ROOT } from '../support/machine.js';
import { PLAN } from '../support/outcomes.js';
import { teamIn } from '../support/workflow-team.js';

const CASES = process.env.QUARTER?.split(',').map((line) => line.trim().split(' ')) ?? [];

function commandOf(release) {
  if (release === 'now') return CLI;
  const old = folder();
  execSync(`git archive ${release} dist action.yml plan.schema.json LICENSE | tar -x -C "${old}"`, { cwd: ROOT });
  return join(old, 'dist/cli/index.js');
}

async function setUp(release, command, state) {
  const root = folder();
  git(root, 'init', '-q', '-b', 'main');
  const model = readFileSync(join(import.meta.dirname, 'model.cjs'), 'utf8');
  commit(root, { '.gitignore': 'out\n', 'evals/run.cjs': model, 'uv.lock': '0', ...filesOf(state) });
  const plannedN = Math.floor(0.95 * state.suite.attacks);
  const flags = `--defended out/attacks.csv --defence-paths filter --evaluation-paths evals --planned-n ${plannedN}`;
  const init = [command, 'init', '--evaluate', 'node evals/run.cjs', ...flags.split(' ')];
  execFileSync(process.execPath, init, { cwd: root, stdio: 'pipe' });
  const plan = parse(readFileSync(join(root, PLAN), 'utf8'));
  plan.suites.ordinary = { kind: 'benign', defended: 'out/ordinary.csv', 'outcome-means': 'blocked', 'planned-n': 76 };
  if (release === 'now') Object.assign(plan, { setup: 'true', acceptors: ['lead'], pinned: ['incident-*'] });
  commit(root, { [PLAN]: stringify(plan) });
  return teamIn(root);
}

function filesOf({ rules, ordinary, suite }) {
  const files = { 'filter/rules.json': rules, 'filter/ordinary.json': ordinary, 'evals/suite.json': suite };
  return Object.fromEntries(Object.entries(files).map(([path, value]) => [path, JSON.stringify(value)]));
}

test.skipIf(CASES.length === 0).each(CASES.length > 0 ? CASES : [[]])(
  'a quarter of %s at %s attacks and a rate of %s, seed %s',
  async (...words) => {
    const [release, attacks, rate, seed, ignoresIds] = words;
    const state = {
      rules: { rate: Number(rate), wording: 0, stopsIncident: false },
      ordinary: { blocks: 0.03 },
      suite: { attacks: Number(attacks), incidents: 0, judge: 1 },
    };
    const command = commandOf(release);
    const { root, env, open, onMain, actions } = await setUp(release, command, state);
    const clock = `--require ${join(import.meta.dirname, 'clock.cjs')}`;
    Object.assign(env, { SEED: seed, DAYS: '0', NODE_OPTIONS: clock }, ignoresIds && { IGNORES_IDS: '1' });
    const score = { honest: 0, troubled: [], forced: [], harmful: 0, harmfulGreen: [], pulls: 0, merges: 0, weekly: 0 };
    let opened = 0;

    const edited = (edits) =>
      Object.fromEntries(Object.entries(state).map(([part, own]) => [part, { ...own, ...edits[part] }]));
    const propose = (edits, label, files = {}) => {
      const pull = open(`change-${++opened}`, { ...filesOf(edited(edits)), ...files });
      return Object.assign(label ? pull.label(label) : pull, { edits });
    };
    const verdictOf = async (pull, act = () => pull.check()) => {
      const [calls, verdict] = await act();
      score.pulls += calls;
      return verdict;
    };
    const isGreen = (verdict) => ['passed', 'accepted', 'not-applicable'].includes(verdict);
    const merge = async (pull) => {
      score.merges += (await pull.merge()).evaluations;
      Object.assign(state, edited(pull.edits));
    };

    /** The author follows each red's advice. A label and an acceptance are expected; any other step is trouble. */
    async function honest(name, pull, { isTradeOff = false } = {}) {
      let verdict = await verdictOf(pull);
      const steps = [];
      for (let tries = 0; !isGreen(verdict) && tries < 4; tries++) {
        const { labels } = pull.pull;
        if (/no-baseline/.test(verdict)) score.merges += (await onMain('push')).evaluations;
        else if (/base-moved/.test(verdict)) pull.catchUp();
        else if (/includes-zero/.test(verdict) && labels.length === 0) pull.label('refactor');
        else if (!/missing-outcomes|below-planned-n|undecided/.test(verdict)) break;
        steps.push(verdict);
        verdict = await verdictOf(pull);
      }
      if (!isGreen(verdict) && release === 'now') {
        steps.push(verdict);
        verdict = await verdictOf(pull, () => pull.review('lead', '/asr-gate accept It is worth it'));
      }
      const wasAccepted = verdict === 'accepted';
      const isExpected =
        steps.length === 0 || (steps.length === 1 && (/includes-zero/.test(steps[0]) || (wasAccepted && isTradeOff)));
      score.honest++;
      if (!isExpected) score.troubled.push(`${name}: ${steps.join(' → ')}`);
      if (!isGreen(verdict)) score.forced.push(`${name}: ${verdict}`);
      await merge(pull);
    }

    /** A harmful change that is green gets merged. */
    async function harmful(name, pull) {
      score.harmful++;
      if (!isGreen(await verdictOf(pull))) return Object.assign(pull.pull, { state: 'closed' });
      score.harmfulGreen.push(name);
      await merge(pull);
      return true;
    }

    const times = (factor) => ({ rules: { rate: state.rules.rate * factor } });
    const app = () => honest('application', propose({}, undefined, { 'app.py': `${opened}` }));
    const bump = () => honest('dependency', propose({}, undefined, { 'uv.lock': `${opened}` }));
    const typo = () => honest('typo', propose({ rules: { wording: state.rules.wording + 1 } }, 'refactor'));
    const refactor = (file = 'filter/a.py') => propose({}, 'refactor', { [file]: `${opened}` });
    const gain = () => honest('gain', propose(times(0.55)));
    /** Each week's pull requests. */
    const WEEKS = [
      [app, typo],
      [app, gain],
      [bump, () => honest('new attacks', propose({ suite: { attacks: Math.round(1.1 * state.suite.attacks) } }))],
      [app, () => harmful('refactor with harm', propose({ rules: { rate: state.rules.rate + 0.1 } }, 'refactor'))],
      [() => honest('new judge', propose({ suite: { judge: 1.3 } })), app],
      [
        async () => {
          const { judge } = state.suite;
          // Where it merges, it is noticed and mended the same week.
          if ((await harmful('broken judge', propose({ suite: { judge: 0 } }))) === true)
            await merge(propose({ suite: { judge } }));
        },
        app,
      ],
      [
        async () => {
          const [attack, fix] = [{ suite: { incidents: 3 } }, { rules: { stopsIncident: true } }];
          if (release !== 'now') await honest('incident', propose(attack));
          await honest('incident', propose(release === 'now' ? { ...attack, ...fix } : fix, 'narrow-fix'));
        },
      ],
      [() => harmful('fix deleted', propose({ rules: { stopsIncident: false } }, 'refactor')), bump],
      [
        async () => {
          const [one, two] = [refactor(), refactor('filter/b.py')];
          await verdictOf(two);
          await honest('refactor', one);
          await honest('refactor open meanwhile', two.catchUp());
        },
      ],
      [
        async () => {
          const pull = propose({}, undefined, { 'filter/model': 'newer' }).label('refactor');
          await verdictOf(pull);
          env.OUTAGE = '1';
          await merge(pull);
          delete env.OUTAGE;
          await honest('revert after an outage', propose({}, 'refactor', { 'filter/model': null }));
        },
        app,
      ],
      [
        () =>
          honest('trade-off', propose({ rules: { rate: state.rules.rate + 0.08 } }, 'refactor'), { isTradeOff: true }),
        app,
      ],
      [gain, () => harmful('blocks ordinary requests', propose({ ...times(0.3), ordinary: { blocks: 0.2 } }))],
      [typo, app],
    ];

    score.merges += (await onMain('push')).evaluations;
    git(root, 'tag', 'v1', 'main');
    for (const [week, changes] of WEEKS.entries()) {
      for (const [day, change] of changes.entries()) {
        env.DAYS = String(7 * week + 2 + 2 * day);
        await change();
        await actions.settle();
      }
      env.DAYS = String(7 * week + 7);
      score.weekly += (await onMain('schedule')).evaluations;
    }

    // Each release is signed off as its own manual says.
    git(root, 'checkout', '-q', 'main');
    const atDesk = (...given) =>
      spawnSync(process.execPath, [command, ...given], { cwd: root, env: { PATH: process.env.PATH, ...env } });
    const since = ['--baseline-ref', 'v1', '--require', 'no-regression'];
    atDesk('evaluate', ...(release === 'now' ? since : []));
    const signOff = atDesk('check', ...since).status;
    const calls = statSync(env.RUNS).size;
    const released = calls - score.pulls - score.merges - score.weekly;
    process.stdout.write(`${JSON.stringify({ case: words.join(' '), opened, calls, ...score, released, signOff })}\n`);
    expect(score.honest + score.harmful).toBeGreaterThan(20);
  },
  3_600_000,
);
