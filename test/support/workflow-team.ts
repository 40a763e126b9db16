// A team's pull requests and merges, through its own workflow, the Action's bundle and the fake API.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { parse, stringify } from 'yaml';
import { run } from './cli.js';
import { fakeGitHub } from './fake-github.js';
import { commit, folder, git } from './folder.js';
import { INIT, PROJECT, runCounter } from './harness.js';
import { runner } from './runner.js';

const WORKFLOW = '.github/workflows/asr-gate.yml';

/** A repository with what `init --evaluate` writes, given more `flags`, and the things that its team does. */
export async function team({ flags = [], files = {}, editWorkflow = (_) => {} } = {}) {
  const root = folder();
  git(root, 'init', '-q', '-b', 'main');
  commit(root, { ...PROJECT, ...files });
  expect((await run(root, INIT, flags)).stderr).toBe('');
  const workflow = parse(readFileSync(`${root}/${WORKFLOW}`, 'utf8'));
  editWorkflow(workflow);
  commit(root, { [WORKFLOW]: stringify(workflow) });
  return teamIn(root);
}

/** The same for a repository that has been set up. */
export async function teamIn(root) {
  const { RUNS, since } = runCounter();
  const env = { RUNS };
  const github = await fakeGitHub({ root });
  const actions = runner(github, env);
  const tip = (branch = 'main') => git(root, 'rev-parse', branch);

  /** The evaluations that a run paid for, and the check's error, reasons or status. */
  function verdictOf({ jobs }) {
    const { outputs, result } = jobs['asr-gate'];
    expect(jobs.record.conclusion).toBe('skipped');
    return [since(), result.error ?? (outputs.status === 'failed' ? outputs.reasons : outputs.status)];
  }

  /** The evaluations that a run on the default branch paid for, and the record's status or else what went wrong. */
  function recordOf({ jobs }) {
    return { evaluations: since(), record: jobs.record.outputs?.status ?? jobs.record.log ?? jobs.evaluate.log };
  }

  const onMain = async (event) => recordOf(await actions.start({ event, sha: tip(), ref: 'refs/heads/main' }));

  function squashOnto(ref, branch) {
    git(root, 'checkout', '-q', '--detach', ref);
    git(root, 'merge', '-q', '--squash', branch);
    return commit(root, {});
  }

  function advanceMain(to) {
    git(root, 'checkout', '-q', '-B', 'main', to);
  }

  function open(branch, files, { isFork = false, target = 'main' } = {}) {
    git(root, 'checkout', '-q', '-b', branch, target);
    const state = github.open(tip(target), tip(target), target);
    const { number } = state.pull;
    const fire = (event, payload) => {
      git(root, 'checkout', '-q', '--detach', target);
      git(root, 'merge', '-q', '--no-ff', '--no-edit', branch);
      const place = { sha: tip('HEAD'), ref: `refs/pull/${number}/merge`, isFork };
      return actions.start({ event, ...place, payload: { ...payload, pull_request: state.pull } });
    };
    const onReview = async (action, { body }, more = {}) => {
      await fire('pull_request_review', { action, review: { body }, ...more });
      return (await actions.settle()).includes(pull.run) ? verdictOf(pull.run) : undefined;
    };
    const pull = {
      ...state,
      branch,
      fire,
      get run() {
        return github.runs.findLast(
          (own) => own.event === 'pull_request' && own.payload.pull_request.number === number,
        );
      },
      get result() {
        return pull.run.jobs['asr-gate'].result;
      },
      get suite() {
        return pull.result.suites[0];
      },
      get comment() {
        return state.comments.at(-1)?.body;
      },
      isGreen: () => actions.isGreen(state.pull.head.sha),
      push(more) {
        git(root, 'checkout', '-q', branch);
        state.pull.head.sha = commit(root, more);
        return pull;
      },
      /** Merges the target branch into this one, which keeps its own side of a conflict. */
      catchUp() {
        git(root, 'checkout', '-q', branch);
        git(root, 'merge', '-q', '--no-edit', '-Xours', target);
        Object.assign(state.pull, { head: { sha: tip(branch) }, base: { ref: target, sha: tip(target) } });
        return pull;
      },
      label(name) {
        state.pull.labels = [{ name }];
        return pull;
      },
      check: async () => verdictOf(await fire('pull_request', { action: 'synchronize' })),
      rerun: async ({ isOfFailed = false } = {}) => verdictOf(await actions.attempt(pull.run, isOfFailed)),
      /** These resolve to the verdict of the run that the review starts again, if it does. */
      review(by, body) {
        state.reviews.push({ id: state.reviews.length, by, body, state: 'APPROVED', commit: state.pull.head.sha });
        return onReview('submitted', state.reviews.at(-1));
      },
      editReview(editedBy, body) {
        const changes = { body: { from: state.reviews.at(-1).body } };
        return onReview('edited', Object.assign(state.reviews.at(-1), { editedBy, body }), { changes });
      },
      dismiss: () => onReview('dismissed', Object.assign(state.reviews.at(-1), { state: 'DISMISSED' })),
      mergedAs(sha) {
        state.mergedAs = sha;
        Object.assign(state.pull, { state: 'closed', merged_at: new Date().toISOString().replace(/\.\d+/, '') });
      },
      /** A merge that starts no run, as one made with a job's token. */
      squash() {
        advanceMain(squashOnto('main', branch));
        pull.mergedAs(tip());
      },
      merge() {
        pull.squash();
        return onMain('push');
      },
    };
    return pull.push(files);
  }

  /** A merge queue with these pull requests. `check` runs one entry's workflow, and `merge` merges them all. */
  function queue(...pulls) {
    let base = tip();
    const groups = pulls.map(({ branch, pull }) => {
      const group = { base_ref: 'refs/heads/main', base_sha: base, head_sha: squashOnto(base, branch) };
      group.head_ref = `refs/heads/gh-readonly-queue/main/pr-${pull.number}-${base}`;
      git(root, 'update-ref', group.head_ref, group.head_sha);
      base = group.head_sha;
      return group;
    });
    return {
      async check(pull = pulls.at(-1)) {
        const group = groups[pulls.indexOf(pull)];
        const payload = { action: 'checks_requested', merge_group: group };
        return verdictOf(
          await actions.start({ event: 'merge_group', sha: group.head_sha, ref: group.head_ref, payload }),
        );
      },
      /** Merges the entries up to this one, and deletes their branches. */
      land(last = pulls.at(-1)) {
        for (const [i, { head_sha: sha, head_ref: ref }] of groups.slice(0, pulls.indexOf(last) + 1).entries()) {
          advanceMain(sha);
          git(root, 'update-ref', '-d', ref);
          pulls[i].mergedAs(sha);
        }
      },
      merge() {
        this.land();
        return onMain('push');
      },
    };
  }

  /** Moves the clock of every later job on by some days. */
  function wait(days) {
    const clock = `const now = Date.now;
globalThis.Date = class extends Date {
  constructor(...given) { super(...(given.length > 0 ? given : [Date.now()])); }
  static now() { return now() + ${days} * 86400000; }
};`;
    env.NODE_OPTIONS = `--require ${folder({ 'clock.cjs': clock })}/clock.cjs`;
  }

  return { root, env, wait, github, actions, open, queue, onMain, verdictOf, recordOf };
}

/** The same, once the default branch has its record. */
export async function recordedTeam(choices = {}) {
  const own = await team(choices);
  expect((await own.onMain('push')).record).toBe('recorded');
  return own;
}
