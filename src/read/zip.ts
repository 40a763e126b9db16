import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { crc32, inflateRawSync } from 'node:zlib';
import { Decompress } from 'fzstd';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { checkLimit } from '../data/limits.js';
import { parseJson } from './json/lines.js';
import type { Source } from './source.js';

export interface Archive {
  names: string[];
  /** A JSON member's value. Undefined if there is no such member. */
  read(name: string): Promise<unknown>;
  unpackedSize(name: string): number;
  /** Check `unpackedSize` against a limit first. */
  bytes(name: string): Promise<Buffer>;
}

const DEFLATE = 8;
const ZSTANDARD = 93;

/** A log has a small member for each sample, and waiting on the thread pool for each read would take most of the time. */
class DirectReader extends yauzl.RandomAccessReader {
  constructor(private readonly file: number) {
    super();
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, read?: number) => void,
  ): void {
    Promise.resolve()
      .then(() => readSync(this.file, buffer, offset, length, position))
      .then((read) => done(null, read), done);
  }
}

/** Opens a zip file. Of members with the same name, the last counts. */
export async function withArchive<T>(source: Source, use: (archive: Archive) => Promise<T>): Promise<T> {
  const damaged = source.damaged('zip');
  const file = openSync(await source.seekablePath(), 'r');
  try {
    const zip = await yauzl
      .fromRandomAccessReaderPromise(new DirectReader(file), fstatSync(file).size, { autoClose: false })
      .catch(damaged);
    const members = await membersOf(zip, source.title).catch(damaged);
    const unpackedSize = (name: string): number => members.get(name)?.uncompressedSize ?? 0;
    const bytes = (name: string): Promise<Buffer> => contents(zip, file, members.get(name) as Entry).catch(damaged);
    return await use({
      names: [...members.keys()],
      unpackedSize,
      bytes,
      async read(name) {
        if (!members.has(name)) return undefined;
        checkLimit('rowBytes', unpackedSize(name), source.title);
        return parseJson(await bytes(name), source.title) ?? damaged();
      },
    });
  } finally {
    closeSync(file);
  }
}

async function membersOf(zip: ZipFile, title: string): Promise<Map<string, Entry>> {
  const members = new Map<string, Entry>();
  let bytes = 0;
  for await (const member of zip.eachEntry()) {
    bytes += member.uncompressedSize;
    checkLimit('fileBytes', bytes, title);
    members.set(member.fileName, member);
  }
  return members;
}

async function contents(zip: ZipFile, file: number, member: Entry): Promise<Buffer> {
  if (member.compressedSize > 2 * member.uncompressedSize + 1024) throw new Error('The sizes disagree.');
  const { fileDataStart } = await zip.readLocalFileHeaderPromise(member, { minimal: true });
  let bytes: Buffer = Buffer.alloc(member.compressedSize);
  readSync(file, bytes, 0, bytes.length, fileDataStart);
  if (member.compressionMethod === DEFLATE)
    bytes = inflateRawSync(bytes, { maxOutputLength: member.uncompressedSize + 1 });
  if (member.compressionMethod === ZSTANDARD) bytes = unzstd(bytes, member.uncompressedSize);
  if (crc32(bytes) !== member.crc32) throw new Error('The checksum differs.');
  return bytes;
}

/** Node 20 has no Zstandard. Output past the declared size overruns the buffer and throws. */
function unzstd(packed: Buffer, size: number): Buffer {
  const bytes = Buffer.alloc(size);
  let filled = 0;
  new Decompress((chunk) => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }).push(packed, true);
  return bytes;
}
