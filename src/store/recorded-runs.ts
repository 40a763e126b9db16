// The runs that a record holds.
import type { ArmColumns } from '../data/arm-columns.js';
import type { Run } from '../gate/evidence.js';
import { scratchCopy } from '../hosts/scratch.js';
import { type ReadArm, readArm } from '../read/arm.js';
import { type Found, sourceOf } from './outcomes.js';
import { pathIn, type RecordedSuite, type StoredRecord } from './records.js';

/** A run stays in the reference for several records, so the latest that were read are kept, by their settings and text. */
const arms = new Map<string, ReadArm>();
const MOST_ARMS = 50;

const tables = new WeakMap<ArmColumns, string>();

export async function suiteIn(record: StoredRecord | undefined, name: string): Promise<RecordedSuite | undefined> {
  return (await record?.open())?.suites.find((own) => own.name === name);
}

/** The run at one place in a suite's reference, not read yet. */
function foundAt(record: StoredRecord, suite: RecordedSuite, table: string, place: number): Found {
  const path = pathIn(record, suite.file);
  return {
    files: { pattern: path, files: [{ path, local: scratchCopy(table), commit: record.tip }] },
    settings: suite.settings,
    source: { ...sourceOf('record', record.commit), date: record.date },
    vouched: { stamp: {}, isEarlier: place < suite.earlier, ignoresIds: suite.ignoresIds },
  };
}

/** A suite's reference, oldest first, not read yet. */
export async function findReference(record: StoredRecord | undefined, name: string): Promise<Found[]> {
  const suite = await suiteIn(record, name);
  return record && suite ? (await suite.tables()).map((table, place) => foundAt(record, suite, table, place)) : [];
}

/** The same, or only its `newest` runs, read with the record's own settings. They have a `by` column only if it is asked for. */
export async function readReference(
  record: StoredRecord | undefined,
  name: string,
  { by, newest = Infinity }: { by?: string; newest?: number } = {},
): Promise<Run[]> {
  const suite = await suiteIn(record, name);
  if (!record || !suite) return [];
  const runs: Run[] = [];
  for (const [place, table] of [...(await suite.tables()).entries()].slice(-newest)) {
    const { files, source, vouched } = foundAt(record, suite, table, place);
    const settings = { ...suite.settings, by };
    const key = JSON.stringify(settings) + table;
    const arm = arms.get(key) ?? (await readArm(files, settings));
    if (arms.size === MOST_ARMS) arms.clear();
    arms.set(key, arm);
    tables.set(arm.columns, table);
    runs.push({ ...arm, source, stamp: {}, ...vouched });
  }
  return runs;
}

/** The export that `readReference` read a run from. Undefined for any other run. */
export function recordedTable({ columns }: Run): string | undefined {
  return tables.get(columns);
}
