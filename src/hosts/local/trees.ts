// A commit and the working tree, as local git shows them.
import { lstatSync, readFileSync, readlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../../model/input-error.js';
import { once } from '../../model/once.js';
import { quote } from '../../model/quote.js';
import type { Commit, Entry, Snapshot } from '../host.js';
import { EVERYTHING, filesAmong, matcher } from '../paths.js';
import { batchHasher, blobId, copyBlobs, type Hasher } from './blobs.js';
import type { Git } from './git.js';
import { workspaceAt } from './workspace.js';

/** The fields of a line of `ls-tree` or `ls-files --stage`, then its path. */
function fieldsOf(line: string): [string[], string] {
  const tab = line.indexOf('\t');
  return [line.slice(0, tab).split(' '), line.slice(tab + 1)];
}

/** A file as git lists it, with its path from the top of the tree. */
export interface Listed {
  path: string;
  mode: string;
  sha: string;
}

const KIND_OF_MODE: Record<string, Entry['kind']> = { '120000': 'symlink', '160000': 'submodule' };

/** `fromElsewhere` gives a symlink's target if this clone lacks it. */
export function storedEntry(git: Git, { path, mode, sha }: Listed, fromElsewhere = async () => ''): Entry {
  const [kind, isExecutable] = [KIND_OF_MODE[mode] ?? 'file', mode === '100755'];
  const target = async (): Promise<string> => git.run('cat-file', 'blob', sha) ?? fromElsewhere();
  return { path, kind, isExecutable, isTracked: true, id: () => sha, target };
}

/** Every file of a commit or a tree. Undefined if this clone lacks it. */
export function listTree(git: Git, sha: string): Listed[] | undefined {
  const listing = git.items('ls-tree', '-r', '-z', '--full-tree', sha);
  return listing?.map(fieldsOf).map(([[mode, , id], path]) => ({ path, mode, sha: id }));
}

/** A commit's files. `pathOf` turns a path from the repository's root into one of this tree. */
export function commitTree(git: Git, ref: string, pathOf = (path: string): string => git.fromRoot(path)): Commit {
  const commit = git.commitOf(ref);
  if (commit === undefined) {
    throw new InputError(
      `git cannot find the commit ${quote(ref)}. Check its name, run this inside the repository, and fetch it if the clone is shallow.`,
    );
  }
  const unreadable = (): InputError => new InputError(`git cannot read the commit ${quote(commit)}. Fetch it again.`);
  const entries = once(async () => {
    const listing = listTree(git, commit);
    if (!listing) throw unreadable();
    return listing.map((file) => storedEntry(git, { ...file, path: pathOf(file.path) }));
  });
  const byPath = once(async () => new Map((await entries()).map((entry) => [entry.path, entry])));
  const fetchListed = async (paths: readonly string[]): Promise<string[]> => {
    const known = await byPath();
    const copies = await copyBlobs(
      git,
      paths.flatMap((path) => known.get(path)?.id() ?? []),
    );
    if (copies?.length !== paths.length) throw unreadable();
    return copies;
  };
  return {
    root: git.root,
    commit,
    entries,
    list: async (globs) => filesAmong(await entries(), globs),
    fetchListed,
    async fetch(path) {
      const entry = (await byPath()).get(path);
      return !entry || entry.kind === 'submodule' ? undefined : (await fetchListed([path]))[0];
    },
  };
}

/** A path as it is on disk; nothing if it has been deleted. `mode` is the one that git has for it. */
function entryOnDisk(git: Git, hasher: Hasher, path: string, isTracked: boolean, mode?: string): Entry[] {
  const local = resolve(git.root, path);
  const stats = lstatSync(local, { throwIfNoEntry: false });
  if (!stats) return [];
  const kind = stats.isSymbolicLink() ? 'symlink' : stats.isDirectory() ? 'submodule' : 'file';
  const gitHash = kind === 'file' ? hasher(path, stats.size) : undefined;
  const hashers = {
    file: () => gitHash?.() ?? blobId(readFileSync(local)),
    symlink: () => git.runWith({ input: readlinkSync(local) }, 'hash-object', '--stdin') ?? '',
    submodule: () => `${git.run('-C', path, 'rev-parse', 'HEAD')}${git.run('-C', path, 'diff', 'HEAD')}`,
  };
  let id: string | undefined;
  const isExecutable = kind === 'file' && (git.seesModes() ? (stats.mode & 0o100) !== 0 : mode === '100755');
  const target = async (): Promise<string> => readlinkSync(local);
  return [{ path, kind, isExecutable, isTracked, id: () => (id ??= hashers[kind]()), target }];
}

/** Files that git tracks or could add. Outside a repository there is nothing to ignore, so all of them count. */
export function trackedFiles(git: Git): Snapshot {
  const workspace = workspaceAt(git.root);
  const entries = once(async () => {
    const hasher = batchHasher(git);
    const onDisk = (path: string, isTracked: boolean, mode?: string): Entry[] =>
      entryOnDisk(git, hasher, path, isTracked, mode);
    const lines = git.items('ls-files', '-z', '-t', '--stage', '--modified', '--others', '--exclude-standard', ':/');
    if (!lines) return (await workspace.list([EVERYTHING])).flatMap((path) => onDisk(path, true));
    // Each line starts with a tag: `?` for an untracked file, and `C` on a second line for an edited one.
    const tagged = (tags: RegExp): string[] => lines.filter((line) => tags.test(line[0])).map((line) => line.slice(2));
    const edited = new Set(tagged(/C/).map((line) => fieldsOf(line)[1]));
    return [
      ...tagged(/[^C?]/)
        .map(fieldsOf)
        .flatMap(([[mode, sha], path]) =>
          edited.has(path) ? onDisk(path, true, mode) : storedEntry(git, { path, mode, sha }),
        ),
      ...tagged(/\?/).flatMap((path) => onDisk(path, false)),
    ];
  });
  return {
    root: workspace.root,
    commit: null,
    fetch: workspace.fetch,
    entries,
    async list(globs) {
      const inSubmodules = git.items('ls-files', '-z', '--recurse-submodules', '--', ':/') ?? [];
      return [
        ...new Set([...(await filesAmong(await entries(), globs)), ...inSubmodules.filter(await matcher(globs))]),
      ];
    },
  };
}
