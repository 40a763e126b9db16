/** The files of the working tree or of one commit. Paths are relative to `root`, with forward slashes. */
export interface Tree {
  /** The folder on this machine that paths are relative to. */
  root: string;
  /** Null for the working tree. */
  commit: string | null;
  /** How many files one path or glob may stand for, where each costs a request. */
  mostFiles?: number;
  /** The files that any of the globs match. */
  list(globs: readonly string[]): Promise<string[]>;
  /** Where a file's bytes are on this machine; undefined if the tree has no such file. */
  fetch(path: string): Promise<string | undefined>;
  /** The same for files that `list` has just given, where thousands at once are quicker than one by one. */
  fetchListed?(paths: readonly string[]): Promise<string[]>;
}

/** One path that git knows. */
export interface Entry {
  path: string;
  kind: 'file' | 'symlink' | 'submodule';
  /** False for a file that has not been added yet. */
  isTracked: boolean;
  /** Git's hash of the content. */
  id(): string;
  /** Where a symlink points, as it is written. */
  target(): Promise<string>;
}

/** Files under version control, which can be compared without being read. */
export interface Snapshot extends Tree {
  /** All of the repository's paths, also those outside `root`. */
  entries(): Promise<Entry[]>;
}

export interface Commit extends Snapshot {
  commit: string;
}

/** The commits that changed a path, newest first. */
export interface History {
  commits: string[];
  /** False if older commits are hidden, as in a shallow clone. */
  isWhole: boolean;
  open(commit: string): Commit;
}

/** The change to judge, as git or GitHub tells of it. */
export interface Change {
  /** The files with the change, including what the job has written. */
  files: Tree;
  /** The part of them that is under version control, or could be added. */
  tracked: Snapshot;
  /** Whether the verdict decides a merge. The plan and the baseline must then come from the base commit. */
  isGated: boolean;
  /** The commit that the change is made to. */
  base(): Promise<Commit>;
  at(ref: string): Promise<Commit>;
  head(): Promise<string | null>;
  /** The change's own last commit, if the head is a merge of it into the base. */
  beforeTestMerge(): Promise<Commit | undefined>;
  /** The commits that a merge joined. None if the commit is not a merge. */
  mergeParents(commit: string): Promise<Commit[]>;
  /** Tracked files that differ from the head commit. */
  uncommitted(): Promise<string[]>;
  history(commit: string, path: string): Promise<History>;
  /** Each copy of a branch, with paths from the repository's root. None if there is no such branch. */
  branch(name: string): Promise<Commit[]>;
  /**
   * Every path that the change touches, with both names of a renamed file. Null if the list is not certain to be whole.
   * Absent when a verdict is wanted whatever was touched.
   */
  changedFiles?(): Promise<string[] | null>;
  labels(): Promise<string[]>;
  /** The samples that failed on this pull request before. Null if they cannot be read. */
  failedSamples?(): Promise<string[] | null>;
}

/** Where a check gets its files and commits: local git or GitHub. */
export type Host = (root: string) => Promise<Change>;

/** The commit that a setting names, where `base` means the base commit. */
export function treeAt(change: Change, ref: string): Promise<Commit> {
  return ref === 'base' ? change.base() : change.at(ref);
}

const KIND_OF_MODE: Record<string, Entry['kind']> = { '120000': 'symlink', '160000': 'submodule' };

export function kindOfMode(mode: string): Entry['kind'] {
  return KIND_OF_MODE[mode] ?? 'file';
}
