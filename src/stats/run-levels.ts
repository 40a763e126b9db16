import { tailOf, zBelow } from './critical-value.js';

/**
 * The levels at which harm is judged while runs are added. The runs are looked at several times, so these are stricter
 * than one look would need. They come from simulation: `npm run calibrate -- --only runs`.
 */
export interface RunLevels {
  /** The bound's critical value: 2.33 at 95%. */
  z: number;
  /** A p at or under this is harm: 0.1% at 95%, and 1% at the last look. */
  worse: number;
  /** A p at or under this is no pass: 2.5% at 95%, and 1% at the last look. */
  doubtful: number;
}

export function runLevels(confidence: number, isLast: boolean): RunLevels {
  const tail = tailOf(confidence);
  const last = 0.4 * tail;
  return { z: zBelow(1 - last), worse: isLast ? last : tail / 25, doubtful: isLast ? last : tail };
}
