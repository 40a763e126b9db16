// A person can accept a red verdict.
import { shortHash } from '../model/short-hash.js';
import { versionId } from '../model/version.js';
import type { Reason } from '../rules/check.js';
import type { Evidence } from './evidence.js';
import { type Discussion, reasonToAccept, requestsIn } from './memory.js';
import { type ResultParts, reasonsIn } from './overall.js';
import type { Acceptance } from './result.js';

/** With these, the change has not been judged, and judging it takes only another run. */
const UNJUDGED: Reason[] = ['stale-outcomes', 'undecided', 'base-moved'];

export function canBeAccepted(reasons: readonly Reason[]): boolean {
  return reasons.length > 0 && !reasons.some((reason) => UNJUDGED.includes(reason));
}

/**
 * What an acceptance holds for: the versions, the outcomes that the change commits, its edits to the plan, and the suites
 * that failed. So accepting harm in one suite does not accept the same in another, which may not have been judged yet.
 */
export function subjectOf({ proposal, planSource, suites }: Evidence, verdict: ResultParts): string | null {
  if (!proposal) return null;
  const files = suites.flatMap(({ head, supplied, edits }) => [...head, supplied, ...edits.map(({ after }) => after)]);
  const committed = files.filter((run) => run && run.source.kind !== 'workspace').map((run) => run?.input.sha256);
  const hasFailed = (name: string): boolean =>
    Boolean(verdict.suites?.some((own) => own.name === name && !own.passed)) ||
    Boolean(verdict.failedPins?.some(({ suite }) => suite === name));
  const failed = suites.map(({ name }) => name).filter(hasFailed);
  const versions = [proposal.base, proposal.head].map(versionId);
  return shortHash(JSON.stringify([versions, committed, planSource?.edits, failed]));
}

/** The newest request of an acceptor, other than the author, that answered this verdict's reasons and its subject. */
export function acceptanceOf(evidence: Evidence, verdict: ResultParts): Acceptance | null {
  const reasons = reasonsIn(verdict);
  if (!canBeAccepted(reasons) || evidence.planSource?.firstAdoption) return null;
  const subject = subjectOf(evidence, verdict);
  const acceptors = (evidence.plan.acceptors ?? []).map(asLogin);
  for (const discussion of evidence.discussions ?? []) {
    const answered = requestsIn(discussion).filter(
      (request) => request.subject === subject && reasons.every((reason) => request.reasons.includes(reason)),
    );
    const remark = discussion.remarks.findLast(
      (own) =>
        answered.some(({ id }) => id === own.id) &&
        reasonToAccept(own) &&
        acceptors.includes(asLogin(own.by)) &&
        asLogin(own.by) !== asLogin(discussion.author),
    );
    if (remark) return { id: remark.id, by: remark.by, why: reasonToAccept(remark) as string, reasons };
  }
  return null;
}

/** The acceptance that a pull request's last verdict had, for the record of its merge. */
export function lastAcceptance({ memory: { accepted, shown }, remarks }: Discussion): Acceptance | null {
  const remark = remarks.find(({ id }) => id === accepted);
  const why = remark && reasonToAccept(remark);
  return remark && why && shown ? { id: remark.id, by: remark.by, why, reasons: shown.reasons as Reason[] } : null;
}

function asLogin(name: string): string {
  return name.replace(/^@/, '').toLowerCase();
}
