import { checkOf } from './check.js';
import { againstBar, marginBar } from './conditions.js';
import type { PairedRule } from './rule.js';

/** The interval rules out a rise of more than `margin`. */
export const nonInferiority: PairedRule = {
  needsBaseline: true,
  claims: { gain: false, limitsHarm: true },
  speaksOf: 'prompts-like-these',
  onlyGainsNarrow: true,
  bar: marginBar,
  faultIn: ({ margin }) =>
    margin === undefined
      ? '`non-inferiority` needs a `margin`: the largest rise that is acceptable, such as `margin: 2%`, or `auto`.'
      : undefined,
  decide: (measures, settings) => [
    checkOf('margin', againstBar(measures, marginBar(settings), ['margin-not-cleared'])),
  ],
};
