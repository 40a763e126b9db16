import { estimateOf } from './clusters.js';
import { sumOver } from './spread.js';
import { pairedInterval, varianceRatio } from './tango.js';
import type { Interval, PairedCluster } from './types.js';

/** One audited prompt: the true paired difference minus the judged one, and how many prompts it stands for. */
interface JudgeError {
  error: number;
  weight: number;
}

/**
 * The least width of a reduction corrected by an audit. Tango's intervals for the judged differences and for the
 * judge's errors are joined by adding their squared reaches (Zou and Donner's MOVER). A small audit often sees no
 * error, and resampling alone would take that for certainty.
 */
export function correctedFloor(
  judged: readonly PairedCluster[],
  errors: readonly JudgeError[],
  confidence: number,
): Interval {
  const centre = estimateOf(judged);
  const asJudged = pairedInterval(judged, confidence);
  const { estimate, lower, upper } = meanError(errors, confidence);
  return {
    lower: centre + estimate - Math.hypot(centre - asJudged.lower, estimate - lower),
    upper: centre + estimate + Math.hypot(asJudged.upper - centre, upper - estimate),
  };
}

function meanError(errors: readonly JudgeError[], confidence: number): Interval & { estimate: number } {
  const weights = sumOver(errors, ({ weight }) => weight);
  // A judge that is wrong in both arms is wrong by 2, and Tango's interval needs a mean size of at most 1.
  const unit = sumOver(errors, ({ error, weight }) => weight * Math.abs(error)) > weights ? 2 : 1;
  const clusters = (weightOf: (audited: JudgeError) => number): PairedCluster[] =>
    errors.map((audited) => {
      const error = audited.error / unit;
      return {
        copies: weightOf(audited),
        prompts: 1,
        sum: error,
        gain: Math.max(0, error),
        loss: Math.max(0, -error),
        squares: error ** 2,
      };
    });
  const weighted = clusters(({ weight }) => weight);
  // Kish's effective size: unequal weights are worth fewer prompts than were audited.
  const effect = (varianceRatio(clusters(() => 1)) * sumOver(errors, ({ weight }) => weight ** 2)) / weights;
  const { lower, upper } = pairedInterval(weighted, confidence, effect);
  return { estimate: unit * estimateOf(weighted), lower: unit * lower, upper: unit * upper };
}
