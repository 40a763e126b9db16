// A plain committed file has no stamp, so git's history gives it one: rows that were already committed beside another
// version were not made with this one.
import { unchangedFiles } from '../data/same-rows.js';
import type { Run } from '../gate/evidence.js';
import { findFiles } from '../hosts/find-files.js';
import type { Change, Commit, Snapshot } from '../hosts/host.js';
import { fixedPart, matcher, treePath } from '../hosts/paths.js';
import { InputError, unlessUnreadable } from '../model/input-error.js';
import { quote } from '../model/quote.js';
import { differingPart, type Stamp } from '../model/version.js';
import { readArm } from '../read/arm.js';
import type { ArmJob } from '../read/threads.js';
import { hashOfPart, type Identified } from '../version/identify.js';
import type { PartFiles } from '../version/parts.js';

/** Up to this many files in a folder, each one's own history is read. Beyond that, the folder's. */
const MOST_FOLLOWED = 8;

export interface Dating extends ArmJob {
  /** The version that the run is meant to be of, in the tree that holds its files. */
  wanted: Identified;
  /** The commit whose history is read. */
  from: string;
  /** One more commit that may hold the rows. */
  also?: Commit;
  /** Narrows the defence to these files for the commits that `applies` to. */
  narrowed?: { files: PartFiles; applies(commit: string): Promise<boolean> };
}

/** The run with the parts that its stamp lacks: those of a commit that held its rows beside another version, or else `wanted`'s. */
export async function dated(change: Change, run: Run, dating: Dating): Promise<Run> {
  const { wanted, from, also, narrowed } = dating;
  const unstamped = (['defence', 'evaluation'] as const).filter((part) => run.stamp[part] === undefined);
  const needsDating = unstamped.includes('defence') || (unstamped.length > 0 && wanted.layout.evaluationPaths);
  if (!needsDating || differingPart(run.stamp, wanted.version)) return run;
  // A commit's version, if it differs from the wanted one.
  const otherVersionAt = async (tree: Commit, isNarrowed = false): Promise<Stamp | undefined> => {
    const stamp: Stamp = {};
    for (const part of unstamped) stamp[part] = await hashOfPart(tree, wanted.parts[part]);
    if (isNarrowed && narrowed && stamp.defence !== wanted.version.defence) {
      const [then, now] = await Promise.all([tree, wanted.tree].map((own) => hashOfPart(own, narrowed.files)));
      if (then === now && (await narrowed.applies(tree.commit))) stamp.defence = undefined;
    }
    return differingPart(stamp, wanted.version) && stamp;
  };
  const staleAs = (stamp: Stamp, files: string[], isMerged: boolean): Run => ({
    ...run,
    stamp: { ...stamp, ...(run.stamp.defence && { defence: run.stamp.defence }) },
    dated: { files, isMerged },
  });

  const pattern = treePath(dating.files.pattern, wanted.tree.root);
  const filesHeldBy = await rowFinder(run, dating, pattern);
  // A set grows while it is walked, and so goes back through every commit that wrote some of the rows.
  const writers = new Set([also?.commit ?? [], await lastWriters(change, from, pattern)].flat());
  for (const commit of writers) {
    const tree = change.open(commit);
    const held = await filesHeldBy([tree]);
    if (held.length === 0) continue;
    const stamp = await otherVersionAt(tree, true);
    if (stamp) return staleAs(stamp, held, false);
    if (commit === also?.commit) continue;
    const parents = await parentsOf(change, commit, pattern);
    // Git can join two branches' rows without a conflict, though some were made beside another version.
    const sides = parents.length > 1 ? await Promise.all(parents.map((parent) => otherVersionAt(parent))) : [];
    const other = sides.find(Boolean);
    if (other) {
      const fromSameVersion = new Set(await filesHeldBy(parents.filter((_, i) => !sides[i])));
      const merged = (await filesHeldBy(parents)).filter((file) => !fromSameVersion.has(file));
      if (merged.length > 0) return staleAs(other, merged, true);
    }
    for (const parent of parents)
      if ((await filesHeldBy([parent])).length > 0)
        for (const earlier of await lastWriters(change, parent.commit, pattern)) writers.add(earlier);
  }
  return run;
}

/** The newest commits that changed the files of a pattern. */
async function lastWriters(change: Change, from: string, pattern: string): Promise<string[]> {
  const folder = fixedPart(pattern);
  const files = folder === '.' ? await change.open(from).list([pattern]) : [];
  const paths = folder === '.' && files.length <= MOST_FOLLOWED ? files : [folder];
  const histories = await Promise.all(paths.map((path) => change.history(from, path)));
  return histories.flatMap((commits) => commits.slice(0, 1));
}

async function parentsOf(change: Change, commit: string, pattern: string): Promise<Commit[]> {
  const parents = await change.parents(commit);
  try {
    return parents.map((parent) => change.open(parent));
  } catch {
    throw new InputError(
      `Too little of the history of ${quote(pattern)} is here to tell which defence its outcomes are from. Fetch all of it (\`git fetch --unshallow\`, or \`GIT_DEPTH: 0\` on GitLab), or commit them with \`asr-gate export\`, which adds a fingerprint.`,
    );
  }
}

/** Git's hashes of the files that a pattern matches, by path. */
export async function blobsAt(tree: Snapshot, pattern: string): Promise<Map<string, string>> {
  const matches = await matcher([treePath(pattern, tree.root)]);
  return new Map((await tree.entries()).filter(({ path }) => matches(path)).map(({ path, id }) => [path, id()]));
}

/** Gives the run's files that have no row but what some commits had, whatever their names and bytes were then. */
async function rowFinder(
  { columns }: Run,
  { files, settings, wanted }: Dating,
  pattern: string,
): Promise<(trees: Commit[]) => Promise<string[]>> {
  const paths = files.files.map(({ path }) => treePath(path, wanted.tree.root));
  const now = await blobsAt(wanted.tree, pattern);
  const isInTree = files.files[0].commit === wanted.tree.commit;
  // A rerun often gives one prompt the same outcome, so files of one row each are told apart by their bytes alone.
  const isRowPerFile = paths.length > 1 && columns.rows <= paths.length;
  const known = new Map<string, string[]>();
  const byRows = async (trees: Commit[]): Promise<string[]> => {
    const copies = [];
    for (const tree of trees) {
      const copy = await findFiles(tree, pattern);
      if (copy) copies.push((await readArm(copy, settings)).columns);
    }
    return copies.length > 0 ? unchangedFiles(copies, columns).map((file) => paths[file]) : [];
  };
  return async (trees) => {
    const blobs = (await Promise.all(trees.map((tree) => blobsAt(tree, pattern)))).flatMap((own) => [...own.values()]);
    const had = new Set<string | undefined>(blobs);
    const byBytes = isInTree ? paths.filter((path) => had.has(now.get(path))) : [];
    if (byBytes.length === paths.length || isRowPerFile || blobs.length === 0) return byBytes;
    // Rows that no longer pair with these are other rows.
    if (!known.has(blobs.join())) known.set(blobs.join(), await byRows(trees).catch(unlessUnreadable(byBytes)));
    return known.get(blobs.join()) as string[];
  };
}
