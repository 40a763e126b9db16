// What has happened on the default branch since a release.
import type { Milestone, SignOff } from '../gate/result.js';
import type { Commit } from '../hosts/host.js';
import { isOtherEvaluation } from '../version/review.js';
import { listedAfter } from './accepted-merges.js';
import { differInEvaluation, type StoredRecord } from './records.js';
import type { Store } from './store.js';

/** The head's own record, or else the newest. */
export async function recordOfHead(store: Store): Promise<StoredRecord | undefined> {
  return (await store.recordOf(await store.review.change.head())) ?? (await store.records()).at(-1);
}

export async function signOffOf(store: Store): Promise<SignOff | null> {
  const { review } = store;
  const { change, plan, release } = review;
  if (release === null) return null;
  const tag = await change.at(release);
  const [commit, { version }] = [(await change.head()) ?? tag.commit, await review.head()];
  return {
    release,
    isOtherEvaluation: await isOtherEvaluation(review, tag, commit, version),
    since: plan.records ? await milestonesSince(store, tag) : null,
  };
}

async function milestonesSince(store: Store, tag: Commit): Promise<Milestone[]> {
  const [records, head] = [await store.records(), await recordOfHead(store)];
  const inRelease = new Set([tag.commit, ...(await store.review.change.history(tag.commit, '.'))]);
  const own = await store.recordOf(tag.commit, true);
  // Start at the last record in the release. If the history is too short to find it, start at the first record of the
  // release's version, which may list too much but never too little.
  const last = records.findLastIndex(({ commit }) => inRelease.has(commit));
  const start = Math.max(
    last,
    records.findIndex(({ version }) => version === own?.version),
  );
  const milestones: Milestone[] = [];
  for (let i = Math.max(0, start); head && i <= records.indexOf(head); i++) {
    const { commit, date, open } = records[i];
    const { subject, pullRequest, url, acceptance } = await open();
    const isNewEvaluation = i > 0 && differInEvaluation(records[i - 1], records[i]);
    if (i > start && (acceptance || isNewEvaluation))
      milestones.push({ commit, date, subject, pullRequest, url, acceptance, isNewEvaluation });
    // A merge that changed the version of the head's record came after the head.
    for (const { isNewVersion, ...merge } of await listedAfter(records[i]))
      if (!inRelease.has(merge.commit) && !(isNewVersion && records[i] === head)) milestones.push(merge);
  }
  return milestones;
}
