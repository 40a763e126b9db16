import { expand } from './clusters.js';
import { fairBinomial } from './fair-binomial.js';
import type { Random } from './random.js';
import type { Cluster } from './types.js';

/** Totals over subsets of templates: subset i has its sum at 2i and its number of prompts at 2i + 1. */
export type SubsetTotals = Float64Array;

/** From this many equal templates up, one binomial draw is quicker than a random bit for each. */
const SHARED_DRAW = 24;

/** Every subset, the empty one first. Bit g of a subset's number says whether it takes template g. */
export function allSubsets(
  templates: readonly Cluster[],
  totals = new Float64Array(2 * 2 ** templates.length),
): SubsetTotals {
  let filled = 2;
  for (const { sum, prompts } of templates) {
    for (let i = 0; i < filled; i += 2) {
      totals[filled + i] = totals[i] + sum;
      totals[filled + i + 1] = totals[i + 1] + prompts;
    }
    filled *= 2;
  }
  return totals;
}

/** The empty subset, then `draws` subsets that take each template with probability ½. */
export function randomSubsets(clusters: readonly Cluster[], draws: number, random: Random): SubsetTotals {
  const totals = new Float64Array(2 * (draws + 1));
  const single = expand(clusters.filter((cluster) => cluster.copies < SHARED_DRAW));
  for (let start = 0; start < single.length; start += 32) addByBits(totals, single.slice(start, start + 32), random);
  for (const cluster of clusters) if (cluster.copies >= SHARED_DRAW) addByCount(totals, cluster, random);
  return totals;
}

/** Up to 32 templates take one random word a draw, and each byte of it looks up the totals of eight. */
function addByBits(totals: SubsetTotals, templates: readonly Cluster[], random: Random): void {
  const table = new Float64Array(4 * 512);
  for (let byte = 0; byte < 4; byte++) {
    const eight = Array.from({ length: 8 }, (_, bit) => templates[8 * byte + bit] ?? { copies: 1, prompts: 0, sum: 0 });
    allSubsets(eight, table.subarray(512 * byte));
  }
  for (let i = 2; i < totals.length; i += 2) {
    const bits = random.int32();
    const a = 2 * (bits & 255);
    const b = 2 * ((bits >>> 8) & 255) + 512;
    const c = 2 * ((bits >>> 16) & 255) + 1024;
    const d = 2 * (bits >>> 24) + 1536;
    totals[i] += table[a] + table[b] + table[c] + table[d];
    totals[i + 1] += table[a + 1] + table[b + 1] + table[c + 1] + table[d + 1];
  }
}

function addByCount(totals: SubsetTotals, { copies, sum, prompts }: Cluster, random: Random): void {
  const draw = fairBinomial(copies, random);
  for (let i = 2; i < totals.length; i += 2) {
    const taken = draw();
    totals[i] += taken * sum;
    totals[i + 1] += taken * prompts;
  }
}
