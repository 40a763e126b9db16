// Reads a suite's outcomes, and establishes whose they are.

import type { EvidenceFault } from '../model/reasons.js';
import { readArm } from '../read/arm.js';
import {
  type ArmRequest,
  prepareToRead,
  type ReadExperiment,
  readExperiment,
  sideRequest,
} from '../read/experiment.js';
import { refuseBackwardsBenign, refuseSwappedFilters } from '../read/sides.js';
import type { Progress } from '../read/source.js';
import { RULES } from '../rules/table.js';
import type { PlannedSuite } from '../settings/plan.js';
import { type Candidate, findBaselines } from './baseline.js';
import { baselineFault, type Doubts, noBaseline } from './baseline-fault.js';
import { findDefended, type VettedDefended, vetDefended } from './defended.js';
import type { Review } from './review.js';
import type { Outcomes } from './same-rows.js';
import { evaluationFault } from './scope.js';

/** A baseline and the defended arm, or the defended arm alone where there is no baseline to pair it with. */
export interface Pairing extends ReadExperiment {
  baseline: Candidate | null;
}

export interface GatheredSuite extends PlannedSuite, VettedDefended {
  /** The rule must hold in each. The base commit's own outcomes come first. */
  pairings: Pairing[];
  defended: Outcomes;
}

export async function gatherSuite(review: Review, suite: PlannedSuite, progress?: Progress): Promise<GatheredSuite> {
  const found = await findDefended(review, suite);
  const request = sideRequest('defended', found.files, suite.settings);
  const { pairings, fault } = await pairWithBaselines(review, suite, request, progress);
  if (pairings.length === 0) pairings.push({ ...(await readExperiment([request], progress)), baseline: null });
  const [first] = pairings;
  const defended = outcomesIn(first, first.inputs.length - 1, request);
  const { fingerprint, faults } = await vetDefended(review, { ...found, ...defended }, first, review.change.isGated);
  return { ...suite, pairings, defended, fingerprint, faults: fault ? [...faults, fault] : faults };
}

/** A suite's defended arm alone, as `record` takes it. */
export async function gatherDefended(
  review: Review,
  suite: PlannedSuite,
): Promise<VettedDefended & { read: ReadExperiment }> {
  const found = await findDefended(review, suite);
  const request = sideRequest('defended', found.files, suite.settings);
  const read = await readExperiment([request]);
  return { read, ...(await vetDefended(review, { ...found, ...outcomesIn(read, 0, request) }, read, true)) };
}

/** If no baseline can be used, the fault says why. A pairing with the refused one then only supplies the report's figures. */
async function pairWithBaselines(
  review: Review,
  suite: PlannedSuite,
  defended: ArmRequest,
  progress?: Progress,
): Promise<{ pairings: Pairing[]; fault: EvidenceFault | null }> {
  refuseSwappedFilters(suite.settings);
  const awaited = review.plan.records === undefined ? null : noBaseline(review);
  const doubts: Doubts = {
    evaluation: await evaluationFault(review),
    baseOutcomes: review.planSource?.firstAdoption ? null : awaited,
  };
  if (!RULES[suite.settings.require].needsBaseline) return { pairings: [], fault: doubts.evaluation };
  prepareToRead(defended);
  const usable: Pairing[] = [];
  const refused: { fault: EvidenceFault; pairings: Pairing[] }[] = [];
  for (const baseline of await findBaselines(review, suite)) {
    const reading = readExperiment([{ name: 'baseline', ...baseline }, defended], progress);
    // A stale baseline may not pair with the defended arm. Its staleness is then reported, and not the pairing's error.
    const read = await reading.catch(() => undefined);
    const outcomes = async (): Promise<Outcomes> =>
      read ? outcomesIn(read, 0, baseline) : { ...baseline, ...(await readArm(baseline.files, baseline.settings)) };
    const fault = review.change.isGated
      ? await baselineFault(review, baseline, suite.settings, outcomes, doubts)
      : null;
    if (fault) refused.push({ fault, pairings: read ? [{ ...read, baseline }] : [] });
    else usable.push({ ...(await reading), baseline });
    doubts.baseOutcomes ??= fault;
  }
  for (const { inputs } of usable) refuseBackwardsBenign(inputs[0], suite.settings);
  if (usable.length > 0) return { pairings: usable, fault: null };
  // With `records`, the advice is to wait for the record, and not to refresh an old committed file.
  if (awaited && !doubts.evaluation) return { pairings: [], fault: awaited };
  return refused[0] ?? { pairings: [], fault: doubts.evaluation ?? noBaseline(review) };
}

export function outcomesIn(
  { experiment, inputs }: ReadExperiment,
  arm: number,
  { files, settings }: Omit<ArmRequest, 'name'>,
): Outcomes {
  return { columns: experiment.arms[arm].columns, input: inputs[arm], files, settings };
}
