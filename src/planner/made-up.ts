import type { Totals } from '../measure/totals.js';

type Moves = Pick<Totals, 'copies' | 'prompts' | 'gain' | 'loss' | 'squares' | 'fixed' | 'broken'>;

/** A simulated template, in the form that the gate takes. No rule reads the arms' own sums. */
export function madeUp({ copies, prompts, gain, loss, squares, fixed, broken }: Moves): Totals {
  const sum = gain - loss;
  return { template: 0, copies, prompts, sum, gain, loss, squares, baseline: 0, defended: 0, fixed, broken };
}

export function unmoved(copies: number, prompts: number): Totals {
  return madeUp({ copies, prompts, gain: 0, loss: 0, squares: 0, fixed: 0, broken: 0 });
}
