// Figures take long to work out from a record's outcomes, so they are saved beside it. They can always be worked out again.
import * as v from 'valibot';
import { pathIn, type StoredRecord } from '../store/records.js';

const FILE = 'figures-1.json';

/** Each figure by its name, with the settings and other records that it was worked out from. */
const SAVED = v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.object({ basis: v.string(), value: v.any() })));

export class Figures {
  /** The files that would save the next call its work, by their paths on the branch. */
  readonly files: Record<string, string> = {};

  /** The saved figure if it has this basis. Otherwise it is worked out, and saved unless there is no answer. */
  async get<T>(record: StoredRecord, name: string, from: unknown[], workOut: () => Promise<T>): Promise<T> {
    const [path, basis] = [pathIn(record, FILE), JSON.stringify(from)];
    const parsed = v.safeParse(SAVED, this.files[path] ?? (await record.read(FILE)));
    const saved = parsed.success ? parsed.output : {};
    if (saved[name]?.basis === basis) return saved[name].value;
    const value = await workOut();
    if (value !== undefined) this.files[path] = `${JSON.stringify({ ...saved, [name]: { basis, value } })}\n`;
    return value;
  }
}
