// The decision. It reads no file and calls nothing: `check` reports it, and `evaluate` makes its calls and asks again.
import { type Experiment, promptsIn } from '../data/experiment.js';
import { completeSample } from '../data/sample.js';
import { selectPrompts } from '../data/select.js';
import type { Listing } from '../measure/listed-prompts.js';
import { InputError } from '../model/input-error.js';
import { quote } from '../model/quote.js';
import type { EvidenceFault } from '../model/reasons.js';
import { differingPart } from '../model/version.js';
import { acceptanceOf, subjectOf } from './acceptance.js';
import { type Calls, callsFor } from './calls.js';
import { detectorOf } from './detector.js';
import type { Evidence, SuiteRuns } from './evidence.js';
import { type ResultParts, reasonsIn } from './overall.js';
import { pooled } from './pairing.js';
import type { Scope } from './result.js';
import { scopeOf, UNTOUCHED } from './scope.js';
import { type Judged, judge } from './verdict.js';
import { outcomeEditsOf, weakBaselineFault, weakenedSuite } from './weakened.js';

export interface Decision {
  /** What `evaluate` must still ask the team's command for. While there are any, the verdict is not final. */
  calls: Calls[];
  verdict: ResultParts;
  /** The prompts behind each suite's verdict, by the suite's name. */
  listings(): Map<string, Listing>;
}

export function decide(evidence: Evidence): Decision {
  const decision = weigh(evidence);
  const acceptance = acceptanceOf(evidence, reasonsIn(decision.verdict));
  const accepting = { subject: subjectOf(evidence), acceptance, acceptors: evidence.plan.acceptors ?? [] };
  return { ...decision, verdict: { ...decision.verdict, ...accepting } };
}

function weigh(evidence: Evidence): Decision {
  const { plan, proposal, label, suites } = evidence;
  const scope = scopeOf(evidence);
  if (scope?.applies === false) return withDefenceUntouched(evidence, scope);
  if (proposal?.moved) {
    const faults: EvidenceFault[] = [{ reason: 'base-moved', part: proposal.moved, files: [], fix: 'catch-up' }];
    return { calls: [], verdict: { scope, label, faults }, listings: () => new Map() };
  }
  const all = suites.map((suite) => judgeHead(evidence, suite));
  const judged = all.filter((own) => own !== undefined);
  const verdicts = judged.map(({ verdict }) => verdict);

  // Without `defence-paths`, a change to the outcomes alone is judged as a gain. If it refreshes a stale baseline, there is
  // nothing to judge it against, and it must be able to merge.
  const isRefresh = proposal?.touched?.defence.length === 0 && proposal.touched.outcomes.length > 0;
  if (isRefresh && verdicts.some(({ reasons }) => reasons.includes('stale-baseline')))
    return withDefenceUntouched(evidence, UNTOUCHED);
  return {
    calls: suites.flatMap((suite, i) => callsFor(evidence, suite, all[i]) ?? []),
    verdict: { scope, label, suites: verdicts, detector: detectorOf(verdicts, plan.prevalence) },
    listings: () => new Map(judged.map((own) => [own.verdict.name, listingOf(own, plan.showTemplates)])),
  };
}

/** Undefined while `evaluate` has nothing to judge, or wants no verdict. */
function judgeHead(evidence: Evidence, suite: SuiteRuns): Judged | undefined {
  const { session } = evidence;
  const head = pooled(suite.head);
  if (session && (!session.wantsVerdict || !head || differingPart(head.stamp, evidence.head ?? {}))) return undefined;
  if (!head)
    throw new InputError(
      `This version has not been evaluated: there are no outcomes for ${quote(suite.name)} in \`.asr-gate\`. Run \`asr-gate evaluate\` first. In a workflow, look at the log of the \`evaluate\` job.`,
    );
  if (suite.noBaseline && !session) throw suite.noBaseline;
  const judged = judge(evidence, suite, head);
  const fault = judged.verdict.passed ? weakBaselineFault(evidence, suite, head) : undefined;
  return fault ? judge(evidence, suite, head, fault) : judged;
}

/** Such a change is not applicable, unless it makes the next one's baseline easier to beat. */
function withDefenceUntouched(evidence: Evidence, untouched: Scope): Decision {
  const suites = evidence.suites.flatMap((suite) => weakenedSuite(evidence, suite) ?? []);
  const scope: Scope = suites.length > 0 ? { ...untouched, applies: true, because: 'baseline-weakened' } : untouched;
  const outcomeEdits = evidence.suites.flatMap(outcomeEditsOf);
  return { calls: [], verdict: { scope, suites, outcomeEdits }, listings: () => new Map() };
}

function listingOf({ verdict: { look, settings }, experiment: whole }: Judged, showTemplates: boolean): Listing {
  // Prompts that an early stop saved are not missing.
  const experiment = look && look.share < 1 ? withDefendedRows(whole) : whole;
  return { experiment, sample: completeSample(experiment, settings.trials), showTemplates };
}

function withDefendedRows(experiment: Experiment): Experiment {
  const wasRun = promptsIn(experiment, experiment.arms[1]);
  return selectPrompts(
    experiment,
    [...wasRun.keys()].filter((prompt) => wasRun[prompt]),
  );
}
