// A streaming parser follows a document's outline. It is too slow for the rows, which go to JSON.parse one by one.
import type { JSONParserOptions, JsonTypes, ParsedElementInfo } from '@streamparser/json';
import { RowError } from '../../data/row.js';
import { InputError } from '../../model/input-error.js';
import { type RowCounter, rowLimit } from '../row-limit.js';
import type { Json } from '../rows/fields.js';
import type { Source } from '../source.js';
import { JsonGuard, type RowDepth } from './guard.js';
import { parseGuarded } from './lines.js';

/** What to do with the values at each path, such as `results.stats` or `samples.*`. `keys` is the value's own path. */
type Handlers = Record<string, (value: unknown, keys: (string | number)[]) => void>;

/** How deep a list of rows can lie in a format, for a pass that looks only at the header. */
const DEEPEST_LIST = 3;

/** Without a buffer the parser builds strings a piece at a time, which takes seven times as long on long replies. */
const STRING_BUFFER = 64 * 1024;

const LONGEST_OUTLINE = 4 * 1024 * 1024;

/** Streams one JSON document, keeping only the values that have a handler. It stops early once `done` says so. */
export function walkDocument(source: Source, handlers: Handlers, done = (): boolean => false): Promise<void> {
  const routes = Object.entries(handlers).map(([path, handle]) => ({ steps: path.split('.'), handle }));
  const hasList = routes.some(({ steps }) => steps.at(-1) === '*');
  const depth = Math.max(hasList ? 1 : DEEPEST_LIST, ...routes.map(({ steps }) => steps.length));
  const paths = [...Object.keys(handlers).map((path) => `$.${path}`), `$${'.*'.repeat(depth)}`];
  return followOutline(source, {
    depth,
    options: { paths, keepStack: false },
    done,
    onValue({ value, key, parent, stack }, nextRow) {
      const keys = [...stack.slice(1).map((level) => level.key), key] as (string | number)[];
      const row = keys.length === depth && Array.isArray(value) ? parseRow(source, nextRow()) : undefined;
      // A handler is waiting for a larger value that this row is part of.
      if (row && stack.some((level) => level.emit)) (parent as Json)[key as string] = row;
      const isAt = (steps: string[]): boolean =>
        steps.length === keys.length && steps.every((step, i) => step === '*' || step === String(keys[i]));
      routes.find(({ steps }) => isAt(steps))?.handle(row ?? value, keys);
    },
  });
}

/**
 * A document that is an object, with each outermost list cut to its first item. It stops early if the outline is huge, or
 * once `isEnough` says so of the part that is known.
 */
export async function outlineOf(source: Source, isEnough = (_: Json): boolean => false): Promise<Json> {
  let root: Json | undefined;
  await followOutline(source, {
    depth: 'items',
    options: {},
    done: (outlined) => outlined > LONGEST_OUTLINE || isEnough(root ?? {}),
    onValue({ value, key, parent, stack }, nextRow) {
      root ??= (stack[1]?.value ?? parent ?? value) as Json;
      if (!Array.isArray(parent)) return;
      const row = Array.isArray(value) && nextRow();
      if (row && key === 0) parent[0] = parseRow(source, row);
      parent.length = 1;
    },
  });
  return root ?? {};
}

interface Follower {
  depth: RowDepth;
  options: JSONParserOptions;
  /** Each row arrives as an empty list, and `nextRow` must then be called for its bytes. */
  onValue(found: ParsedElementInfo, nextRow: () => Buffer): void;
  /** Is told how many bytes of outline there have been. */
  done(outlined: number): boolean;
}

async function followOutline(source: Source, { depth, options, onValue, done }: Follower): Promise<void> {
  const { JSONParser } = await import('@streamparser/json');
  const parser = new JSONParser({ ...options, separator: '', stringBufferSize: STRING_BUFFER });
  const rows: Buffer[] = [];
  const guard = new JsonGuard(source.title, depth, (row) => rows.push(row));
  parser.onValue = (found) => onValue(found, () => rows.pop() as Buffer);
  const checkRows = rowLimit(source, itemCounter(source.title, depth));
  let outlined = 0;
  for await (const chunk of source.chunks()) {
    const outline = guard.pass(chunk);
    rows.reverse();
    try {
      parser.write(outline);
    } catch (error) {
      // The parser's own message would quote the text near the fault.
      throw error instanceof InputError || error instanceof RowError ? error : damaged(source);
    }
    outlined += outline.length;
    if (done(outlined)) return;
    await checkRows(guard.rows);
  }
  if (guard.isOpen) throw damaged(source);
}

function parseRow(source: Source, bytes: Buffer): JsonTypes.JsonStruct {
  const row = parseGuarded(bytes);
  if (row === undefined) throw damaged(source);
  return row as JsonTypes.JsonStruct;
}

function damaged(source: Source): InputError {
  return source.fault('is not valid JSON. It may be cut short: let the run finish, and write it again.');
}

function itemCounter(title: string, depth: RowDepth): RowCounter {
  const guard = new JsonGuard(title, depth);
  return (chunk) => {
    guard.pass(chunk);
    return guard.rows;
  };
}
