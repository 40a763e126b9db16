import {
  type AsyncBuffer,
  asyncBufferFromFile,
  type Compressors,
  type FileMetaData,
  parquetMetadataAsync,
  parquetRead,
  parquetScan,
  parquetSchema,
  type SchemaTree,
  toJson,
} from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { checkLimit } from '../../data/limits.js';
import type { ReadRequest } from '../format.js';
import type { Reading } from '../input.js';
import { parseGuarded } from '../json/lines.js';
import { asList, type Fields, isObject, valueAt } from '../rows/fields.js';
import { plainRows } from '../rows/plain-rows.js';
import { SAMPLE_ROWS } from '../rows/sampled.js';
import type { Source } from '../source.js';
import { findColumn } from './rows.js';

/** Reads a row group at a time, and only the columns that are used. */
export async function readParquet(request: ReadRequest): Promise<Reading> {
  const { source } = request;
  const damaged = source.damaged('Parquet');
  source.unit = 'row';
  const file = await openFile(source);
  const metadata = await parquetMetadataAsync(file).catch(damaged);
  const options = { file, metadata, compressors: withinLimit(source.title) };
  const scan = await parquetScan(options).catch(damaged);
  checkSizes(metadata, source.title);

  const stored = parquetSchema(metadata).children;
  const ranges = rangeIndexes(metadata);
  const columns = [
    ...stored,
    ...ranges.map(({ name }) => ({ element: { name }, path: [name], children: [], count: 1 })),
  ];
  let sample: unknown[][] = [];
  const onComplete = (rows: unknown[][]): void => {
    sample = rows.map((cells, row) => [...cells, ...ranges.map(({ start, step }) => start + row * step)]);
  };
  await parquetRead({ ...options, rowEnd: SAMPLE_ROWS, onComplete }).catch(damaged);
  const used = new Set<number>();
  const reader = plainRows('table', { ...fieldsOf(columns, used, source), sample }, request);

  const wanted = [...used];
  for (const { rowStart, rowEnd } of scan.ranges) {
    const read = async (i: number): Promise<ArrayLike<unknown>> => {
      if (i < stored.length) return scan.readColumn({ column: stored[i].element.name, rowStart, rowEnd });
      const { start, step } = ranges[i - stored.length];
      return Float64Array.from({ length: rowEnd - rowStart }, (_, row) => start + (rowStart + row) * step);
    };
    const values = await Promise.all(wanted.map(read)).catch(damaged);
    if (values.some(({ length }) => length !== rowEnd - rowStart)) damaged();
    const cells = columns.map((): unknown => null);
    for (let row = rowStart; row < rowEnd; row++) {
      for (let i = 0; i < wanted.length; i++) cells[wanted[i]] = values[i][row - rowStart];
      source.place = row + 1;
      reader.add(cells);
    }
  }
  return reader.reading;
}

/** A damaged footer may point outside the file. Such a read gives no bytes, as the library would not handle an error. */
async function openFile(source: Source): Promise<AsyncBuffer> {
  const { byteLength, slice } = await asyncBufferFromFile(await source.seekablePath());
  const isInside = (start: number, end = byteLength): boolean => start >= 0 && start < end && end <= byteLength;
  return { byteLength, slice: (start, end) => (isInside(start, end) ? slice(start, end) : new ArrayBuffer(0)) };
}

/** When a named index counts evenly, as ids often do, pandas notes its start and step and stores no column for it. */
function rangeIndexes(metadata: FileMetaData): { name: string; start: number; step: number }[] {
  const note = metadata.key_value_metadata?.find(({ key }) => key === 'pandas');
  const pandas = parseGuarded(Buffer.from(note?.value ?? ''));
  return asList(valueAt(pandas, 'index_columns'))
    .filter(isObject)
    .filter(({ kind, name }) => kind === 'range' && typeof name === 'string')
    .map(({ name, start, step }) => ({ name: String(name), start: Number(start), step: Number(step) }));
}

function checkSizes({ row_groups: groups }: FileMetaData, title: string): void {
  let [rows, bytes] = [0, 0];
  for (const group of groups) {
    rows += Number(group.num_rows);
    bytes += Number(group.total_byte_size);
    checkLimit('rows', rows, title);
    checkLimit('fileBytes', bytes, title);
    checkLimit('rowGroupBytes', Number(group.total_byte_size), title);
  }
}

/** A page states its size, so one that holds a huge cell is refused before it is unpacked. */
function withinLimit(title: string): Compressors {
  const limited = Object.entries(compressors).map(([codec, unpack]) => [
    codec,
    (packed: Uint8Array, length: number): Uint8Array => {
      checkLimit('pageBytes', length, title);
      return unpack(packed, length);
    },
  ]);
  return Object.fromEntries(limited);
}

/** Columns, and the members of structs by dotted paths. Each column that is asked for is added to `used`. */
function fieldsOf(columns: SchemaTree[], used: Set<number>, source: Source): Omit<Fields<unknown[]>, 'sample'> {
  const isStruct = ({ children, element }: SchemaTree): boolean => children.length > 0 && !element.converted_type;
  const leavesOf = (tree: SchemaTree): SchemaTree[] => (isStruct(tree) ? tree.children.flatMap(leavesOf) : [tree]);
  const fields = columns.flatMap((tree, column) => leavesOf(tree).map((leaf) => ({ leaf, column })));
  const names = fields.map(({ leaf }) => leaf.path.join('.'));
  return {
    title: source.title,
    names,
    getter(name) {
      const field = fields[findColumn(names, name, source)];
      if (!field) return undefined;
      const { column, leaf } = field;
      used.add(column);
      const member = leaf.path.slice(1).join('.');
      return (cells) => plainValue(member === '' ? cells[column] : valueAt(cells[column], member), leaf);
    },
  };
}

/** The value that the same cell would have in JSON. */
function plainValue(value: unknown, { element }: SchemaTree): unknown {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value !== 'number') return typeof value === 'object' ? toJson(value) : value;
  if (Number.isNaN(value)) return null;
  // As a 32-bit float, 0.7 is 0.699999988, which would fall short of `threshold: 0.7`.
  const short = element.type === 'FLOAT' ? Number(value.toPrecision(7)) : value;
  return Math.fround(short) === value ? short : value;
}
