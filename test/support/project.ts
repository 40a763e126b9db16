// A repository whose plan evaluates and records with the synthetic harness.
import { onTestFinished, vi } from 'vitest';
import { stringify } from 'yaml';
import { json, run } from './cli.js';
import { commit, folder, git } from './folder.js';
import { PROJECT, runCounter } from './harness.js';
import { PLAN } from './outcomes.js';

export const SETTINGS = {
  evaluate: `"${process.execPath}" evals/run.cjs`,
  defended: 'out/results.csv',
  'defence-paths': ['filter'],
  'evaluation-paths': ['evals'],
  records: 'data',
  'planned-n': 475,
  resamples: 1999,
};

export function project(settings = {}) {
  const root = folder();
  git(root, 'init', '-q', '-b', 'main');
  commit(root, { ...PROJECT, [PLAN]: stringify({ ...SETTINGS, ...settings }) });
  const { RUNS, since } = runCounter();
  vi.stubEnv('RUNS', RUNS);
  onTestFinished(() => void vi.unstubAllEnvs());
  /** The exit code, and how many times the command ran. */
  const evaluate = async (flags = '', env = {}) => {
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, String(value));
    const { code } = await run(root, 'evaluate', flags);
    for (const name of Object.keys(env)) vi.stubEnv(name, undefined);
    return [code, since()];
  };
  return { root, evaluate };
}

/** A recorded default branch, and a change to the filter. */
export async function change(rules = '160') {
  const own = project();
  await own.evaluate();
  await run(own.root, 'record');
  git(own.root, 'checkout', '-qb', 'change');
  commit(own.root, { 'filter/rules': rules });
  return { ...own, check: async () => (await json(own.root, 'check --base main')).suites[0] };
}
