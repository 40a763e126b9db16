export { type CompareSettings, compareOutcomes, type Outcome } from './compare-outcomes.js';
export type { Finding, Rate, Reason, Reduction, Result, SuiteResult, TemplateResult } from './gate/result.js';
export { InputError } from './input-error.js';
export type { Rule } from './settings/types.js';
