// The one handler for the rows of a table, whichever parser or container they come from.
import { checkLimit } from '../../data/limits.js';
import { RowError, visitAt } from '../../data/row.js';
import { quote } from '../../model/quote.js';
import type { ReadRequest } from '../format.js';
import type { Reading } from '../input.js';
import { foldName } from '../rows/field-names.js';
import { type Fields, SAMPLE_ROWS } from '../rows/fields.js';
import { plainRows, type RecordReader } from '../rows/plain-rows.js';
import type { Source } from '../source.js';

const SAMPLE_LENGTH = 1024 * 1024;

/** Takes a table's header and then its rows. The first rows wait as a sample, which the choice of fields looks at. */
export class TableRows {
  private header: string[] | undefined;
  private reader: RecordReader<string[]> | undefined;
  private readonly sample: { cells: string[]; place: number }[] = [];
  private sampleLength = 0;

  constructor(private readonly request: ReadRequest) {}

  readonly add = (cells: string[], place: number, isCutOff = false): void => {
    const { header, reader } = this;
    if (!header) {
      checkLimit('columns', cells.length, this.request.source.title);
      this.header = cells.map((cell) => cell.trim());
    } else if (!isFiller(cells, header)) {
      if (cells.length !== header.length) checkWidth(cells, header, isCutOff);
      if (reader) reader.add(cells, place);
      else this.addToSample(cells, place);
    }
  };

  finish(): Reading {
    return { format: 'table', ...(this.reader ?? this.start()).reading };
  }

  private addToSample(cells: string[], place: number): void {
    for (const cell of cells) this.sampleLength += cell.length + 1;
    if (this.sample.push({ cells, place }) === SAMPLE_ROWS || this.sampleLength > SAMPLE_LENGTH) this.start();
  }

  private start(): RecordReader<string[]> {
    const { source, settings, arm } = this.request;
    if (!this.header) throw source.fault('has a header that cannot be read.', 'Check its quotes.');
    const sample = this.sample.map(({ cells }) => cells);
    this.reader = plainRows({ ...columnsOf(this.header, source), sample }, settings, arm);
    for (const { cells, place } of this.sample.splice(0)) visitAt(source, this.reader.add, cells, place);
    return this.reader;
  }
}

function columnsOf(header: string[], source: Source): Fields<string[]> {
  return {
    title: source.title,
    names: header,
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
  return cells.every((cell) => cell.trim() === '') || cells.every((cell, i) => cell.trim() === header[i]);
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
