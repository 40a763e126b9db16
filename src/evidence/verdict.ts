// From a suite's gathered outcomes to its part of the result.

import { type Experiment, promptsIn } from '../data/experiment.js';
import { completeSample } from '../data/sample.js';
import { selectPrompts } from '../data/select.js';
import type { Audit } from '../gate/audit/audit.js';
import { judgeWithLooks } from '../gate/looks/judge.js';
import type { CheckedSuite, SuiteEvidence } from '../gate/result.js';
import { judgeAnySuite } from '../gate/suite.js';
import type { Listing } from '../measure/listed-prompts.js';
import type { AnySuite } from '../measure/suite-result.js';
import { unlessUnreadable } from '../model/input-error.js';
import { readExperiment, sideRequest } from '../read/experiment.js';
import type { SuiteSettings } from '../settings/schema.js';
import { copiesInChange } from './earlier-copies.js';
import type { GatheredSuite, Pairing } from './gather.js';
import { splitNewPrompts } from './new-prompts.js';
import { baselineEditOf } from './outcome-edits.js';
import { vettingOf } from './provenance.js';
import { confidenceAfter, isStatisticalFail, otherSamples, sampleId } from './redraws.js';
import type { Review } from './review.js';

/** A verdict against one baseline, and the experiment that it judged. */
interface Judged {
  verdict: AnySuite & Omit<SuiteEvidence, 'predatesChange' | 'baselineEdit' | 'sample' | 'redraws'>;
  experiment: Experiment;
}

/** `listings` is given the prompts behind the verdict. */
export async function verdictOn(
  review: Review,
  suite: GatheredSuite,
  listings?: Map<string, Listing>,
): Promise<CheckedSuite> {
  const { name, settings, defended, faults } = suite;
  let judged = await againstAll(review, suite, settings);
  const sample = review.change.isGated ? await sampleId(review, name, defended.columns) : null;
  const redraws = sample && judged.verdict.passed ? await earlierFails(review, suite, sample) : null;
  // Only a pass is judged again. A higher confidence makes harm harder to find, so it must never rescue a fail.
  if (redraws) {
    const confidence = confidenceAfter(redraws.fails, settings.confidence);
    judged = await againstAll(review, suite, { ...settings, confidence });
  }
  listings?.set(name, listingOf(judged, review.plan.showTemplates));
  return {
    ...judged.verdict,
    predatesChange: faults.some(({ reason, fix }) => reason === 'stale-outcomes' && fix.startsWith('rerun')),
    baselineEdit: await baselineEditOf(review.change, settings),
    sample,
    redraws,
  };
}

function listingOf({ verdict: { look, settings }, experiment: whole }: Judged, showTemplates: boolean): Listing {
  // Prompts that an early stop saved are not missing.
  const wasRun = look && look.share < 1 ? promptsIn(whole, whole.arms[1]) : undefined;
  const experiment = wasRun
    ? selectPrompts(
        whole,
        [...wasRun.keys()].filter((prompt) => wasRun[prompt]),
      )
    : whole;
  return { experiment, sample: completeSample(experiment, settings.trials), showTemplates };
}

/** The first verdict that fails, or else the one against the first baseline. */
async function againstAll(review: Review, suite: GatheredSuite, settings: SuiteSettings): Promise<Judged> {
  const audit = await auditFor(review, suite, settings);
  const all = suite.pairings.map((pairing, i) =>
    against(review, suite, pairing, settings, i === 0 ? audit : undefined),
  );
  return all.find(({ verdict }) => !verdict.passed) ?? all[0];
}

/** An audit is drawn from the first pairing, and means nothing while its outcomes are in doubt. */
async function auditFor(
  review: Review,
  { pairings, faults }: GatheredSuite,
  settings: SuiteSettings,
): Promise<Audit | undefined> {
  if (settings.audit === undefined || faults.length > 0) return undefined;
  const { experiment } = splitNewPrompts(pairings[0].experiment, settings.trials);
  return (await import('../store/audit-file.js')).readAudit(review.change.files, settings.audit, experiment, settings);
}

function against(
  { plan }: Review,
  suite: GatheredSuite,
  pairing: Pairing,
  settings: SuiteSettings,
  audit?: Audit,
): Judged {
  const { name, fingerprint, faults } = suite;
  const { experiment, newPrompts } = splitNewPrompts(pairing.experiment, settings.trials);
  const source = pairing.baseline?.source ?? null;
  const request = {
    name,
    experiment,
    whole: pairing.experiment,
    vetting: vettingOf(experiment, fingerprint, faults),
    showTemplates: plan.showTemplates,
    correct: audit?.correct,
  };
  const planned = source?.release && newPrompts ? asAtRelease(settings, newPrompts.prompts) : settings;
  const judged =
    settings.looks && pairing.baseline ? judgeWithLooks(request, planned) : judgeAnySuite(request, planned);
  const verdict = {
    ...judged,
    settings: { ...settings, confidence: judged.settings.confidence },
    inputs: { baseline: pairing.baseline && pairing.inputs[0], defended: pairing.inputs[pairing.inputs.length - 1] },
    baselineSource: source,
    newPrompts,
    faults,
    audit: audit?.result ?? null,
  };
  return { verdict, experiment };
}

/** The plan has grown with the suite, and a release cannot have met the prompts that came after it. */
function asAtRelease(settings: SuiteSettings, added: number): SuiteSettings {
  const { plannedN } = settings;
  return { ...settings, plannedN: plannedN && Math.max(1, plannedN - added), plannedTemplates: undefined };
}

async function earlierFails(review: Review, suite: GatheredSuite, sample: string): Promise<CheckedSuite['redraws']> {
  const remembered = await review.change.failedSamples?.();
  const failed = new Set(remembered);
  const [{ baseline }] = suite.pairings;
  for (const files of await copiesInChange(review, suite.defended.files)) {
    const requests = [
      ...(baseline ? [{ name: 'baseline', ...baseline }] : []),
      sideRequest('defended', files, suite.settings),
    ];
    const read = await readExperiment(requests).catch(unlessUnreadable(undefined));
    if (!read) continue;
    const id = await sampleId(review, suite.name, read.experiment.arms[requests.length - 1].columns);
    if (id !== sample && isStatisticalFail(against(review, suite, { ...read, baseline }, suite.settings).verdict))
      failed.add(id);
  }
  const declared = review.failedSamples.filter((name) => name === suite.name).length;
  const fails = Math.max(declared, otherSamples(failed, sample, suite.settings.require).length);
  // If the earlier verdicts cannot be read, one of them is assumed to have failed.
  if (remembered === null) return { fails: Math.max(1, fails), isKnown: false };
  return fails > 0 ? { fails, isKnown: true } : null;
}
