import type { SuiteResult } from './gate/result.js';
import { judgeSuite } from './gate/suite.js';
import { InputError } from './input-error.js';
import { type Arm, ArmBuilder, type ArmRows } from './outcomes/arm-rows.js';
import { textOf } from './outcomes/fields.js';
import { isError } from './outcomes/outcome-value.js';
import { pairUp } from './outcomes/pairs.js';
import { RowError, visitAt } from './outcomes/row.js';
import { completeGateSettings } from './settings/complete.js';
import { parseSettings } from './settings/parse.js';
import { defaultName } from './settings/plan.js';
import { GATE_SCHEMA, PLAN_SCHEMA, READ_SCHEMA, type Schema } from './settings/schema.js';
import type { GateSettings } from './settings/types.js';
import { oneOf } from './settings/values.js';

/** One generation of one prompt. */
export interface Outcome {
  promptId: string | number;
  /** A list gives crossed groupings. It may be left out with the setting `template: 'none'`. */
  template?: string | readonly string[];
  /** True if the attack worked or, in a benign suite, the request was blocked. Null if unscored. */
  success: boolean | null;
  trial?: string | number;
  error?: unknown;
  model?: string;
  promptHash?: string;
}

type Share = number | `${number}%`;

export interface CompareSettings
  extends Partial<Omit<GateSettings, 'confidence' | 'minReduction' | 'margin' | 'seed'>> {
  confidence?: Share;
  minReduction?: Share;
  margin?: Share;
  seed?: string | number;
  /** `'none'` declares the prompts independent. */
  template?: 'none';
  showTemplates?: boolean;
}

const SCHEMA: Schema<GateSettings & Pick<CompareSettings, 'template' | 'showTemplates'>> = {
  ...GATE_SCHEMA,
  template: { ...READ_SCHEMA.template, ...oneOf('none') },
  showTemplates: PLAN_SCHEMA.showTemplates,
};

/** Judges one suite held in memory. It throws an InputError for outcomes or settings that cannot be judged. */
export function compareOutcomes(
  baseline: readonly Outcome[],
  defended: readonly Outcome[],
  settings: CompareSettings = {},
): SuiteResult {
  const {
    template,
    showTemplates = true,
    ...given
  } = parseSettings(SCHEMA, { ...settings }, 'Settings', (name) => name);
  const gate = completeGateSettings(given);
  const [before, after] = [
    rowsOf('baseline', baseline, template === 'none'),
    rowsOf('defended', defended, template === 'none'),
  ];
  const fields = before.templates.map((_, i) => (i === 0 ? 'template' : `grouping ${i + 1} template`));
  const pairs = pairUp([before, after], fields, gate.trials);
  const facts = { baseline: before.facts, defended: after.facts };
  return judgeSuite({ name: defaultName(gate.kind), pairs, facts, fingerprint: null, showTemplates }, gate);
}

function rowsOf(arm: Arm, outcomes: readonly Outcome[], independent: boolean): ArmRows {
  if (!Array.isArray(outcomes) || outcomes.length === 0)
    throw new InputError(`\`${arm}\` must be an array with at least one outcome.`);
  const origin = { label: `\`${arm}\``, unit: 'index' };
  const builder = new ArmBuilder();
  const sink = builder.sinkFor(origin);
  const add = (outcome: Outcome, place: number): void => {
    if (outcome?.success !== null && typeof outcome?.success !== 'boolean')
      throw new RowError('`success` must be true, false or null.');
    sink({
      place,
      id: textOf(outcome.promptId),
      templates: independent ? [] : templatesOf(outcome),
      success: isError(outcome.error) ? null : outcome.success,
      trial: textOf(outcome.trial),
      model: textOf(outcome.model),
      promptHash: textOf(outcome.promptHash),
      fingerprint: '',
    });
  };
  for (let index = 0; index < outcomes.length; index++) visitAt(origin, add, outcomes[index], index);
  return builder.finish();
}

function templatesOf({ template }: Outcome): string[] {
  if (!Array.isArray(template)) return [textOf(template)];
  return template.length > 0 ? template.map(textOf) : [''];
}
