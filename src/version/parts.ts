// Which files are the defence, the evaluation and the environment. When that is unsure, more is the defence.

import { posix } from 'node:path';
import type { Change, Entry, Snapshot } from '../hosts/host.js';
import { EVERYTHING, matcher, OUTCOME_FILE, OUTCOME_GLOB, treePath, within } from '../hosts/paths.js';
import { DEFAULT_PLAN, type PlanSettings } from '../settings/schema.js';

/** Where `evaluate` keeps its runs, and where old outcome files wait while the command runs. */
export const KEPT_FOLDER = '.asr-gate';
export const ASIDE_FOLDER = '.asr-gate-old';
export const WORKFLOW = '.github/workflows/asr-gate.yml';
export const REVIEW_WORKFLOW = '.github/workflows/asr-gate-review.yml';
export const ACTION_COPY = '.github/actions/asr-gate';
export const GITLAB_JOBS = '.gitlab/asr-gate.yml';
export const GITLAB_COPY = '.gitlab/asr-gate';

const LOCK_FILE =
  /(^|\/)([^/]*(\.lock(b|file)?|[-.]lock\.(json|ya?ml))|npm-shrinkwrap\.json|go\.sum|pylock[^/]*\.toml|requirements[^/]*\.txt)$/;

export function isLockFile(path: string): boolean {
  return LOCK_FILE.test(path);
}

/** What the settings say about a repository's files. */
export interface Layout extends Pick<PlanSettings, 'defencePaths' | 'evaluationPaths' | 'ignorePaths'> {
  /** Paths and globs of outcomes, which carry the fingerprint and so cannot be part of it. */
  outcomePaths: readonly string[];
  planPath?: string;
  /** The folder that paths are relative to, from the repository's root. */
  folder: string;
  /** In CI. What a job has added, such as build output, is not in the next job's checkout of the same commit. */
  isTrackedOnly?: boolean;
}

export function layoutOf(
  change: Change,
  named: Partial<PlanSettings>,
  outcomePaths: string[],
  planPath?: string,
): Layout {
  const { defencePaths, evaluationPaths, ignorePaths } = named;
  const place = { folder: change.folder(), isTrackedOnly: change.job !== undefined };
  return { defencePaths, evaluationPaths, ignorePaths, outcomePaths, planPath, ...place };
}

/** The files of one part of a version. */
export interface PartFiles {
  /** With the targets of symlinks added, and outcomes left out. */
  globs: string[];
  /** What the other part names more closely, as `src/evals` within `src`. It belongs to that part alone. */
  ceded: string[];
  /** Whether a file counts before it is added to git. Only in a named defence, as an evaluation leaves stray files. */
  takesUntracked: boolean;
  /** Entries of the setting that match no file. */
  unmatched: string[];
}

export type Parts = Record<'defence' | 'evaluation' | 'environment', PartFiles> & {
  /** False where every file counts as the defence, as `defence-paths` is missing or mistyped. */
  isDefenceNamed: boolean;
};

/** Running the defence writes these, and not every .gitignore has them. */
const BY_PRODUCTS = '**/__pycache__';

/** `environment` is for the names that 0.2.0 gave, which had none. */
export async function partsOf(tree: Snapshot, layout: Layout, environment?: string[]): Promise<Parts> {
  const inTree = (paths: readonly string[]): string[] => paths.map((path) => treePath(path, tree.root));
  const outcomes = inTree([...layout.outcomePaths, KEPT_FOLDER, BY_PRODUCTS]);
  const ignored = (layout.ignorePaths ?? []).map((path) => negated(fromTop(path, tree.root)));
  const evaluation = await resolveEntries(tree, layout.evaluationPaths ?? []);
  const named = await resolveEntries(tree, layout.defencePaths ?? []);
  const isDefenceNamed = named.unmatched.length === 0 && named.globs.some(isWanted);
  const around = environment ?? (await environmentOf(tree, layout, [...named.globs, ...evaluation.globs]));
  const gate = inTree([
    layout.planPath ?? DEFAULT_PLAN,
    DEFAULT_PLAN,
    WORKFLOW,
    REVIEW_WORKFLOW,
    ACTION_COPY,
    GITLAB_JOBS,
    GITLAB_COPY,
  ]);
  const rest = [...gate, ...around.filter(isLockFile)].map(negated);
  const defence = isDefenceNamed ? named : { ...named, globs: [EVERYTHING, ...named.globs, ...rest] };
  const partOf = (own: Entries, other: Entries, takesUntracked: boolean): PartFiles => ({
    globs: [...own.globs, ...ignored, ...outcomes.map((path) => negated(outcomesAt(path, own.globs)))],
    ceded: [
      ...nestedIn(own.globs, other.globs),
      ...nestedIn(other.globs, own.globs).map(negated),
      ...other.globs.filter((glob) => !isWanted(glob)),
    ],
    takesUntracked,
    unmatched: own.unmatched,
  });
  return {
    defence: partOf(defence, evaluation, !defence.globs.includes(EVERYTHING) && !layout.isTrackedOnly),
    evaluation: partOf(evaluation, defence, false),
    environment: onlyThese([...around, ...ignored]),
    isDefenceNamed,
  };
}

export function onlyThese(globs: string[]): PartFiles {
  return { globs, ceded: [], takesUntracked: false, unmatched: [] };
}

/** The lock files and the gate's workflow, unless `claimed` names them. If that workflow has another name, any may be it. */
async function environmentOf(tree: Snapshot, { folder }: Layout, claimed: string[]): Promise<string[]> {
  const paths = (await tree.entries()).filter(({ isTracked }) => isTracked).map(({ path }) => path);
  const { fromRoot } = within(folder);
  const workflow = fromRoot(paths.includes(fromRoot(WORKFLOW)) ? WORKFLOW : posix.dirname(WORKFLOW));
  const isWorkflow = await matcher([workflow, fromRoot('.gitlab-ci.yml'), fromRoot(GITLAB_JOBS)]);
  const isClaimed = await matcher(claimed);
  // A lock file in a folder beside this one belongs to another project.
  const isOurs = (path: string): boolean => !/^(\.\.\/)+[^./][^/]*\//.test(path);
  return paths.filter(
    (path) => (isLockFile(path) ? isOurs(path) : path.includes('.git') && isWorkflow(path)) && !isClaimed(path),
  );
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

type Entries = Pick<PartFiles, 'globs' | 'unmatched'>;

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
export async function memberOf({
  globs,
  ceded,
}: Pick<PartFiles, 'globs' | 'ceded'>): Promise<(path: string) => boolean> {
  const [matches, isCeded] = [await matcher(globs), await matcher(ceded)];
  return (path) => (matches(path) && !isCeded(path)) || globs.some((glob) => glob.startsWith(`${path}/`));
}

export async function entriesIn(tree: Snapshot, part: PartFiles): Promise<Entry[]> {
  if (!part.globs.some(isWanted)) return [];
  const isIn = await memberOf(part);
  return (await tree.entries()).filter(({ path, isTracked }) => (isTracked || part.takesUntracked) && isIn(path));
}
