import type { Sample, TemplateRef } from '../data/sample.js';
import { ROUNDING, rounded } from '../stats/clusters.js';
import { type PromptRuns, promptRuns } from '../stats/shuffle-test.js';
import { meanOf, sumOver, varianceOf } from '../stats/spread.js';

/** All that the statistics need from two arms' runs. */
export interface RunTotals {
  prompts: PromptRuns[];
  /** The prompts by template number, for each grouping and then for `by`. */
  templates: Map<number, PromptRuns[]>[];
  /** How many times the variance between runs exceeds that of independent prompts. Undefined with one run in each arm. */
  effect?: number;
}

/** Undefined if the sample does not hold its runs. It leaves out the prompts of `without`. */
export function tallyRuns(sample: Sample, without?: TemplateRef): RunTotals | undefined {
  const { runs, scores } = sample;
  if (!runs) return undefined;
  const groupings = [...sample.templates, ...(sample.by ? [sample.by] : [])];
  const kept = Array.from(scores[0], (_, prompt) => prompt).filter(
    (prompt) =>
      !Number.isNaN(scores[0][prompt]) && (!without || groupings[without.grouping][prompt] !== without.template),
  );
  const scored = (arm: number, prompt: number): number[] =>
    runs[arm].map((run) => run[prompt]).filter((score) => !Number.isNaN(score));
  const prompts = kept.map((prompt) => promptRuns(scored(0, prompt), scored(runs.length - 1, prompt)));
  const templates = groupings.map((ofPrompt) => {
    const members = new Map<number, PromptRuns[]>();
    for (const [i, prompt] of kept.entries())
      members.get(ofPrompt[prompt])?.push(prompts[i]) ?? members.set(ofPrompt[prompt], [prompts[i]]);
    return members;
  });
  if (runs.every((own) => own.length === 1)) return { prompts, templates };

  const residuals = runs.flatMap((own, arm) =>
    own.map((run) => kept.map((prompt) => run[prompt] - scores[arm][prompt] || 0)),
  );
  const effects = groupings.map((ofPrompt) =>
    effectOf(
      residuals,
      kept.map((prompt) => ofPrompt[prompt]),
    ),
  );
  // The variances of crossed groupings add.
  return { prompts, templates, effect: 1 + sumOver(effects, (effect) => effect - 1) };
}

/** The squares of each template's summed residuals in a run, over the squares of the residuals. At least 1. */
function effectOf(runs: readonly number[][], templates: readonly number[]): number {
  let [together, apart] = [0, 0];
  for (const residuals of runs) {
    const sums = new Map<number, number>();
    for (const [i, residual] of residuals.entries()) {
      sums.set(templates[i], (sums.get(templates[i]) ?? 0) + residual);
      apart += residual ** 2;
    }
    for (const sum of sums.values()) together += sum ** 2;
  }
  return apart < ROUNDING ? 1 : Math.max(1, rounded(together / apart));
}

/**
 * For a sample of one arm: the share of its outcomes' variance that is noise between runs, times the run effect. It is 0
 * if every prompt always ends the same way, and about 1 if each run draws every outcome afresh. A few flips measure it
 * poorly, so it is taken one standard error higher. Undefined with only one run.
 */
export function noiseShareOf(sample: Sample): number | undefined {
  const { prompts = [], templates = [], effect } = tallyRuns(sample) ?? {};
  const repeats = prompts.map(({ before }) => before).filter((scores) => scores.length > 1);
  if (effect === undefined || repeats.length === 0) return undefined;
  const variances = repeats.map(varianceOf);
  const flipped = variances.filter((variance) => variance > ROUNDING).length;
  if (flipped === 0) return 0;
  // Chance alone moves the run effect by its standard error, so it counts only beyond two of those.
  const freedom = Math.min(...templates.map(({ size }) => size)) * (meanOf(repeats.map(({ length }) => length)) - 1);
  const together = Math.max(1, effect / (1 + 2 * Math.sqrt(2 / freedom)));
  return (together * meanOf(variances) * (1 + 1 / Math.sqrt(flipped))) / varianceOf(repeats.flat());
}

export function countFlips(first: ArrayLike<number>, second: ArrayLike<number>): number {
  let flips = 0;
  for (let prompt = 0; prompt < first.length; prompt++)
    flips += Number(Math.abs(first[prompt] - second[prompt]) > ROUNDING);
  return flips;
}

/** The mean flips between one run and the next of the same arm. Null if no arm has two. */
export function noiseFlipsOf({ runs = [] }: Sample): number | null {
  const flips = runs.flatMap((own) => own.slice(1).map((run, i) => countFlips(run, own[i])));
  return flips.length > 0 ? meanOf(flips) : null;
}
