import { InputError } from '../../model/input-error.js';
import { once } from '../../model/once.js';
import type { Host } from '../host.js';
import { Git } from './git.js';
import { commitTree, localHistory, trackedFiles } from './trees.js';
import { workspaceAt } from './workspace.js';

export interface LocalChange {
  /** Judges the working tree as a pull request into this commit. */
  base?: string;
  /** The labels of that pull request. */
  labels?: readonly string[];
}

/** The working tree of a local clone, or of a folder outside git. */
export function localGit({ base: baseRef, labels = [] }: LocalChange = {}): Host {
  return async (root) => {
    const git = new Git(root);
    const base = once(async () => commitTree(git, baseRef ?? guessBase(git)));
    const changedFiles = once(async () => {
      const fork = git.run('merge-base', 'HEAD', (await base()).commit);
      const [edited, added] = [fork && git.editedSince(fork), git.untracked()];
      return edited && added ? [...edited, ...added] : null;
    });
    const fetched = new Set<string>();
    return {
      files: workspaceAt(root),
      tracked: trackedFiles(git),
      isGated: baseRef !== undefined,
      base,
      at: async (ref) => commitTree(git, ref),
      head: once(async () => git.commitOf('HEAD') ?? null),
      async beforeTestMerge() {
        const [first, second] = git.parentsOf('HEAD');
        return second && first === (await base()).commit ? commitTree(git, second) : undefined;
      },
      async mergeParents(commit) {
        const parents = git.parentsOf(commit);
        return parents.length > 1 ? parents.map((parent) => commitTree(git, parent)) : [];
      },
      uncommitted: () => git.uncommittedMeanwhile(),
      history: async (commit, path) => localHistory(git, commit, path),
      async branch(name) {
        if (!fetched.has(name)) git.fetch(name);
        fetched.add(name);
        return git.tipsOf(name).map((tip) => commitTree(git, tip, (path) => path));
      },
      changedFiles: baseRef === undefined ? undefined : changedFiles,
      labels: async () => [...labels],
    };
  };
}

/** The first parent of a test merge, or else where this branch left the default branch. */
function guessBase(git: Git): string {
  const parents = git.parentsOf('HEAD');
  if (parents.length > 1 && git.run('symbolic-ref', '--quiet', 'HEAD') === undefined) return parents[0];
  const [branch] = git.defaultBranches();
  const fork = branch && git.run('merge-base', 'HEAD', branch);
  if (!fork)
    throw new InputError(
      'There is no base commit to read from. Name the baseline file with `--baseline`, or the commit with `--base`.',
    );
  // On the default branch with nothing edited, the change is the last commit.
  const isLastCommit = fork === git.commitOf('HEAD') && parents.length > 0 && git.uncommitted().length === 0;
  return isLastCommit ? parents[0] : fork;
}
