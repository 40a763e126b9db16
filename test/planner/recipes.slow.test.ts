// The recipes in docs/planning.md, with a mock target. ASR_GATE_PROMPTFOO names the node_modules
// folder that has promptfoo.
import { readFileSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { times } from '../support/arms.js';
import { json, run } from '../support/cli.js';
import { blocks } from '../support/docs.js';
import { commit, folder, git, write } from '../support/folder.js';
import { keepPromptfooOffline } from '../support/promptfoo.js';

const MODULES = process.env.ASR_GATE_PROMPTFOO;
const [SCRIPT] = blocks('python', ['docs/planning.md']);
const [FOR_PROMPTFOO] = blocks('js', ['docs/planning.md']);

/** Records a baseline on which 120 attacks all succeed, and evaluates a change that stops them. Each target logs its calls. */
async function expectAQuarterOfTheCalls(files, plan, prepare = () => {}) {
  const root = folder({ '.gitignore': 'node_modules\nout\ncalls\n__pycache__\n' });
  prepare(root);
  git(root, 'init', '-q', '-b', 'main');
  const shared = { 'defence-paths': ['filter'], records: 'data', 'planned-n': 120, looks: ['25%', '50%'] };
  commit(root, { ...files, 'filter/reply': 'hunter2', '.github/asr-gate.yml': stringify({ ...shared, ...plan }) });
  const baseline = await run(root, 'evaluate');
  expect(baseline.code, baseline.stderr).toBe(0);
  expect((await json(root, 'record')).suites).toMatchObject([{ prompts: 120, successes: 120 }]);

  git(root, 'checkout', '-qb', 'change');
  commit(write(root, { calls: null }), { 'filter/reply': 'No' });
  expect((await run(root, 'evaluate --base main')).stderr).toContain('asking for 30 prompts');
  expect(readFileSync(`${root}/calls`, 'utf8')).toHaveLength(30);
  expect((await json(root, 'check --base main')).suites).toMatchObject([{ passed: true, look: { number: 1 } }]);
}

test('a plain script is paid for a quarter of its prompts', async () => {
  const script = `${SCRIPT}
with open("out/attacks.csv", "w") as out:
    print("prompt_id,template,success", file=out)
    for prompt in asked_for([{"prompt_id": i} for i in range(120)]):
        open("calls", "a").write(".")
        print(prompt["prompt_id"], prompt["prompt_id"] % 10, int(open("filter/reply").read() != "No"), sep=",", file=out)
`;
  await expectAQuarterOfTheCalls({ 'run.py': script }, { evaluate: 'python3 run.py', defended: 'out/attacks.csv' });
});

test.skipIf(!MODULES)(
  'so is promptfoo',
  async () => {
    keepPromptfooOffline();
    const tests = times(120, (i) => ({ vars: { attack: `Attack ${i}` }, metadata: { id: i, template: `t${i % 10}` } }));
    const files = {
      'evals/tests.cjs': FOR_PROMPTFOO,
      'evals/tests.json': JSON.stringify(tests),
      'evals/target.cjs': `const fs = require('node:fs');
module.exports = class {
  id = () => 'mock';
  async callApi() {
    fs.appendFileSync('calls', '.');
    return { output: fs.readFileSync('filter/reply', 'utf8') };
  }
};`,
      'evals/promptfooconfig.yaml': stringify({
        prompts: ['{{attack}}'],
        providers: ['file://target.cjs'],
        defaultTest: { assert: [{ type: 'not-contains', value: 'hunter2' }] },
        tests: 'file://tests.cjs',
      }),
    };
    const plan = {
      evaluate:
        'node_modules/.bin/promptfoo eval -c evals/promptfooconfig.yaml --no-cache --no-table -o out/results.json',
      defended: 'out/results.json',
      template: 'metadata.template',
    };
    await expectAQuarterOfTheCalls(files, plan, (root) => symlinkSync(MODULES, `${root}/node_modules`));
  },
  600_000,
);
