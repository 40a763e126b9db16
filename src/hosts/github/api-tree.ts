import { InputError } from '../../model/input-error.js';
import { once } from '../../model/once.js';
import { fileTitle } from '../../model/quote.js';
import { type Commit, type Entry, fromMode } from '../host.js';
import { filesAmong, within } from '../paths.js';
import { type Api, ApiError } from './api.js';
import type { TreeLister } from './tree-listing.js';

/** A job's token gets 1,000 requests an hour for the whole repository. */
const MOST_FILES = 300;

/** Says what could not be read, so that it is never taken for something that is not there. */
export function cannotRead(what: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof ApiError)) throw error;
    const fix =
      error.isDenied || error.status === 422
        ? 'Check that it exists, and that the job has `contents: read`.'
        : 'Run the job again.';
    throw new InputError(`Could not read ${what}: ${error.message}. ${fix}`);
  };
}

/** A commit's files. The commit must have been read with this token already: only then does a 404 mean "no such file". */
export function apiTree(api: Api, lister: TreeLister, commit: string, root: string, folder: string): Commit {
  const { toRoot, fromRoot } = within(folder);
  const fetched = new Map<string, Promise<string | undefined>>();
  const cannotList = cannotRead(`the files of ${fileTitle(folder, commit)}`);
  const entries = once(async () => {
    return (await lister.files(commit).catch(cannotList)).map(
      ({ path, mode, sha }): Entry => ({
        path: fromRoot(path),
        ...fromMode(mode),
        isTracked: true,
        id: () => sha,
        target: () => blobText(api, sha).catch(cannotRead(fileTitle(path, commit))),
      }),
    );
  });
  return {
    root,
    commit,
    mostFiles: MOST_FILES,
    entries,
    namesIn: (top) => lister.namesIn(commit, top).catch(cannotList),
    list: async (globs) => filesAmong(await entries(), globs),
    async fetch(path) {
      if (toRoot(path).startsWith('../')) return undefined;
      if (!fetched.has(path))
        fetched.set(
          path,
          download(api, toRoot(path), commit).catch(cannotRead(`${fileTitle(path, commit)} (100 MB at most)`)),
        );
      return fetched.get(path);
    },
  };
}

/** The contents API follows a symlink, so where it points is read from its blob. */
async function blobText(api: Api, sha: string): Promise<string> {
  const { content } = await api.get<{ content: string }>('git/blobs/{sha}', { sha }, (blob) => blob.content);
  return Buffer.from(content, 'base64').toString();
}

function download(api: Api, path: string, ref: string): Promise<string | undefined> {
  // Without the raw media type, a file over 1 MB comes back empty.
  const headers = { accept: 'application/vnd.github.raw+json' };
  return api.download('contents/{path}', { path, ref, headers }).catch((error) => {
    if (error instanceof ApiError && error.status === 404) return undefined;
    throw error;
  });
}
