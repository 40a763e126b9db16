// The hashes by which 0.2.0 named a version, in committed files and in records. They must not change.
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import type { Entry, Snapshot } from '../hosts/host.js';
import { shortHash } from '../model/short-hash.js';
import type { Stamp } from '../model/version.js';
import type { Plan } from '../settings/plan.js';
import { type Identified, readingOf } from './identify.js';
import { entriesIn, type PartFiles, type Parts, partsOf } from './parts.js';

const FINGERPRINT = /^[0-9a-f]{16}$/;

function earlierParts({ tree, layout }: Identified): Promise<Parts> {
  return partsOf(tree, { ...layout, ignorePaths: [] }, []);
}

/**
 * A file's stamp in today's names, as far as it is 0.2.0's stamp of `wanted`. A fingerprint that cannot be checked is left
 * out, so that history dates the file. What `checkout` has unchanged is read from there.
 */
export async function inTodaysNames(stamp: Stamp, wanted: Identified, checkout: Snapshot): Promise<Stamp> {
  const { tree, version } = wanted;
  let { defence, evaluation } = stamp;
  if (defence && FINGERPRINT.test(defence)) {
    const fingerprint = await fingerprintOf(tree, (await earlierParts(wanted)).defence, checkout);
    if (fingerprint === null || fingerprint === defence) defence = fingerprint ? version.defence : undefined;
  }
  if (evaluation && evaluation !== version.evaluation)
    if (evaluation === (await contentId(tree, (await earlierParts(wanted)).evaluation)))
      evaluation = version.evaluation;
  return { defence, evaluation };
}

/** The version in the name of a record of format 1. */
export async function earlierRecordName(identified: Identified, { evaluate, suites }: Plan): Promise<string> {
  const { defence, evaluation } = await earlierParts(identified);
  const ids = [await contentId(identified.tree, defence), await contentId(identified.tree, evaluation)];
  const reading = suites.map(({ name, settings }) => [name, readingOf(settings)]);
  return shortHash(JSON.stringify([...ids, evaluate, reading.sort()]));
}

async function contentId(tree: Snapshot, part: PartFiles): Promise<string> {
  const lines = (await entriesIn(tree, part)).map((entry) => `${entry.path}\0${entry.id()}\n`);
  return shortHash(lines.sort().join(''));
}

/** Null if some content cannot be had, as with a commit's submodules and Git LFS files. */
async function fingerprintOf(tree: Snapshot, defence: PartFiles, checkout: Snapshot): Promise<string | null> {
  const nearby = new Map((await checkout.entries()).map((entry) => [entry.path, entry]));
  const lines: string[] = [];
  for (const entry of await entriesIn(tree, defence)) {
    const own = await linesFor(entry, nearby.get(entry.path)?.id() === entry.id() ? checkout : tree, defence);
    if (own === null) return null;
    lines.push(...own);
  }
  return shortHash(lines.sort().join(''), 16);
}

async function linesFor(entry: Entry, source: Snapshot, { globs }: PartFiles): Promise<string[] | null> {
  const line = (path: string, hash: string): string => `${path.normalize()}\0${hash}\n`;
  if (entry.kind === 'symlink') return [line(entry.path, await entry.target())];
  if (entry.kind === 'submodule' && source.commit !== null) return null;
  const paths =
    entry.kind === 'file'
      ? [entry.path]
      : (await source.list(globs)).filter((path) => path.startsWith(`${entry.path}/`));
  const lines: string[] = [];
  for (const path of paths) {
    const local = await source.fetch(path);
    if (local === undefined) continue;
    const { hash, isPointer } = await hashContent(local);
    if (isPointer && source.commit !== null) return null;
    lines.push(line(path, hash));
  }
  return lines;
}

async function hashContent(local: string): Promise<{ hash: string; isPointer: boolean }> {
  const hash = createHash('sha256');
  let held = '';
  let isPointer: boolean | undefined;
  for await (const chunk of createReadStream(local, 'latin1')) {
    isPointer ??= chunk.startsWith('version https://git-lfs');
    const text = (held + chunk).replaceAll('\r\n', '\n');
    held = text.endsWith('\r') ? '\r' : '';
    hash.update(held ? text.slice(0, -1) : text, 'latin1');
  }
  return { hash: hash.update(held).digest('hex'), isPointer: isPointer === true };
}
