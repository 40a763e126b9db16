// The verdict against one baseline.
import type { Experiment } from '../data/experiment.js';
import type { EvidenceFault } from '../model/reasons.js';
import { type Check, reasonsOf } from '../rules/check.js';
import type { PlannedSuite } from '../settings/plan.js';
import type { SuiteSettings } from '../settings/schema.js';
import type { Audit } from './audit/audit.js';
import type { Evidence } from './evidence.js';
import { judgeWithLooks } from './looks/judge.js';
import { splitNewPrompts } from './new-prompts.js';
import { isFingerprinted, type Pairing } from './pairing.js';
import type { CheckedSuite } from './result.js';
import type { RunOptions } from './stage.js';
import { judgeAnySuite } from './suite.js';
import { vettingOf } from './vetting.js';

/** A verdict, and the experiment that it judged. */
export interface Judged {
  verdict: CheckedSuite;
  experiment: Experiment;
}

/** Only the test for harm is wanted. */
export const HARM_ONLY: Partial<SuiteSettings> = { require: 'no-regression', maxRate: undefined, looks: undefined };

export function against(
  evidence: Evidence,
  { name, settings }: PlannedSuite,
  { baseline, defended, experiment: whole, isOlder }: Pairing,
  faults: EvidenceFault[],
  { audit, ...options }: RunOptions & { audit?: Audit } = {},
): Judged {
  const { experiment, newPrompts } = splitNewPrompts(whole, settings.trials);
  const isChecked = isFingerprinted(defended) || faults.some(({ fix }) => fix === 'stamp');
  const request = {
    ...options,
    name,
    experiment,
    whole,
    vetting: vettingOf(experiment, isChecked ? evidence.head?.defence : null, faults),
    showTemplates: evidence.plan.showTemplates,
    correct: audit?.correct,
    ownRuns: baseline?.ownRuns,
  };
  const planned =
    newPrompts && (isOlder || baseline?.source.release) ? asBefore(settings, newPrompts.prompts) : settings;
  const judged = settings.looks && baseline ? judgeWithLooks(request, planned) : judgeAnySuite(request, planned);
  // Assigning leaves the figures that are worked out on demand unread.
  const verdict = Object.assign(judged, {
    compares: 'defences' as const,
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
    spent: null,
    pinned: null,
  });
  return { verdict, experiment };
}

/** Gives a verdict other checks, and the reasons that follow from them. */
export function recheck(verdict: CheckedSuite, checks: Check[]): CheckedSuite {
  const reasons = reasonsOf(checks);
  return Object.assign(verdict, { checks, reasons, passed: reasons.length === 0 });
}

/** The plan has grown with the suite, and an older run cannot have met the prompts that came after it. */
function asBefore(settings: SuiteSettings, added: number): SuiteSettings {
  const { plannedN } = settings;
  return { ...settings, plannedN: plannedN && Math.max(1, plannedN - added), plannedTemplates: undefined };
}
