// Where a suite stands in its runs: which of them count, how strictly, and how many to ask for next.

import { distinctBaselineRuns, distinctDefendedRuns, noiseBetween } from '../data/cached-runs.js';
import type { Experiment } from '../data/experiment.js';
import { runsOf, withRuns } from '../data/runs.js';
import type { Ruling } from '../measure/apply-rule.js';
import { reasonsOf } from '../rules/check.js';
import { RULES } from '../rules/table.js';
import type { GateSettings } from '../settings/gate.js';
import { runLevels } from '../stats/run-levels.js';
import { gainTestFor, maxRunsOf, nextLookAt } from './run-counts.js';

export interface RunOptions {
  /** Whether the defended arm can be run again. If not, the verdict is on the runs that it has. */
  canRunMore?: boolean;
  /** How many of the baseline's newest runs are the base commit's own. A gain is judged on those alone. By default, all. */
  ownRuns?: number;
  /** Earlier attempts at a gain that failed in the same pull request. */
  failedAttempts?: number;
}

export interface Stage {
  /** The runs that count. */
  experiment: Experiment;
  /** Under `targeted-fix`, those that count for the gain. */
  gain?: Experiment;
  gainConfidence: number;
  /** Whether harm must be decided now. */
  isLast: boolean;
  /** The defended runs that there are; that any verdict takes; that a pass takes; and of the next look at harm. */
  held: number;
  forVerdict: number;
  forPass: number;
  next: number;
}

/** Once this many runs are all copies of one, more would be too. */
const ALL_COPIES = 4;

/** The experiment without copied runs. `newest` limits the baseline's runs, and `oldest` the defended arm's. */
export function withoutCopies(experiment: Experiment, newest = Infinity, oldest = Infinity): Experiment {
  if (!experiment.arms.some(({ runs }) => runs)) return experiment;
  const noise = noiseBetween(runsOf(experiment.arms[0]));
  const arms = experiment.arms.map((arm, i, all) =>
    withRuns(
      arm,
      i < all.length - 1
        ? distinctBaselineRuns(runsOf(arm).slice(-newest), noise)
        : distinctDefendedRuns(runsOf(arm).slice(0, oldest), noise),
    ),
  );
  return { ...experiment, arms };
}

export function stageOf(given: Experiment, settings: GateSettings, options: RunOptions): Stage {
  const { canRunMore = false, ownRuns, failedAttempts } = options;
  if (ownRuns === 0) throw new Error("A gain cannot be judged without a run of the base's own.");
  const rule = RULES[settings.require];
  if (!rule.needsBaseline) throw new Error(`The rule ${settings.require} does not compare two arms.`);
  const { gain, limitsHarm } = rule.claims;
  const held = runsOf(given.arms[1]).length;
  const experiment = withoutCopies(given, limitsHarm ? undefined : ownRuns);
  const isCached = held >= ALL_COPIES && !experiment.arms[1].runs;
  const canGoOn = canRunMore && !isCached;
  const most = maxRunsOf(given.prompts, settings);
  const first = gainTestFor(given.prompts, settings);
  const confirmed = gainTestFor(given.prompts, settings, failedAttempts);
  // A gain that fails the first test is not worth the runs that would confirm it.
  const test = canGoOn && held < confirmed.runs ? first : confirmed;
  return {
    experiment,
    gain: gain && limitsHarm ? withoutCopies(given, ownRuns, test.runs) : undefined,
    gainConfidence: gain ? test.confidence : settings.confidence,
    isLast: !canGoOn || !limitsHarm || held >= most,
    held,
    forVerdict: canGoOn && gain ? first.runs : 1,
    forPass: canGoOn && gain ? confirmed.runs : 1,
    next: nextLookAt(held, most),
  };
}

/** The defended runs to ask for in all, given the rule's rulings with and without missing outcomes. */
export function runsWanted(stage: Stage, rulings: readonly Ruling[], confidence: number): number {
  const { held, forVerdict, forPass, isLast, next } = stage;
  if (held < forVerdict) return forVerdict;
  if (rulings.some((ruling) => !ruling.passed && (isLast || isBeyondMoreRuns(ruling)))) return held;
  if (held < forPass) return forPass;
  return isLast || rulings.every((ruling) => isClearPass(ruling, stage, confidence)) ? held : next;
}

/** While more runs can be made, a pass with a hint of harm is not yet one. */
export function isClearPass({ passed, speaksOf, measures }: Ruling, { isLast }: Stage, confidence: number): boolean {
  if (!passed || speaksOf !== 'these-prompts') return passed;
  return (measures.tests.overallP ?? 1) > runLevels(confidence, isLast).doubtful;
}

function isBeyondMoreRuns({ checks, measures }: Ruling): boolean {
  return reasonsOf(checks).some((reason) => (reason === 'worse' ? measures.isHarmed : reason !== 'margin-not-cleared'));
}
