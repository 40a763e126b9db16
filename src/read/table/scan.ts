import { RowError } from '../../data/row.js';
import { lineCounter, rowLimit } from '../row-limit.js';
import type { Source } from '../source.js';
import type { TakeRow } from './rows.js';
import { type Dialect, RowScanner } from './scanner.js';
import { textDecoder } from './text.js';

/** Hands over every row of a text table from `dialect.line` on. An empty line is a row of one empty cell. */
export async function scanTable(source: Source, head: Buffer, dialect: Dialect, take: TakeRow): Promise<void> {
  const scanner = new RowScanner(source.title, dialect, (cells, line) => {
    source.place = line;
    take(cells, scanner.isCutOff);
  });
  const decode = textDecoder(head);
  const checkRows = rowLimit(source, lineCounter('outside quotes'));
  for await (const chunk of source.chunks()) {
    scanner.push(decode(chunk));
    if (scanner.isBroken) break;
    await checkRows(scanner.rows);
  }
  scanner.end();
  if (!scanner.isBroken) return;
  source.place = scanner.line;
  throw new RowError(
    'a quote opens a cell and is not closed.',
    'Close it, and write a quote inside a quoted cell twice.',
  );
}
