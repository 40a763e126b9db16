import { marginBar, noRegressionChecks } from './conditions.js';
import type { PairedRule } from './rule.js';

/** No test finds harm, and a rise of `margin` on these prompts is ruled out. */
export const noRegression: PairedRule = {
  needsBaseline: true,
  claims: { gain: false, limitsHarm: true },
  speaksOf: 'these-prompts',
  bar: marginBar,
  decide: noRegressionChecks,
};
