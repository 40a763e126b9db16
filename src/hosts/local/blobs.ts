// Starting git takes far longer than copying or hashing a small file, and one run's outcomes may be thousands of files.
import { createHash } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { scratchFile } from '../scratch.js';
import type { Git } from './git.js';

const NEWLINE = 10;

/** A copy on this machine of each blob; undefined if git cannot give them all. */
export async function copyBlobs(git: Git, ids: readonly string[]): Promise<string[] | undefined> {
  const printed = git.stream(`${ids.join('\n')}\n`, 'cat-file', '--batch', '--buffer');
  const copies = await splitBlobs(printed);
  return copies.length === ids.length ? copies : undefined;
}

/** Saves each whole blob of `cat-file --batch`, which prints `<id> blob <size>`, the content and a line end. */
export async function splitBlobs(printed: AsyncIterable<Buffer>): Promise<string[]> {
  const copies: string[] = [];
  let header = '';
  let open: { local: string; left: number } | undefined;
  for await (const chunk of printed) {
    for (let at = 0; at < chunk.length; ) {
      if (open) {
        const content = chunk.subarray(at, at + open.left);
        appendFileSync(open.local, content);
        open.left -= content.length;
        at += content.length;
        if (at++ === chunk.length) break;
        copies.push(open.local);
        open = undefined;
      } else {
        const end = chunk.indexOf(NEWLINE, at) + 1 || chunk.length;
        header += chunk.toString('latin1', at, end);
        at = end;
        if (!header.endsWith('\n')) break;
        const size = /^\w+ blob (\d+)\n$/.exec(header)?.[1];
        if (size === undefined) return copies;
        open = { local: scratchFile(), left: Number(size) };
        header = '';
      }
    }
  }
  return copies;
}

/** The hash that git gives these bytes. */
export function blobId(bytes: Buffer): string {
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}

/** A batch's paths must fit on a Windows command line. It is hashed whole even if one file is wanted, so it must be small. */
const [BATCH_FILES, BATCH_BYTES] = [100, 4_000_000];

/** Takes a file on disk, and gives a way to ask for git's hash of it, which is undefined if git fails. */
export type Hasher = (path: string, size: number) => () => string | undefined;

/** Files that are handed in one after another are hashed together, once any of them is asked for. */
export function batchHasher(git: Git): Hasher {
  let filling: { paths: string[]; bytes: number; ids?: string[] } = { paths: [], bytes: 0 };
  return (path, size) => {
    if (filling.paths.length === BATCH_FILES || filling.bytes + size > BATCH_BYTES || filling.ids)
      filling = { paths: [], bytes: 0 };
    const batch = filling;
    const place = batch.paths.push(path) - 1;
    batch.bytes += size;
    return () => {
      batch.ids ??= git.run('hash-object', '--', ...batch.paths)?.split('\n') ?? [];
      // One file that cannot be read fails its whole batch.
      return batch.ids[place] ?? git.run('hash-object', '--', path);
    };
  };
}
