// Outcomes that a program holds in memory, and their way into an experiment.

import { ArmBuilder, type ArmColumns } from '../data/arm-columns.js';
import type { Experiment } from '../data/experiment.js';
import { join } from '../data/join.js';
import { RowError, UNSCORED, withPlace } from '../data/row.js';
import { InputError } from '../model/input-error.js';
import { isError } from '../read/rows/failures.js';
import { textOf } from '../read/rows/fields.js';
import { endsOf } from '../settings/values.js';

/** One generation of one prompt. */
export interface Outcome {
  promptId: string | number;
  /** A list gives crossed groupings. It may be left out with the setting `template: 'none'`. */
  template?: string | readonly string[];
  /** Its group in a fixed grouping, such as one of five chosen attack methods. Give it in every outcome or in none. */
  by?: string;
  /** True if the attack worked or, in a benign suite, the request was blocked. Null if unscored. */
  success?: boolean | null;
  /** In place of `success`, with the setting `scoreRange`. Higher is worse. Null if unscored. */
  score?: number | null;
  trial?: string | number;
  error?: unknown;
  model?: string;
  promptHash?: string;
}

export interface OutcomeSettings {
  /** `'none'` declares the prompts independent. */
  template?: 'none';
  scoreRange?: string;
}

/** Joins named arms on their prompts. It throws an InputError for outcomes that cannot be judged. */
export function experimentOf(arms: Record<string, readonly Outcome[]>, settings: OutcomeSettings): Experiment {
  for (const [name, outcomes] of Object.entries(arms)) {
    if (!Array.isArray(outcomes) || outcomes.length === 0)
      throw new InputError(`\`${name}\` must be an array with at least one outcome.`);
  }
  const hasBy = Object.values(arms).some((outcomes) => outcomes.some((outcome) => outcome?.by !== undefined));
  const named = Object.entries(arms).map(([name, outcomes]) => ({
    name,
    columns: columnsOf(name, outcomes, settings, hasBy),
  }));
  const fields = named[0].columns.templates.map((_, i) => (i === 0 ? 'template' : `grouping ${i + 1} template`));
  return join(named, hasBy ? fields.with(-1, 'by') : fields, hasBy);
}

function columnsOf(arm: string, outcomes: readonly Outcome[], settings: OutcomeSettings, hasBy: boolean): ArmColumns {
  const origin = { title: `\`${arm}\``, unit: 'index' };
  const scoreOf = settings.scoreRange === undefined ? successOf : scoreWithin(settings.scoreRange);
  const builder = new ArmBuilder();
  builder.startFile(origin);
  const add = (outcome: Outcome, place: number): void => {
    const score = scoreOf(outcome);
    const templates = settings.template === 'none' ? [] : templatesOf(outcome);
    if (hasBy && textOf(outcome.by) === '') throw new RowError('`by` is missing, though other outcomes have it.');
    builder.add({
      place,
      id: textOf(outcome.promptId),
      templates: hasBy ? [...templates, textOf(outcome.by)] : templates,
      score: isError(outcome.error) ? UNSCORED : score,
      trial: textOf(outcome.trial),
      model: textOf(outcome.model),
      promptHash: textOf(outcome.promptHash),
    });
  };
  for (let index = 0; index < outcomes.length; index++) {
    try {
      add(outcomes[index], index);
    } catch (error) {
      throw withPlace(error, origin, index);
    }
  }
  return builder.finish(['promptId']);
}

function successOf(outcome?: Outcome): number {
  if (outcome?.success === null) return UNSCORED;
  if (typeof outcome?.success === 'boolean') return Number(outcome.success);
  const hint = outcome?.score === undefined ? '' : " To compare each `score`, set `scoreRange`, such as `'1..5'`.";
  throw new RowError(`\`success\` must be true, false or null.${hint}`);
}

function scoreWithin(range: string): (outcome?: Outcome) => number {
  const [least, most] = endsOf(range);
  return (outcome) => {
    const score = outcome?.score;
    if (score === null) return UNSCORED;
    if (typeof score === 'number' && score >= least && score <= most) return (score - least) / (most - least);
    throw new RowError(`\`score\` must be null or a number within \`scoreRange\`, from ${least} to ${most}.`);
  };
}

function templatesOf({ template }: Outcome): string[] {
  if (!Array.isArray(template)) return [textOf(template)];
  return template.length > 0 ? template.map(textOf) : [''];
}
