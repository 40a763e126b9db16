import { visitAt } from '../../data/row.js';
import { InputError } from '../../model/input-error.js';
import { lineCounter, rowLimit } from '../row-limit.js';
import type { Source } from '../source.js';
import type { TakeRow } from './rows.js';
import { type Dialect, RowScanner } from './scanner.js';
import { textDecoder } from './text.js';

/** Hands over every row of a text table from `dialect.line` on. An empty line is a row of one empty cell. */
export async function scanTable(source: Source, head: Buffer, dialect: Dialect, take: TakeRow): Promise<void> {
  const visit = (cells: string[], line: number): void => take(cells, line, scanner.isCutOff);
  const scanner: RowScanner = new RowScanner(source.title, dialect, (cells, line) =>
    visitAt(source, visit, cells, line),
  );
  const decode = textDecoder(head);
  const checkRows = rowLimit(source, lineCounter('outside quotes'));
  for await (const chunk of source.chunks()) {
    scanner.push(decode(chunk));
    if (scanner.isBroken) break;
    await checkRows(scanner.rows);
  }
  scanner.end();
  if (scanner.isBroken)
    throw new InputError(
      `${source.at(scanner.line)}: a quote opens a cell and is not closed.`,
      'Close it, and write a quote inside a quoted cell twice.',
    );
}
