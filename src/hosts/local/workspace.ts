import { statSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { InputError } from '../../model/input-error.js';
import { quote } from '../../model/quote.js';
import type { Tree } from '../host.js';
import { matcher, treePath } from '../paths.js';
import { listFiles } from './list-files.js';

/** The files on disk under a folder. */
export function workspaceAt(root: string): Tree {
  return {
    root,
    commit: null,
    async list(globs) {
      const wanted = globs.filter((pattern) => !pattern.startsWith('!')).map((own) => treePath(own));
      const found = await listFiles(root, wanted);
      return globs.some((pattern) => pattern.startsWith('!')) ? found.filter(await matcher(globs)) : found;
    },
    async fetchListed(paths) {
      let [folder, resolved] = ['', resolve(root)];
      return paths.map((path) => {
        const own = path.slice(0, path.lastIndexOf('/') + 1);
        // Listed files come folder by folder, and resolving each whole path takes as long as listing it.
        if (own !== folder) [folder, resolved] = [own, resolve(root, own)];
        return resolved + sep + path.slice(own.length);
      });
    },
    async fetch(path) {
      const local = resolve(root, path);
      const stats = statSync(local, { throwIfNoEntry: false });
      if (!stats || stats.isDirectory()) return undefined;
      if (!stats.isFile())
        throw new InputError(`${quote(path)} is a pipe or a device. Save the outcomes to a file first.`);
      return local;
    },
  };
}

/** The files under the current folder. */
export const workspace: Tree = workspaceAt('.');
