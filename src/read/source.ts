import { createHash, type Hash, hash } from 'node:crypto';
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { checkLimit } from '../data/limits.js';
import { type Origin, placeIn } from '../data/row.js';
import type { Advice } from '../model/advice.js';
import { InputError } from '../model/input-error.js';
import { fileTitle } from '../model/quote.js';

export interface FileEntry {
  /** As the user knows it. */
  path: string;
  /** Where its bytes are on this machine. */
  local: string;
  /** The commit it was read at, if not the working tree. */
  commit: string | null;
}

/** The start of a file, and whether it is all there is. */
export interface Head {
  bytes: Buffer;
  isAll: boolean;
}

export type Progress = (path: string, share: number) => void;

const HEAD_BYTES = 256 * 1024;

/** The text of a larger chunk would be too big for the engine to collect as young garbage. */
const CHUNK_BYTES = 60 * 1024;

/** Space for a small file's bytes. The byte to spare shows when a file is larger. */
export function roomForFile(): Buffer {
  return Buffer.allocUnsafe(HEAD_BYTES + 1);
}

/** An outcome file, which can be read from the start any number of times. Gzip is undone on the way. */
export class Source implements Origin {
  readonly title: string;
  /** What a place in this file counts. Its reader sets this. */
  unit = 'line';
  /** In bytes, as stored. */
  readonly size: number;
  /** A folder of small files would spend most of its time opening streams. */
  private readonly whole: Buffer | undefined;
  /** Each byte is hashed the first time that it is read. */
  private hash: Hash | undefined;
  private hashed = 0;

  /** Files that are read one after another may share `room`. Each can then be read only until the next is opened. */
  constructor(
    readonly entry: FileEntry,
    private readonly progress?: Progress,
    room = roomForFile(),
  ) {
    this.title = fileTitle(entry.path, entry.commit);
    const file = openSync(entry.local, 'r');
    try {
      const start = readAt(file, 0, room);
      this.whole = start.length < room.length ? start : undefined;
      this.size = this.whole?.length ?? fstatSync(file).size;
      checkLimit('fileBytes', this.size, this.title);
    } finally {
      closeSync(file);
    }
  }

  /** All that the file holds, if it is small and not compressed. */
  get smallContent(): Buffer | undefined {
    return this.whole && !isGzip(this.whole) ? this.whole : undefined;
  }

  at(place: number): string {
    return placeIn(this, place);
  }

  fault(fault: string, fix?: string, advice?: Advice[]): InputError {
    return new InputError(`${this.title} ${fault}`, fix, advice);
  }

  async sha256(): Promise<string> {
    if (this.whole) return hash('sha256', this.whole);
    for await (const _ of this.stored(this.hashed));
    return (this.hash as Hash).digest('hex');
  }

  /** The file's path on this machine, for a format that is not read from start to end. */
  async seekablePath(): Promise<string> {
    if (await this.isGzipped()) throw this.fault('is a compressed format inside a gzip file. Unpack it with `gunzip`.');
    return this.entry.local;
  }

  async head(wanted = HEAD_BYTES): Promise<Head> {
    if (this.smallContent) return { bytes: this.smallContent, isAll: this.size <= wanted };
    const chunks: Buffer[] = [];
    let length = 0;
    for await (const chunk of this.chunks()) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > wanted) break;
    }
    return { bytes: Buffer.concat(chunks), isAll: length <= wanted };
  }

  async *chunks(): AsyncGenerator<Buffer> {
    yield* (await this.isGzipped()) ? this.gunzipped() : this.stored();
  }

  private async isGzipped(): Promise<boolean> {
    for await (const start of this.stored()) return isGzip(start);
    return false;
  }

  private async *gunzipped(): AsyncGenerator<Buffer> {
    const { createGunzip } = await import('node:zlib');
    let length = 0;
    try {
      for await (const chunk of pipeline(this.stored(), createGunzip({ chunkSize: CHUNK_BYTES }), () => {})) {
        length += chunk.length;
        checkLimit('fileBytes', length, this.title);
        yield chunk;
      }
    } catch (error) {
      if (error instanceof InputError) throw error;
      throw this.fault('is a gzip file that is damaged or cut short. Write or download it again.');
    }
  }

  /** Reading on this thread is quicker than waiting for the thread pool, which has no core to spare. */
  private async *stored(from = 0): AsyncGenerator<Buffer> {
    if (this.whole) return yield this.whole;
    this.hash ??= createHash('sha256');
    const file = openSync(this.entry.local, 'r');
    try {
      for (let at = from; ; ) {
        const chunk = readAt(file, at, Buffer.allocUnsafe(CHUNK_BYTES));
        if (chunk.length === 0) return;
        if (at === this.hashed) {
          this.hash.update(chunk);
          this.hashed += chunk.length;
        }
        at += chunk.length;
        this.progress?.(this.entry.path, at / this.size);
        yield chunk;
        // Lets signals and the other thread's messages through.
        await setImmediate();
      }
    } finally {
      closeSync(file);
    }
  }
}

/** Gives the part of `room` that it filled, which is all of it unless the file has ended. */
function readAt(file: number, position: number, room: Buffer): Buffer {
  const { length } = room;
  let filled = 0;
  for (let read = -1; read !== 0 && filled < length; filled += read)
    read = readSync(file, room, filled, length - filled, position + filled);
  return room.subarray(0, filled);
}

function isGzip(start: Buffer): boolean {
  return start[0] === 0x1f && start[1] === 0x8b;
}
