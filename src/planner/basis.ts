import type { Experiment } from '../data/experiment.js';
import { type Combine, completeSample } from '../data/sample.js';
import { tally } from '../measure/totals.js';
import { countTemplates } from '../stats/clusters.js';
import { fromArm, fromPilot, type PopulationSource } from './sources.js';

/** What a plan starts from. */
export interface Basis {
  isPilot: boolean;
  /** Independent prompts form one grouping. `templates` is null when there is no suite yet. */
  groupings: { field: string; source: PopulationSource; templates: number | null }[];
  /** The trials that each prompt has. */
  repeats: number;
}

/** From one arm's outcomes, or from a baseline and a pilot of the defence. */
export function basisOf(experiment: Experiment, trials: Combine): Basis {
  const sample = completeSample(experiment, trials);
  const zeros = new Float64Array(experiment.prompts);
  const [baseline, defended] = sample.scores.map(
    (scores) => tally({ ...sample, scores: [scores, zeros], runs: undefined }).groupings,
  );
  const pilot = defended && tally(sample).groupings;
  const groupings = baseline.map((totals, i) => {
    const alone = fromArm(totals);
    const source: PopulationSource = pilot
      ? {
          ...fromPilot(pilot[i]),
          defended: (reduction) => (reduction > 0 ? alone : fromArm(defended[i])).defended(reduction),
        }
      : alone;
    return { field: experiment.groupings[i]?.field ?? 'prompt', source, templates: countTemplates(totals) };
  });
  return { isPilot: pilot !== undefined, groupings, repeats: repeatsIn(experiment) };
}

export function repeatsIn({ promptOfCell, prompts }: Experiment): number {
  return Math.round(promptOfCell.length / prompts);
}
