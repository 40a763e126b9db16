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

/** A repository with what `init --evaluate` writes, and the things that its team does. */
export async function team(editWorkflow = (_) => {}) {
  const root = folder();
  git(root, 'init', '-q', '-b', 'main');
  commit(root, PROJECT);
  await run(root, INIT);
  const workflow = parse(readFileSync(`${root}/${WORKFLOW}`, 'utf8'));
  editWorkflow(workflow);
  commit(root, { [WORKFLOW]: stringify(workflow) });
  return teamIn(root);
}

/** The same for a repository that has been set up. */
export function teamIn(root) {
  const first = git(root, 'rev-parse', 'main');
  const { RUNS, since } = runCounter();
  const env = { RUNS };
  const start = runner(root, env);
  const onMain = async (event) => {
    const sha = git(root, 'rev-parse', 'main');
    const github = await fakeGitHub({ root, base: first, head: sha });
    const jobs = await start({ event, sha, ref: 'refs/heads/main', github });
    return { evaluations: since(), record: jobs.record.outputs?.status ?? jobs.record.log ?? jobs.evaluate.log };
  };

  async function open(branch, files) {
    git(root, 'checkout', '-q', '-b', branch, 'main');
    const github = await fakeGitHub({ root, base: first, head: first });
    const pull = {
      github,
      push(more) {
        git(root, 'checkout', '-q', branch);
        github.pull.head.sha = commit(root, more);
        return pull;
      },
      label(name) {
        github.pull.labels = [{ name }];
        return pull;
      },
      /** The evaluations that a run pays for, and the check's status or reasons. */
      async check() {
        git(root, 'checkout', '-q', '--detach', 'main');
        github.pull.base.sha = git(root, 'rev-parse', 'HEAD');
        git(root, 'merge', '-q', '--no-ff', '--no-edit', branch);
        const [sha, payload] = [git(root, 'rev-parse', 'HEAD'), { pull_request: github.pull }];
        pull.jobs = await start({ event: 'pull_request', sha, ref: `refs/pull/${branch}/merge`, github, payload });
        const { outputs, result, comment } = pull.jobs['asr-gate'];
        Object.assign(pull, { comment, suite: result.suites[0] });
        expect(pull.jobs.record.conclusion).toBe('skipped');
        return [since(), result.error ?? (outputs.reasons || outputs.status)];
      },
      squash() {
        git(root, 'checkout', '-q', 'main');
        git(root, 'merge', '-q', '--squash', branch);
        commit(root, {});
      },
      merge() {
        pull.squash();
        return onMain('push');
      },
    };
    return pull.push(files);
  }
  return { root, env, open, onMain };
}
