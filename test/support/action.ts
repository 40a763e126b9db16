import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fakeGitHub } from './fake-github.js';
import { folder, git, repository } from './folder.js';
import { faultsInPayload } from './github-descriptions.js';
import { ROOT } from './machine.js';

/** The activity that a payload reports, unless a test names one. */
const ACTIONS = {
  pull_request: 'synchronize',
  pull_request_target: 'synchronize',
  merge_group: 'checks_requested',
  workflow_run: 'completed',
};

/** Checks out the test merge, as a `pull_request` job does. */
export function testMerge(root) {
  git(root, 'checkout', '-q', '--detach', 'main');
  git(root, 'merge', '-q', '--no-ff', '--no-edit', 'change');
  return git(root, 'rev-parse', 'HEAD');
}

/** A pull request with a fake API, and a way to run the committed bundle on it. */
export async function pullRequest(node, baseFiles, changedFiles, prefix = '') {
  const repo = repository(baseFiles, changedFiles);
  return { ...repo, ...(await actionOn(node, repo, prefix)) };
}

export async function actionOn(node, repo, prefix = '') {
  testMerge(repo.root);
  const github = await fakeGitHub(repo, prefix);
  return { github, action: actionIn(node, repo.root, github) };
}

/** A checkout of one commit with no history and no other branch, as a job gets. */
export function shallowCheckout(origin, commit, root = folder(), prepare = (_) => {}) {
  git(root, 'init', '-q');
  prepare(root);
  git(root, 'remote', 'add', 'origin', `file://${origin}`);
  git(root, 'fetch', '-q', '--depth=1', 'origin', commit);
  git(root, 'checkout', '-q', '--detach', commit);
  return root;
}

/** A function that runs the Action in a workspace. */
export function actionIn(node, workspace, github) {
  return async (
    inputs = {},
    {
      event = 'pull_request',
      payload = { pull_request: github.pull },
      env = {},
      bundle = join(ROOT, 'dist/action/index.js'),
    } = {},
  ) => {
    const whole = {
      repository: { default_branch: 'main' },
      ...(ACTIONS[event] && { action: ACTIONS[event] }),
      ...payload,
    };
    github.departures.push(...faultsInPayload(event, whole));
    const temp = folder({
      event: JSON.stringify(whole),
      output: '',
      summary: '',
    });
    const given = Object.entries({ 'github-token': 'fake', 'comment-key': 'null', ...inputs });
    const variables = {
      PATH: process.env.PATH,
      RUNNER_TEMP: temp,
      GITHUB_API_URL: github.url,
      GITHUB_SERVER_URL: 'https://git.example.invalid',
      GITHUB_REPOSITORY: 'team/project',
      GITHUB_WORKSPACE: workspace,
      GITHUB_SHA: git(workspace, 'rev-parse', 'HEAD'),
      GITHUB_REF: 'refs/heads/main',
      GITHUB_RUN_ID: '100',
      GITHUB_RUN_ATTEMPT: '1',
      GITHUB_EVENT_NAME: event,
      GITHUB_EVENT_PATH: join(temp, 'event'),
      GITHUB_OUTPUT: join(temp, 'output'),
      GITHUB_STEP_SUMMARY: join(temp, 'summary'),
      ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)])),
      ...env,
    };
    const [code, log] = await new Promise((resolve) => {
      execFile(node, [bundle], { cwd: workspace, env: variables, maxBuffer: 1e8 }, (error, stdout, stderr) =>
        resolve([error?.code ?? 0, stdout + stderr]),
      );
    });
    const read = (path) => readFileSync(path, 'utf8');
    const outputs = Object.fromEntries(
      [...read(variables.GITHUB_OUTPUT).matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm)].map(([, name, , value]) => [name, value]),
    );
    const result = outputs['json-path'] && JSON.parse(read(outputs['json-path']));
    return {
      code,
      log,
      outputs,
      result,
      summary: read(variables.GITHUB_STEP_SUMMARY),
      comment: github.comments?.at(-1)?.body,
    };
  };
}
