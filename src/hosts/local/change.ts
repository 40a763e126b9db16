import { InputError } from '../../model/input-error.js';
import { memo, once } from '../../model/once.js';
import { quote } from '../../model/quote.js';
import type { Change, Host } from '../host.js';
import { jobIn } from '../job.js';
import { treePath } from '../paths.js';
import { exclude } from './exclude.js';
import { Git } from './git.js';
import { commitTree, trackedFiles } from './trees.js';
import { workspaceAt } from './workspace.js';

export interface LocalChange {
  /** Judges the working tree as a pull request into this commit. */
  base?: string;
  /** The labels of that pull request. */
  labels?: readonly string[];
  /** The branch at `origin` that it would be merged into, which may have moved on from `base`. */
  target?: string;
}

/** The working tree of a local clone, or of a folder outside git. */
export function localGit({ base: baseRef, labels = [], target }: LocalChange = {}): Host {
  return async (root) => {
    const git = new Git(root);
    const tracked = trackedFiles(git);
    const open = memo((ref: string) => commitTree(git, ref));
    const base = once(async () => open(baseRef ?? guessBase(git)));
    const forkPoint = once(async () => git.run('merge-base', 'HEAD', (await base()).commit));
    const changedFiles = once(async () => {
      const fork = await forkPoint();
      const edited = fork && git.editedSince(fork);
      const added = (await tracked.entries()).filter(({ isTracked }) => !isTracked).map(({ path }) => path);
      return edited ? [...edited, ...added] : null;
    });
    return {
      files: workspaceAt(root),
      tracked,
      rescan: () => trackedFiles(git),
      exclude: (pattern) => exclude(git, tracked, pattern),
      isGated: baseRef !== undefined,
      job: jobIn(process.env),
      base,
      at: async (ref) => open(ref),
      head: once(async () => git.commitOf('HEAD') ?? null),
      parents: async (commit) => git.parentsOf(commit),
      open,
      uncommitted: () => git.uncommittedMeanwhile(),
      history: async (commit, path, since) => git.history(commit, path, since),
      folder: () => treePath(git.folder()),
      branch: branchesIn(git),
      changedFiles: baseRef === undefined ? undefined : changedFiles,
      labels: async () => [...labels],
      otherBases: once(async () => {
        const { commit } = await base();
        if (target) requireFetched(target, git.fetch(target));
        const tip = git.commitOf(target ? `refs/remotes/origin/${target}` : `${baseRef}@{upstream}`);
        const others = [tip && git.isAncestor(commit, tip) && tip, await forkPoint()];
        return others.flatMap((other) => (other && other !== commit ? [open(other)] : []));
      }),
    };
  };
}

/** Fetches each branch once, and gives its copies. A clone that has a copy makes do with it if the fetch fails. */
export function branchesIn(git: Git): Change['branch'] {
  return memo(async (name: string) => {
    const [fault, tips] = [git.fetch(name), git.tipsOf(name)];
    if (tips.length === 0) requireFetched(name, fault);
    return tips.map((tip) => commitTree(git, tip, (path) => path));
  });
}

/** A CI job must not take a branch that it could not fetch for a missing one. A person may be working offline. */
function requireFetched(branch: string, fault: string | undefined): void {
  if (fault && jobIn(process.env))
    throw new InputError(
      `git could not fetch ${quote(branch)} from \`origin\`: ${quote(fault)}. Check out the repository with credentials that last for the job.`,
    );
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
  const isLastCommit = fork === git.commitOf('HEAD') && parents.length > 0 && !git.editedSince('HEAD')?.length;
  return isLastCommit ? parents[0] : fork;
}
