import binomialCdf from '@stdlib/stats-base-dists-binomial-cdf';

/** The exact one-sided sign test: the chance of at least `favouring` heads in `favouring + against` fair flips. */
export function signTest(favouring: number, against: number): number {
  return favouring === 0 ? 1 : binomialCdf(against, favouring + against, 0.5);
}
