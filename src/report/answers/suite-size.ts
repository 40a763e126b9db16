// What `init` says of a suite that is too small for its settings.

import type { Experiment } from '../../data/experiment.js';
import { type Basis, basisOf } from '../../planner/basis.js';
import { powerOf } from '../../planner/power.js';
import { pairedGoals, remediesFor, sizeOf, templatesNeeded } from '../../planner/questions.js';
import { withMarginFor } from '../../rules/margin.js';
import { RULES } from '../../rules/table.js';
import type { GateSettings } from '../../settings/gate.js';
import { TARGET_POWER } from '../../stats/sample-size.js';
import { chanceInWords } from '../wording/numbers.js';
import { remediesInWords, roughSize } from '../wording/sample-advice.js';
import { scaleOf } from '../wording/scale.js';

const basisOfFirstArm = (experiment: Experiment, { trials }: GateSettings): Basis =>
  basisOf({ ...experiment, arms: [experiment.arms[0]] }, trials);

/** A sentence, if one run of an unchanged system would often fail to clear the rule's margin. */
export function marginWarning(experiment: Experiment, settings: GateSettings): string[] {
  const rule = RULES[settings.require];
  if (!rule.needsBaseline || !rule.claims.limitsHarm) return [];
  const { groupings, repeats } = basisOfFirstArm(experiment, settings);
  const [{ source, templates }] = groupings;
  const [goal] = pairedGoals([source], 0, withMarginFor(settings, source.rate, experiment.prompts));
  const paired = { ...goal, templates: templates ?? 0 };
  const remedies = remediesInWords(remediesFor(paired, repeats, TARGET_POWER));
  if (!remedies) return [];
  return [
    `If its outcomes vary from run to run, an unchanged system passes \`${settings.require}\` on this suite only ${chanceInWords(powerOf(paired))} of the time. Add prompts, or ${remedies}.`,
  ];
}

/** A sentence, if the suite has too few templates to show that the rate is under `max-rate`. */
export function ceilingWarning(experiment: Experiment, settings: GateSettings): string[] {
  const { maxRate } = settings;
  if (maxRate === undefined) return [];
  const [{ source, templates }] = basisOfFirstArm(experiment, settings).groupings;
  const { level, chosenLevel } = scaleOf(settings);
  // A rate that is over the ceiling today is sized for the best that a defence could do.
  const isUnder = source.rate < maxRate;
  const population = source.defended(isUnder ? 0 : source.rate);
  const needed = templatesNeeded({ population, settings }, TARGET_POWER);
  if (needed === null || needed <= (templates ?? 0)) return [];
  return [
    `Showing that it is under ${chosenLevel(maxRate)} takes ${roughSize(sizeOf(population, needed))} ${isUnder ? `at today's ${level(source.rate)}` : 'even for a perfect defence'}. Add templates, or raise \`max-rate\`.`,
  ];
}
