import { canonical, countTemplates, expand, ROUNDING, total } from './clusters.js';
import { seeded } from './random.js';
import { allSubsets, randomSubsets } from './subsets.js';
import type { Cluster, Resampling } from './types.js';
import { isEnumerated } from './wild-bootstrap.js';

/**
 * The two-sided sign-flip test that the templates' sums are centred on zero: the share of sign patterns, the identity
 * included, whose total is at least as far from zero as the observed one. All are listed if `resamples` allows.
 * `stretch` widens the patterns' totals, for variance that these templates do not show.
 */
export function signFlipTest(
  clusters: readonly Cluster[],
  { resamples, seed }: Omit<Resampling, 'confidence'>,
  stretch = 1,
): number {
  const sum = total(clusters, (cluster) => cluster.sum);
  // Only the size of each sum matters, so swapping the arms meets the same draws. A sum of zero flips to itself.
  const moved = canonical(
    clusters
      .filter((cluster) => cluster.sum !== 0)
      .map(({ copies, sum: change }) => ({ copies, prompts: 1, sum: Math.abs(change) })),
  );
  const whole = total(moved, (cluster) => cluster.sum);
  const flipped = isEnumerated(countTemplates(moved), resamples)
    ? allSubsets(expand(moved))
    : randomSubsets(moved, resamples, seeded(seed));
  const observed = Math.abs(sum) / stretch - 1e3 * ROUNDING;
  let extreme = 0;
  // The first subset is the empty one. It is always counted, and among random draws it stands for the identity.
  for (let i = 0; i < flipped.length; i += 2) extreme += Number(Math.abs(whole - 2 * flipped[i]) >= observed);
  return extreme / (flipped.length / 2);
}
