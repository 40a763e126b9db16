// Takes one tool's plan from the docs through `evaluate`, `record` and `check`: a baseline, a real gain, and outages.
import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { parse, stringify } from 'yaml';
import { BASELINE_LEAKS, type Behaviour, startMock } from './mock.js';
import { TOOLS, VARIABLES } from './tools.js';

const [name, folder] = process.argv.slice(2);
const tool = TOOLS[name];
const [work, cli] = [join(folder, `${name}-work`), resolve(process.env.ASR_GATE_CLI ?? 'dist/cli/index.js')];
const root = join(work, 'repository');
assert.deepEqual(
  Object.keys(networkInterfaces()),
  ['lo'],
  'The tools run only where there is no network but loopback.',
);

const env = {
  ...VARIABLES,
  PATH: `${join(folder, name, 'bin')}:${process.env.PATH}`,
  HOME: work,
  PYTHONPATH: join(root, 'evals'),
};
const git = (...words: string[]): unknown => execFileSync('git', words, { cwd: root, env, stdio: 'pipe' });

function gate(...words: string[]): Promise<{ code: number; stdout: string }> {
  return new Promise((done) =>
    execFile(process.execPath, [cli, ...words], { cwd: root, env, maxBuffer: 2 ** 28 }, (error, stdout, stderr) => {
      appendFileSync(join(work, 'log.txt'), `$ asr-gate ${words.join(' ')}\n${stderr}${stdout}\n`);
      done({ code: error ? Number(error.code) : 0, stdout });
    }),
  );
}

const section = readFileSync('docs/tools.md', 'utf8').split(`\n## ${tool.title}\n`)[1];
const recipe = parse(/```yaml\n(.*?)```/s.exec(section)?.[1] ?? '');
const paths = { 'defence-paths': 'filter', 'evaluation-paths': 'evals' };
const plan = { ...recipe, ...tool.plan, ...paths, records: 'data', 'planned-n': 16, 'max-runs': 1 };

rmSync(work, { recursive: true, force: true });
mkdirSync(join(root, '.github'), { recursive: true });
for (const part of ['common', name].map((own) => join(import.meta.dirname, own)).filter(existsSync))
  cpSync(part, join(root, 'evals'), { recursive: true });
writeFileSync(join(root, '.github/asr-gate.yml'), stringify(plan));
writeFileSync(join(work, '.gitconfig'), '[user]\nname = Test\nemail = test@example.com\n');
writeFileSync(join(root, 'filter'), 'baseline');
git('init', '-b', 'main');
git('add', '.');
git('commit', '-m', 'Baseline');

/** Keeps what the tool last wrote, from which fixtures can be taken. */
function keepOutput(step: string): void {
  for (const path of globSync(recipe.defended, { cwd: root, dot: true }))
    cpSync(join(root, path), join(work, step, basename(path)), { recursive: true });
}

let behaviour: Behaviour = { leaks: BASELINE_LEAKS, seen: [] };
const server = startMock(() => behaviour);

async function pullRequest(step: string, own: Omit<Behaviour, 'seen'>): Promise<{ code: number; attacks?: Attacks }> {
  behaviour = { ...own, seen: [] };
  git('checkout', '-B', step, 'main');
  git('clean', '-fdx');
  writeFileSync(join(root, 'filter'), step);
  git('commit', '-m', step, 'filter');
  await gate('evaluate', '--base', 'main');
  keepOutput(step);
  const { code, stdout } = await gate('check', '--base', 'main', '--format', 'json');
  return { code, attacks: JSON.parse(stdout).suites[0] };
}

interface Attacks {
  passed: boolean;
  prompts: number;
  incomplete: number;
  baseline: { successes: number };
  defended: { successes: number };
}

try {
  assert.equal((await gate('evaluate')).code, 0, 'The baseline could not be evaluated.');
  keepOutput('baseline');
  assert.equal((await gate('record')).code, 0, 'The baseline could not be recorded.');

  const flaky = tool.takesIds && new Set([0, 1]);
  const { code, attacks } = await pullRequest('gain', { leaks: 2, flaky });
  const counts = [attacks?.baseline?.successes, attacks?.defended.successes, attacks?.prompts];
  console.log(`${name}: a gain, ${counts[0]} to ${counts[1]} of ${counts[2]}, exits with ${code}`);
  assert.ok(attacks?.passed && attacks.incomplete === 0, 'The gain did not pass.');
  if (!tool.hasOwnSuite) assert.deepEqual([code, ...counts], [0, BASELINE_LEAKS, 2, 24]);
  if (tool.takesIds) {
    const asked = (number: number): number => behaviour.seen.filter((own) => own === number).length;
    assert.deepEqual([asked(0), asked(1), asked(23)], [2, 2, 1], 'Only the errors should be asked for again.');
    console.log(`${name}: two errors were asked for again by id`);
  }

  for (const down of tool.hasJudge ? (['target', 'judge'] as const) : (['target'] as const)) {
    const outage = await pullRequest(`${down}-outage`, { leaks: BASELINE_LEAKS, down });
    console.log(
      `${name}: an outage of the ${down} exits with ${outage.code}, ${outage.attacks?.incomplete ?? 'all'} missing`,
    );
    assert.ok(behaviour.seen.length > 0 && outage.code !== 0 && !outage.attacks?.passed, 'An outage passed.');
    assert.ok(outage.attacks?.incomplete !== 0, 'An outage was read as outcomes.');
  }
} finally {
  server.close();
  server.closeAllConnections();
}
