import { withPlainLineEnds } from '../../data/line-ends.js';
import { type BlockParser, parseBlock, type Syntax } from './block.js';
import { LOOK_AHEAD, LongRow } from './long-row.js';

export interface Dialect extends Syntax {
  /** The line to start at. */
  line: number;
}

/** Small enough for a block's rows to be collected as young garbage. */
const BLOCK_LENGTH = 16 * 1024;
/** A row that has not ended after this many characters is read as a `LongRow`. */
const LONG_ROW = 512 * 1024;

/** Cuts a table's text into blocks, and hands over each row with the line that it starts on. */
export class RowScanner {
  rows = 0;
  /** The line that the next row starts on. */
  line = 1;
  /** Whether that row has a quote that is not closed. Nothing more is read. */
  isBroken = false;
  /** Whether the text has ended without a line end, so that its last row may be cut short. */
  isCutOff = false;
  private pending = '';
  private longRow: LongRow | undefined;
  private isInLine = false;
  private endedInReturn = false;

  constructor(
    private readonly title: string,
    private readonly dialect: Dialect,
    private readonly take: (cells: string[], line: number) => void,
    private readonly parse: BlockParser = parseBlock,
  ) {}

  push(piece: string): void {
    const text = this.belowTitle(withPlainLineEnds(this.withoutSplitLineEnd(piece)));
    if (text !== '') this.isInLine = !text.endsWith('\n');
    for (let start = 0, end = 0; start < text.length; start = end) {
      // Ending at a line end never cuts a letter in two.
      end = text.indexOf('\n', start + BLOCK_LENGTH) + 1 || text.length;
      this.read(text.slice(start, end));
    }
  }

  end(): void {
    this.isCutOff = this.isInLine;
    if (this.longRow) this.read('\n'.repeat(LOOK_AHEAD));
    if (this.pending !== '') this.read('\n');
    this.isBroken ||= this.pending !== '' || this.longRow !== undefined;
  }

  private read(text: string): void {
    if (this.isBroken) return;
    const block = this.pending + text;
    const parsed = this.longRow ? this.longRow.push(block) : this.parse(block, this.dialect);
    this.pending = '';
    if (!parsed) return;
    const { rows, rest, isBroken } = parsed;
    const wasLong = this.longRow !== undefined;
    const maySpanLines = wasLong || block.includes('"');
    for (const cells of rows) {
      this.take(cells, this.line++);
      if (maySpanLines) this.line += countLineEnds(cells);
    }
    this.rows += rows.length;
    this.isBroken = isBroken;
    this.longRow = !wasLong && rest.length > LONG_ROW ? new LongRow(this.title, this.dialect) : undefined;
    if (wasLong || this.longRow) this.read(rest);
    else this.pending = rest;
  }

  /** One piece may end between the two characters of a CRLF. */
  private withoutSplitLineEnd(piece: string): string {
    if (piece === '') return piece;
    const text = this.endedInReturn && piece.startsWith('\n') ? piece.slice(1) : piece;
    this.endedInReturn = piece.endsWith('\r');
    return text;
  }

  private belowTitle(text: string): string {
    let start = 0;
    for (; this.line < this.dialect.line; this.line++) {
      start = text.indexOf('\n', start) + 1;
      if (start === 0) return '';
    }
    return text.slice(start);
  }
}

function countLineEnds(cells: readonly string[]): number {
  let count = 0;
  for (const cell of cells) for (let at = cell.indexOf('\n'); at >= 0; at = cell.indexOf('\n', at + 1)) count++;
  return count;
}
