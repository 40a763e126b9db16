import { type Experiment, promptsIn } from '../../data/experiment.js';
import type { Look } from '../../stats/look-levels.js';
import { orderedTemplates, promptsAt } from './order.js';

/**
 * The prompts that bring the defended arm, if there is one yet, to the next look beyond `done`. Those that had an error
 * are asked for again. Rows outside a look rule that look out, as it must have exactly its own.
 */
export function nextLook(
  experiment: Experiment,
  early: readonly Look[],
  seed: string,
  done: number,
): { share: number; prompts: number[] } | undefined {
  const [baseline, defended] = experiment.arms;
  const hasRows = defended ? promptsIn(experiment, defended) : new Uint8Array(experiment.prompts);
  const held = hasRows.reduce((sum, one) => sum + one, 0);
  const isOpen = new Uint8Array(experiment.prompts);
  for (const [cell, prompt] of experiment.promptOfCell.entries())
    if (baseline.row[cell] >= 0 && Number.isNaN(defended?.score[cell] ?? Number.NaN)) isOpen[prompt] = 1;

  const ordered = early.length > 0 ? orderedTemplates(experiment, seed) : [[...isOpen.keys()]];
  for (const share of [...early.map((look) => look.share), 1].filter((own) => own > done)) {
    const look = promptsAt(share, ordered);
    const isAhead = look.length > held && look.filter((prompt) => hasRows[prompt]).length === held;
    const prompts = look.filter((prompt) => isOpen[prompt]);
    if ((isAhead || share === 1) && prompts.length > 0) return { share, prompts };
  }
  return undefined;
}
