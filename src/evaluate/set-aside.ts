// Old outcome files wait in a folder that git ignores while the command runs, so that none is taken for its output.
// They may hold prompts, so that folder is not `.asr-gate`, which jobs upload.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { findFiles } from '../hosts/find-files.js';
import type { Tree } from '../hosts/host.js';
import { fixedPart, isGlob, treePath } from '../hosts/paths.js';
import { writeWholeFile } from '../hosts/whole-file.js';
import { prepareIgnoredFolder } from '../store/kept.js';
import { ASIDE_FOLDER } from '../version/parts.js';

/** Lists the files' own paths. Each waits under its number in the list, a name that no glob of outcomes matches. */
const LIST = 'paths';

export async function setAside(tree: Tree, patterns: readonly string[]): Promise<void> {
  const { root } = tree;
  putBack(root);
  const paths = new Set<string>();
  for (const pattern of patterns) {
    const path = treePath(pattern, root);
    mkdirSync(join(root, isGlob(path) ? fixedPart(path) : dirname(path)), { recursive: true });
    for (const { local } of (await findFiles(tree, pattern))?.files ?? []) paths.add(relative(root, local));
  }
  if (paths.size === 0) return;
  const folder = join(root, ASIDE_FOLDER);
  prepareIgnoredFolder(folder);
  writeWholeFile(join(folder, LIST), [...paths].join('\0'));
  for (const [number, path] of [...paths].entries()) renameSync(resolve(root, path), join(folder, String(number)));
}

/** Puts back the files that the command did not replace or, with `isOldBetter`, all of them. It also mends a run that was killed. */
export function putBack(root: string, isOldBetter = false): void {
  const folder = join(root, ASIDE_FOLDER);
  if (!existsSync(join(folder, LIST))) return;
  for (const [number, path] of readFileSync(join(folder, LIST), 'utf8').split('\0').entries()) {
    const [aside, home] = [join(folder, String(number)), resolve(root, path)];
    if (!existsSync(aside) || (existsSync(home) && !isOldBetter)) continue;
    mkdirSync(dirname(home), { recursive: true });
    renameSync(aside, home);
  }
  rmSync(folder, { recursive: true });
}
