import { checkLimit, LIMITS, pastLimit } from './limits.js';
import { withPlainLineEnds } from './line-ends.js';
import { Names } from './names.js';
import { IdPacker, type PackedIds, unpackId } from './packed-ids.js';
import { ENDINGS, MATCHED, type Matched, type Origin, placeIn, type Row, RowError } from './row.js';
import { shownId } from './shown-name.js';
import { hashOf, keyOfText, standInOfKey } from './stand-in.js';

/** What an arm's rows say about the run that made them. */
export interface ArmFacts {
  unscored: number;
  /** Rows that are unscored only because the reply was empty. */
  emptyReplies: number;
  models: Set<string>;
  /** Of scored rows, with '' for those that carry none. */
  fingerprints: Set<string>;
  /** Whether an id holds the mark of a file that is not UTF-8. */
  garbled: boolean;
}

/** A column of names, as each row's number in `names`. It is −1 where the row has none. */
export interface NameColumn {
  names: string[];
  ofRow: Int32Array;
}

/** One arm's rows, column by column. It is plain data, so that it can pass between threads. */
export interface ArmColumns {
  rows: number;
  /** The first row of each run, where several are pooled. */
  runStarts?: number[];
  /** None is shown as it is. Long text is left blank, as its key is enough. */
  ids: PackedIds;
  /** The fields that the ids come from. */
  idFields: readonly string[];
  /** The two halves of a hash of each id. */
  keyHigh: Int32Array;
  keyLow: Int32Array;
  /** From 0 to 1, where 1 is the bad outcome. NaN when unscored. */
  score: Float64Array;
  place: Int32Array;
  /** Zero where the row has none. A column that no row has is left out. */
  hashes: Partial<Record<Matched, Float64Array>>;
  /** Places in `ENDINGS`. Left out if no row says how its reply came. */
  endings?: Int32Array;
  trial: NameColumn;
  templates: NameColumn[];
  /** Each file, and the first row that came from it. */
  files: (Origin & { from: number })[];
  facts: ArmFacts;
}

export const OTHER_GROUPING =
  'this row is grouped in another way than earlier rows. Set `template` to a field that all rows have.';

export const BLANK_TEMPLATE = '(blank)';

const FIRST_CAPACITY = 4096;

/** An id this short takes little more room than its key, so it is kept without asking whether it is text. */
const SHORT_ID = 40;

function doubled<T extends Int32Array | Float64Array>(column: T): T {
  const larger = new (column.constructor as new (length: number) => T)(2 * column.length);
  larger.set(column);
  return larger;
}

/** Fills one arm's columns, file by file. Memory follows the number of rows alone. */
export class ArmBuilder {
  rows = 0;
  private readonly ids = new IdPacker();
  private keyHigh = new Int32Array(FIRST_CAPACITY);
  private keyLow = new Int32Array(FIRST_CAPACITY);
  private score = new Float64Array(FIRST_CAPACITY);
  private place = new Int32Array(FIRST_CAPACITY);
  private readonly hashes: ArmColumns['hashes'] = {};
  private endings: Int32Array | undefined;
  private readonly trial = { names: new Names(), ofRow: new Int32Array(FIRST_CAPACITY) };
  private templates: (typeof this.trial)[] = [];
  private readonly files: ArmColumns['files'] = [];
  private file: { origin: Origin; from: number } | undefined;
  private readonly facts: ArmFacts = {
    unscored: 0,
    emptyReplies: 0,
    models: new Set(),
    fingerprints: new Set(),
    garbled: false,
  };
  private title = '';
  private lastModel = '';
  private lastFingerprint: string | undefined;

  /** The rows added from now on come from this file. */
  startFile(origin: Origin): void {
    this.endFile();
    this.file = { origin, from: this.rows };
    this.title = origin.title;
  }

