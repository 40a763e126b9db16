import type { Snapshot } from '../hosts/host.js';
import { once } from '../model/once.js';
import { shortHash } from '../model/short-hash.js';
import { pick } from '../settings/parse.js';
import type { Plan } from '../settings/plan.js';
import { PAIR_SCHEMA } from '../settings/reading.js';
import { fingerprintOf } from './fingerprint.js';
import { contentId, type Layout, type Parts, partsOf } from './parts.js';

/** The defence and the evaluation as one commit, or the working tree, has them. */
export interface Version extends Parts {
  tree: Snapshot;
  /** Each part's content. */
  ids: Record<keyof Parts, string>;
  fingerprint(): Promise<string | null>;
}

/** `checkout` saves reading the files that it has too. */
export async function versionOf(tree: Snapshot, layout: Layout, checkout = tree): Promise<Version> {
  const parts = await partsOf(tree, layout);
  return {
    ...parts,
    tree,
    ids: { defence: await contentId(tree, parts.defence), evaluation: await contentId(tree, parts.evaluation) },
    fingerprint: once(() => fingerprintOf(tree, parts.defence, checkout)),
  };
}

/** What an export says about the version that its outcomes are of. */
export async function stampFor(version: Version, { evaluationPaths }: Layout): Promise<Record<string, string>> {
  const fingerprint = await version.fingerprint();
  return {
    ...(fingerprint ? { fingerprint } : {}),
    ...(evaluationPaths ? { evaluation: version.ids.evaluation } : {}),
  };
}

/**
 * Names the outcomes of a version, among records and kept exports. It changes with the defence, the evaluation, its
 * command, and how its files are read. Records hold it, so what goes into it must stay the same.
 */
export function versionKey({ ids }: Version, { evaluate, suites }: Plan): string {
  const reading = suites.map(({ name, settings }) => [
    name,
    Object.entries(pick(PAIR_SCHEMA, settings))
      .filter(([key, value]) => value !== PAIR_SCHEMA[key as keyof typeof PAIR_SCHEMA].default)
      .sort(),
  ]);
  return shortHash(JSON.stringify([ids.defence, ids.evaluation, evaluate, reading.sort()]));
}

/** The first of `parts` that a tree does not have as `version` has it. */
export async function differingPart(
  tree: Snapshot,
  version: Version,
  parts: readonly (keyof Parts)[],
): Promise<keyof Parts | undefined> {
  for (const part of parts) if ((await contentId(tree, version[part])) !== version.ids[part]) return part;
  return undefined;
}
