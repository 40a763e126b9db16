// An accepted merge has no record of its own if it changed no version, or if a later merge cancelled its job. It is then
// listed in `accepted.json`, in the folder of the record before it. This is a stored format.
import * as v from 'valibot';
import type { Commit } from '../hosts/host.js';
import { treePath } from '../hosts/paths.js';
import { unlessUnreadable } from '../model/input-error.js';
import type { Review } from '../version/review.js';
import { commitsTouching, MOST_COMMITS, partChangedBy } from './recorded.js';
import { ACCEPTANCE, parseFile, pathIn, type StoredRecord } from './records.js';

const FILE = 'accepted.json';

const MERGE = v.object({
  commit: v.string(),
  /** When it was listed. */
  date: v.string(),
  subject: v.optional(v.string()),
  pullRequest: v.number(),
  url: v.string(),
  acceptance: ACCEPTANCE,
  isNewEvaluation: v.boolean(),
  isNewVersion: v.boolean(),
});

export type AcceptedMerge = v.InferOutput<typeof MERGE>;

export async function listedAfter(record: StoredRecord): Promise<AcceptedMerge[]> {
  return parseFile(record, FILE, v.array(MERGE), (await record.read(FILE)) ?? '[]');
}

/** Those that are listed after a record, and those up to `head` that the host tells of. `except` gets a record of its own. */
export async function acceptedSince(
  review: Review,
  record: StoredRecord,
  head: Commit,
  except?: number,
): Promise<AcceptedMerge[]> {
  const { change, plan } = review;
  if (!change.merged || !plan.acceptors?.length) return [];
  const merges = new Map((await listedAfter(record)).map((merge) => [merge.pullRequest, merge]));
  const outcomes = (await review.head()).layout.outcomePaths.map((path) => treePath(path, head.root));
  const commits = await commitsTouching(review, record.commit, head, outcomes).catch(unlessUnreadable([]));
  for (const commit of commits.slice(0, MOST_COMMITS).reverse()) {
    const { number, url = '', acceptance } = (await change.merged(commit)) ?? {};
    if (!acceptance || number === undefined || number === except) continue;
    const part = await partChangedBy(review, commit).catch(unlessUnreadable(undefined));
    // A pull request that is not squashed brings several commits.
    const known = merges.get(number);
    merges.set(number, {
      ...(known ?? { commit, date: new Date().toISOString(), pullRequest: number, url, acceptance }),
      isNewEvaluation: known?.isNewEvaluation || part === 'evaluation' || part === 'method',
      isNewVersion: known?.isNewVersion || part !== undefined,
    });
  }
  return [...merges.values()];
}

/** The list as a file, by its path on the branch. */
export function listAfter(record: StoredRecord | undefined, merges: readonly AcceptedMerge[]): Record<string, string> {
  if (!record || merges.length === 0) return {};
  return { [pathIn(record, FILE)]: `${JSON.stringify(merges, null, 2)}\n` };
}
