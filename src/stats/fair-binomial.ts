import type { Random } from './random.js';

/**
 * A sampler for the number of heads in `flips` fair coin flips, by inversion with a guide table (Chen and Asau, 1974).
 * It takes constant time a draw. Counts over eight standard deviations out are rarer than the generator can express.
 */
export function fairBinomial(flips: number, random: Random): () => number {
  const fewest = Math.max(0, Math.floor(flips / 2 - 4 * Math.sqrt(flips)));
  const cumulative = new Float64Array(flips - 2 * fewest + 1);
  let sum = 0;
  for (let i = 0, weight = 1; i < cumulative.length; i++) {
    sum += weight;
    cumulative[i] = sum;
    weight *= (flips - fewest - i) / (fewest + i + 1);
  }
  const guide = new Int32Array(4 * cumulative.length);
  for (let slot = 0, i = 0; slot < guide.length; slot++) {
    while (cumulative[i] <= (slot / guide.length) * sum) i++;
    guide[slot] = i;
  }
  return () => {
    const uniform = random();
    let i = guide[(uniform * guide.length) | 0];
    while (cumulative[i] <= uniform * sum) i++;
    return fewest + i;
  };
}
