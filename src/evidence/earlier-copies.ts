// The copies of an outcome file that earlier commits held beside the same defence. Each is another sample of it.
import { findFiles } from '../hosts/find-files.js';
import type { Change } from '../hosts/host.js';
import { fixedPart, treePath } from '../hosts/paths.js';
import type { FileSet } from '../read/arm.js';
import { areAsIn, areCommitted } from './committed.js';
import type { Parts } from './parts.js';
import type { Review } from './review.js';
import { differingPart, type Version } from './version.js';

interface Search {
  commit: string;
  version: Version;
  parts: (keyof Parts)[];
  until?: string;
  /** Files that have been read already. A copy with the same bytes is left out. */
  known?: FileSet;
}

/** Newest first, from `commit` back to where one of `parts` was not as `version` has it, or to the history of `until`. */
async function copiesOf(
  change: Change,
  pattern: string,
  { commit, version, parts, until, known }: Search,
): Promise<FileSet[]> {
  const path = fixedPart(treePath(pattern, version.tree.root));
  const { commits, open } = await change.history(commit, path);
  const older = new Set(until ? (await change.history(until, path)).commits : []);
  const copies: FileSet[] = [];
  for (const own of commits) {
    if (older.has(own)) break;
    const tree = open(own);
    if (await differingPart(tree, version, parts)) return copies;
    if (known && (await areAsIn(tree, known))) continue;
    const copy = await findFiles(tree, pattern);
    if (copy) copies.push(copy);
  }
  return copies;
}

/** Those in the change's own commits, beside the defence as it is now, other than `files` themselves. */
export async function copiesInChange(review: Review, files: FileSet): Promise<FileSet[]> {
  const { change } = review;
  const commit = await change.head();
  if (commit === null || !(await areCommitted(change, files))) return [];
  const until = (await change.base()).commit;
  return copiesOf(change, files.pattern, {
    commit,
    version: await review.head(),
    parts: ['defence'],
    until,
    known: files,
  });
}

/** Those on the base branch, beside the base commit's defence and evaluation. */
export async function copiesInBase(review: Review, pattern: string): Promise<FileSet[]> {
  const { commit } = await review.change.base();
  return copiesOf(review.change, pattern, { commit, version: await review.base(), parts: ['defence', 'evaluation'] });
}
