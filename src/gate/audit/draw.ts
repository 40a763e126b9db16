// Which prompts an audit covers. The draw follows from the outcomes and the audit's size, so nobody picks it, a check can
// make it again, and neither an audit of other outcomes nor one with rows taken out matches it.

import { createHash } from 'node:crypto';
import { shuffler } from 'd3-array';
import { type Experiment, idOf } from '../../data/experiment.js';
import type { Sample } from '../../data/sample.js';
import { standInFor } from '../../data/stand-in.js';
import { seeded } from '../../stats/random.js';

export interface Draw {
  /** The audited prompts, in the order of the file. */
  prompts: number[];
  /** Independent prompts all have the same template. */
  templateOf(prompt: number): number;
  /** For each template, its prompts that are scored in both arms, and how many of them were drawn. */
  counts: Map<number, { scored: number; drawn: number }>;
}

/** The same share of every template, and at least one prompt of each. A size that cannot be is moved to the nearest that can. */
export function drawAudit(experiment: Experiment, { scores, templates }: Sample, size: number, seed: string): Draw {
  const scored: { prompt: number; id: string }[] = [];
  for (let prompt = 0; prompt < experiment.prompts; prompt++)
    if (!Number.isNaN(scores[0][prompt])) scored.push({ prompt, id: standInFor(idOf(experiment, prompt)) });
  scored.sort((a, b) => (a.id < b.id ? -1 : 1));
  const hash = createHash('sha256').update(`${seed} ${size}\n`);
  for (const { prompt, id } of scored) hash.update(`${id} ${scores.map((arm) => arm[prompt].toFixed(6))}\n`);

  const templateOf = (prompt: number): number => templates[0]?.[prompt] ?? 0;
  const counts: Draw['counts'] = new Map();
  const shuffled = shuffler(seeded(hash.digest('hex')))(scored).map(({ prompt }) => {
    const own = counts.get(templateOf(prompt)) ?? { scored: 0, drawn: 0 };
    counts.set(templateOf(prompt), own);
    return { prompt, own, place: own.scored++ };
  });
  // Every template's first prompt comes before any second, and then each grows by the same share.
  const drawn = shuffled
    .sort((a, b) => a.place / a.own.scored - b.place / b.own.scored)
    .slice(0, Math.max(size, counts.size));
  for (const { own } of drawn) own.drawn++;
  return { prompts: drawn.map(({ prompt }) => prompt), templateOf, counts };
}

/** With under a billion possible draws, one could match other outcomes by chance. An audit of everything always would. */
export function isOneOfFew({ counts }: Draw): boolean {
  let draws = 1;
  for (const { scored, drawn } of counts.values())
    for (let i = 0; i < Math.min(drawn, scored - drawn); i++) draws *= (scored - i) / (i + 1);
  return draws < 1e9;
}
