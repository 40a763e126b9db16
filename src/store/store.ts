// Which runs has this version? Behind the answer are the records branch, `.asr-gate` and committed files.
import type { Side } from '../data/experiment.js';
import type { Run } from '../gate/evidence.js';
import { findFiles } from '../hosts/find-files.js';
import type { Commit } from '../hosts/host.js';
import { memo, once } from '../model/once.js';
import { versionId } from '../model/version.js';
import type { PlannedSuite } from '../settings/plan.js';
import { settingsFor } from '../settings/reading.js';
import type { Review } from '../version/review.js';
import { keptRounds, runsFrom } from './kept.js';
import { type Found, sourceOf } from './outcomes.js';
import { recordOf } from './recorded.js';
import { listRecords, projectOf, type StoredRecord } from './records.js';

export interface Store {
  review: Review;
  /** The record that is a commit's own, if it has one. */
  recordOf(tree: Commit, isRelease?: boolean): Promise<StoredRecord | undefined>;
  /** A commit's own runs: those recorded for its version, or else its file at the `defended` path. */
  runsAt(tree: Commit, suite: PlannedSuite, isRelease?: boolean): Promise<Found[]>;
  /** What `evaluate` kept of the head's version, from one shard or from all. */
  kept(suite: PlannedSuite, side: Side, shard?: string): Promise<Run[]>;
  /** The newest run of another version, which shows that the evaluation has not been run since the last edit. */
  keptOfOther(suite: PlannedSuite): Promise<Run[]>;
}

export function openStore(review: Review): Store {
  const { change, plan, planSource } = review;
  const { root } = change.files;
  const records = once(async () =>
    plan.records ? listRecords(change, plan.records, projectOf(change, planSource?.path)) : [],
  );
  const recordAt = memo(async (commit: string, kind: string) =>
    recordOf(review, await records(), change.open(commit), kind === 'release'),
  );
  const store: Store = {
    review,
    recordOf: (tree, isRelease) => recordAt(tree.commit, isRelease ? 'release' : 'commit'),

    async runsAt(tree, { name, settings }, isRelease) {
      // These outcomes were a defended arm when they were made, so they are read as one.
      const reading = settingsFor('defended', settings);
      const record = await store.recordOf(tree, isRelease);
      const recorded = (await record?.suites())?.find((suite) => suite.name === name);
      if (record && recorded) {
        const source = { ...sourceOf('record', tree.commit), date: record.date };
        return recorded.runs.map(({ files }) => ({ files, settings: reading, source, stamp: {} }));
      }
      const files = await findFiles(tree, settings.defended);
      const asNamed = settings.baseline === undefined ? settingsFor('baseline', settings) : reading;
      return files ? [{ files, settings: asNamed, source: sourceOf('committed', tree.commit) }] : [];
    },

    async kept(suite, side, shard) {
      const id = versionId((await review.head()).version);
      const rounds = (await keptRounds(change, suite.name)).filter((round) => versionId(round.version) === id);
      return runsFrom(root, suite, side, shard ? rounds.filter((round) => round.shard === shard) : rounds);
    },

    async keptOfOther(suite) {
      const { method } = (await review.head()).version;
      // A run that was read in another way may not open with this plan's settings.
      const rounds = (await keptRounds(change, suite.name)).filter(({ version }) => version.method === method);
      const newest = rounds.filter(({ folder }) => folder === rounds.at(-1)?.folder);
      return (await runsFrom(root, suite, 'defended', newest)).slice(-1);
    },
  };
  return store;
}