  add(given: Row): void {
    const { id, templates, score, place, trial = '', model = '', fingerprint = '' } = given;
    if (id === '') throw new RowError('the id is blank.', 'Give every row an id.');
    if (this.rows === 0) this.layOut(templates.length);
    if (templates.length !== this.templates.length) throw new RowError(OTHER_GROUPING);
    const row = this.rows++;
    if (row === this.score.length) this.grow();
    if (row === LIMITS.rows) throw pastLimit('rows', this.title);
    const { high, low, normalised } = keyOfText(id);
    if (normalised && id.includes('\ufffd')) this.facts.garbled = true;
    this.ids.add(id.length <= SHORT_ID || shownId(id, []) === id ? id : '');
    this.keyHigh[row] = high;
    this.keyLow[row] = low;
    this.score[row] = score;
    this.place[row] = place;
    this.trial.ofRow[row] = trial === '' ? -1 : this.trial.names.numberOf(trial);
    if (given.promptHash) this.setHash('promptHash', row, given.promptHash.toLowerCase());
    if (given.promptText) this.setHash('promptText', row, withPlainLineEnds(given.promptText));
    if (given.judge) this.setHash('judge', row, given.judge);
    if (given.ending) {
      this.endings ??= new Int32Array(this.score.length);
      this.endings[row] = ENDINGS.indexOf(given.ending);
    }
    if (given.isEmptyReply) this.facts.emptyReplies++;
    for (let grouping = 0; grouping < templates.length; grouping++) {
      const column = this.templates[grouping];
      column.ofRow[row] = column.names.numberOf(templates[grouping] || BLANK_TEMPLATE);
      if (column.ofRow[row] === LIMITS.templates) throw pastLimit('templates', this.title);
    }
    if (Number.isNaN(score)) this.facts.unscored++;
    else this.noteRun(model, fingerprint);
  }

  finish(idFields: readonly string[]): ArmColumns {
    this.endFile();
    const { rows, facts, files } = this;
    const named = ({ names, ofRow }: typeof this.trial): NameColumn => ({
      names: names.spellings,
      ofRow: ofRow.subarray(0, rows),
    });
    return {
      rows,
      ids: this.ids.finish(),
      idFields,
      keyHigh: this.keyHigh.subarray(0, rows),
      keyLow: this.keyLow.subarray(0, rows),
      score: this.score.subarray(0, rows),
      place: this.place.subarray(0, rows),
      hashes: Object.fromEntries(Object.entries(this.hashes).map(([name, own]) => [name, own.subarray(0, rows)])),
      endings: this.endings?.subarray(0, rows),
      trial: named(this.trial),
      templates: this.templates.map(named),
      files,
      facts,
    };
  }

  /** A file's unit is known only once it has been read. Its origin is let go, as that may hold the file's bytes. */
  private endFile(): void {
    if (this.file)
      this.files.push({ title: this.file.origin.title, unit: this.file.origin.unit, from: this.file.from });
    this.file = undefined;
  }

  private setHash(name: Matched, row: number, text: string): void {
    this.hashes[name] ??= new Float64Array(this.score.length);
    this.hashes[name][row] = hashOf(text);
  }

  private noteRun(model: string, fingerprint: string): void {
    if (model !== this.lastModel && model !== '') this.facts.models.add(model.toLowerCase());
    if (fingerprint !== this.lastFingerprint) this.facts.fingerprints.add(fingerprint.toLowerCase());
    this.lastModel = model;
    this.lastFingerprint = fingerprint;
  }

  private layOut(groupings: number): void {
    checkLimit('groupings', groupings, this.title);
    this.templates = Array.from({ length: groupings }, () => ({
      names: new Names(),
      ofRow: new Int32Array(FIRST_CAPACITY),
    }));
  }

  private grow(): void {
    this.keyHigh = doubled(this.keyHigh);
    this.keyLow = doubled(this.keyLow);
    this.score = doubled(this.score);
    this.place = doubled(this.place);
    this.endings &&= doubled(this.endings);
    for (const name of MATCHED) this.hashes[name] &&= doubled(this.hashes[name]);
    for (const column of [this.trial, ...this.templates]) column.ofRow = doubled(column.ofRow);
  }
}

/** A row's id, or a stand-in where the id may be prompt text. */
export function idOfRow({ ids, idFields, keyHigh, keyLow }: ArmColumns, row: number): string {
  const id = unpackId(ids, row);
  return id === '' ? standInOfKey(keyHigh[row], keyLow[row]) : shownId(id, idFields);
}

export function fileOfRow({ files }: ArmColumns, row: number): Origin {
  return files.findLast(({ from }) => from <= row) ?? files[0];
}

/** "`before.csv`, line 12" */
export function placeOfRow(columns: ArmColumns, row: number): string {
  return placeIn(fileOfRow(columns, row), columns.place[row]);
}
