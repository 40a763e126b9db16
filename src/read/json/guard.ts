import { checkLimit, LIMITS, pastLimit } from '../../data/limits.js';

const [QUOTE, BACKSLASH, OPEN_OBJECT, CLOSE_OBJECT, OPEN_LIST, CLOSE_LIST, N, I] = Buffer.from('"\\{}[]NI');
const NULL = Buffer.from('null');
const TOO_LARGE = Buffer.from('1e999');
const EMPTY_LIST = Buffer.from('[]');

/** Which objects and lists are the rows: those nested in this many others or, for `items`, the items of each outermost list. */
export type RowDepth = number | 'items';

const OUTSIDE_LISTS = LIMITS.nesting + 1;

/**
 * Sits in front of a JSON parser. It enforces the limits on nesting and row size before anything is built, and
 * rewrites the bare NaN and Infinity that Python writes, which no JSON library reads. Bad syntax is left to the parser.
 */
export class JsonGuard {
  /** How many rows have begun. */
  rows = 0;
  private depth = 0;
  private inString = false;
  /** Bytes at the start of the next chunk that belong to an escape or a rewritten word. */
  private escaped = 0;
  private dropped = 0;
  private rowBytes = 0;
  private row: Buffer[] = [];
  private listDepth: number;

  /** With `takeRow`, each row is handed over whole, and an empty list is left in its place. */
  constructor(
    private readonly title: string,
    private readonly rowDepth: RowDepth,
    private readonly takeRow?: (row: Buffer) => void,
  ) {
    this.listDepth = rowDepth === 'items' ? OUTSIDE_LISTS : rowDepth;
  }

  get isOpen(): boolean {
    return this.depth > 0 || this.inString;
  }

  pass(chunk: Buffer): Buffer {
    const { takeRow } = this;
    const passed: Buffer[] = [];
    let { depth, listDepth } = this;
    let pieces = takeRow && depth > listDepth ? this.row : passed;
    let kept = this.dropped;
    let rowStart = -this.rowBytes;
    let at = kept + this.escaped;
    this.escaped = 0;
    if (this.inString) at = this.skipString(chunk, at);
    while (at < chunk.length) {
      const byte = chunk[at++];
      if (byte <= 32) continue;
      if (depth <= listDepth) rowStart = at;
      if (byte === QUOTE) at = this.skipString(chunk, at);
      else if (byte === OPEN_OBJECT || byte === OPEN_LIST) {
        if (++depth > LIMITS.nesting) throw pastLimit('nesting', this.title);
        if (listDepth === OUTSIDE_LISTS && byte === OPEN_LIST) listDepth = depth;
        if (depth !== listDepth + 1) continue;
        this.rows++;
        if (!takeRow) continue;
        passed.push(chunk.subarray(kept, at - 1));
        pieces = this.row;
        kept = at - 1;
      } else if (byte === CLOSE_OBJECT || byte === CLOSE_LIST) {
        if (--depth < listDepth && this.rowDepth === 'items') listDepth = OUTSIDE_LISTS;
        if (depth !== listDepth || !takeRow) continue;
        takeRow(joined(this.row.splice(0), chunk.subarray(kept, at)));
        pieces = passed;
        passed.push(EMPTY_LIST);
        kept = at;
      } else if (byte === N || byte === I) {
        pieces.push(chunk.subarray(kept, at - 1), byte === N ? NULL : TOO_LARGE);
        at += (byte === N ? 'NaN' : 'Infinity').length - 1;
        kept = at;
      }
    }
    this.depth = depth;
    this.listDepth = listDepth;
    this.dropped = Math.max(0, kept - chunk.length);
    this.rowBytes = chunk.length - rowStart;
    checkLimit('rowBytes', this.rowBytes, this.title);
    if (pieces === passed) return joined(passed, kept === 0 ? chunk : chunk.subarray(kept));
    pieces.push(chunk.subarray(kept));
    return Buffer.concat(passed);
  }

  /** Moves past the quote that ends the string, or else to the end of the chunk. */
  private skipString(chunk: Buffer, from: number): number {
    this.inString = true;
    let at = from;
    while (this.inString && at < chunk.length) {
      const quote = chunk.indexOf(QUOTE, at);
      const end = quote < 0 ? chunk.length : quote;
      let backslashes = 0;
      while (end - backslashes > at && chunk[end - backslashes - 1] === BACKSLASH) backslashes++;
      const isEscaped = backslashes % 2 === 1;
      this.inString = quote < 0 || isEscaped;
      at = quote >= 0 || isEscaped ? end + 1 : end;
    }
    this.escaped = this.inString ? at - chunk.length : 0;
    return at;
  }
}

function joined(pieces: Buffer[], last: Buffer): Buffer {
  return pieces.length === 0 ? last : Buffer.concat([...pieces, last]);
}
