import { randomBinomial } from 'd3-random';
import { canonical, countTemplates, expand } from './clusters.js';
import { tailCount } from './critical-value.js';
import { type Random, seeded } from './random.js';
import { trimTails } from './trim-tails.js';
import type { Cluster, Resampled, Resampling } from './types.js';

/** From about this many copies a cluster, a binomial draw for each cluster beats drawing templates one by one. */
const SHARED_DRAW = 60;

/** The textbook cluster bootstrap: draw templates with replacement, and take percentiles of the estimates. */
export function percentileBootstrap(
  clusters: readonly Cluster[],
  { confidence, resamples, seed }: Resampling,
): Resampled {
  const merged = canonical(clusters);
  const sampler = countTemplates(merged) >= SHARED_DRAW * merged.length ? byCounts : oneByOne;
  const draw = sampler(merged, seeded(seed));
  const values = new Float64Array(resamples);
  for (let i = 0; i < resamples; i++) values[i] = draw();
  return { ...trimTails(values, tailCount(resamples, confidence)), values };
}

function oneByOne(clusters: readonly Cluster[], random: Random): () => number {
  const templates = expand(clusters);
  const sums = Float64Array.from(templates, (template) => template.sum);
  const sizes = Float64Array.from(templates, (template) => template.prompts);
  return () => {
    let sum = 0;
    let prompts = 0;
    for (let i = 0; i < sums.length; i++) {
      const drawn = (random() * sums.length) | 0;
      sum += sums[drawn];
      prompts += sizes[drawn];
    }
    return sum / prompts;
  };
}

/** The same draw as a multinomial, through a chain of conditional binomials. */
function byCounts(clusters: readonly Cluster[], random: Random): () => number {
  const binomial = randomBinomial.source(random);
  const templates = countTemplates(clusters);
  return () => {
    let sum = 0;
    let prompts = 0;
    let toDraw = templates;
    let toChooseFrom = templates;
    for (const cluster of clusters) {
      const drawn = binomial(toDraw, cluster.copies / toChooseFrom)();
      sum += drawn * cluster.sum;
      prompts += drawn * cluster.prompts;
      toDraw -= drawn;
      toChooseFrom -= cluster.copies;
    }
    return sum / prompts;
  };
}
