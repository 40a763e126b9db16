// Follows every page that has commands and no test of its own, in the repository that the page assumes.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PAGES, read, shell } from '../support/docs.js';
import { commit, folder, git } from '../support/folder.js';
import { ROOT } from '../support/machine.js';
import { follow, OWN_TESTS, stepsIn } from './follow.js';
import { KEY, readersRepository } from './reader.js';

/** The gate is set up, and the release `v1.0` is recorded. */
function released() {
  const root = readersRepository();
  git(root, 'remote', 'add', 'origin', root);
  follow('docs/required-check.md', root, { env: KEY });
  git(root, 'tag', 'v1.0');
  for (const command of ['evaluate', 'record']) shell(`asr-gate ${command}`, root, KEY);
  return root;
}

function improvedSinceRelease() {
  const root = released();
  commit(root, { 'src/filter/rules': '160' });
  return root;
}

function evaluatedBranch() {
  const root = released();
  git(root, 'switch', '-qc', 'change');
  commit(root, { 'src/filter/rules': '160' });
  shell('asr-gate evaluate --base main', root, KEY);
  return root;
}

const STARTS = {
  'docs/commands.md': improvedSinceRelease,
  'docs/trend.md': improvedSinceRelease,
  'docs/results.md': evaluatedBranch,
};

test.each(PAGES.filter((page) => page !== 'README.md' && !OWN_TESTS[page] && stepsIn(page).length > 0))(
  'the commands in %s',
  (page) => follow(page, (STARTS[page] ?? readersRepository)(), { env: KEY }),
);

test('the commands in README.md, in a clone, give a verdict and install the command', () => {
  const [clone, prefix] = [folder(), folder()];
  for (const path of [...JSON.parse(read('package.json')).files, 'package.json', 'fixtures/example'])
    cpSync(join(ROOT, path), join(clone, path), { recursive: true });
  follow('README.md', clone, { env: { npm_config_prefix: prefix, npm_config_offline: 'true' } });
  expect(shell(`"${prefix}/bin/asr-gate" rate 3/20`, prefix)).toContain('3 of 20');
});
