import { countCopies } from '../../data/copies.js';
import { type Experiment, idOf } from '../../data/experiment.js';
import { completeSample } from '../../data/sample.js';
import { isStandIn } from '../../data/stand-in.js';
import { tallyArm } from '../../measure/arm-totals.js';
import type { LookSettings } from '../../settings/schema.js';
import { countPrompts, countTemplates } from '../../stats/clusters.js';
import { fewestTemplates } from '../../stats/critical-value.js';
import { type Levels, levelsFor } from '../../stats/look-levels.js';
import { baselineTemplates, sizeAt } from './order.js';

/** A suite with no early looks keeps all of its confidence for the full sample. */
export interface Schedule extends Levels {
  /** Completes "It is evaluated in full, because …". Null if there are early looks. */
  inFullBecause: string | null;
}

/** The looks that a suite may stop at. They follow from its settings and its baseline alone. */
export function scheduleOf(experiment: Experiment, settings: LookSettings): Schedule {
  const inFull = (inFullBecause: string): Schedule => ({ early: [], last: settings.confidence, inFullBecause });
  const unsuited = whySettingsAllowNoLooks(settings);
  if (unsuited) return inFull(unsuited);

  const { early, last } = levelsFor(settings.looks ?? [], settings.confidence);
  const templates = baselineTemplates(experiment);
  const sizes = [...early.map(({ share }) => share), 1].map((share) => sizeAt(share, templates));
  const saving = early.filter((_, look) => sizes[look] < sizes[look + 1]);
  if (saving.length === 0)
    return inFull('a look takes a share of every template, and these have too few prompts to leave any out');
  if (!hasPlainIds(experiment)) return inFull(NO_PLAIN_IDS);

  const sample = completeSample({ ...experiment, arms: [experiment.arms[0]] }, settings.trials);
  const groupings = tallyArm(sample, 0);
  const needed = fewestTemplates(early[0].confidence);
  const fewest = Math.min(...groupings.map(countTemplates));
  if (fewest < needed) return inFull(`an early pass takes ${needed} templates, and it has ${fewest}`);
  if (countPrompts(groupings[0]) - countCopies(experiment, sample) < (settings.plannedN ?? 0))
    return inFull('its baseline has fewer distinct, scored prompts than `planned-n`');
  return { early: saving, last, inFullBecause: null };
}

export const NO_PLAIN_IDS =
  'its ids may be prompt text, which is never stored. Give each prompt a short id with no spaces, in a field such as `prompt_id`, and leave `show-templates` on';

/** Whether the team's command could be given the baseline's ids. */
export function hasPlainIds(experiment: Experiment): boolean {
  return baselineTemplates(experiment).every((prompts) => arePlain(prompts.map((own) => idOf(experiment, own))));
}

/** An id of several parts is a JSON list, and any of them may be a stand-in. */
export function arePlain(ids: readonly string[]): boolean {
  return !ids.some((id) => id.split('"').some(isStandIn));
}

/** A stricter level makes a test for harm less likely to fire, so nothing that rests on one may stop early. */
export function whySettingsAllowNoLooks({ looks, kind, require, by, method }: LookSettings): string | undefined {
  if (!looks?.some((share) => share < 1)) return 'it has no `looks`';
  if (kind === 'benign') return 'harm to ordinary requests can hide in a part of a benign suite';
  if (require !== 'improvement') return `only \`improvement\` can stop early, and its rule is \`${require}\``;
  if (by !== undefined) return 'the groups of `by` are tested for harm, which takes every prompt';
  if (method !== 'wild') return `looks are not calibrated for \`method: ${method}\``;
  return undefined;
}
