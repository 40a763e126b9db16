// Plays a story in memory, or in a real repository.
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { check } from '../../src/library/check.js';
import { openReview } from '../../src/version/review.js';
import { testMerge } from '../support/action.js';
import { json, run } from '../support/cli.js';
import { commit, folder, git, write } from '../support/folder.js';
import { MemoryGit } from '../support/memory-git.js';
import { PLAN } from '../support/outcomes.js';
import { SETTINGS } from './committed.js';

/** Writes files, and then those that need the fingerprint. */
async function resolved(root, files) {
  const later = Object.entries(files).filter(([, content]) => typeof content === 'function');
  write(root, Object.fromEntries(Object.entries(files).filter(([, content]) => typeof content !== 'function')));
  for (const [path, make] of later) write(root, { [path]: make((await run(root, 'fingerprint')).stdout.trim()) });
}

/** The story's repository, on the branch `change`. Its first commit is the release `v1`. */
export async function tell({ plan, main, change, meanwhile, afterMerge }) {
  const root = folder({ [PLAN]: stringify({ ...SETTINGS, ...plan }) });
  const commitAll = async (commits) => {
    for (const files of commits) {
      await resolved(root, files);
      commit(root, {});
    }
    return git(root, 'rev-parse', 'HEAD');
  };
  git(root, 'init', '-q', '-b', 'main');
  git(root, 'tag', 'v1', await commitAll(main.slice(0, 1)));
  const base = await commitAll(main.slice(1));
  git(root, 'checkout', '-q', '-b', 'change');
  const head = await commitAll(change);
  if (meanwhile) {
    git(root, 'checkout', '-q', 'main');
    const tip = commit(root, meanwhile);
    if (afterMerge) {
      git(root, 'checkout', '-q', 'change');
      git(root, 'merge', '-q', '--no-commit', '-X', 'ours', 'main');
      return { root, base: tip, head: await commitAll([afterMerge]) };
    }
    testMerge(root);
  }
  return { root, base, head };
}

export function runJob(root, { made = {} }) {
  return resolved(root, made);
}

/** A result in the form of a story's `expected`. */
export function outcomeOf({ status, error, suites }, { expected }) {
  const reasons = suites.flatMap((suite) => suite.reasons);
  if (status === 'failed') return reasons.includes(expected) ? expected : reasons.join();
  return error ?? [status, ...suites.slice(0, 1).map((suite) => suite.baseline.successes)];
}

/** What `check --base` makes of a story, in the form of its `expected`. */
export async function judgeLocally(story) {
  const { root } = await tell(story);
  await runJob(root, story);
  const labels = (story.labels ?? []).map((label) => `--label=${label}`);
  return outcomeOf(await json(root, 'check --base main', labels), story);
}

/** A result's error, or all its reasons, or else its status. */
export function verdictOf({ status, error, reasons }) {
  return error ?? (status === 'failed' ? reasons.join() : status);
}

/** The library's result for a story. Here alone, its `host` is laid over the change, and its `request` goes to `check`. */
export async function checkInMemory({ plan, main, change, meanwhile, afterMerge, made = {}, labels, host, request }) {
  const repo = new MemoryGit();
  const add = async (files, isTracked = () => true) => {
    const put = (path, file) => repo[isTracked(path) ? 'write' : 'writeUntracked']({ [path]: file });
    for (const [path, file] of Object.entries(files)) if (typeof file !== 'function') put(path, file);
    for (const [path, make] of Object.entries(files).filter(([, file]) => typeof file === 'function'))
      put(path, make((await (await openReview({ host: repo.host() })).head()).version.defence));
  };
  const commitAll = async (commits, otherParent = undefined) => {
    for (const files of commits) {
      await add(files);
      repo.commit({}, otherParent);
    }
  };
  repo.write({ [PLAN]: stringify({ ...SETTINGS, ...plan }) });
  await commitAll(main.slice(0, 1));
  repo.refs['tags/v1'] = repo.refs.main;
  await commitAll(main.slice(1));
  repo.checkout('change', 'main');
  await commitAll(change);
  if (meanwhile) {
    repo.checkout('main');
    repo.commit(meanwhile);
    if (afterMerge) repo.checkout('change');
    if (afterMerge) await commitAll([afterMerge], repo.merge('main'));
    else repo.testMerge('change');
  }
  await add(made, (path) => path in repo.files);
  return check({ host: repo.host({ base: 'main', labels, ...host }), ...request });
}

/** One test for each story. Its `is` is the whole verdict, or a pattern for the error. */
export function testStories(stories) {
  test.each(Object.entries(stories))('%s', async (_, story) => {
    const { is } = story;
    expect(verdictOf(await checkInMemory(story))).toEqual(is instanceof RegExp ? expect.stringMatching(is) : is);
  });
}
