// The version that a commit, or the working tree, has under a plan.
import type { Snapshot } from '../hosts/host.js';
import { shortHash } from '../model/short-hash.js';
import { HASH_DIGITS, type Version } from '../model/version.js';
import { pick } from '../settings/parse.js';
import type { Plan } from '../settings/plan.js';
import { PAIR_SCHEMA } from '../settings/reading.js';
import type { SuiteSettings } from '../settings/schema.js';
import { entriesIn, type Layout, onlyThese, type PartFiles, type Parts, partsOf } from './parts.js';

/** A version, and the files that it was worked out from. Records hold versions, so what goes into one must stay the same. */
export interface Identified {
  version: Version;
  tree: Snapshot;
  parts: Parts;
  layout: Layout;
}

export async function identify(tree: Snapshot, layout: Layout, plan?: Plan): Promise<Identified> {
  const found = await partsOf(tree, layout);
  // Without `evaluate` the outcomes are made elsewhere, and nothing could measure a new lock file by itself.
  const parts = plan?.evaluate === undefined ? { ...found, environment: onlyThese([]) } : found;
  const reading = plan?.suites.map(({ name, settings }) => [name, settings.defended, readingOf(settings)]);
  const version = {
    defence: await hashOfPart(tree, parts.defence),
    evaluation: await hashOfPart(tree, parts.evaluation),
    method: shortHash(JSON.stringify([plan?.evaluate, reading?.sort()]), HASH_DIGITS),
    environment: await hashOfPart(tree, parts.environment),
  };
  return { version, tree, parts, layout };
}

/** The settings that say how a suite's files are read, apart from those at their defaults. */
export function readingOf(settings: SuiteSettings): [string, unknown][] {
  return Object.entries(pick(PAIR_SCHEMA, settings))
    .filter(([key, value]) => value !== PAIR_SCHEMA[key as keyof typeof PAIR_SCHEMA].default)
    .sort();
}

/** One line for each file. They hold git's own hashes, so two commits compare without a file being read. */
async function linesOf(tree: Snapshot, part: PartFiles): Promise<string[]> {
  const entries = await entriesIn(tree, part);
  return entries.map(({ path, isExecutable, id }) => `${path.normalize()}\0${Number(isExecutable)} ${id()}\n`).sort();
}

export async function hashOfPart(tree: Snapshot, part: PartFiles): Promise<string> {
  return shortHash((await linesOf(tree, part)).join(''), HASH_DIGITS);
}

/** The files that make two versions differ. */
export async function filesBetween(before: Identified, after: Identified): Promise<string[]> {
  const files: string[] = [];
  for (const part of ['defence', 'evaluation', 'environment'] as const) {
    if (before.version[part] === after.version[part]) continue;
    const [was, now] = await Promise.all([before, after].map(({ tree, parts }) => linesOf(tree, parts[part])));
    const [inWas, inNow] = [new Set(was), new Set(now)];
    files.push(...[...was, ...now].filter((line) => !inWas.has(line) || !inNow.has(line)));
  }
  return [...new Set(files.map((line) => line.split('\0')[0]))];
}

/** What an export says about the version that its outcomes are of. */
export function stampFields({ version, layout }: Identified): Record<string, string> {
  return { fingerprint: version.defence, ...(layout.evaluationPaths && { evaluation: version.evaluation }) };
}
