import { KeyIndex, keyOf } from './key-index.js';
import { checkLimit } from './limits.js';
import { Names } from './names.js';
import { type Origin, type Row, RowError } from './row.js';

export type Arm = 'baseline' | 'defended';

/** What an arm's rows say about the run that made them. */
export interface ArmFacts {
  rows: number;
  unscored: number;
  models: Set<string>;
  /** Of scored rows, with '' for those that carry none. */
  fingerprints: Set<string>;
}

/** A cell's state in one arm. */
export const ABSENT = 0;
export const UNSCORED = 1;
export const FAILED = 2;
export const SUCCEEDED = 3;

// A cell is one trial of one prompt, stored as adjacent numbers so that joining a row touches one stretch of memory.
// Each arm has a state (with the origin's number above its two bits) and a place. A prompt's first cell also holds
// its hash and its templates.
const PROMPT = 0;
const TRIAL = 1;
const STATE = { baseline: 2, defended: 4 };
const HASH = 6;
const TEMPLATES = 7;

/** Both arms' outcomes, joined by id and trial as the rows arrive. Memory follows the number of rows alone. */
export class OutcomeTable {
  readonly facts: Record<Arm, ArmFacts> = { baseline: noFacts(), defended: noFacts() };
  readonly trials = new Names();
  groupings: Names[] = [];
  promptCount = 0;
  cellCount = 0;
  private stride = TEMPLATES;
  private cells = new Int32Array(4096);
  private readonly firstCells = new KeyIndex();
  private readonly laterCells = new KeyIndex();
  private readonly origins: Origin[] = [];

  promptOf(cell: number): number {
    return this.cells[cell * this.stride + PROMPT];
  }

  trialOf(cell: number): number {
    return this.cells[cell * this.stride + TRIAL];
  }

  stateOf(cell: number, arm: Arm): number {
    return this.cells[cell * this.stride + (arm === 'baseline' ? STATE.baseline : STATE.defended)] & 3;
  }

  /** The template of each prompt, in one grouping. */
  templatesOf(grouping: number): Int32Array {
    const templates = new Int32Array(this.promptCount);
    for (let cell = this.cellCount - 1; cell >= 0; cell--) {
      templates[this.promptOf(cell)] = this.cells[cell * this.stride + TEMPLATES + grouping];
    }
    return templates;
  }

  /** Takes the rows of one file. It throws a RowError for a row that conflicts with an earlier one. */
  sinkFor(arm: Arm, origin: Origin): (row: Row) => void {
    const originBits = (this.origins.push(origin) - 1) << 2;
    const state = STATE[arm];
    const facts = this.facts[arm];
    let model = '';
    let fingerprint: string | undefined;
    return (row) => {
      const at = this.cellFor(row, origin) * this.stride + state;
      if (this.cells[at] !== ABSENT) throw this.repeated(row, at, origin);
      this.cells[at] = originBits | (row.success === null ? UNSCORED : row.success ? SUCCEEDED : FAILED);
      this.cells[at + 1] = row.place;
      checkLimit('rows', ++facts.rows, origin.label);
      if (row.success === null) {
        facts.unscored++;
        return;
      }
      if (row.model !== model && row.model !== '') facts.models.add(row.model.toLowerCase());
      if (row.fingerprint !== fingerprint) facts.fingerprints.add(row.fingerprint.toLowerCase());
      ({ model, fingerprint } = row);
    };
  }

  private cellFor(row: Row, origin: Origin): number {
    if (row.id === '') throw new RowError('the id is blank. Give every row an id.');
    if (this.cellCount === 0) this.layOut(row.templates.length, origin);
    const trial = row.trial === '' ? -1 : this.trials.numberOf(row.trial);
    const { high, low } = keyOf(row.id);
    const first = this.firstCells.claim(high, low, this.cellCount);
    const isNew = first === this.cellCount;
    if (isNew) this.addCell(this.promptCount++, trial);
    this.describePrompt(first * this.stride, row, isNew, origin);
    if (this.trialOf(first) === trial) return first;
    if (trial < 0 || this.trialOf(first) < 0) {
      throw new RowError(
        `only one of this row and the same prompt at ${this.firstSeen(first * this.stride)} has a trial. Number the trials in every row of both files.`,
      );
    }
    const cell = this.laterCells.claim(first, trial, this.cellCount);
    if (cell === this.cellCount) this.addCell(this.promptOf(first), trial);
    return cell;
  }

  private layOut(groupings: number, origin: Origin): void {
    checkLimit('groupings', groupings, origin.label);
    this.groupings = Array.from({ length: groupings }, () => new Names());
    this.stride = TEMPLATES + groupings;
  }

  private addCell(prompt: number, trial: number): void {
    const at = this.cellCount++ * this.stride;
    if (at + this.stride > this.cells.length) {
      const larger = new Int32Array(2 * this.cells.length);
      larger.set(this.cells);
      this.cells = larger;
    }
    this.cells[at + PROMPT] = prompt;
    this.cells[at + TRIAL] = trial;
  }

  /** Records a new prompt's templates and hash, or checks a known one's. */
  private describePrompt(at: number, row: Row, isNew: boolean, origin: Origin): void {
    const { cells, groupings } = this;
    if (row.templates.length !== groupings.length) {
      throw new RowError(
        'this row is grouped in another way than earlier rows. Set `template` to a field that all rows have.',
      );
    }
    for (let grouping = 0; grouping < groupings.length; grouping++) {
      if (row.templates[grouping] === '') {
        throw new RowError(
          'the template is blank. Give every row one, or set `template: none` if the prompts are independent.',
        );
      }
      const template = groupings[grouping].numberOf(row.templates[grouping]);
      if (isNew) {
        checkLimit('templates', template + 1, origin.label);
        cells[at + TEMPLATES + grouping] = template;
      } else if (cells[at + TEMPLATES + grouping] !== template) {
        throw new RowError(
          `this prompt has another template at ${this.firstSeen(at)}. An id must name one prompt, with the same template in both files.${encodingHint(row)}`,
        );
      }
    }
    if (row.promptHash === '') return;
    const hash = keyOf(row.promptHash.toLowerCase()).low || 1;
    cells[at + HASH] ||= hash;
    if (cells[at + HASH] !== hash) {
      throw new RowError(
        `this prompt has another \`prompt_hash\` at ${this.firstSeen(at)}, so its text changed. Run both arms on the same prompts.`,
      );
    }
  }

  private repeated(row: Row, at: number, origin: Origin): RowError {
    const fix =
      this.origins[this.cells[at] >> 2] !== origin
        ? 'The shards overlap: make each cover different prompts, or narrow the glob.'
        : 'Number repeated generations in a `trial` column, choose one run with `where`, or set `id` to fields that are unique together.';
    const what = row.trial === '' ? 'this id is repeated from' : 'this id and trial are repeated from';
    return new RowError(`${what} ${this.placeOf(at)}. ${fix}${encodingHint(row)}`);
  }

  private firstSeen(at: number): string {
    return this.placeOf(at + (this.cells[at + STATE.baseline] === ABSENT ? STATE.defended : STATE.baseline));
  }

  private placeOf(state: number): string {
    return this.origins[this.cells[state] >> 2].at(this.cells[state + 1]);
  }
}

function noFacts(): ArmFacts {
  return { rows: 0, unscored: 0, models: new Set(), fingerprints: new Set() };
}

function encodingHint(row: Row): string {
  return `${row.id}${row.templates}`.includes('\ufffd')
    ? ' Some of its letters are unreadable: save the file as UTF-8.'
    : '';
}
