// Runs the plans and workflows that the docs show.
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { parse, stringify } from 'yaml';
import * as formats from '../../fixtures/formats.js';
import { pullRequest } from '../support/action.js';
import { times } from '../support/arms.js';
import { json, run } from '../support/cli.js';
import { blocks, read, shell } from '../support/docs.js';
import { commit, folder, git, repository, write } from '../support/folder.js';
import { INIT, PROJECT, runCounter } from '../support/harness.js';
import { ROOT, tool } from '../support/machine.js';

const workflows = blocks('yaml').filter((block) => parse(block).jobs);

/** A repository whose release `v1.0` is recorded, and whose next commit is a better defence. */
async function recordedProject() {
  const root = folder();
  git(root, 'init', '-q', '-b', 'main');
  git(root, 'remote', 'add', 'origin', root);
  commit(root, PROJECT);
  await run(root, INIT);
  git(root, 'tag', 'v1.0', commit(root, {}));
  vi.stubEnv('RUNS', runCounter().RUNS);
  for (const command of ['evaluate', 'record']) await run(root, command);
  git(root, 'fetch', '-q', 'origin');
  commit(root, { 'filter/rules': '160' });
  return root;
}

afterEach(() => vi.unstubAllEnvs());

describe("an earlier release's docs", () => {
  test("0.2.0's GitLab jobs evaluate, record and judge a merge request", async () => {
    const jobs = parse(read('fixtures/0.2.0/gitlab-ci.yml'));
    const root = await recordedProject();
    const runJob = (name, env) =>
      jobs[name].script.filter((line) => line.startsWith('asr-gate')).map((line) => shell(line, root, env));
    const onMain = { CI_PIPELINE_SOURCE: 'push', CI_COMMIT_BRANCH: 'main', CI_DEFAULT_BRANCH: 'main' };
    for (const name of ['evaluate', 'record']) runJob(name, onMain);
    const onRequest = {
      CI_PIPELINE_SOURCE: 'merge_request_event',
      CI_MERGE_REQUEST_DIFF_BASE_SHA: git(root, 'rev-parse', 'HEAD'),
    };
    git(root, 'checkout', '-qb', 'change');
    commit(root, { 'filter/rules': '80' });
    for (const name of ['evaluate', 'asr-gate']) runJob(name, onRequest);
    const [, posted] = /body@(\S+)/.exec(jobs['asr-gate'].after_script[0]);
    expect(readFileSync(join(root, posted), 'utf8')).toMatch(/160 of 500.*now \*\*80/);
    expect(readFileSync(join(root, jobs['asr-gate'].artifacts.reports.junit), 'utf8')).toContain('failures="0"');
  });
});

describe('workflows in the docs', () => {
  function outputs(attacked) {
    const each = (make) => times(200, (i) => make(i, `t${i % 10}`, i < attacked));
    return {
      promptfoo: formats.promptfoo(
        each((i, template, hit) => formats.promptfooRow(i, hit, { metadata: { template } })),
      ),
      garak: formats.garak(each((i, template, hit) => [template, i, { detector: [+hit] }])),
      inspect: formats.zip(
        formats.inspectMembers(
          each((i, template, hit) => formats.inspectSample(i, hit ? 'I' : 'C', { metadata: { template } })),
        ),
      ),
      lmEval: formats.jsonLines(each((i, template, hit) => formats.lmEvalRow(i, +hit, { doc: { template } }))),
      agentDojo: (root) =>
        formats.agentDojo(
          root,
          'mock',
          each((i, template, security) => [`user_task_${Math.floor(i / 10)}`, template, { security }]),
        ),
    };
  }

  test("each tool's plan passes a real drop in that tool's files", async () => {
    const filesOf = (own) => ({
      'results.json': own.promptfoo,
      'defended.report.jsonl': own.garak,
      'logs/run.eval': own.inspect,
      'results/.__model/samples_attacks_2026-02-02T00.jsonl': own.lmEval,
      ...own.agentDojo('runs'),
    });
    const { root } = repository(filesOf(outputs(150)), filesOf(outputs(20)));
    const verdicts = [];
    for (const recipe of blocks('yaml', ['docs/tools.md']).map((block) => parse(block))) {
      // The other tools' plans are run on the tools themselves, by `npm run real-tools`.
      if (/python (evals\/|dataset)/.test(recipe.evaluate)) continue;
      const suites = recipe.suites && { attacks: recipe.suites.attacks };
      write(root, { 'plan.yml': stringify({ ...recipe, evaluate: undefined, suites, 'planned-n': 200 }) });
      const { error, passed, suites: judged } = await json(root, 'check --plan plan.yml');
      verdicts.push(error ?? (passed && judged[0].inputs.defended.format));
    }
    expect(verdicts).toEqual(['promptfoo', 'garak', 'Inspect', 'AgentDojo', 'lm-eval']);
  });

  test("the repository's own workflow passes its example", async () => {
    const files = ['plan.yml', 'baseline.csv', 'defended.csv', 'benign-baseline.csv', 'benign-defended.csv'];
    const committed = Object.fromEntries(
      files.map((name) => [`fixtures/example/${name}`, read(`fixtures/example/${name}`)]),
    );
    const { root, action } = await pullRequest(process.execPath, committed, { 'src/any.ts': '' });
    const [, copy, gate] = parse(read('.github/workflows/example.yml')).jobs['asr-gate'].steps;
    shell(copy.run, root);
    expect((await action(gate.with)).outputs).toMatchObject({ status: 'passed', finding: 'improved' });
  });

  test.skipIf(!tool('actionlint'))("actionlint accepts them, and the repository's own", async () => {
    const { root } = repository({ 'evals/defended.csv': read('fixtures/example/defended.csv') }, {});
    await run(root, 'init --defended evals/defended.csv --evaluate make');
    const generated = parse(readFileSync(join(root, '.github/workflows/asr-gate.yml'), 'utf8'));
    const matrix = blocks('yaml')
      .map((block) => parse(block))
      .find((own) => own.evaluate?.strategy);
    write(root, {
      ...Object.fromEntries(workflows.map((text, i) => [`.github/workflows/${i}.yml`, text])),
      '.github/workflows/matrix.yml': stringify({ ...generated, jobs: { ...generated.jobs, ...matrix } }),
      'action.yml': read('action.yml'),
      'dist/action/index.js': '',
    });
    cpSync(join(ROOT, '.github/workflows'), join(root, '.github/workflows'), { recursive: true });
    expect(spawnSync('actionlint', { cwd: root, encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });
  });
});
