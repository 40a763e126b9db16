import type { Sample } from '../data/sample.js';
import { byNumbers, rounded } from '../stats/clusters.js';
import type { Cluster } from '../stats/types.js';

/**
 * One arm's scores added up by template, for each grouping. Independent prompts make one grouping, in which
 * equal scores share an entry.
 */
export type ArmTallies = Cluster[][];

export function tallyArm({ scores, templates }: Sample, arm: number): ArmTallies {
  const own = scores[arm];
  return templates.length === 0 ? [byScore(own)] : templates.map((ofPrompt) => sumByTemplate(own, ofPrompt));
}

/** The scores added up by template. Each cluster keeps its template's number. */
export function sumByTemplate(
  scores: ArrayLike<number>,
  templates: ArrayLike<number>,
): (Cluster & { template: number })[] {
  const clusters: (Cluster & { template: number })[] = [];
  for (let prompt = 0; prompt < scores.length; prompt++) {
    if (Number.isNaN(scores[prompt])) continue;
    while (clusters.length <= templates[prompt])
      clusters.push({ template: clusters.length, copies: 1, prompts: 0, sum: 0 });
    const cluster = clusters[templates[prompt]];
    cluster.prompts++;
    cluster.sum += scores[prompt];
  }
  for (const cluster of clusters) cluster.sum = rounded(cluster.sum);
  return clusters.filter((cluster) => cluster.prompts > 0).sort(byNumbers);
}

function byScore(scores: ArrayLike<number>): Cluster[] {
  const clusters = new Map<number, Cluster>();
  for (let prompt = 0; prompt < scores.length; prompt++) {
    const sum = scores[prompt];
    const cluster = clusters.get(sum);
    if (cluster) cluster.copies++;
    else if (!Number.isNaN(sum)) clusters.set(sum, { copies: 1, prompts: 1, sum });
  }
  return [...clusters.values()].sort(byNumbers);
}
