import { VERSION } from '../model/release.js';
import { REASONS, type Reason } from '../rules/check.js';
import type { CheckedSuite, Result, Status } from './result.js';

const MEANING: Record<Status, Pick<Result, 'passed' | 'mayMerge'>> = {
  passed: { passed: true, mayMerge: true },
  'not-applicable': { passed: true, mayMerge: true },
  accepted: { passed: false, mayMerge: true },
  failed: { passed: false, mayMerge: false },
  error: { passed: false, mayMerge: false },
};

export type ResultParts = Partial<
  Omit<Result, 'schemaVersion' | 'version' | 'passed' | 'mayMerge' | 'status' | 'reasons'>
>;

/** Puts a result together. It passes only on positive evidence: suites that all passed, or a change outside the defence. */
export function resultOf(parts: ResultParts): Result {
  const status = statusOf(parts);
  return {
    schemaVersion: 1,
    version: VERSION,
    ...MEANING[status],
    status,
    error: null,
    reasons: reasonsIn(parts),
    faults: [],
    failedPins: [],
    unjudged: [],
    subject: null,
    acceptance: null,
    acceptors: [],
    suites: [],
    detector: null,
    plan: null,
    label: null,
    labels: {},
    underLabels: {},
    alarms: [],
    signOff: null,
    defencePaths: null,
    scope: null,
    outcomeEdits: [],
    commits: { base: null, head: null },
    uncommitted: false,
    history: [],
    command: null,
    ...parts,
  };
}

export function reasonsIn({ suites = [], faults = [], failedPins = [] }: ResultParts): Reason[] {
  const found = [...faults.map(({ reason }) => reason), ...suites.flatMap(({ reasons }) => reasons)];
  if (failedPins.length > 0) found.push('pinned-succeeded');
  return REASONS.filter((reason) => found.includes(reason));
}

function statusOf(parts: ResultParts): Status {
  const { error, scope, suites = [], acceptance } = parts;
  if (typeof error === 'string') return 'error';
  if (reasonsIn(parts).length > 0) return acceptance ? 'accepted' : 'failed';
  if (scope?.applies === false) return 'not-applicable';
  return suites.length > 0 && suites.every((suite) => suite.passed) ? 'passed' : 'failed';
}

/** 0 passed or report-only, 1 failed, 2 could not judge. */
export function exitCodeOf({ status, mayMerge }: Result, fail = true): number {
  if (status === 'error') return 2;
  return mayMerge || !fail ? 0 : 1;
}

/** The suite that a one-line summary speaks of: the first that failed, or else the first attack suite. */
export function leadSuite({ suites }: Result): CheckedSuite | undefined {
  return suites.find((suite) => !suite.passed) ?? suites.find((suite) => suite.kind === 'attack') ?? suites[0];
}
