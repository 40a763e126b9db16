// The runs that a record holds.
import type { ArmColumns } from '../data/arm-columns.js';
import type { Run } from '../gate/evidence.js';
import { scratchCopy } from '../hosts/scratch.js';
import { type FileSet, type ReadArm, readArm } from '../read/arm.js';
import type { ReadSettings } from '../settings/reading.js';
import { type Found, sourceOf } from './outcomes.js';
import { pathIn, type RecordedSuite, type StoredRecord } from './records.js';

/** A run stays in the reference for several records, so the latest that were read are kept, by their settings and text. */
const arms = new Map<string, ReadArm>();
const MOST_ARMS = 50;

const tables = new WeakMap<ArmColumns, string>();

export async function suiteIn(record: StoredRecord | undefined, name: string): Promise<RecordedSuite | undefined> {
  return (await record?.open())?.suites.find((own) => own.name === name);
}

function filesOf(record: StoredRecord, suite: RecordedSuite, table: string): FileSet {
  const path = pathIn(record, suite.file);
  return { pattern: path, files: [{ path, local: scratchCopy(table), commit: record.tip }] };
}

/** What a record says of the run at one place in a suite's reference. */
function vouchedAt({ earlier, ignoresIds, noise }: RecordedSuite, place: number): NonNullable<Found['vouched']> {
  return { stamp: {}, isEarlier: place < earlier, ignoresIds, noise };
}

/** A suite's reference as the baseline of `commit`, oldest first and not read yet. */
export async function findReference(
  record: StoredRecord,
  name: string,
  commit: string,
  settings: ReadSettings,
): Promise<Found[]> {
  const suite = await suiteIn(record, name);
  if (!suite) return [];
  const source = { ...sourceOf('record', commit), date: record.date };
  return (await suite.tables()).map((table, place) => ({
    files: filesOf(record, suite, table),
    settings,
    source,
    vouched: vouchedAt(suite, place),
  }));
}

/** A suite's reference, or only its `newest` runs, read with the record's own settings and `by`. */
export async function readReference(
  record: StoredRecord | undefined,
  name: string,
  { by, newest = Infinity }: { by?: string; newest?: number } = {},
): Promise<Run[]> {
  const suite = await suiteIn(record, name);
  if (!record || !suite) return [];
  const settings = { ...suite.settings, by };
  const runs: Run[] = [];
  for (const [place, table] of [...(await suite.tables()).entries()].slice(-newest)) {
    const key = JSON.stringify(settings) + table;
    const arm = arms.get(key) ?? (await readArm(filesOf(record, suite, table), settings));
    if (arms.size === MOST_ARMS) arms.clear();
    arms.set(key, arm);
    tables.set(arm.columns, table);
    runs.push({ ...arm, source: sourceOf('record', record.commit), ...vouchedAt(suite, place) });
  }
  return runs;
}

/** The export that `readReference` read a run from. Undefined for any other run. */
export function recordedTable({ columns }: Run): string | undefined {
  return tables.get(columns);
}
