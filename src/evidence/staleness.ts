// Whether outcomes are of a version of the defence. A fingerprint settles it. Without one, git's history does:
// rows that were already committed beside another defence were not made with this one.
import { readFile } from 'node:fs/promises';
import type { Change, Commit } from '../hosts/host.js';
import { fixedPart, treePath } from '../hosts/paths.js';
import { InputError } from '../model/input-error.js';
import { quote } from '../model/quote.js';
import type { ReadArm } from '../read/arm.js';
import { STAMP_BYTES, stampOf } from '../read/export/stamp.js';
import { isWanted, type Parts } from './parts.js';
import { type Outcomes, unchangedSince } from './same-rows.js';
import { differingPart, type Version } from './version.js';

export interface Staleness {
  /** What the outcomes are not of. */
  part: keyof Parts;
  /** The files whose rows were committed beside another version. Empty if a fingerprint or a stamp shows it. */
  unchanged: string[];
  /** Set if a merge took those rows from two branches. */
  isMerged?: boolean;
}

/** Up to this many files, each one's own history is read as well as their folder's. */
const MOST_FOLLOWED = 8;

export function isFingerprinted({ columns }: Pick<ReadArm, 'columns'>): boolean {
  return [...columns.facts.fingerprints].some(Boolean);
}

/**
 * Null if the outcomes are of this version as far as anything shows. `committedAt` is the commit whose history they are
 * in, if any, and `also` is one more commit to compare them with.
 */
export async function stalenessOf(
  change: Change,
  outcomes: Outcomes,
  version: Version,
  committedAt: string | null,
  also?: Commit,
): Promise<Staleness | null> {
  const unsettled: (keyof Parts)[] = [];
  const expected = isFingerprinted(outcomes) ? await version.fingerprint() : null;
  if (expected === null) unsettled.push('defence');
  else if ([...outcomes.columns.facts.fingerprints].some((own) => own !== expected))
    return { part: 'defence', unchanged: [] };
  if (version.evaluation.globs.some(isWanted)) {
    const stamped = await stampedEvaluations(outcomes);
    if (stamped.some((own) => own !== undefined && own !== version.ids.evaluation))
      return { part: 'evaluation', unchanged: [] };
    if (stamped.includes(undefined)) unsettled.push('evaluation');
  }
  if (committedAt === null || unsettled.length === 0) return null;
  return byHistory(change, outcomes, version, unsettled, committedAt, also);
}

async function stampedEvaluations({ files, input }: Outcomes): Promise<(string | undefined)[]> {
  if (input.format !== 'export') return [undefined];
  const stamps: (string | undefined)[] = [];
  for (const { local } of files.files)
    stamps.push(stampOf((await readFile(local)).toString('utf8', 0, STAMP_BYTES))?.evaluation);
  return stamps;
}

async function byHistory(
  change: Change,
  outcomes: Outcomes,
  version: Version,
  parts: (keyof Parts)[],
  committedAt: string,
  also?: Commit,
): Promise<Staleness | null> {
  const compared = new Map<string, string[]>();
  const unchangedAt = async (tree: Commit): Promise<string[]> => {
    const unchanged = compared.get(tree.commit) ?? (await unchangedSince([tree], outcomes, version.tree));
    compared.set(tree.commit, unchanged);
    return unchanged;
  };
  const staleAt = async (tree: Commit): Promise<Staleness | null> => {
    const part = await differingPart(tree, version, parts);
    const unchanged = part ? await unchangedAt(tree) : [];
    return part && unchanged.length > 0 ? { part, unchanged } : null;
  };
  // Git can join two branches' rows without a conflict, though neither branch had the version that the merge makes.
  const mergedAt = async (commit: string): Promise<Staleness | null> => {
    const parents = await change.mergeParents(commit);
    const [part, ...others] = await Promise.all(parents.map((parent) => differingPart(parent, version, parts)));
    if (!part || others.includes(undefined)) return null;
    const unchanged = await unchangedSince(parents, outcomes, version.tree);
    return unchanged.length > 0 ? { part, unchanged, isMerged: true } : null;
  };
  const pattern = treePath(outcomes.files.pattern, version.tree.root);
  const additions = new Set<string>();
  // A folder's history covers the names that its files had before. The root's is too long to read, so they are looked up.
  const beforeAdded = async (commit: string | undefined): Promise<Staleness | null> => {
    if (commit === undefined || fixedPart(pattern) !== '.' || additions.has(commit)) return null;
    additions.add(commit);
    const { commits, open } = await change.history(commit, '.');
    const tree = commits.length > 1 ? open(commits[1]) : undefined;
    if (!tree || (await unchangedAt(tree)).length === 0) return null;
    return followAll(await tree.list([pattern]), tree.commit);
  };
  const followAll = async (files: string[], from: string): Promise<Staleness | null> => {
    let stale: Staleness | null = null;
    for (const path of pathsToFollow(pattern, files)) stale ??= await follow(path, from);
    return stale;
  };
  const follow = async (path: string, from: string): Promise<Staleness | null> => {
    const { commits, isWhole, open } = await change.history(from, path);
    for (const commit of commits) {
      const tree = open(commit);
      const stale = await staleAt(tree);
      if (stale || (await unchangedAt(tree)).length === 0) return stale;
      const merged = await mergedAt(commit);
      if (merged) return merged;
    }
    if (isWhole) return beforeAdded(commits.at(-1));
    throw new InputError(
      `Too little of the history of ${quote(path)} is here to tell which defence its outcomes are from. Fetch all of it (\`git fetch --unshallow\`, or \`GIT_DEPTH: 0\` on GitLab), or commit them with \`asr-gate export\`, which adds a fingerprint.`,
    );
  };
  const files = outcomes.files.files.map(({ path }) => treePath(path, version.tree.root));
  return (also && (await staleAt(also))) ?? followAll(files, committedAt);
}

/** The paths whose history shows when the outcomes changed. */
function pathsToFollow(pattern: string, files: string[]): string[] {
  const folder = fixedPart(pattern);
  if (files.length > MOST_FOLLOWED) return [folder];
  return [...new Set([...files, folder])].filter((path) => path !== '.');
}
