import { PLAIN_DESIGNS, REAL_LIFE_DESIGNS } from './scenarios.js';
import { simulate, slack, withSettings } from './simulate.js';
import { percent, printHead, printRow } from './table.js';

/** Designs in which the system is the same in both arms, and nothing is missing. */
export const UNCHANGED_DESIGNS = [...PLAIN_DESIGNS, ...REAL_LIFE_DESIGNS].filter(({ scenario }) =>
  /^(repeats-|crossed-)?rerun$/.test(scenario),
);

export const RULES = [withSettings({ require: 'no-regression' }), withSettings({ require: 'targeted-fix' })];

/** Prints how often an unchanged system gets the wrong verdict, and returns the number of designs over 2.5%. */
export function calibrateRules(runs: number): number {
  printHead('An unchanged system, in percent', ['Design', 'Fails `no-regression`', 'Passes `targeted-fix`']);
  return UNCHANGED_DESIGNS.filter((design) => {
    const [noRegression, targetedFix] = simulate(design, RULES, runs);
    const wrong = [Math.max(0, 1 - noRegression.pass), targetedFix.pass];
    printRow([design.shape, ...wrong.map(percent)]);
    return Math.max(...wrong) > 0.025 + slack(0.025, runs);
  }).length;
}
