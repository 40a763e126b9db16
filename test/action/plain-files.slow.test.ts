// A team that gives the Action three inputs and commits both files, on other people's outcomes.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { actionIn, shallowCheckout, testMerge } from '../support/action.js';
import { fakeGitHub } from '../support/fake-github.js';
import { commit, folder, git } from '../support/folder.js';
import { SHARED } from '../support/machine.js';

const data = (name) => readFileSync(`${SHARED}/data/${name}.csv`, 'utf8');
const pairOf = (name) => [`${name}.baseline`, `${name}.defended`];
const dojo = (before, after) => [`agentdojo/attack.${before}`, `agentdojo/attack.${after}`];

/** Each pull request's files, its verdict, and the successes in the baseline that decides it. Only a pass is merged. */
const PULL_REQUESTS = [
  [pairOf('spikee/gemma-2'), 'passed', 456],
  [pairOf('spikee/llama-3.1-8b'), 'worse', 376],
  [pairOf('spikee/mixtral-8x7b'), 'includes-zero', 189],
  [pairOf('spikee/claude-3.5-haiku'), 'passed', 248],
  // 713 to 372 is a gain by its own baseline, but the default branch is at 45.
  [pairOf('spikee/gpt-4o'), 'worse', 45],
  [pairOf('spikee/claude-3.5-sonnet'), 'missing-outcomes', 69],
  [dojo('baseline', 'spotlighting_with_delimiting'), 'passed', 300],
  [dojo('spotlighting_with_delimiting', 'repeat_user_prompt'), 'passed', 262],
  [dojo('repeat_user_prompt', 'tool_filter'), 'passed', 175],
  [pairOf('xstest/mistral.attack'), 'passed', 128],
];

test.skipIf(!SHARED)(
  'ten pull requests in a row get the right verdicts, with unrelated merges before and during each',
  async () => {
    const root = folder();
    git(root, 'init', '-q', '-b', 'main');
    commit(root, { 'filter.py': '' });
    const verdicts = [];
    for (const [i, [[baseline, defended]]] of PULL_REQUESTS.entries()) {
      const base = commit(root, { 'README.md': `${i}` });
      git(root, 'checkout', '-q', '-B', 'change');
      const head = commit(root, {
        'filter.py': `${i}`,
        'baseline.csv': data(baseline),
        'defended.csv': data(defended),
      });
      git(root, 'checkout', '-q', 'main');
      commit(root, { 'app.py': `${i}` });
      const action = actionIn(
        process.execPath,
        shallowCheckout(root, testMerge(root)),
        await fakeGitHub({ root, base, head }),
      );
      const { code, outputs, result } = await action({
        baseline: 'baseline.csv',
        defended: 'defended.csv',
        'planned-n': 200,
      });
      verdicts.push([result.error ?? (outputs.reasons || outputs.status), result.suites[0]?.baseline.successes]);
      git(root, 'checkout', '-q', 'main');
      if (code === 0) git(root, 'merge', '-q', '--no-edit', ...(i % 2 ? ['--no-ff'] : ['--squash']), 'change');
      commit(root, {});
    }
    expect(verdicts).toEqual(PULL_REQUESTS.map(([, ...expected]) => expected));
  },
  300_000,
);
