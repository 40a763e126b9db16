import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { InputError } from '../../model/input-error.js';
import { once } from '../../model/once.js';
import { quote } from '../../model/quote.js';
import { hasStatus } from '../api-error.js';
import type { Commit, Host } from '../host.js';
import { jobIn } from '../job.js';
import { exclude } from '../local/exclude.js';
import { Git } from '../local/git.js';
import { trackedFiles } from '../local/trees.js';
import { workspaceAt } from '../local/workspace.js';
import { treePath, within } from '../paths.js';
import { type Api, cannotRead } from './api.js';
import { apiTrees } from './api-tree.js';
import { listChangedFiles } from './changed-files.js';
import { commitReader, findBase, forkPoint, historyReader } from './commits.js';
import { type Event, isOnDefaultBranch } from './event.js';
import { filesBesideCheckout } from './files-beside-checkout.js';
import { pullRequestsOf } from './held-pull-requests.js';
import { readQueue } from './queue.js';

/** The change that a workflow run is about. `marker` is that of the step's comment, if it keeps one. */
export function gitHub(api: Api, event: Event, marker?: string): Host {
  return async (root) => {
    const git = new Git(root);
    const folder = folderInRepository(git);
    const readCommit = commitReader(api);
    const commitOf: typeof readCommit = (ref) => readCommit(ref).catch(cannotRead(`the commit ${quote(ref)}`));
    const treeOf = apiTrees(api, git);
    const open = (sha: string): Commit => treeOf(sha, folder);
    const at = async (ref: string): Promise<Commit> => open((await commitOf(ref)).sha);
    const queue = event.name === 'merge_group' ? await readQueue(api, event, commitOf) : undefined;
    const base = once(async () => at(queue?.base ?? (await findBase(api, event, commitOf))));
    const changedFiles = once(async () => {
      const paths = await listChangedFiles(api, event, (await base()).commit);
      return paths?.map(within(folder).fromRoot) ?? null;
    });
    const proposed = event.runsOnDefaultBranch ? await at(event.head) : undefined;
    // Someone who starts a run by hand, or on a schedule, wants a verdict whatever the last commit touched.
    const isReview = event.pullRequest !== undefined || ['push', 'merge_group', 'workflow_run'].includes(event.name);
    // A job may check out the pull request's head instead of the test merge.
    const checkedOut = git.commitOf('HEAD');
    const head = proposed?.commit ?? (checkedOut === event.head ? event.head : event.sha);
    // Without git on the runner, the checkout is an archive that does not say which files are committed.
    const tracked = proposed ?? (checkedOut ? trackedFiles(git) : await at(head));
    const historyOf = historyReader(api);
    const tipOf = (name: string): Promise<string[]> =>
      readCommit(`heads/${name}`).then(
        ({ sha }) => [sha],
        (error) => (hasStatus(error, 404, 422) ? [] : cannotRead(`the branch ${quote(name)}`)(error)),
      );
    return {
      ...pullRequestsOf(api, event, { root, folder, queue, marker }),
      files: proposed ? filesBesideCheckout(git, proposed, await at(event.sha)) : workspaceAt(root),
      tracked,
      rescan: () => (tracked.commit ? tracked : trackedFiles(git)),
      exclude: (pattern) => exclude(git, tracked, pattern),
      isGated: true,
      job: jobIn(process.env, isOnDefaultBranch()),
      base,
      at,
      head: async () => head,
      parents: async (commit) =>
        git.commitOf(commit) ? git.parentsOf(commit) : (await commitOf(commit)).parents.map(({ sha }) => sha),
      open,
      uncommitted: async () => (proposed ? [] : git.uncommittedMeanwhile()),
      history: async (commit, path, since) =>
        git.commitOf(commit) && (!since || git.commitOf(since)) && !git.isShallow()
          ? git.history(commit, path, since)
          : historyOf(commit, within(folder).toRoot(path), since),
      folder: () => folder,
      branch: async (name) => (await tipOf(name)).map((tip) => treeOf(tip, '.')),
      changedFiles: isReview ? changedFiles : undefined,
      otherBases: once(async () => {
        // A queue builds its entries again when the branch moves.
        if (event.target === undefined || queue) return [];
        const { commit } = await base();
        const fork = head === event.head ? [await forkPoint(api, commit, head)] : [];
        return [...(await tipOf(event.target)), ...fork].filter((other) => other !== commit).map(open);
      }),
    };
  };
}

/** The default branch's own commit, which is evaluated and recorded under its own plan, whatever it changed. */
export function gitHubCommit(api: Api, event: Event): Host {
  return async (root) => ({ ...(await gitHub(api, event)(root)), isGated: false, changedFiles: undefined });
}

/** The repository may itself have been checked out into a folder of the workspace. */
function folderInRepository(git: Git): string {
  const fromWorkspace = relative(process.env.GITHUB_WORKSPACE || '.', git.root);
  if (!existsSync(git.root))
    throw new InputError(
      `The \`working-directory\` ${quote(fromWorkspace)} does not exist. Check out the repository first.`,
    );
  return fromWorkspace === '' ? '.' : treePath(git.run('rev-parse', '--show-prefix') ?? fromWorkspace);
}
