import { countCopies } from '../data/copies.js';
import { countOnlyIn, type Experiment } from '../data/experiment.js';
import { runsOf } from '../data/runs.js';
import { type CompleteSample, completeSample, isRepeated } from '../data/sample.js';
import { type ArmTallies, tallyArm } from '../measure/arm-totals.js';
import { ceilingCheck, ceilingOf } from '../measure/ceiling.js';
import { firstPrompts } from '../measure/listed-prompts.js';
import { rateOf } from '../measure/rates.js';
import type {
  AnySuite,
  Ceiling,
  Comparison,
  RunCounts,
  SingleArmResult,
  SuiteBase,
  SuiteResult,
} from '../measure/suite-result.js';
import { countTemplatesOfArm } from '../measure/templates.js';
import { sampleForCeiling } from '../planner/sample-advice.js';
import { type Check, checkOf, type Reason, reasonsOf } from '../rules/check.js';
import { RULES } from '../rules/table.js';
import type { GateSettings } from '../settings/gate.js';
import { countPrompts, countTemplates } from '../stats/clusters.js';
import { tailOf } from '../stats/critical-value.js';
import { type Compared, type ComparisonRequest, compareArms } from './comparison.js';
import { maxRunsOf } from './run-counts.js';
import { stageOf, withoutCopies } from './stage.js';

export interface SuiteRequest extends ComparisonRequest {
  name: string;
  /** For `max-rate`, when `experiment` leaves out prompts that only the defended arm has. */
  whole?: Experiment;
  vetting: Pick<SuiteBase, 'checks' | 'models' | 'fingerprints'>;
}

const NO_COMPARISON: Record<keyof Comparison, null> = {
  finding: null,
  bar: null,
  margin: null,
  baseline: null,
  reduction: null,
  deciding: null,
  corrected: null,
  relativeReduction: null,
  worstCase: null,
  naive: null,
  fixed: null,
  broken: null,
  noiseFlips: null,
  judgedOnRuns: null,
  harm: null,
  designEffect: null,
  effectiveN: null,
  pivotal: null,
  outlook: null,
  trials: null,
  resampling: null,
};

/**
 * One suite's verdict and figures, under any rule. Without a baseline arm, a rule that needs one is not applied, and
 * `vetting` must fail the suite.
 */
export function judgeAnySuite(request: SuiteRequest, settings: GateSettings): AnySuite {
  const compares = RULES[settings.require].needsBaseline && request.experiment.arms.length > 1;
  return compares ? judgeSuite(request, settings) : judgeSingleArm(request, settings);
}

/** The same for a rule that takes a baseline. */
export function judgeSuite(request: SuiteRequest, given: GateSettings): SuiteResult {
  // An audit is of the runs that were held when it was drawn.
  const options = request.correct ? { ...request, canRunMore: false } : request;
  const stage = stageOf(request.experiment, given, options);
  // Under `improvement`, the gain is all that is judged.
  const settings = stage.gain ? given : atConfidence(given, stage.gainConfidence);
  const sample = completeSample(stage.experiment, settings.trials, !stage.isLast);
  const compared = compareArms(request, stage, sample, settings);
  // `outlook` is a getter that runs the planner, so copy it without reading it.
  const figures = Object.getOwnPropertyDescriptors(compared.figures);
  return Object.defineProperties(
    verdictOf(request, stage.experiment, sample, settings, compared),
    figures,
  ) as SuiteResult;
}

function atConfidence(settings: GateSettings, confidence: number): GateSettings {
  if (confidence === settings.confidence) return settings;
  // Each tail needs ten draws.
  return { ...settings, confidence, resamples: Math.max(settings.resamples, Math.ceil(10 / tailOf(confidence))) };
}

function judgeSingleArm(request: SuiteRequest, settings: GateSettings): SingleArmResult {
  const given = { ...request.experiment, arms: request.experiment.arms.slice(-1) };
  const experiment = withoutCopies(given);
  const sample = completeSample(experiment, settings.trials);
  const unjudged = { ruleChecks: [], missingChecks: [], wanted: 0 };
  return {
    ...verdictOf({ ...request, experiment: given }, experiment, sample, settings, unjudged),
    ...countTemplatesOfArm(experiment, sample, request.showTemplates),
    ...NO_COMPARISON,
  };
}

