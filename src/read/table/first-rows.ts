import { RowScanner } from './scanner.js';
import { textDecoder } from './text.js';

interface PlacedRow {
  cells: string[];
  line: number;
}

const STEP_BYTES = 512;

/** Up to `most` rows that are not empty, each parsed only when it is asked for. Faults are left for the full read. */
export function* firstRows(head: Buffer, delimiter: string, most: number): Generator<PlacedRow> {
  const rows: PlacedRow[] = [];
  const take = (cells: string[], line: number): void => {
    if (cells.length > 1 || cells[0] !== '') rows.push({ cells, line });
  };
  const scanner = new RowScanner('The file', { delimiter, line: 1, padded: false }, take);
  const decode = textDecoder(head);
  for (let at = 0, given = 0; at < head.length && given < most; at += STEP_BYTES) {
    scanner.push(decode(head.subarray(at, at + STEP_BYTES)));
    if (at + STEP_BYTES >= head.length) scanner.end();
    while (given < Math.min(rows.length, most)) yield rows[given++];
  }
}
