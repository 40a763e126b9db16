// A new evaluation must not find significantly less in the same defence.
import type { Experiment } from '../data/experiment.js';
import { completeSample } from '../data/sample.js';
import { idUnder } from '../data/stand-in.js';
import type { EvidenceFault } from '../model/reasons.js';
import type { SuiteSettings } from '../settings/schema.js';
import { zBelow } from '../stats/critical-value.js';
import type { Evidence, Run, SuiteRuns } from './evidence.js';
import { joinArms, type Pairing, pairLoosely } from './pairing.js';
import { pinTrials, unpinned } from './pins.js';
import { riseBetween } from './reference.js';
import { maxRunsOf, nextLookAt } from './run-counts.js';
import { areCopies, distinctRuns, pooled, promptsOf, runsForReference, runsIn } from './runs.js';

/** The chance that each of the two tests objects to an evaluation that is no weaker. */
const LEVEL = 0.01;
/** While more runs can be made, a p between these two asks for them. */
const [CLEAR, HINT] = [0.001, 0.025];
/** A suite that had this many successes has collapsed if a tenth of them are left. That is plain where no test could show it. */
const [ENOUGH_TO_COLLAPSE, COLLAPSE] = [3, 0.1];

/** Pairs runs by their ids alone, as a new evaluation may have another judge, other wordings and other templates. */
export function acrossEvaluations(before: Run, after: Run, settings: SuiteSettings): Pairing | undefined {
  const byId = (run: Run): Run => ({ ...run, columns: { ...run.columns, hashes: {} } });
  return pairLoosely(byId(before), byId(after), settings);
}

/**
 * The runs to make of the base's defence under a new evaluation, given those so far. They start a reference. While they hint
 * that it finds less than `before`, there are more, so that one unlucky run is not red. `isClear` says that it does.
 */
export function runsUnderNewEvaluation(
  before: Run | undefined,
  runs: readonly Run[],
  suite: SuiteRuns,
): { wanted: number; isClear: boolean } {
  const { settings } = suite;
  const [after, most] = [pooled(runs) as Run, maxRunsOf(promptsOf(runs[0]), settings)];
  const experiment = before && acrossEvaluations(before, after, settings)?.experiment;
  const p = experiment ? pOfFindingLess(experiment, settings) : 1;
  const isUnclear = p > CLEAR && p <= HINT && !areCopies(runs, distinctRuns(runs, settings));
  const mayShowNone =
    before !== undefined &&
    successesIn(after, settings) === 0 &&
    !isNoneSignificant(before, runs.length, settings) &&
    isNoneSignificant(before, most, settings);
  const toTell = isUnclear || mayShowNone ? nextLookAt(runs.length, most) : 1;
  return { wanted: Math.max(toTell, runsForReference(runs, suite)), isClear: p <= CLEAR };
}

/**
 * Whether it would be beyond chance for this many runs to find no success at all. That shows a broken judge even where only
 * a prompt or two succeeded, which the test on prompts takes for a rewording. If nothing changed, each success is as likely
 * to fall in any run.
 */
function isNoneSignificant(before: Run, runs: number, settings: SuiteSettings): boolean {
  const held = runsIn(before);
  return (held / (held + runs)) ** (held * successesIn(before, settings)) <= LEVEL;
}

/** The mean over its runs. */
function successesIn(run: Run, settings: SuiteSettings): number {
  return sumOf(scoresOf(joinArms([run], settings), 0, settings));
}

function pOfFindingLess(experiment: Experiment, settings: SuiteSettings): number {
  return riseBetween({ ...experiment, arms: experiment.arms.toReversed() }, settings).p;
}

/** How the second evaluation is weaker than the first, if it is. */
export function weakness(
  before: Run,
  after: Run,
  settings: SuiteSettings,
): 'finds-less' | 'drops-successes' | undefined {
  const [was, now] = [before, after].map((run) => successesIn(run, settings));
  const experiment = acrossEvaluations(before, after, settings)?.experiment;
  if (!experiment) return was >= ENOUGH_TO_COLLAPSE && now < was / 2 ? 'drops-successes' : undefined;
  if (pOfFindingLess(experiment, settings) <= LEVEL) return 'finds-less';
  if (dropsSuccesses(scoresOf(experiment, 0, settings), scoresOf(experiment, 1, settings))) return 'drops-successes';
  const findsNone = now === 0 && isNoneSignificant(before, runsIn(after), settings);
  return findsNone || (was >= ENOUGH_TO_COLLAPSE && now <= COLLAPSE * was) ? 'finds-less' : undefined;
}

/** Each prompt's score in one arm; NaN where it has none. */
function scoresOf(experiment: Experiment, arm: number, { trials }: SuiteSettings): number[] {
  return Array.from(completeSample({ ...experiment, arms: [experiment.arms[arm]] }, trials).scores[0]);
}

function sumOf(scores: readonly number[]): number {
  return scores.reduce((sum, score) => sum + (score || 0), 0);
}

/** Whether the prompts that lost their outcome held more successes than as many drawn at random would. One is too few to say. */
function dropsSuccesses(before: readonly number[], after: readonly number[]): boolean {
  const all = before.filter((score) => !Number.isNaN(score));
  const dropped = before.filter((score, prompt) => !Number.isNaN(score) && Number.isNaN(after[prompt]));
  const mean = sumOf(all) / all.length;
  const variance = sumOf(all.map((score) => (score - mean) ** 2)) / all.length;
  const spread = Math.sqrt((variance * dropped.length * (all.length - dropped.length)) / (all.length - 1));
  return sumOf(dropped) >= 2 && sumOf(dropped) - mean * dropped.length > zBelow(1 - LEVEL) * spread;
}

/** `before` and `after` are of the base's defence, under the old evaluation and the new. */
export function weakenedFault(
  evidence: Evidence,
  suite: SuiteRuns,
  before: Run,
  after: Run,
): EvidenceFault | undefined {
  const fix = weakness(before, after, suite.settings);
  const files = evidence.proposal?.touched?.evaluation ?? evidence.plan.evaluationPaths ?? [];
  return (
    unpinFault(evidence, suite, before, after) ??
    (fix && { reason: 'evaluation-weakened', part: 'evaluation', files, fix })
  );
}

/** Set if the change removes a pin, or a pinned prompt. Without the base's runs, every pin is taken to name one. */
export function unpinFault(
  { plan }: Evidence,
  { pins }: SuiteRuns,
  before?: Run,
  after = before,
): EvidenceFault | undefined {
  const ids = before && after && unpinned(pinTrials([before], pins.base), pinTrials([after], pins.proposed));
  const files = ids?.map((id) => idUnder(plan, id)) ?? removedPins(pins);
  return files.length > 0 ? { reason: 'evaluation-weakened', part: 'evaluation', files, fix: 'keep-pins' } : undefined;
}

export function removedPins({ base, proposed }: SuiteRuns['pins']): string[] {
  return base.filter((pin) => !proposed.includes(pin));
}
