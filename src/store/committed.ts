// Outcome files in git.
import { readFileSync } from 'node:fs';
import { findFiles } from '../hosts/find-files.js';
import type { Change, Commit, Snapshot } from '../hosts/host.js';
import { blobId } from '../hosts/local/blobs.js';
import { fixedPart, treePath } from '../hosts/paths.js';
import type { FileSet } from '../read/arm.js';
import { hashOfPart, type Identified } from '../version/identify.js';
import { blobsAt } from './dating.js';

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
  const ids = new Map((await base.entries()).map(({ path, id }) => [path, id()]));
  const segmentsOf = (path: string): string[] => treePath(path, base.root).split('/');
  for (let depth = 1; depth < segmentsOf(pattern).length; depth++) {
    const inBase = (path: string): string => segmentsOf(path).slice(depth).join('/');
    const moved = files.map(({ path, local }) => ({ path: inBase(path), local, commit: base.commit }));
    if (moved.every(({ path, local }) => ids.has(path) && ids.get(path) === blobId(readFileSync(local))))
      return { pattern: inBase(pattern), files: moved };
  }
  return undefined;
}

/**
 * The other copies of some outcomes that the commits up to `from` held beside the same version. Each is another sample of
 * it. They come newest first, and end at the history of `until`.
 */
export async function earlierCopies(
  change: Change,
  pattern: string,
  { tree: now, parts, version }: Identified,
  from: string,
  until?: string,
): Promise<FileSet[]> {
  const path = fixedPart(treePath(pattern, now.root));
  const older = new Set(until ? await change.history(until, path) : []);
  const contentIn = async (tree: Snapshot): Promise<string> => [...(await blobsAt(tree, pattern))].sort().join();
  const present = await contentIn(now);
  const copies: FileSet[] = [];
  for (const commit of await change.history(from, path)) {
    if (older.has(commit)) break;
    const tree = change.open(commit);
    for (const part of ['defence', 'evaluation'] as const)
      if ((await hashOfPart(tree, parts[part])) !== version[part]) return copies;
    const copy = (await contentIn(tree)) === present ? undefined : await findFiles(tree, pattern);
    if (copy) copies.push(copy);
  }
  return copies;
}
