// Whether outcome files are committed, and so have a history that can show them to be stale.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { listOutcomeFiles } from '../hosts/find-files.js';
import type { Change, Commit } from '../hosts/host.js';
import { treePath } from '../hosts/paths.js';
import type { FileSet } from '../read/arm.js';

/** Whether git tracks any of the files. If not, the job made them. */
export async function areCommitted({ tracked }: Change, { files }: FileSet): Promise<boolean> {
  const paths = new Set(files.map(({ path }) => treePath(path, tracked.root)));
  return (await tracked.entries()).some(({ path, isTracked }) => isTracked && paths.has(path));
}

/**
 * The files under the paths that `base` has them at, if they are an unchanged checkout of it in another folder, such as
 * `base/evals/runs`. Undefined if they are anything else.
 */
export async function asCheckoutOf(base: Commit, { pattern, files }: FileSet): Promise<FileSet | undefined> {
  const isHeld = await holdsTest(base);
  const segmentsOf = (path: string): string[] => treePath(path, base.root).split('/');
  for (let depth = 1; depth < segmentsOf(pattern).length; depth++) {
    const inBase = (path: string): string => segmentsOf(path).slice(depth).join('/');
    const moved = files.map(({ path, local }) => ({ path: inBase(path), local, commit: base.commit }));
    if (moved.every(({ path, local }) => isHeld(path, local))) return { pattern: inBase(pattern), files: moved };
  }
  return undefined;
}

/** Whether the pattern stands for just these files in a commit, byte for byte. */
export async function areAsIn(tree: Commit, { pattern, files }: FileSet): Promise<boolean> {
  if ((await listOutcomeFiles(tree, treePath(pattern, tree.root))).length !== files.length) return false;
  const isHeld = await holdsTest(tree);
  return files.every(({ path, local }) => isHeld(treePath(path, tree.root), local));
}

/** Says whether a commit has the bytes of a file on this machine at a path. */
async function holdsTest(tree: Commit): Promise<(path: string, local: string) => boolean> {
  const ids = new Map((await tree.entries()).map((entry) => [entry.path, entry.id()]));
  return (path, local) => ids.has(path) && ids.get(path) === blobId(local);
}

/** The hash that git gives a file's content. */
function blobId(local: string): string {
  const bytes = readFileSync(local);
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}
