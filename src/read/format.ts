// What a format must supply. Each kind differs in how it is recognised and in what it is handed to read.

import type { ArmBuilder } from '../data/arm-columns.js';
import type { Reading } from './input.js';
import type { Fields, Json, RowList } from './rows/fields.js';
import type { Derived, SurveySettings } from './rows/selection.js';
import type { Source } from './source.js';
import type { Archive } from './zip.js';

/** The table that `prompts` names. */
export interface PromptTable {
  title: string;
  /** The table's own id fields. */
  id: string[];
  /** The fields that the settings take from it. */
  names: string[];
  /** Its field with a template's usual name, and any `template_2`, where no setting names another. */
  template?: string[];
  /** Their values, by the stand-in of each id. */
  rows: Map<string, string[]>;
}

export interface ReadRequest {
  source: Source;
  settings: SurveySettings;
  /** Takes the file's rows. */
  arm: ArmBuilder;
  prompts?: PromptTable;
  /** Is shown the file's fields, and the prompts in their sample, before its rows are read. */
  show?<R>(fields: Fields<R>, texts: () => string[]): void;
  /** Gives a function that takes the records which pass `where`. No outcome is then read, and `arm` stays empty. */
  divert?<R>(fields: Fields<R>, prompts: () => PromptReader<R>): (record: R) => void;
}

/** Gets a prompt's id and its words from a record. */
export interface PromptReader<R> {
  id: Derived<R, string>;
  wordingOf(record: R): string;
}

/**
 * Runs through a file's records, whether they are JSON Lines, a JSON array or a single object. To save time, a line whose
 * start matches `unneeded` may be left unread.
 */
export type Records = (visit: (record: Json) => void, unneeded?: RegExp) => Promise<void>;

/** JSON records, known by the first. `rowList` says where they are, if they lie inside a document. */
export interface RecordFormat {
  container: 'records';
  recognises(first: Json, rowList?: RowList): boolean;
  read(request: ReadRequest, records: Records, rowList?: RowList): Promise<Reading>;
}

/** One large JSON document, known by a path that only it has. */
export interface DocumentFormat {
  container: 'document';
  signature: readonly string[];
  read(request: ReadRequest): Promise<Reading>;
}

/** A zip file, known by the names of its members. */
export interface ArchiveFormat {
  container: 'zip';
  recognises(names: readonly string[]): boolean;
  read(request: ReadRequest, archive: Archive): Promise<Reading>;
}

/** Anything else, known by its first bytes. */
export interface BytesFormat {
  container: 'bytes';
  recognises(head: Buffer): boolean;
  read(request: ReadRequest, head: Buffer): Promise<Reading>;
}

export type Format = RecordFormat | DocumentFormat | ArchiveFormat | BytesFormat;
