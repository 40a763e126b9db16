// One suite's verdict.
import { countOnlyIn } from '../data/experiment.js';
import { InputError, ifReadable } from '../model/input-error.js';
import type { EvidenceFault } from '../model/reasons.js';
import { refuseBackwardsBenign, refuseUnseenLabels } from '../read/sides.js';
import { checkOf } from '../rules/check.js';
import { RULES } from '../rules/table.js';
import type { SuiteSettings } from '../settings/schema.js';
import { against, type Judged, recheck } from './against.js';
import { type Audit, auditOf, refuseUncalibrated } from './audit/audit.js';
import { baseAsItWas, baselinesFor, isSuppliedJudged } from './baselines.js';
import { unpinFault, weakenedFault } from './evaluation-change.js';
import { judgeEvaluation } from './evaluation-verdict.js';
import type { Evidence, Run, SuiteRuns } from './evidence.js';
import { countLastArm, splitNewPrompts } from './new-prompts.js';
import { type Pairing, pair, pairLoosely } from './pairing.js';
import { pinnedOf } from './pinned-verdict.js';
import { confidenceAfter, countOthers, isStatisticalFail, sampleId } from './redraws.js';
import type { CheckedSuite } from './result.js';
import { canRunMore, pooled, roundsPaidFor, takesOneRun } from './runs.js';
import { evaluationFault, isEvaluationAlone } from './scope.js';
import { headFault } from './stale-head.js';
import { weakBaselineFault } from './weakened.js';

export function judge(evidence: Evidence, suite: SuiteRuns, head: Run): Judged {
  const isOfEvaluation = isEvaluationAlone(evidence);
  const judged = isOfEvaluation ? judgeEvaluation(evidence, suite, head) : judgeDefence(evidence, suite, head);
  const { verdict } = judged;
  const { pinned } = verdict;
  verdict.spent = head.rounds ? roundsPaidFor(suite).reduce((sum, { calls }) => sum + calls, 0) : null;
  if (evidence.signOff && evidence.alarms.some((own) => own.kind === 'worse-than-best' && own.suite === suite.name))
    recheck(verdict, [...verdict.checks, checkOf('best', ['worse-than-best'])]);
  if (!pinned) return judged;
  const check =
    pinned.undecided.length > 0
      ? checkOf('enough-runs', ['undecided'])
      : checkOf('pinned', pinned.failed.length > 0 ? ['pinned-succeeded'] : []);
  if (!verdict.checks.some(({ name }) => name === check.name)) recheck(verdict, [...verdict.checks, check]);
  return judged;
}

/** The first verdict that fails, or else the one against the first baseline. */
function judgeDefence(evidence: Evidence, suite: SuiteRuns, head: Run, also?: EvidenceFault): Judged {
  const { proposal } = evidence;
  const { pairings, fault } = baselinesFor(evidence, suite, head);
  const [first] = pairings;
  const faults = [headFault(evidence, first), fault, easierTest(evidence, suite, first, fault), also].flatMap(
    (own) => own ?? [],
  );
  for (const { baseline } of fault ? [] : pairings) if (baseline) refuseBackwardsBenign(baseline.input, suite.settings);
  if (!fault) refuseUnseenLabels(head.input, first.baseline?.input, suite.settings);
  const pinned = pinnedOf(evidence, suite, fault ? undefined : (first.baseline ?? undefined), faults);
  // Stopping a pinned attack that got through is the gain that `targeted-fix` asks for.
  const isPinGain = suite.settings.require === 'targeted-fix' && pinned !== null && pinned.fixed > 0;
  const planned: SuiteSettings = isPinGain ? { ...suite.settings, require: 'no-regression' } : suite.settings;

  const sample = proposal && sampleId(proposal.head, suite.name, head);
  const rule = RULES[planned.require];
  const isConfirmed = head.rounds !== undefined && rule.needsBaseline && Boolean(rule.claims.gain);
  const earlier = (): CheckedSuite['redraws'] =>
    sample ? earlierFails(evidence, suite, first, sample, isConfirmed) : null;
  let redraws = isConfirmed ? earlier() : null;
  const options = { canRunMore: canRunMore(evidence, suite) && !takesOneRun(planned), failedAttempts: redraws?.fails };
  const againstAll = (settings: SuiteSettings): Judged => {
    const audit = faults.length > 0 ? undefined : auditFor(evidence, { ...suite, settings }, first);
    const all = pairings.map((own, i) =>
      against(evidence, { ...suite, settings }, own, faults, { ...options, audit: i ? undefined : audit }),
    );
    const shown = all.find(({ verdict }) => !verdict.passed) ?? all[0];
    shown.verdict.alsoAgainst = all
      .flatMap(({ verdict }) => (verdict === shown.verdict ? [] : (verdict.inputs.baseline ?? [])))
      .map(({ path, commit }) => ({ path, commit }));
    return shown;
  };
  let judged = againstAll(planned);
  // Only a pass is judged again. A higher confidence makes harm harder to find, so it must never rescue a fail.
  if (!isConfirmed && judged.verdict.passed) redraws = earlier();
  if (!isConfirmed && redraws)
    judged = againstAll({ ...planned, confidence: confidenceAfter(redraws.fails, planned.confidence) });
  const { verdict } = judged;
  Object.assign(verdict, { sample, redraws, pinned, baselineEdit: baselineEditOf(evidence, suite, head) });
  if (isPinGain)
    recheck(Object.assign(verdict, { rule: suite.settings.require }), [checkOf('pin-fixed', []), ...verdict.checks]);
  const weak = verdict.passed ? weakBaselineFault(evidence, suite, head) : undefined;
  return weak ? judgeDefence(evidence, suite, head, weak) : judged;
}

