import { zFor } from './critical-value.js';
import type { Interval } from './types.js';

/** Wilson's (1927) score interval for a rate seen in `size` independent trials. `size` may be a fraction. */
export function wilsonInterval(rate: number, size: number, confidence: number): Interval {
  const pull = zFor(confidence) ** 2 / size;
  const centre = (rate + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * rate * (1 - rate) + pull ** 2 / 4) / (1 + pull);
  return { lower: rate === 0 ? 0 : centre - reach, upper: rate === 1 ? 1 : centre + reach };
}
