// What a GitLab CI job's variables say about the change.
import type { LocalChange } from './local/change.js';

/** The merge request that this job is for, if any. What was given as flags comes first. */
export function mergeRequest(given: LocalChange): LocalChange | undefined {
  const {
    CI_MERGE_REQUEST_TARGET_BRANCH_SHA: target,
    CI_MERGE_REQUEST_DIFF_BASE_SHA: fork,
    CI_MERGE_REQUEST_TARGET_BRANCH_NAME: branch,
    CI_MERGE_REQUEST_LABELS: labels = '',
  } = process.env;
  if (!target && !fork) return undefined;
  // A merged-results pipeline runs on a merge with the target's tip. The older fork would credit it with that tip's gains.
  const base = given.base === undefined || given.base === fork ? target || fork : given.base;
  return { base, target: branch, labels: given.labels ?? labels.split(',').filter(Boolean) };
}
