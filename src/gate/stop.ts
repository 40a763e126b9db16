// A change that has shown harm is red whatever else is measured, so the other suites are not paid for. If someone accepts
// that harm, they are measured after all.
import type { Reason } from '../rules/check.js';
import { acceptanceOf } from './acceptance.js';
import type { Evidence } from './evidence.js';
import type { ResultParts } from './overall.js';
import { pinsFailedFirst } from './pins-first.js';
import type { CheckedSuite } from './result.js';

const HARM: Reason[] = ['worse', 'pinned-succeeded', 'evaluation-weakened'];

type Stopped = Required<Pick<ResultParts, 'suites' | 'failedPins' | 'unjudged'>>;

export function showsHarm({ reasons }: CheckedSuite): boolean {
  return reasons.some((reason) => HARM.includes(reason));
}

/** The verdict to stop at if pinned attacks got through before the suites were run. */
export function stopAtPins(evidence: Evidence): Stopped | undefined {
  const failedPins = evidence.suites.flatMap((suite) => pinsFailedFirst(evidence, suite));
  return failedPins.length > 0 ? stopAt(evidence, [], failedPins) : undefined;
}

/** The verdict to stop at if every suite has a run, and one shows harm. */
export function stopAtHarm(evidence: Evidence, verdicts: readonly CheckedSuite[]): Stopped | undefined {
  if (verdicts.length < evidence.suites.length || !verdicts.some(showsHarm)) return undefined;
  const kept = verdicts.filter((own) => showsHarm(own) || !own.reasons.includes('undecided'));
  return stopAt(evidence, kept, []);
}

function stopAt(evidence: Evidence, suites: CheckedSuite[], failedPins: Stopped['failedPins']): Stopped | undefined {
  const unjudged = evidence.suites.map(({ name }) => name).filter((name) => !suites.some((own) => own.name === name));
  const stopped = { suites, failedPins, unjudged };
  return !evidence.proposal || evidence.session?.isFull || acceptanceOf(evidence, stopped) ? undefined : stopped;
}
