// Which files are the defence, and which are the evaluation. When that is unsure, more is the defence.

import { posix } from 'node:path';
import type { Entry, Snapshot } from '../hosts/host.js';
import { EVERYTHING, matcher, OUTCOME_FILE, OUTCOME_GLOB, treePath } from '../hosts/paths.js';
import { shortHash } from '../model/short-hash.js';
import { DEFAULT_PLAN, type PlanSettings } from '../settings/schema.js';
import { ciEvent } from './ci-event.js';

/** Where `evaluate` keeps its exports. */
export const KEPT_FOLDER = '.asr-gate';
export const WORKFLOW = '.github/workflows/asr-gate.yml';
export const ACTION_COPY = '.github/actions/asr-gate';

/** What the settings say about a repository's files. */
export interface Layout extends Pick<PlanSettings, 'defencePaths' | 'evaluationPaths'> {
  /** Paths and globs of outcomes, which carry the fingerprint and so cannot be part of it. */
  outcomePaths: readonly string[];
  planPath?: string;
}

/** The defence or the evaluation. */
export interface Part {
  /** With the targets of symlinks added, and outcomes left out. */
  globs: string[];
  /** What the other part names more closely, as `src/evals` within `src`. It belongs to that part alone. */
  ceded: string[];
  /** Whether a file counts before it is added to git. Only in a named defence, as an evaluation leaves stray files. */
  takesUntracked: boolean;
  /** Entries of the setting that match no file. */
  unmatched: string[];
}

export interface Parts {
  defence: Part;
  evaluation: Part;
}

/** Running the defence writes these, and not every .gitignore has them. */
const BY_PRODUCTS = '**/__pycache__';

export async function partsOf(tree: Snapshot, layout: Layout): Promise<Parts> {
  const inTree = (paths: readonly string[]): string[] => paths.map((path) => treePath(path, tree.root));
  const outcomes = inTree([...layout.outcomePaths, KEPT_FOLDER, BY_PRODUCTS]);
  const evaluation = await resolveEntries(tree, layout.evaluationPaths ?? []);
  const named = await resolveEntries(tree, layout.defencePaths ?? []);
  const isSure = named.unmatched.length === 0 && named.globs.some(isWanted);
  const gate = inTree([layout.planPath ?? DEFAULT_PLAN, DEFAULT_PLAN, WORKFLOW, ACTION_COPY]);
  const defence = isSure ? named : { ...named, globs: [EVERYTHING, ...named.globs, ...gate.map(negated)] };
  const partOf = (own: Entries, other: Entries, takesUntracked: boolean): Part => ({
    globs: [...own.globs, ...outcomes.map((path) => negated(outcomesAt(path, own.globs)))],
    ceded: [
      ...nestedIn(own.globs, other.globs),
      ...nestedIn(other.globs, own.globs).map(negated),
      ...other.globs.filter((glob) => !isWanted(glob)),
    ],
    takesUntracked,
    unmatched: own.unmatched,
  });
  return {
    defence: partOf(defence, evaluation, !defence.globs.includes(EVERYTHING)),
    evaluation: partOf(evaluation, defence, false),
  };
}

export function isWanted(glob: string): boolean {
  return !glob.startsWith('!');
}

function negated(glob: string): string {
  return `!${glob}`;
}

function folderOf(glob: string): string {
  return glob === EVERYTHING ? '.' : glob.replace(/\/\*\*$/, '');
}

function liesIn(path: string, folder: string): boolean {
  return folder === '.' || path === folder || path.startsWith(`${folder}/`);
}

/** The `inner` entries that name only some of a folder that an `outer` entry names whole. */
function nestedIn(outer: readonly string[], inner: readonly string[]): string[] {
  const folders = outer.filter(isWanted).map(folderOf);
  const isNested = (path: string): boolean => !folders.includes(path) && folders.some((own) => liesIn(path, own));
  return inner.filter((glob) => isWanted(glob) && isNested(folderOf(glob)));
}

/** A folder of outcomes is left out whole, unless the part has entries in it: `evals` may hold the judge as well. */
function outcomesAt(path: string, globs: readonly string[]): string {
  const isShared = !OUTCOME_FILE.test(path) && globs.some((glob) => isWanted(glob) && liesIn(glob, path));
  return isShared ? posix.join(path, OUTCOME_GLOB) : path;
}

type Entries = Pick<Part, 'globs' | 'unmatched'>;

async function resolveEntries(tree: Snapshot, written: readonly string[]): Promise<Entries> {
  const globs: string[] = [];
  const unmatched: string[] = [];
  for (const entry of written) {
    if (!isWanted(entry)) {
      globs.push(negated(fromTop(entry.slice(1), tree.root)));
      continue;
    }
    const own = await throughLinks(tree, fromTop(entry, tree.root));
    globs.push(...own);
    const isIn = await memberOf({ globs: own, ceded: [] });
    if (!(await tree.entries()).some(({ path }) => isIn(path))) unmatched.push(entry);
  }
  return { globs, unmatched };
}

/** A leading slash means the top of the repository, as in CODEOWNERS. */
function fromTop(glob: string, root: string): string {
  const path = treePath(glob, root);
  return glob.startsWith('/') && path.startsWith('../') ? treePath(glob.replace(/^\/+/, '')) : path;
}

/** A glob, and the globs for what it reaches through symlinks. */
async function throughLinks(tree: Snapshot, glob: string): Promise<string[]> {
  const links = new Set((await tree.entries()).filter(({ kind }) => kind === 'symlink'));
  const globs = [glob];
  for (const own of globs) {
    const matches = await matcher([own]);
    for (const link of links) {
      const isAbove = own.startsWith(`${link.path}/`);
      if (!isAbove && !matches(link.path)) continue;
      links.delete(link);
      const target = posix.join(posix.dirname(link.path), await link.target());
      globs.push(isAbove ? target + own.slice(link.path.length) : target);
    }
  }
  return globs;
}

/** Whether a path is in the part, or is a submodule or symlink that some of it lies in. */
export async function memberOf({ globs, ceded }: Pick<Part, 'globs' | 'ceded'>): Promise<(path: string) => boolean> {
  const [matches, isCeded] = [await matcher(globs), await matcher(ceded)];
  return (path) => (matches(path) && !isCeded(path)) || globs.some((glob) => glob.startsWith(`${path}/`));
}

export async function entriesIn(tree: Snapshot, part: Part): Promise<Entry[]> {
  if (!part.globs.some(isWanted)) return [];
  const isIn = await memberOf(part);
  return (await tree.entries()).filter(({ path, isTracked }) => (isTracked || part.takesUntracked) && isIn(path));
}

/** Identifies a part's content from git's own hashes, so that two commits compare without a file being read. */
export async function contentId(tree: Snapshot, part: Part): Promise<string> {
  // What a CI job has added, such as build output, is not in the next job's checkout of the same commit.
  const entries = (await entriesIn(tree, part)).filter(({ isTracked }) => isTracked || ciEvent() === undefined);
  const lines = entries.map((entry) => `${entry.path}\0${entry.id()}\n`);
  return shortHash(lines.sort().join(''));
}
