import { keyOf } from './key-index.js';
import { checkLimit } from './limits.js';
import { Names } from './names.js';
import { type Origin, type Row, RowError, type RowSink } from './row.js';

export type Arm = 'baseline' | 'defended';

/** An outcome's state. */
export const ABSENT = 0;
export const UNSCORED = 1;
export const FAILED = 2;
export const SUCCEEDED = 3;

/** Where each of a row's numbers lies. The id's key has two, and there is one template for each grouping. */
export const KEY = 0;
export const STATE = 2;
export const PLACE = 3;
/** −1 when the row has none. */
export const TRIAL = 4;
/** Zero when the row has none. */
export const PROMPT_HASH = 5;
export const TEMPLATES = 6;

/** What an arm's rows say about the run that made them. */
export interface ArmFacts {
  unscored: number;
  models: Set<string>;
  /** Of scored rows, with '' for those that carry none. */
  fingerprints: Set<string>;
  /** Whether an id holds the mark of a file that is not UTF-8. */
  garbled: boolean;
}

/** One arm's rows as numbers, with no text but names. It is plain data, so that it can pass between threads. */
export interface ArmRows {
  count: number;
  /** How many numbers a row has. */
  stride: number;
  numbers: Int32Array<ArrayBuffer>;
  /** The names that the template and trial numbers stand for. */
  templates: string[][];
  trials: string[];
  /** Each file, and the first row that came from it. */
  origins: (Origin & { from: number })[];
  facts: ArmFacts;
}

export const OTHER_GROUPING =
  'this row is grouped in another way than earlier rows. Set `template` to a field that all rows have.';

/** Collects one arm's rows, file by file. Memory follows the number of rows alone. */
export class ArmBuilder {
  count = 0;
  private stride = TEMPLATES;
  private numbers = new Int32Array(16_384);
  private groupings: Names[] = [];
  private readonly trials = new Names();
  private readonly files: { origin: Origin; from: number }[] = [];
  private readonly facts: ArmFacts = { unscored: 0, models: new Set(), fingerprints: new Set(), garbled: false };

  sinkFor(origin: Origin): RowSink {
    this.files.push({ origin, from: this.count });
    const { facts } = this;
    let model = '';
    let fingerprint: string | undefined;
    return (row) => {
      this.add(row, origin.label);
      if (row.success === null) {
        facts.unscored++;
        return;
      }
      if (row.model !== model && row.model !== '') facts.models.add(row.model.toLowerCase());
      if (row.fingerprint !== fingerprint) facts.fingerprints.add(row.fingerprint.toLowerCase());
      ({ model, fingerprint } = row);
    };
  }

  finish(): ArmRows {
    const { count, stride, numbers, facts } = this;
    const origins = this.files.map(({ origin: { label, unit }, from }) => ({ label, unit, from }));
    const templates = this.groupings.map((names) => names.spellings);
    return { count, stride, numbers, templates, trials: this.trials.spellings, origins, facts };
  }

  private add(row: Row, label: string): void {
    if (row.id === '') throw new RowError('the id is blank. Give every row an id.');
    if (this.count === 0) this.layOut(row.templates.length, label);
    if (row.templates.length !== this.groupings.length) throw new RowError(OTHER_GROUPING);
    const at = this.count++ * this.stride;
    if (at + this.stride > this.numbers.length) this.grow();
    checkLimit('rows', this.count, label);
    const { numbers, groupings } = this;
    const { high, low, normalised } = keyOf(row.id);
    if (normalised && row.id.includes('\ufffd')) this.facts.garbled = true;
    numbers[at + KEY] = high;
    numbers[at + KEY + 1] = low;
    numbers[at + STATE] = row.success === null ? UNSCORED : row.success ? SUCCEEDED : FAILED;
    numbers[at + PLACE] = row.place;
    numbers[at + TRIAL] = row.trial === '' ? -1 : this.trials.numberOf(row.trial);
    if (row.promptHash !== '') numbers[at + PROMPT_HASH] = keyOf(row.promptHash.toLowerCase()).low || 1;
    for (let grouping = 0; grouping < groupings.length; grouping++) {
      if (row.templates[grouping] === '') {
        throw new RowError(
          'the template is blank. Give every row one, or set `template: none` if the prompts are independent.',
        );
      }
      const template = groupings[grouping].numberOf(row.templates[grouping]);
      checkLimit('templates', template + 1, label);
      numbers[at + TEMPLATES + grouping] = template;
    }
  }

  private layOut(groupings: number, label: string): void {
    checkLimit('groupings', groupings, label);
    this.groupings = Array.from({ length: groupings }, () => new Names());
    this.stride = TEMPLATES + groupings;
  }

  private grow(): void {
    const larger = new Int32Array(2 * this.numbers.length);
    larger.set(this.numbers);
    this.numbers = larger;
  }
}
