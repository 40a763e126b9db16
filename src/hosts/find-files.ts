import { InputError } from '../model/input-error.js';
import { quote } from '../model/quote.js';
import type { FileSet } from '../read/arm.js';
import type { Tree } from './host.js';
import { looksLikeFile, OUTCOME_FILE, treePath } from './paths.js';

/** What Excel leaves beside a workbook while it is open. */
const EXCEL_LOCK = /(^|\/)~\$[^/]*$/;

/** The outcome files that a file name, a folder or a glob stands for; undefined if there are none. */
export async function findFiles(tree: Tree, pattern: string): Promise<FileSet | undefined> {
  const path = treePath(pattern, tree.root);
  const local = tree.commit === null || looksLikeFile(path) ? await tree.fetch(path) : undefined;
  const beside: FileSet['beside'] = (other) => tree.fetch(treePath(other, tree.root));
  if (local !== undefined) return { pattern, files: [{ path: pattern, local, commit: tree.commit }], beside };
  if (looksLikeFile(path)) return undefined;

  const listed = await listOutcomeFiles(tree, path);
  if (listed.length > (tree.mostFiles ?? Number.POSITIVE_INFINITY)) {
    throw new InputError(
      `${quote(pattern)} is ${listed.length} files, and at most ${tree.mostFiles} are read through GitHub's API. Commit them as one file, which \`asr-gate export\` writes.`,
    );
  }
  if (listed.length === 0) return undefined;
  const copies = await fetchListed(tree, listed);
  return { pattern, files: listed.map((found, i) => ({ path: found, local: copies[i], commit: tree.commit })), beside };
}

/** The paths of those files, in order. `path` is as `treePath` gives it. */
async function listOutcomeFiles(tree: Tree, path: string): Promise<string[]> {
  const listed = await tree.list([path]);
  return listed.filter((found) => found === path || (OUTCOME_FILE.test(found) && !EXCEL_LOCK.test(found))).sort();
}

/** Where the bytes are of files that a tree has listed. */
export async function fetchListed(tree: Tree, listed: readonly string[]): Promise<string[]> {
  if (tree.fetchListed) return tree.fetchListed(listed);
  const copies: string[] = [];
  for (const path of listed) {
    const copy = await tree.fetch(path);
    if (copy === undefined) throw new InputError(`${quote(path)} is listed but cannot be read. Run this again.`);
    copies.push(copy);
  }
  return copies;
}

export async function requireFiles(tree: Tree, pattern: string): Promise<FileSet> {
  const found = await findFiles(tree, pattern);
  if (found) return found;
  throw new InputError(
    `No outcome file is at ${quote(pattern)}. Check the path, and that the evaluation ran and wrote it.`,
  );
}
