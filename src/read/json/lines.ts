import { checkLimit } from '../../data/limits.js';
import { RowError } from '../../data/row.js';
import { isBlankByte } from '../blank.js';
import { lineCounter, rowLimit } from '../row-limit.js';
import { isObject, type Json } from '../rows/fields.js';
import type { Source } from '../source.js';
import { JsonGuard } from './guard.js';

const decoder = new TextDecoder();

/** One JSON value; undefined if it is not valid. The parser's own message would quote the text. */
export function parseJson(bytes: Buffer, title: string): unknown {
  return parseGuarded(new JsonGuard(title, 0).pass(bytes));
}

/** The same for bytes that have passed a guard. */
export function parseGuarded(guarded: Buffer): unknown {
  try {
    return JSON.parse(decoder.decode(guarded));
  } catch {
    return undefined;
  }
}

/** Hands over each line that is not blank, until `take` returns false. Either CR or LF ends a line. */
export async function eachLine(source: Source, take: (line: Buffer) => boolean): Promise<void> {
  let pieces: Buffer[] = [];
  let length = 0;
  source.place = 0;
  let lineEnd: number | undefined;
  const flush = (): boolean => {
    const line = pieces.length === 1 ? pieces[0] : Buffer.concat(pieces);
    pieces = [];
    length = 0;
    source.place++;
    return line.every((byte) => byte < 32 || isBlankByte(byte)) || take(line);
  };
  const checkRows = rowLimit(source, lineCounter('all'));
  for await (const chunk of source.chunks()) {
    await checkRows(source.place);
    lineEnd ??= chunk.includes(10) ? 10 : chunk.subarray(0, -1).includes(13) ? 13 : undefined;
    for (let start = 0; start < chunk.length; ) {
      const found = chunk.indexOf(lineEnd ?? 10, start);
      const end = found < 0 ? chunk.length : found;
      pieces.push(chunk.subarray(start, end));
      length += end - start;
      checkLimit('rowBytes', length, source.title);
      if (found >= 0 && !flush()) return;
      start = end + 1;
    }
  }
  flush();
}

const LINE_START = 160;

export function eachJsonLine(source: Source, visit: (record: Json) => void, unneeded?: RegExp): Promise<void> {
  return eachLine(source, (line) => {
    if (unneeded?.test(line.toString('latin1', 0, LINE_START))) return true;
    const record = parseJson(line, source.title);
    if (!isObject(record)) {
      throw new RowError(
        'this is not a whole JSON object.',
        'The file may be cut short, or a log line may have got into it. Write it again with one object a line.',
      );
    }
    visit(record);
    return true;
  });
}
