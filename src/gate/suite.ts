import { countCopies } from '../data/copies.js';
import { countOnlyIn, type Experiment } from '../data/experiment.js';
import { type CompleteSample, completeSample, isRepeated } from '../data/sample.js';
import { type ArmTallies, tallyArm } from '../measure/arm-totals.js';
import { ceilingCheck, ceilingOf } from '../measure/ceiling.js';
import { firstPrompts } from '../measure/listed-prompts.js';
import { rateOf } from '../measure/rates.js';
import type {
  AnySuite,
  Ceiling,
  Comparison,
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
import { type Compared, type ComparisonRequest, compareArms } from './comparison.js';

export interface SuiteRequest extends ComparisonRequest {
  name: string;
  /** For `max-rate`, when `experiment` leaves out prompts that only the defended arm has. */
  whole?: Experiment;
  vetting: Pick<SuiteBase, 'checks' | 'models' | 'fingerprints'>;
}

const NO_COMPARISON: Record<keyof Comparison, null> = {
  finding: null,
  bar: null,
  baseline: null,
  reduction: null,
  deciding: null,
  corrected: null,
  relativeReduction: null,
  worstCase: null,
  naive: null,
  fixed: null,
  broken: null,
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
export function judgeSuite(request: SuiteRequest, settings: GateSettings): SuiteResult {
  const sample = completeSample(request.experiment, settings.trials);
  const compared = compareArms(request, sample, settings);
  // `outlook` is a getter that runs the planner, so copy it without reading it.
  const figures = Object.getOwnPropertyDescriptors(compared.figures);
  return Object.defineProperties(verdictOf(request, sample, settings, compared), figures) as SuiteResult;
}

function judgeSingleArm(request: SuiteRequest, settings: GateSettings): SingleArmResult {
  const experiment = { ...request.experiment, arms: request.experiment.arms.slice(-1) };
  const sample = completeSample(experiment, settings.trials);
  return {
    ...verdictOf({ ...request, experiment }, sample, settings, { ruleChecks: [], missingChecks: [] }),
    ...countTemplatesOfArm(experiment, sample, request.showTemplates),
    ...NO_COMPARISON,
  };
}

/** Adds the checks that every rule shares to a rule's own. */
function verdictOf(
  { name, experiment, whole = experiment, vetting, showTemplates }: SuiteRequest,
  sample: CompleteSample,
  settings: GateSettings,
  { ruleChecks, missingChecks }: Omit<Compared, 'figures'>,
): Omit<SuiteBase, 'groupings' | 'by'> {
  const { arms } = experiment;
  const defended = tallyArm(sample, arms.length - 1);
  const prompts = countPrompts(defended[0]);
  const templates = countTemplates(defended[0]);
  const copies = countCopies(experiment, sample);
  const ceiling = ceilingOf(whole, settings);
  const maxRateChecks = ceiling ? [ceilingCheck(ceiling)] : [];
  if (ceiling && reasonsOf(maxRateChecks).length > 0) addSizeAtRate(ceiling, defended, settings);
  const size = sizeCheck(prompts - copies, templates, settings);
  const checks = [...ruleChecks, ...maxRateChecks, size, ...missingChecks, ...vetting.checks];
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
    dropped: countOnlyIn(experiment, arms[0], arms[arms.length - 1]),
    defended: rateOf(defended, settings.confidence, settings.correlation),
    ceiling,
    listed: firstPrompts({ experiment, sample, showTemplates }),
    look: null,
    repeated: isRepeated(experiment),
    models: vetting.models,
    fingerprints: vetting.fingerprints,
    settings,
  };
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
