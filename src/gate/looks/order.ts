// Which prompts a look takes. Outcomes never enter into it: rerunning only the attacks that beat the baseline would
// pass a useless change every time.
import { hash } from 'node:crypto';
import { type Experiment, idOf, promptsIn } from '../../data/experiment.js';
import { takenAt } from '../../stats/look-levels.js';

/** The baseline's prompts, by template of the first grouping. Independent prompts form one list. */
export function baselineTemplates(experiment: Experiment): number[][] {
  const [grouping] = experiment.groupings;
  const templates = Array.from({ length: grouping?.names.length ?? 1 }, (): number[] => []);
  for (const [prompt, isIn] of promptsIn(experiment, experiment.arms[0]).entries())
    if (isIn) templates[grouping?.ofPrompt[prompt] ?? 0].push(prompt);
  return templates.filter((prompts) => prompts.length > 0);
}

/**
 * The same lists, each in the order that its prompts are evaluated. The plan's seed and the baseline's fingerprint
 * both come from the base commit, so a pull request cannot choose them. The order stays while unrelated commits move
 * the base, and changes with each defence that merges, so that no quarter of the suite decides for ever.
 */
export function orderedTemplates(experiment: Experiment, seed: string): number[][] {
  const fingerprints = [...experiment.arms[0].columns.facts.fingerprints].sort().join();
  return baselineTemplates(experiment).map((prompts) =>
    prompts
      .map((prompt) => ({ prompt, key: hash('sha256', `${seed}\n${fingerprints}\n${idOf(experiment, prompt)}`) }))
      .sort((a, b) => (a.key < b.key ? -1 : 1))
      .map(({ prompt }) => prompt),
  );
}

export function promptsAt(share: number, ordered: readonly number[][]): number[] {
  return ordered.flatMap((prompts) => prompts.slice(0, takenAt(share, prompts.length)));
}

export function sizeAt(share: number, templates: readonly number[][]): number {
  return templates.reduce((sum, prompts) => sum + takenAt(share, prompts.length), 0);
}
