import { checkLimit, LIMITS, pastLimit } from './limits.js';
import { withPlainLineEnds } from './line-ends.js';
import { Names } from './names.js';
import { IdPacker, type PackedIds, unpackId } from './packed-ids.js';
import { ENDINGS, MATCHED, type Matched, type Origin, placeIn, type Row, RowError } from './row.js';
import { shownId } from './shown-name.js';
import { hashOf, keyOfText, standInOfKey } from './stand-in.js';

/** What an arm's rows say about the run that made them. */
interface ArmFacts {
  unscored: number;
  /** Rows that are unscored only because the reply was empty. */
  emptyReplies: number;
  models: Set<string>;
  /** Of scored rows, with '' for those that carry none. */
  fingerprints: Set<string>;
  /** Whether an id has a replacement character, as it does when its file is not UTF-8. */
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
  /** Show these only through `idOfRow`. An id that is long text is left blank, as its key is enough. */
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

/** An id this short takes little more room than its key, so it is kept without asking whether it is text. */
const SHORT_ID = 40;

function resized<T extends Int32Array | Float64Array>(column: T, length: number): T {
  const larger = new (column.constructor as new (length: number) => T)(length);
  larger.set(column);
  return larger;
}

const emptyNames = (): { names: Names; ofRow: Int32Array } => ({ names: new Names(), ofRow: new Int32Array() });

/** Fills one arm's columns, file by file. Memory follows the number of rows alone. */
export class ArmBuilder {
  rows = 0;
  /** The sum of the scores. */
  successes = 0;
  private readonly ids = new IdPacker();
  private keyHigh = new Int32Array();
  private keyLow = new Int32Array();
  private score = new Float64Array();
  private place = new Int32Array();
  private readonly hashes: ArmColumns['hashes'] = {};
  private endings: Int32Array | undefined;
  private readonly trial = emptyNames();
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
    const row = this.rows++;
    if (row === this.score.length) this.grow(templates.length);
    if (templates.length !== this.templates.length) throw new RowError(OTHER_GROUPING);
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
    if (Number.isNaN(score)) {
      this.facts.unscored++;
    } else {
      this.successes += score;
      if (model !== '') this.facts.models.add(model.toLowerCase());
      if (fingerprint !== this.lastFingerprint) this.facts.fingerprints.add(fingerprint.toLowerCase());
      this.lastFingerprint = fingerprint;
    }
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
      hashes: Object.fromEntries(Object.entries(this.hashes).map(([name, column]) => [name, column.subarray(0, rows)])),
      endings: this.endings?.subarray(0, rows),
      trial: named(this.trial),
      templates: this.templates.map(named),
      files,
      facts,
    };
  }

  /** Copies the file's title and unit, which is known only once it has been read. The origin itself may hold the file's bytes. */
  private endFile(): void {
    if (this.file)
      this.files.push({ title: this.file.origin.title, unit: this.file.origin.unit, from: this.file.from });
    this.file = undefined;
  }

  private setHash(name: Matched, row: number, text: string): void {
    this.hashes[name] ??= new Float64Array(this.score.length);
    this.hashes[name][row] = hashOf(text);
  }

  /** The first row also decides how many groupings there are. */
  private grow(groupings: number): void {
    checkLimit('groupings', groupings, this.title);
    if (this.score.length === 0) this.templates = Array.from({ length: groupings }, emptyNames);
    // Room that is never written to takes no memory, so a large step costs nothing and saves copying.
    const length = Math.max(64, 4 * this.score.length);
    this.keyHigh = resized(this.keyHigh, length);
    this.keyLow = resized(this.keyLow, length);
    this.score = resized(this.score, length);
    this.place = resized(this.place, length);
    this.endings &&= resized(this.endings, length);
    for (const name of MATCHED) this.hashes[name] &&= resized(this.hashes[name], length);
    for (const column of [this.trial, ...this.templates]) column.ofRow = resized(column.ofRow, length);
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
