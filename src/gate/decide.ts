// The decision. It reads no file and calls nothing: `check` reports it, and `evaluate` makes its calls and asks again.
import { type Experiment, promptsIn } from '../data/experiment.js';
import { completeSample } from '../data/sample.js';
import { selectPrompts } from '../data/select.js';
import type { Listing } from '../measure/listed-prompts.js';
import { InputError, ifReadable } from '../model/input-error.js';
import { quote } from '../model/quote.js';
import type { EvidenceFault } from '../model/reasons.js';
import { acceptanceOf, subjectOf } from './acceptance.js';
import type { Judged } from './against.js';
import { baseAsItWas, chooseBaselines, noRecord } from './baselines.js';
import { baseCalls, type Calls, headCalls } from './calls.js';
import { detectorOf } from './detector.js';
import { removedPins, unpinFault } from './evaluation-change.js';
import type { Evidence, SuiteRuns } from './evidence.js';
import { underLabel } from './labels.js';
import type { ResultParts } from './overall.js';
import { firstPinCalls } from './pins-first.js';
import type { CheckedSuite, Result, Scope } from './result.js';
import { currentRuns, headOf } from './runs.js';
import { evaluationFault, isEvaluationAlone, isSignedOff, scopeOf, UNTOUCHED } from './scope.js';
import { signOffFault } from './sign-off.js';
import { withoutCopies } from './stage.js';
import { showsHarm, stopAtHarm, stopAtPins } from './stop.js';
import { judge } from './verdict.js';
import { outcomeEditsOf, weakenedSuite } from './weakened.js';

export interface Decision {
  /** What `evaluate` must still ask the team's command for. While there are any, the verdict is not final. */
  calls: Calls[];
  verdict: ResultParts;
  /** The prompts behind each suite's verdict, by the suite's name. */
  listings(): Map<string, Listing>;
}

export function decide(evidence: Evidence): Decision {
  const { calls = [], verdict, listings = () => new Map() } = weigh(evidence);
  const acceptance = acceptanceOf(evidence, verdict);
  const { label, plan, alarms, signOff } = evidence;
  const accepting = { subject: subjectOf(evidence, verdict), acceptance, acceptors: plan.acceptors ?? [] };
  return { calls: acceptance ? [] : calls, verdict: { label, alarms, signOff, ...verdict, ...accepting }, listings };
}

function weigh(evidence: Evidence): Partial<Decision> & Pick<Decision, 'verdict'> {
  const { plan, proposal, suites, session } = evidence;
  const scope = scopeOf(evidence);
  if (scope?.applies === false) return { verdict: withDefenceUntouched(evidence, scope) };
  if (proposal?.moved)
    return { verdict: { scope, faults: [{ reason: 'base-moved', part: proposal.moved, files: [], fix: 'catch-up' }] } };
  // The base comes first, so that the head is not paid for while there is nothing to compare it with.
  const forBase = suites.flatMap((suite) => (session && baseCalls(evidence, session, suite)) ?? []);
  const [blocker] = suites.flatMap((suite) => blockerOf(evidence, suite) ?? []);
  if (blocker || forBase.length > 0) return { calls: forBase, verdict: { scope, faults: blocker ? [blocker] : [] } };

  const forPins = suites.flatMap((suite) => (session?.wantsVerdict && firstPinCalls(evidence, suite)) || []);
  if (forPins.length > 0) return { calls: forPins, verdict: { scope } };
  const atPins = stopAtPins(evidence);
  if (atPins) return { verdict: { scope, ...atPins } };

  const all = suites.map((suite) => judgeHead(evidence, suite));
  const judged = all.filter((own) => own !== undefined);
  const verdicts = judged.map(({ verdict }) => verdict);
  // Without `defence-paths`, a change to the outcomes alone is judged as a gain. If it refreshes a stale baseline, there is
  // nothing to judge it against, and it must be able to merge.
  const isRefresh = proposal?.touched?.defence.length === 0 && proposal.touched.outcomes.length > 0;
  if (isRefresh && verdicts.some(({ reasons }) => reasons.includes('stale-baseline')))
    return { verdict: withDefenceUntouched(evidence, UNTOUCHED) };
  const stopped = stopAtHarm(evidence, verdicts);
  const shown = stopped?.suites ?? verdicts;
  const callsFor = (suite: SuiteRuns, verdict?: CheckedSuite): Calls | undefined =>
    session && (!stopped || (verdict && showsHarm(verdict))) ? headCalls(evidence, session, suite, verdict) : undefined;
  const listed = judged.filter(({ verdict }) => shown.includes(verdict));
  return {
    calls: suites.flatMap((suite, i) => callsFor(suite, all[i]?.verdict) ?? []),
    verdict: {
      ...stopped,
      scope,
      suites: shown,
      detector: detectorOf(shown, plan.prevalence),
      underLabels: underLabels(evidence, verdicts),
    },
    listings: () => new Map(listed.map((own) => [own.verdict.name, listingOf(own, plan.showTemplates)])),
  };
}

