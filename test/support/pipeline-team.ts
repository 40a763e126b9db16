// A team's merge requests and merges, through the jobs that `init --host gitlab` writes and the fake API.
import { execFile } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { parse } from 'yaml';
import { run } from './cli.js';
import { fakeGitLab, JOB_TOKEN, TOKENS } from './fake-gitlab.js';
import { commit, folder, git } from './folder.js';
import { INIT, PROJECT, runCounter } from './harness.js';
import { zipOf } from './stand-ins.js';

/** The first rule whose condition holds. */
export function ruleFor(rules, variables) {
  const asCode = (condition) => condition.replace(/\$(\w+) =~ (\/.*\/)/, '$2.test($$$1)').replace(/\$(\w+)/g, 'env.$1');
  return rules.find((rule) => runInNewContext(asCode(rule.if ?? 'true'), { env: variables }));
}

export async function gitLabTeam(flags = [], files = {}) {
  const root = folder();
  git(root, 'init', '-q', '-b', 'main');
  commit(root, { ...PROJECT, ...files });
  const { stdout } = await run(root, INIT, '--host gitlab', flags);
  commit(root, {});
  const { RUNS, since } = runCounter();
  const gitlab = await fakeGitLab(root);
  const env = { RUNS, ...TOKENS };
  const caches = new Map();
  let jobs = 0;

  async function runJob(job, variables, needed) {
    const workspace = folder();
    git(workspace, 'clone', '-q', '--no-checkout', root, '.');
    git(workspace, 'checkout', '-q', '--detach', variables.CI_COMMIT_SHA);
    git(workspace, 'remote', 'set-url', 'origin', gitlab.origin.replace('//', `//gitlab-ci-token:${JOB_TOKEN}@`));
    const [kept, key] = [join(workspace, '.asr-gate'), variables.CI_COMMIT_REF_SLUG];
    const earlier = job.cache ? caches.get(key) : needed?.kept;
    if (earlier) cpSync(earlier, kept, { recursive: true });
    const secrets = job.environment?.name === 'asr-gate-records' ? {} : { ASR_GATE_RECORD_TOKEN: '' };
    const options = { cwd: workspace, env: { ...process.env, ...variables, ...env, ...secrets } };
    const [code, log] = await new Promise((resolve) => {
      execFile('bash', ['-ec', job.script.join('\n')], options, (error, out, err) =>
        resolve([error?.code ?? 0, out + err]),
      );
    });
    if (!job.cache || !existsSync(kept)) return { id: ++jobs, code, log, workspace };
    caches.set(key, kept);
    return { id: ++jobs, code, log, workspace, kept, zip: zipOf(kept, '.asr-gate/') };
  }

  async function start(own) {
    const pipeline = { id: gitlab.pipelines.length + 1, iid: Number(own.CI_MERGE_REQUEST_IID), jobs: {} };
    gitlab.pipelines.push(pipeline);
    const variables = {
      ...{ CI_API_V4_URL: gitlab.api, CI_PROJECT_PATH: 'team/project', CI_DEFAULT_BRANCH: 'main' },
      ...{ CI_SERVER_PROTOCOL: 'http', CI_PROJECT_URL: gitlab.origin.replace(/\.git$/, '') },
      ...{ CI_PIPELINE_ID: String(pipeline.id), ...own },
    };
    const { workflow: _, ...all } = parse(git(root, 'show', `${own.CI_COMMIT_SHA}:.gitlab/asr-gate.yml`));
    for (const [name, written] of Object.entries(all).filter(([key]) => !key.startsWith('.'))) {
      const job = { ...all[written.extends], ...written };
      const [rule, needed] = [ruleFor(job.rules, variables), pipeline.jobs[job.needs[0]]];
      if (rule && (!needed?.code || rule.when === 'always'))
        pipeline.jobs[name] = await runJob(job, { ...variables, CI_JOB_NAME: name }, needed);
    }
    return { ...pipeline.jobs, evaluations: since() };
  }

  const onMain = (source = 'push') =>
    start({
      ...{ CI_PIPELINE_SOURCE: source, CI_COMMIT_BRANCH: 'main', CI_COMMIT_REF_SLUG: 'main' },
      CI_COMMIT_SHA: git(root, 'rev-parse', 'main'),
    });

  function open(branch, changes) {
    git(root, 'checkout', '-q', '-b', branch, 'main');
    const request = {
      iid: gitlab.requests.length + 1,
      head: commit(root, changes),
      notes: [],
      write: (by, body) => gitlab.note(request, by, body),
      /** A plain pipeline, on the branch's own commit. */
      pipeline: (more = {}) =>
        start({
          ...{ CI_PIPELINE_SOURCE: 'merge_request_event', CI_COMMIT_SHA: request.head, CI_COMMIT_REF_SLUG: branch },
          ...{ CI_MERGE_REQUEST_IID: String(request.iid), CI_MERGE_REQUEST_TARGET_BRANCH_NAME: 'main' },
          ...{ CI_MERGE_REQUEST_DIFF_BASE_SHA: git(root, 'merge-base', 'main', branch), ...more },
        }),
      rebase() {
        git(root, 'rebase', '-q', 'main', branch);
        request.head = git(root, 'rev-parse', branch);
        return request;
      },
      merge() {
        git(root, 'checkout', '-q', 'main');
        git(root, 'merge', '-q', '--no-ff', '--no-edit', branch);
        request.mergedAs = git(root, 'rev-parse', 'main');
        return onMain();
      },
    };
    gitlab.requests.push(request);
    return request;
  }

  return { root, said: stdout, env, gitlab, open, onMain };
}
