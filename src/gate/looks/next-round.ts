import { type Experiment, promptsIn } from '../../data/experiment.js';
import { orderedTemplates, promptsAt } from './order.js';
import type { Schedule } from './schedule.js';

export interface Round {
  /** The look that it leads to, and the prompts that the look has. */
  share: number;
  size: number;
  /** Those of them that are asked for. */
  prompts: number[];
  /** Whether they all have rows already, with errors. */
  isRetry: boolean;
}

/**
 * The prompts that bring the defended arm, if there is one yet, to the next look beyond `done`. Those that had an error
 * are asked for again. Rows outside a look rule that look out, as it must have exactly its own.
 */
export function nextRound(experiment: Experiment, { early }: Schedule, seed: string, done: number): Round | undefined {
  const [baseline, defended] = experiment.arms;
  const hasRows = defended ? promptsIn(experiment, defended) : new Uint8Array(experiment.prompts);
  const held = hasRows.reduce((sum, one) => sum + one, 0);
  const isOpen = new Uint8Array(experiment.prompts);
  for (const [cell, prompt] of experiment.promptOfCell.entries())
    if (baseline.row[cell] >= 0 && Number.isNaN(defended?.score[cell] ?? Number.NaN)) isOpen[prompt] = 1;

  const ordered = orderedTemplates(experiment, seed);
  for (const share of [...early.map((look) => look.share), 1].filter((own) => own > done)) {
    const look = promptsAt(share, ordered);
    const isAhead = look.length > held && look.filter((prompt) => hasRows[prompt]).length === held;
    const prompts = look.filter((prompt) => isOpen[prompt]);
    if ((isAhead || share === 1) && prompts.length > 0)
      return { share, size: look.length, prompts, isRetry: prompts.every((prompt) => hasRows[prompt]) };
  }
  return undefined;
}
