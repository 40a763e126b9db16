import { createHash, hash } from 'node:crypto';
import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { checkLimit } from '../data/limits.js';
import type { Origin } from '../data/row.js';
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

/** An outcome file, which can be read from the start any number of times. Gzip is undone on the way. */
export class Source implements Origin {
  readonly title: string;
  /** Where the file's reader has got to, such as line 12. A `RowError` is reported at this place. */
  unit = 'line';
  place = 0;
  /** In bytes, as stored. */
  readonly size: number;
  /** A small file's bytes. Reading those as a stream would be most of the time for a folder of such files. */
  private readonly whole: Buffer | undefined;
  /** Known once a larger file has been read to its end. */
  private digest = '';

  constructor(
    readonly entry: FileEntry,
    private readonly progress?: Progress,
  ) {
    this.title = fileTitle(entry.path, entry.commit);
    this.size = statSync(entry.local).size;
    checkLimit('fileBytes', this.size, this.title);
    this.whole = this.size <= HEAD_BYTES ? readFileSync(entry.local) : undefined;
  }

  fault(fault: string, fix?: string): InputError {
    return new InputError(`${this.title} ${fault}`, fix);
  }

  /** For `catch`: takes whatever a library throws as damage to this kind of file. Our own errors pass through. */
  damaged(kind: 'gzip' | 'zip' | 'Parquet'): (error?: unknown) => never {
    return (error) => {
      if (error instanceof InputError) throw error;
      throw this.fault(`is a ${kind} file that is damaged or cut short.`, 'Write or download it again.');
    };
  }

  async sha256(): Promise<string> {
    if (this.whole) return hash('sha256', this.whole);
    if (this.digest === '') for await (const _ of this.stored());
    return this.digest;
  }

  /** The file's path on this machine, for a format that is not read from start to end. */
  async seekablePath(): Promise<string> {
    if (await this.isGzipped()) throw this.fault('is a compressed format inside a gzip file. Unpack it with `gunzip`.');
    return this.entry.local;
  }

  async head(wanted = HEAD_BYTES): Promise<Head> {
    if (this.whole && !isGzip(this.whole)) return { bytes: this.whole, isAll: this.size <= wanted };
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
      this.damaged('gzip')(error);
    }
  }

  /** Reading on this thread is quicker than waiting for the thread pool, which has no core to spare. */
  private async *stored(): AsyncGenerator<Buffer> {
    if (this.whole) return yield this.whole;
    const hashed = createHash('sha256');
    const file = openSync(this.entry.local, 'r');
    try {
      for (let at = 0; ; ) {
        const room = Buffer.allocUnsafe(CHUNK_BYTES);
        const chunk = room.subarray(0, readSync(file, room));
        if (chunk.length === 0) break;
        hashed.update(chunk);
        at += chunk.length;
        this.progress?.(this.entry.path, at / this.size);
        yield chunk;
        // Lets signals and the other thread's messages through.
        await setImmediate();
      }
      this.digest = hashed.digest('hex');
    } finally {
      closeSync(file);
    }
  }
}

function isGzip(start: Buffer): boolean {
  return start[0] === 0x1f && start[1] === 0x8b;
}