/** For a change to the defence that also removes a pin, or edits the evaluation and has the base's defence run under it. */
function easierTest(
  evidence: Evidence,
  suite: SuiteRuns,
  { baseline }: Pairing,
  fault: EvidenceFault | null,
): EvidenceFault | undefined {
  if (fault || !evidence.proposal) return undefined;
  const before = baseAsItWas(evidence, suite);
  const after = evaluationFault(evidence) ? (pooled(suite.retested) ?? baseline) : null;
  return before && after
    ? weakenedFault(evidence, suite, before, after)
    : unpinFault(evidence, suite, before ?? baseline ?? undefined);
}

/**
 * An audit is of one sample. It is drawn after `evaluate` has finished, and a merge queue that takes a sample of its own
 * rests on the audit that the pull request passed.
 */
function auditFor({ session, proposal }: Evidence, suite: SuiteRuns, pairing: Pairing): Audit | undefined {
  const { audit, settings } = suite;
  if (!audit || session) return undefined;
  refuseUncalibrated(settings);
  if (audit instanceof InputError) throw audit;
  const { experiment } = splitNewPrompts(pairing.experiment, settings.trials);
  const match = (): Audit => auditOf(experiment, settings.audit as string, audit, settings);
  return proposal?.isQueued && pairing.defended.source.kind === 'workspace' ? ifReadable(match) : match();
}

function baselineEditOf(evidence: Evidence, suite: SuiteRuns, head: Run): CheckedSuite['baselineEdit'] {
  const { supplied, settings } = suite;
  if (supplied?.source.kind !== 'change') return null;
  const named = pooled(suite.named);
  const both = named && pairLoosely(named, supplied, settings)?.experiment;
  return {
    before: named ? countLastArm(pair(null, named, settings).experiment, settings.trials) : null,
    dropped: both ? countOnlyIn(both, both.arms[0], both.arms[1]) : 0,
    isJudged: isSuppliedJudged(evidence, suite, head),
  };
}

/** A gain that will be confirmed counts the failed attempts of every version. */
function earlierFails(
  evidence: Evidence,
  suite: SuiteRuns,
  { baseline }: Pairing,
  sample: string,
  isConfirmed: boolean,
): CheckedSuite['redraws'] {
  const { discussions, declared, head } = evidence;
  const hasFailed = (run: Run): boolean =>
    isStatisticalFail(against(evidence, suite, pair(baseline, run, suite.settings), []).verdict);
  const failed = [
    ...suite.failedSamples,
    ...(discussions ?? []).flatMap(({ memory }) => memory.failed),
    ...suite.earlier.flatMap((run) =>
      head && ifReadable(() => hasFailed(run)) ? sampleId(head, suite.name, run) : [],
    ),
  ];
  const known = countOthers(failed, sample, isConfirmed ? 'suite' : 'version');
  // If the earlier verdicts cannot be read, one of them is assumed to have failed.
  const fails = Math.max(known, declared.filter((name) => name === suite.name).length, Number(discussions === null));
  return fails > 0 ? { fails, isKnown: discussions !== null, isConfirmed } : null;
}