/** Adds the checks that every rule shares to a rule's own. `experiment` holds the runs that count. */
function verdictOf(
  { name, experiment: given, whole, vetting, showTemplates }: SuiteRequest,
  experiment: Experiment,
  sample: CompleteSample,
  settings: GateSettings,
  { ruleChecks, missingChecks, wanted }: Omit<Compared, 'figures'>,
): Omit<SuiteBase, 'groupings' | 'by'> {
  const { arms } = experiment;
  const defended = tallyArm(sample, arms.length - 1);
  const prompts = countPrompts(defended[0]);
  const templates = countTemplates(defended[0]);
  const copies = countCopies(experiment, sample);
  const ceiling = ceilingOf(whole ? withoutCopies(whole) : experiment, settings);
  const maxRateChecks = ceiling ? [ceilingCheck(ceiling)] : [];
  if (ceiling && reasonsOf(maxRateChecks).length > 0) addSizeAtRate(ceiling, defended, settings);
  const size = sizeCheck(prompts - copies, templates, settings);
  const held = countRuns(given);
  const isUndecided = wanted > held.defended;
  // More runs cannot mend a sample that is short or of something else.
  const asksForMore = isUndecided && reasonsOf([size, ...vetting.checks]).length === 0;
  const ifDecided = (own: Check[]): Check[] =>
    isUndecided ? own.map((check) => ({ ...check, status: 'skipped', reasons: [] })) : own;
  const checks = [
    ...ifDecided([...ruleChecks, ...maxRateChecks]),
    ...(asksForMore ? [checkOf('enough-runs', ['undecided'])] : []),
    size,
    ...ifDecided(missingChecks),
    ...vetting.checks,
  ];
  const reasons = reasonsOf(checks);
  const isRuleApplied = RULES[settings.require].needsBaseline ? ruleChecks.length > 0 : ceiling !== null;
  if (reasons.length === 0 && !isRuleApplied) throw new Error(`The rule ${settings.require} was not applied.`);
  return {
    name,
    kind: settings.kind,
    rule: settings.require,
    passed: reasons.length === 0,
    reasons,
    checks,
    prompts,
    templates,
    plannedN: settings.plannedN ?? null,
    plannedTemplates: settings.plannedTemplates ?? null,
    incomplete: sample.incomplete,
    copies,
    emptyReplies: arms.reduce((sum, { columns }) => sum + columns.facts.emptyReplies, 0),
    doubtedReplies: arms[arms.length - 1].doubted || undefined,
    dropped: countOnlyIn(experiment, arms[0], arms[arms.length - 1]),
    defended: rateOf(defended, settings.confidence, settings.correlation),
    ceiling,
    listed: firstPrompts({ experiment, sample, showTemplates }),
    look: null,
    runs: {
      ...held,
      wanted: asksForMore ? wanted : held.defended,
      most: maxRunsOf(experiment.prompts, settings),
      counted: countRuns(experiment),
    },
    repeated: isRepeated(experiment),
    models: vetting.models,
    fingerprints: vetting.fingerprints,
    settings,
  };
}

function countRuns({ arms }: Experiment): RunCounts['counted'] {
  const counts = arms.map((arm) => runsOf(arm).length);
  return { baseline: arms.length > 1 ? counts[0] : 0, defended: counts[arms.length - 1] };
}

/** Planning takes longer than judging, so `needsAtRate` is worked out only when it is read. */
function addSizeAtRate(ceiling: Ceiling, defended: ArmTallies, settings: GateSettings): void {
  let size: Ceiling['needsAtRate'];
  const get = (): typeof size => (size ??= sampleForCeiling(defended, settings));
  Object.defineProperty(ceiling, 'needsAtRate', { enumerable: true, get });
}

function sizeCheck(prompts: number, templates: number, { plannedN, plannedTemplates = 0 }: GateSettings): Check {
  const reasons: Reason[] = plannedN === undefined ? ['no-plan'] : [];
  if (prompts < (plannedN ?? 0) || templates < plannedTemplates) reasons.push('below-planned-n');
  return checkOf('planned-size', reasons);
}
