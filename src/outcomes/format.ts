import type { ReadSettings } from '../settings/types.js';
import type { Json } from './fields.js';
import type { Visit } from './json-lines.js';
import type { Reading, RowSink } from './row.js';
import type { Source } from './source.js';

export interface ReadRequest {
  source: Source;
  settings: ReadSettings;
  sink: RowSink;
}

/** Runs through a file's records, whether they are JSON Lines, a JSON array or a single object. */
export type Records = (visit: Visit) => Promise<void>;

/** A format made of JSON records, known by its first. */
export interface RecordFormat {
  recognises(first: Json): boolean;
  read(request: ReadRequest, records: Records): Promise<Reading>;
}

/** A format that is one large JSON document, known by a path that only it has. */
export interface DocumentFormat {
  signature: string;
  read(request: ReadRequest): Promise<Reading>;
}
