import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname, posix, resolve } from 'node:path';
import type { Snapshot } from '../host.js';
import { filesAmong, treePath } from '../paths.js';
import type { Git } from './git.js';

/** Adds a path or glob to the clone's own list of ignored files, unless git tracks or ignores it already. */
export async function exclude(git: Git, tracked: Snapshot, pattern: string): Promise<boolean> {
  const path = treePath(pattern, git.root);
  // The slash lets a folder that is not there yet match a rule for folders.
  if (git.run('check-ignore', '--no-index', '--', path, `${path}/`) !== undefined) return false;
  const [list, fromRoot] = [git.run('rev-parse', '--git-path', 'info/exclude'), posix.join(git.folder(), path)];
  const committed = (await tracked.entries()).filter(({ isTracked }) => isTracked);
  if (!list || fromRoot.startsWith('../') || (await filesAmong(committed, [path])).length > 0) return false;
  mkdirSync(dirname(resolve(git.root, list)), { recursive: true });
  appendFileSync(resolve(git.root, list), `\n/${fromRoot}\n`);
  return true;
}
