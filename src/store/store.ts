// Which runs has a commit's version? Behind the answer are the records branch and committed files. `keptRuns` adds `.asr-gate`.
import { findFiles } from '../hosts/find-files.js';
import type { Commit } from '../hosts/host.js';
import { memo, once } from '../model/once.js';
import type { PlannedSuite } from '../settings/plan.js';
import { settingsFor } from '../settings/reading.js';
import type { Review } from '../version/review.js';
import { type Found, sourceOf } from './outcomes.js';
import { recordOf } from './recorded.js';
import { findReference } from './recorded-runs.js';
import { listRecords, projectOf, type StoredRecord } from './records.js';

export interface Store {
  review: Review;
  /** Tells apart the plans that share a records branch. */
  project: string;
  /** This project's records, oldest first. */
  records(): Promise<StoredRecord[]>;
  /** The record that is a commit's own, if it has one. */
  recordOf(commit: string | null, isRelease?: boolean): Promise<StoredRecord | undefined>;
  /** A commit's runs: the reference in its record, or else its file at the `defended` path. */
  runsAt(tree: Commit, suite: PlannedSuite, isRelease?: boolean): Promise<Found[]>;
}

/** With `readsAll`, every record's notes are fetched at once, as the trend needs them all. */
export function openStore(review: Review, readsAll = false): Store {
  const { change, plan, planSource } = review;
  const project = projectOf(change, planSource?.path);
  const records = once(async () => (plan.records ? listRecords(change, plan.records, project, readsAll) : []));
  const recordAt = memo(async (commit: string, kind: string) =>
    recordOf(review, await records(), change.open(commit), kind === 'release'),
  );
  const ownRecord: Store['recordOf'] = async (commit, isRelease) =>
    commit ? recordAt(commit, isRelease ? 'release' : 'commit') : undefined;
  return {
    review,
    project,
    records,
    recordOf: ownRecord,
    async runsAt(tree, { name, settings }, isRelease) {
      // These outcomes were a defended arm when they were made, so they are read as one.
      const reading = settingsFor('defended', settings);
      const record = await ownRecord(tree.commit, isRelease);
      const recorded = record ? await findReference(record, name, tree.commit, reading) : [];
      const files = recorded.length > 0 ? undefined : await findFiles(tree, settings.defended);
      const asNamed = settings.baseline === undefined ? settingsFor('baseline', settings) : reading;
      return files ? [{ files, settings: asNamed, source: sourceOf('committed', tree.commit) }] : recorded;
    },
  };
}
