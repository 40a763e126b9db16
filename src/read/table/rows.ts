// The one handler for the rows of a table, whichever parser or container they come from.
import { checkLimit } from '../../data/limits.js';
import { RowError } from '../../data/row.js';
import { quote } from '../../model/quote.js';
import type { ReadRequest } from '../format.js';
import type { Reading } from '../input.js';
import { foldName } from '../rows/field-names.js';
import type { Fields } from '../rows/fields.js';
import { plainRows } from '../rows/plain-rows.js';
import { type RecordReader, readSampled, surveyLimits } from '../rows/sampled.js';
import type { Source } from '../source.js';

/** `isCutOff` marks a last line that has no line end. */
export type TakeRow = (cells: string[], isCutOff?: boolean) => void;

/** Reads the table that `scan` hands over, whose first row is its header. */
export async function readTable(request: ReadRequest, scan: (take: TakeRow) => Promise<void>): Promise<Reading> {
  const { source } = request;
  let header: string[] | undefined;
  const rows = (visit: (cells: string[]) => void): Promise<void> =>
    scan((cells, isCutOff = false) => {
      if (!header) {
        checkLimit('columns', cells.length, source.title);
        header = cells.map((cell) => cell.trim());
      } else if (!isFiller(cells, header)) {
        if (cells.length !== header.length) checkWidth(cells, header, isCutOff);
        visit(cells);
      }
    });
  const start = (sample: string[][]): RecordReader<string[]> => {
    if (!header) throw source.fault('has a header that cannot be read.', 'Check its quotes.');
    return plainRows('table', columnsOf(header, sample, source), request);
  };
  const limits = surveyLimits(request.settings) ?? { characters: 2 ** 20 };
  return (await readSampled(source, rows, start, limits)) ?? start([]).reading;
}

function columnsOf(header: string[], sample: string[][], source: Source): Fields<string[]> {
  return {
    title: source.title,
    names: header,
    sample,
    getter(name) {
      const column = findColumn(header, name, source);
      return column < 0 ? undefined : (cells) => cells[column];
    },
  };
}

/** The column with this name, however it is cased or spaced; −1 if there is none. */
export function findColumn(header: readonly string[], name: string, source: Source): number {
  const names = header.map(foldName);
  const column = names.indexOf(foldName(name));
  if (column === names.lastIndexOf(foldName(name))) return column;
  throw source.fault(`has two columns named ${quote(name)}.`, 'Rename or remove one.');
}

/** An empty row, or the header again where shards were concatenated. */
function isFiller(cells: string[], header: string[]): boolean {
  const first = cells[0].trim();
  if (first !== '' && first !== header[0]) return false;
  return isEmptyRow(cells) || isHeader(cells, header);
}

export function isEmptyRow(cells: readonly string[]): boolean {
  return cells.every((cell) => cell.trim() === '');
}

/** It stands apart from `isFiller`, which would otherwise make room for this callback's variables on every row. */
function isHeader(cells: readonly string[], header: readonly string[]): boolean {
  return cells.every((cell, i) => cell.trim() === header[i]);
}

/** People leave off empty cells at the end of a row, but extra cells mean that the columns have shifted. */
function checkWidth(cells: string[], header: string[], isCutOff: boolean): void {
  const refuse = (fix: string): never => {
    const noun = cells.length === 1 ? 'cell' : 'cells';
    throw new RowError(`this row has ${cells.length} ${noun} and the header has ${header.length}.`, fix);
  };
  if (cells.length > header.length) {
    if (cells.some((cell, i) => i >= header.length && cell.trim() !== ''))
      refuse('Put quotes round a cell that holds the separator.');
  } else if (isCutOff || cells.length < 3) {
    refuse('The file may be cut short, or this may be a note: complete the row or remove it.');
  }
}
