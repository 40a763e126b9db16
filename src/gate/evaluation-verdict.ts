import { checkOf } from '../rules/check.js';
import { against, HARM_ONLY, type Judged, recheck } from './against.js';
import { baseAsItWas, noRecord } from './baselines.js';
import { acrossEvaluations, runsUnderNewEvaluation, weakenedFault } from './evaluation-change.js';
import type { Evidence, Run, SuiteRuns } from './evidence.js';
import { pair } from './pairing.js';
import { pinnedOf } from './pinned-verdict.js';
import { canRunMore } from './runs.js';
import { headFault } from './stale-head.js';

/** The base's defence, under the old evaluation and the new. */
export function judgeEvaluation(evidence: Evidence, suite: SuiteRuns, head: Run): Judged {
  const { settings } = suite;
  const before = baseAsItWas(evidence, suite);
  const alone = pair(null, head, settings);
  const stale = headFault(evidence, alone) ?? (before ? undefined : noRecord(evidence));
  // The head by itself gives the checks of its size and its origin. Any ceiling will do for that, and is dropped.
  const asCeiling = { ...suite, settings: { ...settings, require: 'ceiling' as const, maxRate: 0.5 } };
  const single = against(evidence, asCeiling, alone, stale ? [stale] : []);
  const ofHead = single.verdict.checks.filter(({ name }) => name !== 'max-rate');
  const mayAsk = canRunMore(evidence, suite) && ofHead.every(({ status }) => status === 'passed');
  const more = mayAsk ? runsUnderNewEvaluation(before, suite.head, suite) : undefined;
  const wanted = more && !more.isClear ? more.wanted : 1;
  const isUndecided = wanted > suite.head.length;
  const weakened = before && !stale && !isUndecided ? weakenedFault(evidence, suite, before, head) : undefined;
  const check = isUndecided
    ? checkOf('enough-runs', ['undecided'])
    : checkOf('evaluation', weakened ? [weakened.reason] : []);
  const pairing = before && acrossEvaluations(before, head, settings);
  const judged = pairing
    ? against(evidence, { ...suite, settings: { ...settings, ...HARM_ONLY } }, pairing, [])
    : single;
  const faults = [stale, weakened].flatMap((own) => own ?? []);
  const pinned = pinnedOf(evidence, suite, undefined, faults);
  const runs = { ...judged.verdict.runs, wanted: Math.max(wanted, judged.verdict.runs.defended) };
  Object.assign(judged.verdict, {
    compares: 'evaluations',
    rule: settings.require,
    settings,
    ceiling: null,
    faults,
    pinned,
    runs,
  });
  recheck(judged.verdict, [...(stale ? [] : [check]), ...ofHead]);
  return judged;
}
