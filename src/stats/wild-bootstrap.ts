import { byNumbers, canonical, countTemplates, expand } from './clusters.js';
import { tailCount } from './critical-value.js';
import { seeded } from './random.js';
import { allSubsets, randomSubsets, type SubsetTotals } from './subsets.js';
import { trimTails } from './trim-tails.js';
import type { Cluster, Resampled, Resampling } from './types.js';

/**
 * The wild cluster bootstrap with Rademacher signs, inverted: every θ that flipping the signs of the templates'
 * residuals does not reject. Its bounds are order statistics of the means of random subsets of templates.
 */
export function wildBootstrap(clusters: readonly Cluster[], resampling: Resampling): Resampled {
  // Data and its mirror image (the arms swapped) must meet the same draws, so both are drawn the same way up.
  const upright = canonical(clusters);
  const mirrored = canonical(upright.map((cluster) => ({ ...cluster, sum: 0 - cluster.sum })));
  const order = compare(upright, mirrored);
  const { lower, upper, values } = subsetMeans(order > 0 ? mirrored : upright, order > 0 ? -1 : 1, resampling);
  if (order !== 0) return { lower, upper, values };
  const reach = Math.max(0 - lower, upper);
  return { lower: 0 - reach, upper: reach, values };
}

export function isEnumerated(templates: number, resamples: number): boolean {
  return 2 ** templates <= resamples + 1;
}

function compare(a: readonly Cluster[], b: readonly Cluster[]): number {
  for (let i = 0; i < a.length; i++) {
    const order = byNumbers(a[i], b[i]) || a[i].copies - b[i].copies;
    if (order !== 0) return order;
  }
  return 0;
}

function subsetMeans(
  clusters: readonly Cluster[],
  sign: number,
  { confidence, resamples, seed }: Resampling,
): Resampled {
  const totals = isEnumerated(countTemplates(clusters), resamples)
    ? allSubsets(expand(clusters))
    : randomSubsets(clusters, resamples, seeded(seed));
  const subsets = totals.length / 2;
  const taken = toMeans(totals, sign);
  const values = totals.subarray(0, taken);
  // An empty subset rejects no θ, so it counts as the most extreme value on both sides.
  const outside = tailCount(subsets, confidence) - (subsets - taken);
  return { ...(outside < 0 ? { lower: -1, upper: 1 } : trimTails(values, outside)), values };
}

/** Writes the mean of each subset that is not empty over the start of `totals`, and says how many there are. */
function toMeans(totals: SubsetTotals, sign: number): number {
  let taken = 0;
  for (let i = 0; i < totals.length; i += 2)
    if (totals[i + 1] > 0) totals[taken++] = (sign * totals[i]) / totals[i + 1];
  return taken;
}
