import jStat from 'jstat';

/**
 * The exact one-sided sign test: the chance of at least `favouring` heads in `favouring + against` fair flips.
 * The tail is summed, because jStat's own binomial distribution loses accuracy at a million flips.
 */
export function signTest(favouring: number, against: number): number {
  if (favouring === 0) return 1;
  if (favouring <= against) return 1 - signTest(against + 1, favouring - 1);
  const flips = favouring + against;
  let term = Math.exp(jStat.combinationln(flips, against) - flips * Math.LN2);
  let tail = 0;
  for (let tails = against; term > tail * Number.EPSILON; tails--) {
    tail += term;
    term *= tails / (flips - tails + 1);
  }
  return tail;
}
