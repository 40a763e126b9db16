import type { Tree } from '../host.js';
import type { Git } from '../local/git.js';
import { workspaceAt } from '../local/workspace.js';
import { looksLikeFile } from '../paths.js';

/**
 * The change's files when the checkout is of the default branch. What the change commits is read from its head. The
 * workspace supplies only what this job put there, such as a downloaded artifact.
 */
export function filesBesideCheckout(git: Git, head: Tree, checkedOut: Tree): Tree {
  const workspace = workspaceAt(git.root);
  const edited = new Set(git.editedSince('HEAD'));
  return {
    root: git.root,
    commit: null,
    async list(globs) {
      const theirs = new Set(await checkedOut.list(globs));
      const downloaded = (await workspace.list(globs)).filter((path) => edited.has(path) || !theirs.has(path));
      return [...new Set([...(await head.list(globs)), ...downloaded])];
    },
    async fetch(path) {
      const local = await workspace.fetch(path);
      if (local !== undefined && edited.has(path)) return local;
      if (local === undefined && !looksLikeFile(path)) return undefined;
      const committed = await head.fetch(path);
      if (committed !== undefined || local === undefined) return committed;
      return (await checkedOut.fetch(path)) === undefined ? local : undefined;
    },
  };
}
