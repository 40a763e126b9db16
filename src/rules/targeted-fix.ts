import { checkOf } from './check.js';
import { marginBar, noRegressionChecks } from './conditions.js';
import type { PairedRule } from './rule.js';

/** A template got significantly better, and the suite passes `no-regression`. */
export const targetedFix: PairedRule = {
  needsBaseline: true,
  claims: { gain: true, limitsHarm: true },
  speaksOf: 'these-prompts',
  bar: marginBar,
  decide: (measures, settings) => [
    checkOf('template-improved', measures.improvedTemplates > 0 ? [] : ['no-template-improved']),
    ...noRegressionChecks(measures, settings),
  ],
};
