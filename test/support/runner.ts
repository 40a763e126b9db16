// Runs a repository's own workflows, with GitHub's rules for conditions, permissions, concurrency and re-runs.
import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { parse } from 'yaml';
import { actionIn } from './action.js';
import { folder, git } from './folder.js';
import { standIns } from './stand-ins.js';

const WORKFLOWS = '.github/workflows';

/** In an expression, a property of nothing is nothing. */
function evaluated(expression, contexts) {
  const code = expression.replace(/'[^']*'|\./g, (part) => (part === '.' ? '?.' : part));
  const contains = (text, part) => (text ?? '').toLowerCase().includes(part.toLowerCase());
  return runInNewContext(code, { ...contexts, contains, always: () => true, cancelled: () => false });
}

function filled(text, contexts) {
  return typeof text === 'string' ? text.replace(/\${{(.*?)}}/g, (_, own) => evaluated(own, contexts) ?? '') : text;
}

function holds(condition = 'true', isWell, contexts) {
  const isAsked = isWell || /(always|cancelled)\(\)/.test(condition);
  return isAsked && evaluated(condition.replace(/^\${{(.*)}}$/, '$1'), contexts);
}

/** A group has one member that runs and one that waits. A newer one cancels the one that waits. */
function concurrency() {
  const groups = new Map();
  return async (setting, contexts, work) => {
    const name = filled(setting?.group ?? setting, contexts);
    if (!name) return work();
    const group = groups.get(name);
    group?.waiting?.(false);
    if (!group) groups.set(name, {});
    else if (!(await new Promise((waiting) => Object.assign(group, { waiting })))) return { conclusion: 'cancelled' };
    try {
      return await work();
    } finally {
      const { waiting } = groups.get(name);
      if (waiting) groups.set(name, {});
      else groups.delete(name);
      waiting?.(true);
    }
  };
}

/** `env` goes to every step. A run has `jobs`: each one's conclusion, and the last run of the Action in it. */
export function runner(github, env = {}) {
  const caches = [];
  const inGroup = concurrency();

  async function runJob(run, name, job, contexts) {
    const [workspace, token] = [folder(), randomUUID()];
    const asked = Object.entries(job.permissions ?? run.workflow.permissions);
    github.tokens.set(token, Object.fromEntries(asked.map(([scope, level]) => [scope, run.isFork ? 'read' : level])));
    const variables = {
      GITHUB_WORKFLOW: run.workflow.name,
      GITHUB_WORKFLOW_REF: `team/project/${WORKFLOWS}/${run.file}@${run.ref}`,
      GITHUB_JOB: name,
      GITHUB_ACTION: '__self',
      GITHUB_SHA: run.sha,
      GITHUB_REF: run.ref,
      GITHUB_RUN_ID: String(run.id),
      GITHUB_RUN_ATTEMPT: String(run.attempt),
      GIT_CONFIG_GLOBAL: '/dev/null',
      ...env,
    };
    const done = { conclusion: 'success', workspace };
    for (const step of job.steps) {
      if (!holds(step.if, done.conclusion === 'success', contexts)) continue;
      const given = Object.fromEntries(
        Object.entries(step.with ?? {}).map(([key, text]) => [key, filled(text, contexts)]),
      );
      const own = Object.entries(step.env ?? {}).map(([key, text]) => [key, filled(text, { secrets: github.secrets })]);
      const stepEnv = { ...variables, ...Object.fromEntries(own) };
      if (step.run) {
        const options = { cwd: workspace, env: { PATH: process.env.PATH, ...stepEnv } };
        if (spawnSync('bash', ['-e', '-c', step.run], options).status !== 0) done.conclusion = 'failure';
      } else if (step.uses.startsWith('./')) {
        const { main } = parse(readFileSync(join(workspace, step.uses, 'action.yml'), 'utf8')).runs;
        const options = {
          event: run.event,
          payload: run.payload,
          env: stepEnv,
          bundle: join(workspace, step.uses, main),
        };
        Object.assign(
          done,
          await actionIn(process.execPath, workspace, github)({ 'github-token': token, ...given }, options),
        );
        if (done.code !== 0) done.conclusion = 'failure';
      } else standIns({ github, caches, run, workspace, token })[step.uses.split('@')[0]](given);
    }
    github.tokens.delete(token);
    return { ...done, requests: github.requests.filter((own) => own.token === token).map(({ line }) => line) };
  }

  /** A later attempt keeps the first one's commit and payload. With `isOfFailed`, it leaves the jobs that went well. */
  async function attempt(run, isOfFailed = false) {
    Object.assign(run, { status: 'in_progress', attempt: run.attempt + 1 });
    const { event, payload, ref, sha, id, workflow } = run;
    const context = { event_name: event, event: payload, workflow: workflow.name, ref, sha, run_id: id };
    const contexts = { github: { ...context, run_attempt: run.attempt } };
    await inGroup(workflow.concurrency, contexts, async () => {
      const kept = new Set();
      if (!isOfFailed) run.artifacts.clear();
      for (const [name, job] of Object.entries(workflow.jobs)) {
        if (isOfFailed && run.jobs[name].conclusion === 'success' && (!job.needs || kept.has(job.needs))) {
          kept.add(name);
          continue;
        }
        run.jobs[name] = { conclusion: 'skipped' };
        if (!holds(job.if, !job.needs || run.jobs[job.needs].conclusion === 'success', contexts)) continue;
        for (const shard of job.strategy?.matrix.shard ?? [undefined]) {
          const own = { ...contexts, matrix: { shard } };
          const done = await inGroup(job.concurrency, own, () => runJob(run, name, job, own));
          if (run.jobs[name].conclusion !== 'failure') run.jobs[name] = done;
        }
      }
    });
    return Object.assign(run, { status: 'completed' });
  }

  return {
    attempt,
    /** Resolves to the run of the workflow that listens for the event, if any. A pull request's runs are its `head`'s. */
    async start({ event, sha, ref, payload = {}, head = payload.pull_request?.head.sha ?? sha, isFork = false }) {
      for (const file of git(github.root, 'ls-tree', '--name-only', `${sha}:${WORKFLOWS}`).split('\n')) {
        const workflow = parse(git(github.root, 'show', `${sha}:${WORKFLOWS}/${file}`));
        if (!(event in workflow.on) || workflow.on[event]?.types?.includes(payload.action ?? 'synchronize') === false)
          continue;
        const run = { id: github.runs.length + 1, file, workflow, event, sha, ref, head, isFork, attempt: 0, jobs: {} };
        github.runs.push(Object.assign(run, { payload: structuredClone(payload), artifacts: new Map() }));
        return attempt(run);
      }
    },
    /** Carries out the re-runs that jobs have asked the API for, and resolves to them. */
    async settle() {
      const asked = github.runs.filter(({ status }) => status === 'requested');
      for (const run of asked) await attempt(run);
      return asked;
    },
    /** Time passes: caches are dropped, and artifacts expire. */
    expire() {
      caches.length = 0;
      for (const { artifacts } of github.runs) for (const artifact of artifacts.values()) artifact.expired = true;
    },
    /** Whether the required check lets a commit merge. The newest one of each event counts, and a skipped one passes. */
    isGreen(head) {
      const runs = github.runs.filter((run) => run.head === head && run.jobs['asr-gate']);
      const newest = new Map(runs.map(({ event, jobs }) => [event, jobs['asr-gate'].conclusion]));
      return newest.size > 0 && [...newest.values()].every((own) => ['success', 'skipped'].includes(own));
    },
  };
}
