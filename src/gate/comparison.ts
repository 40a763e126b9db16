import type { Experiment } from '../data/experiment.js';
import { type CompleteSample, completeSample, type Sample } from '../data/sample.js';
import { applyRule, type Ruling } from '../measure/apply-rule.js';
import { tallyArm } from '../measure/arm-totals.js';
import { pivotalTemplates } from '../measure/leave-one-out.js';
import { rateOf, trialRates } from '../measure/rates.js';
import { runEffectsOf } from '../measure/run-effects.js';
import { noiseFlipsOf } from '../measure/run-totals.js';
import type { Comparison, Reduction, SuiteResult } from '../measure/suite-result.js';
import { describeTemplates } from '../measure/templates.js';
import { type Tallies, tally } from '../measure/totals.js';
import { memo } from '../model/once.js';
import { repeatsIn } from '../planner/basis.js';
import { sampleAdviceFor } from '../planner/sample-advice.js';
import { type Check, checkOf } from '../rules/check.js';
import { findingOf } from '../rules/conditions.js';
import type { GateSettings } from '../settings/gate.js';
import { countPrompts, countTemplates, estimateOf, total } from '../stats/clusters.js';
import { histogram } from '../stats/histogram.js';
import { pairedDesignEffect } from '../stats/reduction-interval.js';
import { pairedInterval, varianceRatio } from '../stats/tango.js';
import { isEnumerated } from '../stats/wild-bootstrap.js';
import { autoMarginDespiteGaps, worstCaseOf } from './gaps.js';
import { type RunOptions, runsWanted, type Stage } from './stage.js';

const HISTOGRAM_BINS = 40;

export interface ComparisonRequest extends RunOptions {
  /** The baseline, then the defended arm. */
  experiment: Experiment;
  showTemplates: boolean;
  /** Leaves `outlook` null. */
  skipsAdvice?: boolean;
  /** Corrects a sample's reduction for the judge's errors. The rule then decides on its answer. */
  correct?: (sample: Sample, uncorrected: Reduction) => Reduction;
}

export interface Compared {
  figures: Comparison & Pick<SuiteResult, 'groupings' | 'by'>;
  ruleChecks: Check[];
  /** Empty when no outcome is missing. */
  missingChecks: Check[];
  /** The defended runs that a verdict takes. */
  wanted: number;
}

/** Applies the rule to the complete pairs, and again with missing outcomes counted against the change. */
export function compareArms(
  { showTemplates, correct, skipsAdvice }: ComparisonRequest,
  stage: Stage,
  complete: CompleteSample,
  given: GateSettings,
): Compared {
  const { experiment, gain, gainConfidence, isLast } = stage;
  const baseline = rateOf(tallyArm(complete, 0), given.confidence, given.correlation);
  const margin = given.margin === 'auto' ? autoMarginDespiteGaps(experiment, baseline.rate, given) : given.margin;
  const settings = { ...given, margin };
  const shared = { runEffects: runEffectsOf(experiment), gainConfidence, isInterim: !isLast };
  const applyTo = (own: Sample): [Ruling, Tallies] => {
    const tallies = { ...tally(own), ...shared };
    return [applyRule(tallies, settings, correct && ((uncorrected) => correct(own, uncorrected))), tallies];
  };
  const sample = { ...complete, gain: complete.runs && gain && completeSample(gain, settings.trials, true) };
  const [ruling, tallies] = applyTo(sample);
  const worstCase = worstCaseOf(stage, sample, settings, (own) => applyTo(own)[0]);

  const { measures, interval, speaksOf, bar, checks } = ruling;
  const { reduction } = measures;
  const [totals] = tallies.groupings;
  const prompts = countPrompts(totals);
  const wanted = runsWanted(stage, worstCase ? [ruling, worstCase] : [ruling], settings.confidence);
  // The planner sizes a margin for the tests on one run in each arm.
  const hasAdvice = !correct && !skipsAdvice && wanted === stage.held && !(sample.runs && bar < 0);
  const designEffect = designEffectOf(tallies);
  const pivotal = correct || wanted > stage.held ? [] : pivotalTemplates(sample, tallies, ruling, settings);
  const resampling = memo(() => resamplingOf(tallies, ruling, settings));
  let advice: Comparison['outlook'] | undefined;
  return {
    ruleChecks: checks,
    missingChecks: worstCase ? [missingCheck(ruling, worstCase)] : [],
    wanted,
    figures: {
      finding: findingOf(reduction),
      bar: speaksOf === 'these-prompts' ? null : bar,
      margin: bar < 0 ? -bar : null,
      baseline,
      reduction,
      deciding: { speaksOf, ...interval, bar, worstCase: worstCase?.interval ?? null },
      corrected: correct !== undefined,
      relativeReduction: baseline.rate > 0 ? estimateOf(totals) / baseline.rate : null,
      worstCase: worstCase?.measures.reduction ?? null,
      naive: pairedInterval(totals, settings.confidence),
      fixed: total(totals, (entry) => entry.fixed),
      broken: total(totals, (entry) => entry.broken),
      noiseFlips: noiseFlipsOf(sample),
      judgedOnRuns: sample.runs !== undefined,
      harm: measures.tests.harm,
      designEffect,
      effectiveN: prompts / designEffect,
      // Planning takes longer than judging, so it waits until the advice is read.
      get outlook() {
        if (advice === undefined)
          advice = hasAdvice ? sampleAdviceFor(tallies, ruling, settings, repeatsIn(experiment)) : null;
        return advice;
      },
      trials: trialRates(experiment, settings),
      ...describeTemplates(experiment, tallies, measures, pivotal, showTemplates),
      // A terminal reads this only with `--details`.
      get resampling() {
        return resampling();
      },
    },
  };
}

function missingCheck(complete: Ruling, worstCase: Ruling): Check {
  if (!complete.passed) return { name: 'missing-outcomes', status: 'skipped', reasons: [] };
  return checkOf('missing-outcomes', worstCase.passed ? [] : ['missing-outcomes']);
}

function designEffectOf({ independent, groupings }: Tallies): number {
  if (independent) return 1;
  return Math.max(...groupings.map((totals) => pairedDesignEffect(totals) / varianceRatio(totals)));
}

/** The draws of the grouping with the lowest bound. */
function resamplingOf(
  { groupings }: Tallies,
  { measures: { byGrouping } }: Ruling,
  { method, resamples }: GateSettings,
): Comparison['resampling'] {
  const lowers = byGrouping.map(({ lower }) => lower);
  const lowest = lowers.indexOf(Math.min(...lowers));
  return {
    enumerated: method === 'wild' && isEnumerated(countTemplates(groupings[lowest]), resamples),
    histogram: histogram(byGrouping[lowest].values, HISTOGRAM_BINS),
  };
}
