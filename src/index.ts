export type { Result } from './gate/result.js';
export type { Change, Host } from './hosts/host.js';
export { localGit } from './hosts/local/change.js';
export { type CheckRequest, check } from './library/check.js';
export { type CompareSettings, compareOutcomes } from './library/compare-outcomes.js';
export type { Outcome } from './library/outcomes.js';
export { type RankOutcomesSettings, rankOutcomes } from './library/rank-outcomes.js';
export {
  type AnySuite,
  type Ceiling,
  type DecidingInterval,
  isPaired,
  type Rate,
  type Reduction,
  type SingleArmResult,
  type SuiteResult,
  type TemplateResult,
} from './measure/suite-result.js';
export { InputError } from './model/input-error.js';
export type { ArmComparison, RankedArm, Ranking } from './rank/ranking.js';
export type { Check, Reason } from './rules/check.js';
export type { Finding } from './rules/conditions.js';
export type { Rule } from './rules/table.js';
