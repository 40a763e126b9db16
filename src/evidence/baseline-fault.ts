// Whether a baseline is of the base commit's defence, on the evaluation that the defended arm met.

import type { EvidenceFault } from '../model/reasons.js';
import type { SuiteSettings } from '../settings/schema.js';
import type { Candidate } from './baseline.js';
import { KEPT_FOLDER } from './parts.js';
import type { Review } from './review.js';
import type { Outcomes } from './same-rows.js';
import { isFingerprinted, stalenessOf } from './staleness.js';

export interface Doubts {
  /** Set when the evaluation differs between the base and the change. */
  evaluation: EvidenceFault | null;
  /** Why the base commit's own outcomes cannot be used, if it should have some. */
  baseOutcomes: EvidenceFault | null;
}

export async function baselineFault(
  review: Review,
  { source, files }: Candidate,
  settings: SuiteSettings,
  read: () => Promise<Outcomes>,
  doubts: Doubts,
): Promise<EvidenceFault | null> {
  // Only a baseline that was run for this change can have met a changed evaluation.
  if (doubts.evaluation && source.commit !== null) return doubts.evaluation;
  const isRunWithDefended = settings.baseline === settings.defended || files.pattern.startsWith(`${KEPT_FOLDER}/`);
  if (source.kind === 'record' || source.release !== null || (source.kind === 'workspace' && isRunWithDefended))
    return null;
  const outcomes = await read();
  // Where the base's own outcomes are in doubt, a baseline that the change commits counts only with a fingerprint.
  const doubt = doubts.evaluation ?? doubts.baseOutcomes;
  if (doubt && source.kind === 'change' && !isFingerprinted(outcomes)) return doubt;
  const [base, head] = [await review.base(), await review.head()];
  // If the evaluation has changed, the baseline must be of the base's defence under the new evaluation.
  const version = { ...base, evaluation: head.evaluation, ids: { ...base.ids, evaluation: head.ids.evaluation } };
  const stale = await stalenessOf(review.change, outcomes, doubts.evaluation ? version : base, source.commit);
  const fix = source.commit ? 'refresh' : 'rerun';
  return stale && { reason: 'stale-baseline', part: stale.part, files: [files.pattern], fix };
}

export function noBaseline({ planSource }: Review): EvidenceFault {
  return { reason: 'no-baseline', part: 'defence', files: [], fix: planSource?.firstAdoption ? 'adopt' : 'record' };
}
