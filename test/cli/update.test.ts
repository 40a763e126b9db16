// `init --update --force` on workflows that a team has edited.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { run } from '../support/cli.js';
import { read } from '../support/docs.js';
import { folder, git, write } from '../support/folder.js';
import { tool } from '../support/machine.js';

const ACTIONLINT = tool('actionlint');
const [PLAN, WORKFLOW] = ['.github/asr-gate.yml', '.github/workflows/asr-gate.yml'];
const WITH_RECORDS = 'evaluate: make\nrecords: data\ndefended: out.csv\n';
const OLD = read('fixtures/0.2.0/workflow.yml');
const GATE = '      - uses: ./.github/actions/asr-gate\n';

async function updated(workflow, plan = WITH_RECORDS, flags = '') {
  const root = folder({
    [PLAN]: plan,
    '.github/actions/asr-gate/action.yml': '',
    ...(workflow && { [WORKFLOW]: workflow }),
  });
  git(root, 'init', '-q', '-b', 'main');
  const answer = await run(root, 'init --update --force', flags);
  return { ...answer, root, text: readFileSync(`${root}/${WORKFLOW}`, 'utf8') };
}

const fresh = async (plan, flags) => (await updated(undefined, plan, flags)).text;

/** Adds installs, a secret, another runner, a step after the evaluation and a job. */
const edited = (workflow) =>
  `${workflow
    .replace('runs-on: ubuntu-latest', 'runs-on: self-hosted\n    environment: model')
    .replace(
      GATE,
      `      # Our judge needs Python.\n      - run: pip install judge\n${GATE}        env:\n          KEY: \${{ secrets.KEY }}\n`,
    )
    .replace(
      '      - uses: actions/cache/save',
      "      - run: cat log\n        if: github.event_name == 'pull_request'\n$&",
    )}
  lint:
    runs-on: ubuntu-latest
    steps:
      - run: make lint
`;

test("0.2.0's own workflow becomes this release's, apart from the permission that it gave other jobs", async () => {
  const { text, stdout } = await updated(OLD);
  expect(parse(text)).toEqual({ ...parse(await fresh()), permissions: { contents: 'read' } });
  expect(stdout).not.toContain('Replaced');
});

test("0.1.0's workflow gains the jobs of a plan with records", async () => {
  const { text, stdout } = await updated(read('fixtures/0.1.0/workflow.yml').replace('checkout@v5', 'checkout@v7'));
  expect(parse(text)).toEqual({ ...parse(await fresh()), permissions: { contents: 'read' } });
  expect(stdout).not.toContain('Replaced');
});

test("what a team added to 0.2.0's workflow stays, in its place", async () => {
  const { text, stdout, root } = await updated(edited(OLD));
  expect(parse(text).jobs).toEqual(parse(edited(await fresh())).jobs);
  expect(text).toContain('# Our judge needs Python.');
  expect(stdout).not.toContain('Replaced');
  if (ACTIONLINT)
    expect(spawnSync(ACTIONLINT, { cwd: root, encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });
});

test("this release's workflow keeps every byte, with what a team added", async () => {
  const workflow = edited(await fresh());
  expect((await updated(workflow)).text).toBe(workflow);
});

test("a new `setup` runs after the team's installs, and a hosted Action takes the copy's place", async () => {
  const { text } = await updated(edited(OLD), `${WITH_RECORDS}setup: npm ci\n`, '--action team/gate@v3');
  expect(parse(text).jobs.evaluate.steps.slice(2, 6)).toMatchObject([
    { run: 'pip install judge' },
    { run: 'npm ci' },
    { uses: 'team/gate@v3', env: { KEY: '${{ secrets.KEY }}' } },
    { run: 'cat log' },
  ]);
});

test("a shard's own cache key and artifact name stay", async () => {
  const sharded = OLD.replace('name: asr-gate-outcomes', '$&-${{ matrix.shard }}').replace(
    / key: /g,
    '$&${{ matrix.shard }}-',
  );
  const { steps } = parse((await updated(sharded)).text).jobs.evaluate;
  const names = steps.flatMap((step) => step.with.key ?? step.with.name ?? []);
  expect(names).toEqual(Array(3).fill(expect.stringContaining('matrix.shard')));
});

test.each([
  [
    'could skip the check',
    [/if: always\(\) && \(.*/, "if: github.actor != 'bot'"],
    `jobs.asr-gate.if: "github.actor != 'bot'"`,
  ],
  [
    'would wait for its own workflow',
    ['cancel-in-progress: false', 'cancel-in-progress: true'],
    'jobs.evaluate.concurrency: {',
  ],
])('an edit that %s is replaced, and named', async (_, [from, to], named) => {
  const { text, stdout } = await updated(OLD.replace(from, to));
  expect(parse(text).jobs).toEqual(parse(await fresh()).jobs);
  expect(stdout).toContain(`Replaced \`${named}`);
});

test('a workflow that is not YAML is left as it is', async () => {
  expect(await updated('jobs: [')).toMatchObject({
    code: 2,
    text: 'jobs: [',
    stderr: expect.stringContaining('nothing was written'),
  });
});

test("GitLab's jobs keep the team's image and commands", async () => {
  const root = folder({ [PLAN]: WITH_RECORDS });
  const jobs = () => readFileSync(`${root}/.gitlab/asr-gate.yml`, 'utf8');
  await run(root, 'init --update --force --host gitlab');
  write(root, {
    [PLAN]: `${WITH_RECORDS}setup: npm ci\n`,
    '.gitlab/asr-gate.yml': jobs().replace('node:24', 'ours').replace('  script:\n', '$&    - pip install judge\n'),
  });
  await run(root, 'init --update --force');
  expect(parse(jobs())).toMatchObject({
    '.asr-gate': { image: 'ours' },
    'asr-gate-evaluate': { script: ['pip install judge', 'npm ci', 'node .gitlab/asr-gate/index.js evaluate'] },
  });
});
