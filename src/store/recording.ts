// What the default branch's head is recorded on top of.
import type { Recording, Run } from '../gate/evidence.js';
import type { Merge } from '../hosts/host.js';
import { versionFromId, versionId } from '../model/version.js';
import type { PlannedSuite } from '../settings/plan.js';
import { type AcceptedMerge, acceptedSince } from './accepted-merges.js';
import { readReference } from './recorded-runs.js';
import type { StoredRecord } from './records.js';
import type { Store } from './store.js';

export const DAY_MS = 86_400_000;

/** A hosted model drifts, so older runs are not recorded as the present. */
export const FRESH_MS = 7 * DAY_MS;

export interface LastRecord {
  /** The head's own record, or else the newest. */
  record?: StoredRecord;
  recording: Recording;
  merge?: Merge;
  /** The accepted merges since that record that get no record of their own. */
  unrecorded: AcceptedMerge[];
  /** The reasons that were accepted for the head's version, in its own merge or in those. */
  accepted: string[];
  /** Runs of the head from before this time have been recorded already, or are too old to be. */
  since: number;
}

export async function lastRecord(store: Store): Promise<LastRecord> {
  const { change, head } = store.review;
  const [commit, records, { version }] = [await change.head(), await store.records(), await head()];
  const own = await store.recordOf(commit);
  const record = own ?? records.at(-1);
  const was = record && versionFromId(record.version);
  const merge = own || !commit ? undefined : await change.merged?.(commit);
  const unrecorded =
    record && commit ? await acceptedSince(store.review, record, change.open(commit), merge?.number) : [];
  const merges = [merge, ...unrecorded.filter(({ isNewVersion }) => isNewVersion && !own)];
  const accepted = merges.flatMap((each) => each?.acceptance?.reasons ?? []);
  const recording = {
    isSameVersion: own !== undefined,
    isSameEvaluation: own !== undefined || (was?.evaluation === version.evaluation && was.method === version.method),
    isAccepted: accepted.length > 0,
    isGain: Boolean(merge?.isGain),
  };
  const last = records.findLast((each) => each.version === versionId(version));
  const since = Math.max(Date.now() - FRESH_MS, Date.parse(last?.date ?? '') || 0);
  return { record, recording, merge, unrecorded, accepted, since };
}

/** The last record's reference. Under another evaluation, the plan's settings may not fit it. */
export async function lastReference(
  { record, recording }: LastRecord,
  { name, settings }: PlannedSuite,
): Promise<Run[]> {
  const by = recording.isSameEvaluation ? settings.by : undefined;
  return (await readReference(record, name, { by })).map((run) => ({
    ...run,
    isEarlier: run.isEarlier || !recording.isSameVersion,
    ignoresIds: recording.isSameEvaluation && run.ignoresIds,
  }));
}
