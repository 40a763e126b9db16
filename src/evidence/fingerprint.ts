import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import type { Entry, Snapshot } from '../hosts/host.js';
import { shortHash } from '../model/short-hash.js';
import { entriesIn, type Part } from './parts.js';

/** A copy of the same repository whose files are cheaper to read, such as the checkout. */
type Nearby = { tree: Snapshot; entries: Map<string, Entry> };

/**
 * A hash of the names and contents of the defence's files. It is the same on every platform: names use forward slashes
 * and composed Unicode, and CRLF counts as LF. A file that `checkout` has unchanged is read from there. Null if some
 * content cannot be had, as with a commit's submodules and Git LFS files.
 */
export async function fingerprintOf(tree: Snapshot, defence: Part, checkout = tree): Promise<string | null> {
  const nearby = { tree: checkout, entries: new Map((await checkout.entries()).map((entry) => [entry.path, entry])) };
  const lines: string[] = [];
  for (const entry of await entriesIn(tree, defence)) {
    const own = await linesFor(entry, sourceOf(entry, tree, nearby), defence);
    if (own === null) return null;
    lines.push(...own);
  }
  return shortHash(lines.sort().join(''), 16);
}

function sourceOf(entry: Entry, tree: Snapshot, nearby: Nearby): Snapshot {
  return tree === nearby.tree || nearby.entries.get(entry.path)?.id() === entry.id() ? nearby.tree : tree;
}

async function linesFor(entry: Entry, source: Snapshot, { globs }: Part): Promise<string[] | null> {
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
