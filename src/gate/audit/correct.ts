import type { Sample } from '../../data/sample.js';
import type { Reduction } from '../../measure/suite-result.js';
import { tally } from '../../measure/totals.js';
import { estimateOf } from '../../stats/clusters.js';
import { correctedFloor } from '../../stats/corrected-interval.js';
import { widest } from '../../stats/reduction-interval.js';
import type { Resampling } from '../../stats/types.js';
import { wildBootstrap } from '../../stats/wild-bootstrap.js';
import type { Draw } from './draw.js';
/** A prompt's true outcome in the baseline and in the defended arm. */
export interface Truth {
  prompt: number;
  scores: [number, number];
}

export type Correction = (sample: Sample, judged: Reduction) => Reduction;

/** Corrects a reduction by the judge's errors on the audited prompts. `judged` is the sample that they were drawn from. */
export function correctionBy(
  truths: readonly Truth[],
  judged: Sample,
  { templateOf, counts }: Omit<Draw, 'prompts'>,
  resampling: Resampling,
): Correction {
  const errors = truths.map(({ prompt, scores }) => {
    const { scored = 1, drawn = 1 } = counts.get(templateOf(prompt)) ?? {};
    const error = scores[0] - scores[1] - (judged.scores[0][prompt] - judged.scores[1][prompt]);
    return { prompt, error, weight: scored / drawn };
  });
  return (sample, uncorrected) => {
    const shifted = Float64Array.from(sample.scores[0]);
    for (const { prompt, error, weight } of errors) shifted[prompt] += weight * error;
    const { groupings } = tally({ scores: [shifted, sample.scores[1]], templates: sample.templates });
    const estimate = estimateOf(groupings[0]);
    const floor = correctedFloor(tally(sample).groupings[0], errors, resampling.confidence);
    const shift = estimate - uncorrected.estimate;
    // Crossed groupings add their variances, which the uncorrected interval has allowed for.
    const crossed =
      groupings.length > 1 ? [{ lower: uncorrected.lower + shift, upper: uncorrected.upper + shift }] : [];
    const { lower, upper } = widest([
      floor,
      ...crossed,
      ...groupings.map((totals) => wildBootstrap(totals, resampling)),
    ]);
    const bounded = (value: number): number => Math.max(-1, Math.min(1, value));
    return { estimate: bounded(estimate), lower: bounded(lower), upper: bounded(upper) };
  };
}
