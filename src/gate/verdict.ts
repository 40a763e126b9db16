// One suite's verdict.
import { countOnlyIn, type Experiment } from '../data/experiment.js';
import { InputError, ifReadable } from '../model/input-error.js';
import type { EvidenceFault } from '../model/reasons.js';
import { refuseBackwardsBenign } from '../read/sides.js';
import type { SuiteSettings } from '../settings/schema.js';
import { type Audit, auditOf, refuseUncalibrated } from './audit/audit.js';
import { baselinesFor, isSuppliedJudged } from './baselines.js';
import type { Evidence, Run, SuiteRuns } from './evidence.js';
import { judgeWithLooks } from './looks/judge.js';
import { countLastArm, splitNewPrompts } from './new-prompts.js';
import { isFingerprinted, type Pairing, pair, pairLoosely, pooled } from './pairing.js';
import { confidenceAfter, isStatisticalFail, otherSamples, sampleId } from './redraws.js';
import type { CheckedSuite } from './result.js';
import { headFault } from './stale-head.js';
import { judgeAnySuite } from './suite.js';
import { vettingOf } from './vetting.js';

/** A verdict, and the experiment that it judged. */
export interface Judged {
  verdict: CheckedSuite;
  experiment: Experiment;
}

/** The first verdict that fails, or else the one against the first baseline. `also` is a fault found elsewhere. */
export function judge(evidence: Evidence, suite: SuiteRuns, head: Run, also?: EvidenceFault): Judged {
  const { proposal } = evidence;
  const { pairings, fault } = baselinesFor(evidence, suite, head);
  const faults = [headFault(evidence, pairings[0]), fault, also].flatMap((own) => own ?? []);
  for (const { baseline } of fault ? [] : pairings) if (baseline) refuseBackwardsBenign(baseline.input, suite.settings);
  const againstAll = (settings: SuiteSettings): Judged => {
    const audit = faults.length > 0 ? undefined : auditFor(evidence, { ...suite, settings }, pairings[0]);
    const all = pairings.map((own, i) => against(evidence, { ...suite, settings }, own, faults, i ? undefined : audit));
    const shown = all.find(({ verdict }) => !verdict.passed) ?? all[0];
    shown.verdict.alsoAgainst = all
      .flatMap(({ verdict }) => (verdict === shown.verdict ? [] : (verdict.inputs.baseline ?? [])))
      .map(({ path, commit }) => ({ path, commit }));
    return shown;
  };
  let judged = againstAll(suite.settings);
  const sample = proposal && sampleId(proposal.head, suite.name, head.columns);
  const redraws = sample && judged.verdict.passed ? earlierFails(evidence, suite, pairings[0], sample) : null;
  // Only a pass is judged again. A higher confidence makes harm harder to find, so it must never rescue a fail.
  if (redraws)
    judged = againstAll({ ...suite.settings, confidence: confidenceAfter(redraws.fails, suite.settings.confidence) });
  Object.assign(judged.verdict, { sample, redraws, baselineEdit: baselineEditOf(evidence, suite, head) });
  return judged;
}

/** The verdict against one baseline. */
export function against(
  evidence: Evidence,
  { name, settings }: Pick<SuiteRuns, 'name' | 'settings'>,
  { baseline, defended, experiment: whole, isOlder }: Pairing,
  faults: EvidenceFault[],
  audit?: Audit,
): Judged {
  const { experiment, newPrompts } = splitNewPrompts(whole, settings.trials);
  const isChecked = isFingerprinted(defended) || faults.some(({ fix }) => fix === 'stamp');
  const vetting = vettingOf(experiment, isChecked ? evidence.head?.defence : null, faults);
  const request = {
    name,
    experiment,
    whole,
    vetting,
    showTemplates: evidence.plan.showTemplates,
    correct: audit?.correct,
  };
  const planned =
    newPrompts && (isOlder || baseline?.source.release) ? asBefore(settings, newPrompts.prompts) : settings;
  const judged = settings.looks && baseline ? judgeWithLooks(request, planned) : judgeAnySuite(request, planned);
  // Assigning leaves the figures that are worked out on demand unread.
  const verdict = Object.assign(judged, {
    settings: { ...settings, confidence: judged.settings.confidence },
    inputs: { baseline: baseline?.input ?? null, defended: defended.input },
    baselineSource: baseline?.source ?? null,
    newPrompts,
    faults,
    audit: audit?.result ?? null,
    predatesChange: faults.some(({ reason }) => reason === 'stale-outcomes') && defended.dated !== undefined,
    baselineEdit: null,
    alsoAgainst: [],
    sample: null,
    redraws: null,
    spent: defended.rounds ? 0 : null,
  });
  return { verdict, experiment };
}

/** The plan has grown with the suite, and an older run cannot have met the prompts that came after it. */
function asBefore(settings: SuiteSettings, added: number): SuiteSettings {
  const { plannedN } = settings;
  return { ...settings, plannedN: plannedN && Math.max(1, plannedN - added), plannedTemplates: undefined };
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

function earlierFails(
  evidence: Evidence,
  suite: SuiteRuns,
  { baseline }: Pairing,
  sample: string,
): CheckedSuite['redraws'] {
  const { discussions, declared, head } = evidence;
  const remembered = discussions?.flatMap(({ memory }) => memory.failed) ?? null;
  const hasFailed = (run: Run): boolean =>
    isStatisticalFail(against(evidence, suite, pair(baseline, run, suite.settings), []).verdict);
  const inCommits = suite.earlier.filter((run) => ifReadable(() => hasFailed(run)));
  const failed = [
    ...(remembered ?? []),
    ...inCommits.flatMap((run) => (head ? sampleId(head, suite.name, run.columns) : [])),
  ];
  const fails = Math.max(
    declared.filter((name) => name === suite.name).length,
    otherSamples(new Set(failed), sample, suite.settings.require).length,
  );
  // If the earlier verdicts cannot be read, one of them is assumed to have failed.
  if (remembered === null) return { fails: Math.max(1, fails), isKnown: false };
  return fails > 0 ? { fails, isKnown: true } : null;
}
