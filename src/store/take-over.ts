// Runs that were paid for elsewhere are brought into `.asr-gate`, as far as they are fresh.
import type { Evidence } from '../gate/evidence.js';
import { versionId } from '../model/version.js';
import { expireKept, keepRound } from './kept.js';
import { suiteIn } from './recorded-runs.js';
import { FRESH_MS, type LastRecord } from './recording.js';
import type { Store } from './store.js';

/** A merge and a queue start from the runs of the pull request, and a sign-off from those of the head's record. */
export async function takeOverRuns(store: Store, evidence: Evidence, last?: LastRecord): Promise<void> {
  const { change, head } = store.review;
  if (evidence.signOff) return takeOverRecord(store, evidence);
  const isQueued = change.job?.trigger === 'queue';
  // At a desk, the runs of a version that has its record may still be wanted for a sign-off.
  if (!isQueued && (!last || (!change.job && last.recording.isSameVersion))) return;
  const { version } = await head();
  if (!last?.recording.isSameVersion) await change.bringEarlierRuns?.(versionId(version));
  for (const { name } of evidence.suites) await expireKept(change, name, version, last?.since ?? Date.now() - FRESH_MS);
}

const FROM_RECORD = { share: 1, isRetry: false, isCutShort: false, isUnasked: false, calls: 0, seconds: 0, scored: 0 };

async function takeOverRecord(store: Store, { suites }: Evidence): Promise<void> {
  const { change, head } = store.review;
  const [{ version }, record] = [await head(), await store.recordOf(await change.head())];
  const oldest = Date.now() - FRESH_MS;
  for (const { name } of suites) {
    const rounds = await expireKept(change, name, version, oldest);
    // With uncommitted edits, the head is not the version that was recorded.
    if (record?.version !== versionId(version) || Date.parse(record.date) <= oldest) continue;
    const suite = await suiteIn(record, name);
    if (!suite || rounds.some((round) => round.target === 'head' && versionId(round.version) === record.version))
      continue;
    const round = { ...FROM_RECORD, ignoresIds: suite.ignoresIds, session: record.sample, date: record.date };
    for (const [i, table] of (await suite.tables()).slice(-suite.added).entries())
      keepRound(change.files.root, version, name, 'head', { ...round, run: i + 1 }, table);
  }
}
