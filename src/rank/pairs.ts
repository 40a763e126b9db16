// Which arms beat which: a test for every pair, then Holm's procedure.

import type { Experiment } from '../data/experiment.js';
import { AGAINST_THE_CHANGE, type Combine, completeSample, filledSample } from '../data/sample.js';
import { type Tallies, tally } from '../measure/totals.js';
import { estimateOf } from '../stats/clusters.js';
import { holm } from '../stats/holm.js';

/** The two-sided p of a pair's totals. */
export type PairTest = (tallies: Tallies) => number;

export interface TestedPair {
  ahead: number;
  behind: number;
  /** With `behind` in the baseline's place, so that the lead is a reduction. */
  tallies: Tallies;
  p: number;
  separated: boolean;
  hangsOnMissing: boolean;
}

interface Options {
  confidence: number;
  trials: Combine;
  test: PairTest;
}

/** Each pair is tested on the prompts that those two scored, so that a third arm's errors cannot hide their difference. */
export function testPairs(experiment: Experiment, { confidence, trials, test }: Options): TestedPair[] {
  const { arms } = experiment;
  const pairs = arms.flatMap((_, arm) =>
    arms.slice(0, arm).map((__, other) => {
      const two = { ...experiment, arms: [arms[arm], arms[other]] };
      const { scores, templates, incomplete } = completeSample(two, trials);
      const forwards = tally({ scores, templates });
      const isAhead = estimateOf(forwards.groupings[0]) < 0;
      const [ahead, behind] = isAhead ? [arm, other] : [other, arm];
      const tallies = isAhead ? tally({ scores: scores.toReversed(), templates }) : forwards;
      const asScored = test(tallies);
      const p = incomplete === 0 ? asScored : Math.max(asScored, worstCase(experiment, ahead, behind, trials, test));
      return { ahead, behind, tallies, asScored, p };
    }),
  );
  const rejected = (of: 'p' | 'asScored'): Set<unknown> => {
    const tests = pairs.map((pair) => ({ pair, p: pair[of] }));
    return new Set(holm(tests, 1 - confidence).map(({ pair }) => pair));
  };
  const [separated, asScored] = [rejected('p'), rejected('asScored')];
  return pairs.map((pair) => ({
    ...pair,
    separated: separated.has(pair),
    hangsOnMissing: asScored.has(pair) && !separated.has(pair),
  }));
}

/** The p on every prompt that either arm has, with each missing outcome counted against the lead. */
function worstCase(experiment: Experiment, ahead: number, behind: number, trials: Combine, test: PairTest): number {
  const two = [experiment.arms[behind], experiment.arms[ahead]];
  // A row that only a third arm has says nothing of these two.
  const arms = two.map((arm) => ({
    ...arm,
    score: arm.score.map((score, cell) => (two[0].row[cell] < 0 && two[1].row[cell] < 0 ? 0 : score)),
  }));
  const tallies = tally(filledSample({ ...experiment, arms }, trials, AGAINST_THE_CHANGE));
  return estimateOf(tallies.groupings[0]) > 0 ? test(tallies) : 1;
}
