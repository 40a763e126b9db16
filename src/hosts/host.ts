import type { Discussion } from '../gate/memory.js';
import type { Acceptance } from '../gate/result.js';
import { unlessUnreadable } from '../model/input-error.js';
import type { Job } from './job.js';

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
  isExecutable: boolean;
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
  /** What lies directly in a folder at the repository's root, where that is cheaper than all its `entries`. */
  namesIn?(folder: string): Promise<string[]>;
}

export interface Merge {
  number: number;
  url: string;
  acceptance: Acceptance | null;
  /** Whether it passed by showing a gain. */
  isGain?: boolean;
}

/** The change to judge, as git or GitHub tells of it. */
export interface Change {
  /** The files with the change, including what the job has written. */
  files: Tree;
  /** The part of them that is under version control, or could be added. */
  tracked: Snapshot;
  /** The same as it is now, as a command may have changed it. */
  rescan(): Snapshot;
  /** Makes git ignore the outcomes at a path in this clone. False if it did already, or tracks some of them. */
  exclude(pattern: string): Promise<boolean>;
  /** Whether the verdict decides a merge. The plan and the baseline must then come from the base commit. */
  isGated: boolean;
  /** Undefined outside CI. */
  job?: Job;
  /** The commit that the change is made to. */
  base(): Promise<Commit>;
  at(ref: string): Promise<Commit>;
  head(): Promise<string | null>;
  parents(commit: string): Promise<string[]>;
  /** The files of a commit that `parents` or `history` named. */
  open(commit: string): Commit;
  /** Tracked files that differ from the head commit. */
  uncommitted(): Promise<string[]>;
  /** The commits that changed a path, newest first, without those that `since` has. There are at most a hundred. */
  history(commit: string, path: string, since?: string): Promise<string[]>;
  /** The folder that paths are relative to, as a path from the repository's root. */
  folder(): string;
  /** Each copy of a branch, with paths from the repository's root. None if there is no such branch. */
  branch(name: string): Promise<Commit[]>;
  /**
   * Every path that the change touches, with both names of a renamed file. Null if the list is not certain to be whole.
   * Absent when a verdict is wanted whatever was touched.
   */
  changedFiles?(): Promise<string[] | null>;
  /** Where the change holds several pull requests, as in a merge queue, only those that edit one of `paths` count. */
  labels(paths?: readonly string[]): Promise<string[]>;
  /**
   * What has been said on the pull request or, in a merge queue, on each that the head holds. Null if that cannot be read.
   * @internal
   */
  discussions?(): Promise<Discussion[] | null>;
  /**
   * Commits that must have the base's version for a verdict to hold: the target branch's tip, if it has moved on, and the
   * commit that the change branched from, if its files lack the base.
   */
  otherBases?(): Promise<Commit[]>;
  /** On the default branch, the pull request that brought a commit, if the host can say. */
  merged?(commit: string): Promise<Merge | undefined>;
  /** Copies `.asr-gate` from this repository's earlier jobs on the same change, if they ran a version with this id. */
  bringEarlierRuns?(versionId: string): Promise<void>;
}

export interface Addition {
  branch: string;
  /** Text by path from the repository's root. */
  files: Record<string, string>;
  message: string;
  push: boolean;
}

export interface Release {
  name: string;
  commit: string;
  /** When its commit was made. */
  date: Date;
}

/** Where `record` writes. */
export interface Archive {
  /** Whether the default branch has a commit. Undefined if there is no telling which branch that is. */
  isMerged(commit: string): boolean | undefined;
  dateOf(commit: string): Date;
  subjectOf(commit: string): string;
  /** The newest tag among a commit's ancestors. */
  releaseBefore(commit: string): Release | undefined;
  /** Whether a commit and the checked-out one have an ancestor in common. */
  sharesHistory(commit: string): boolean;
  add(addition: Addition): Promise<void>;
}

/** Where a check gets its files and commits: local git or GitHub. */
export type Host = (root: string) => Promise<Change>;

/** The commit that a setting names, where `base` means the base commit. */
export function treeAt(change: Change, ref: string): Promise<Commit> {
  return ref === 'base' ? change.base() : change.at(ref);
}

export async function isTag(change: Change, ref: string): Promise<boolean> {
  const tag = `tags/${ref.replace(/^(refs\/)?tags\//, '')}`;
  return ref !== 'base' && change.at(tag).then(() => true, unlessUnreadable(false));
}
