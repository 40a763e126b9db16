import { checkOf, type Reason } from './check.js';
import { againstBar, type Finding, findingOf } from './conditions.js';
import type { PairedRule } from './rule.js';

const SHORTFALL: Record<Finding, Reason[]> = {
  improved: ['below-min-reduction'],
  inconclusive: ['includes-zero'],
  worse: [],
};

/** The whole interval lies above `min-reduction`. */
export const improvement: PairedRule = {
  needsBaseline: true,
  claims: { gain: true, limitsHarm: false },
  speaksOf: 'prompts-like-these',
  bar: ({ minReduction }) => minReduction,
  decide: (measures, { minReduction }) => [
    checkOf('drop', againstBar(measures, minReduction, SHORTFALL[findingOf(measures.reduction)])),
  ],
};
