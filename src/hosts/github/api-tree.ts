// A commit's files, through GitHub's API. What the checkout already has costs no request to list.
import { InputError } from '../../model/input-error.js';
import { memo, once } from '../../model/once.js';
import { fileTitle, quote } from '../../model/quote.js';
import { hasStatus } from '../api-error.js';
import type { Commit } from '../host.js';
import type { Git } from '../local/git.js';
import { type Listed, listTree, storedEntry } from '../local/trees.js';
import { filesAmong, within } from '../paths.js';
import { type Api, cannotRead } from './api.js';

/** A job's token gets 1,000 requests an hour for the whole repository. */
const MOST_FILES = 300;

interface Listing {
  truncated: boolean;
  tree: (Listed & { type: string })[];
}

/**
 * Opens commits, with paths from a folder. A commit must have been read with this token already: only then does a 404
 * mean "no such file".
 */
export function apiTrees(api: Api, git: Git): (commit: string, folder: string) => Commit {
  const ask = (sha: string, recursive?: 1): Promise<Listing> =>
    api.get<Listing>('git/trees/{sha}', { sha, recursive }, (body) => Array.isArray(body.tree));
  const level = async (sha: string): Promise<Listing['tree']> => {
    const { truncated, tree } = await ask(sha);
    if (truncated) throw new InputError(`GitHub cannot list the tree ${quote(sha)}. Split its files among folders.`);
    return tree;
  };
  const filesIn = memo(async (sha: string): Promise<Listed[]> => {
    const local = listTree(git, sha);
    if (local) return local;
    const whole = await ask(sha, 1);
    if (!whole.truncated) return whole.tree.filter(({ type }) => type !== 'tree');
    // GitHub lists at most 100,000 entries or 7 MB at once, so a larger tree is listed folder by folder.
    const parts: Listed[][] = [];
    for (const entry of await level(sha)) {
      const inside = entry.type === 'tree' && (await filesIn(entry.sha));
      parts.push(inside ? inside.map((file) => ({ ...file, path: `${entry.path}/${file.path}` })) : [entry]);
    }
    return parts.flat();
  });
  const namesIn = async (commit: string, top: string): Promise<string[]> => {
    const found = (await level(commit)).find(({ path, type }) => path === top && type === 'tree');
    return found ? (await level(found.sha)).map(({ path }) => path) : [];
  };

  return memo((commit: string, folder: string): Commit => {
    const { toRoot, fromRoot } = within(folder);
    const cannotList = cannotRead(`the files of ${fileTitle(folder, commit)}`);
    const entries = once(async () =>
      (await filesIn(commit).catch(cannotList)).map((file) =>
        storedEntry(git, { ...file, path: fromRoot(file.path) }, () =>
          blobText(api, file.sha).catch(cannotRead(fileTitle(file.path, commit))),
        ),
      ),
    );
    return {
      root: git.root,
      commit,
      mostFiles: MOST_FILES,
      entries,
      namesIn: (top) => namesIn(commit, top).catch(cannotList),
      list: async (globs) => filesAmong(await entries(), globs),
      fetch: memo((path: string) =>
        download(api, toRoot(path), commit).catch(cannotRead(`${fileTitle(path, commit)} (100 MB at most)`)),
      ),
    };
  });
}

/** The contents API follows a symlink, so where it points is read from its blob. */
async function blobText(api: Api, sha: string): Promise<string> {
  const { content } = await api.get<{ content: string }>('git/blobs/{sha}', { sha }, (blob) => blob.content);
  return Buffer.from(content, 'base64').toString();
}

async function download(api: Api, path: string, ref: string): Promise<string | undefined> {
  if (path.startsWith('../')) return undefined;
  // Without the raw media type, a file over 1 MB comes back empty.
  const headers = { accept: 'application/vnd.github.raw+json' };
  return api.download('contents/{path}', { path, ref, headers }).catch((error) => {
    if (hasStatus(error, 404)) return undefined;
    throw error;
  });
}
