import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { globsFor } from '../paths.js';

const GLOB_SYNTAX = /[*?{[(|]/;
const IN_GIT = /(^|\/)\.git(\/|$)/;

/** The files on disk that the patterns name, lie in or match, with symlinks followed and without git's own. */
export async function listFiles(root: string, patterns: readonly string[]): Promise<string[]> {
  const [first] = patterns;
  if (patterns.length === 1 && isPlainFolder(root, first)) return filesIn(root, first);
  const { glob } = await import('tinyglobby');
  return glob(patterns.flatMap(globsFor), { cwd: root, dot: true, expandDirectories: false, ignore: ['**/.git/**'] });
}

function isPlainFolder(root: string, path: string): boolean {
  if (path === '.' || GLOB_SYNTAX.test(path)) return false;
  return statSync(resolve(root, path), { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** fdir is what tinyglobby walks with. A plain folder needs no matching, which is most of the time on many files. */
async function filesIn(root: string, folder: string): Promise<string[]> {
  const { fdir } = await import('fdir');
  const walk = new fdir({ relativePaths: true, pathSeparator: '/', resolveSymlinks: true });
  const found = walk.exclude((name) => name === '.git').crawl(resolve(root, folder));
  return found
    .sync()
    .map((path) => `${folder}/${path}`)
    .filter((path) => !IN_GIT.test(path));
}