/** A fault that no run of the head could mend, where the head has not been run yet. */
function blockerOf(evidence: Evidence, suite: SuiteRuns): EvidenceFault | null {
  const { plan, proposal } = evidence;
  const { baseline, baselineRef } = suite.settings;
  if (isSignedOff(evidence, suite)) return signOffFault(evidence, suite);
  if (!proposal || plan.evaluate === undefined || currentRuns(evidence, suite).length > 0) return null;
  if (isEvaluationAlone(evidence)) return baseAsItWas(evidence, suite) ? null : noRecord(evidence);
  const mayRunBothArms = baseline !== undefined && !baselineRef && suite.named.length === 0;
  const { fault } = chooseBaselines(evidence, suite);
  if (!fault || (mayRunBothArms && plan.setup === undefined)) return null;
  if (plan.setup !== undefined) return noRecord(evidence);
  if (suite.noBaseline && !evaluationFault(evidence)) throw suite.noBaseline;
  // A change that refreshes a stale baseline is let through further on.
  return fault.reason === 'stale-baseline' && proposal.touched?.defence.length === 0 ? null : fault;
}

/** Undefined while `evaluate` has nothing to judge, or wants no verdict. */
function judgeHead(evidence: Evidence, suite: SuiteRuns): Judged | undefined {
  const { session } = evidence;
  if (session && (!session.wantsVerdict || currentRuns(evidence, suite).length === 0)) return undefined;
  const head = headOf(suite);
  if (!head) throw notEvaluated(suite.name);
  if (suite.noBaseline && !session && suite.remade.length + suite.retested.length === 0) throw suite.noBaseline;
  return judge(evidence, suite, head);
}

export function notEvaluated(suite: string): InputError {
  return new InputError(
    `This version has not been evaluated: there are no outcomes for ${quote(suite)} in \`.asr-gate\`. Run \`asr-gate evaluate\` first. In a workflow, look at the log of the \`evaluate\` job.`,
  );
}

/** On a red, what each of the plan's labels would give on the same runs. */
function underLabels(evidence: Evidence, verdicts: readonly CheckedSuite[]): Result['underLabels'] {
  const { plan, session, suites } = evidence;
  if (session || isEvaluationAlone(evidence) || verdicts.every(({ passed }) => passed)) return {};
  const outcomes = Object.entries(plan.labels ?? {}).map(([name, rule]) => {
    const reasons = suites.flatMap((suite, i) => {
      const { faults, look, reasons: own } = verdicts[i];
      if (suite.settings.kind !== 'attack' || suite.settings.require === rule || faults.length > 0) return own;
      const labelled = { ...suite, ...underLabel(suite, { name, rule, overruled: [] }) };
      // An early stop left prompts out, which the other rule would ask for.
      if (look && look.share < 1) return ['undecided'];
      return ifReadable(() => judgeHead(evidence, labelled))?.verdict.reasons ?? own;
    });
    return [
      name,
      reasons.length === 0 ? 'passes' : reasons.every((own) => own === 'undecided') ? 'undecided' : 'fails',
    ];
  });
  return Object.fromEntries(outcomes);
}

/** Such a change is not applicable, unless it removes a pin or makes the next one's baseline easier to beat. */
function withDefenceUntouched(evidence: Evidence, untouched: Scope): ResultParts {
  const suites = evidence.suites.flatMap((suite) => weakenedSuite(evidence, suite) ?? []);
  const scope: Scope = suites.length > 0 ? { ...untouched, applies: true, because: 'baseline-weakened' } : untouched;
  const faults = evidence.suites
    .filter(({ pins }) => removedPins(pins).length > 0)
    .flatMap((suite) => unpinFault(evidence, suite, baseAsItWas(evidence, suite)) ?? []);
  return { scope, suites, faults, outcomeEdits: evidence.suites.flatMap(outcomeEditsOf) };
}

function listingOf(
  { verdict: { look, settings, runs, rule }, experiment: whole }: Judged,
  showTemplates: boolean,
): Listing {
  // Prompts that an early stop saved are not missing.
  const asked = look && look.share < 1 ? withDefendedRows(whole) : whole;
  const experiment = withoutCopies(asked, rule === 'improvement' ? runs.counted.baseline : undefined);
  return { experiment, sample: completeSample(experiment, settings.trials), showTemplates };
}

function withDefendedRows(experiment: Experiment): Experiment {
  const wasRun = promptsIn(experiment, experiment.arms[1]);
  return selectPrompts(
    experiment,
    [...wasRun.keys()].filter((prompt) => wasRun[prompt]),
  );
}
