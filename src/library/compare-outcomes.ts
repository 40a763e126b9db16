import { judgeAnySuite } from '../gate/suite.js';
import { vettingOf } from '../gate/vetting.js';
import type { AnySuite, SingleArmResult, SuiteResult } from '../measure/suite-result.js';
import { RULES, type SingleArmRuleName } from '../rules/table.js';
import { completeGateSettings } from '../settings/complete.js';
import { GATE_SCHEMA, type GateSettings } from '../settings/gate.js';
import { parseSettings } from '../settings/parse.js';
import { defaultName } from '../settings/plan.js';
import { READ_SCHEMA } from '../settings/reading.js';
import { PLAN_SCHEMA } from '../settings/schema.js';
import { type Schema, setting } from '../settings/setting.js';
import { oneOf } from '../settings/values.js';
import { experimentOf, type Outcome, type OutcomeSettings } from './outcomes.js';

export type { Outcome };

type Share = number | `${number}%`;
type Shares = Record<'confidence' | 'minReduction' | 'maxRate' | 'correlation', Share> & { margin: Share | 'auto' };

export interface CompareSettings
  extends Partial<Omit<GateSettings, keyof Shares | 'seed'>>,
    Partial<Shares>,
    OutcomeSettings {
  seed?: string | number;
  showTemplates?: boolean;
}

const SCHEMA: Schema<GateSettings & Pick<CompareSettings, 'template' | 'showTemplates'>> = {
  ...GATE_SCHEMA,
  template: setting(oneOf('none'), READ_SCHEMA.template.about),
  showTemplates: PLAN_SCHEMA.showTemplates,
};

/** Judges the defended outcomes alone, under a rule that takes no baseline. */
export function compareOutcomes(
  baseline: readonly Outcome[] | null,
  defended: readonly Outcome[],
  settings: CompareSettings & { require: SingleArmRuleName },
): SingleArmResult;
/** Judges one suite held in memory. It throws an InputError for outcomes or settings that cannot be judged. */
export function compareOutcomes(
  baseline: readonly Outcome[],
  defended: readonly Outcome[],
  settings?: CompareSettings,
): SuiteResult;
export function compareOutcomes(
  baseline: readonly Outcome[] | null,
  defended: readonly Outcome[],
  settings: CompareSettings = {},
): AnySuite {
  const {
    template,
    showTemplates = true,
    ...given
  } = parseSettings(SCHEMA, { ...settings }, 'Settings', (name) => name);
  const gate = completeGateSettings(given);
  const experiment = experimentOf(
    { ...(RULES[gate.require].needsBaseline && { baseline: baseline ?? [] }), defended },
    { template, scoreRange: gate.scoreRange },
  );
  return judgeAnySuite(
    { name: defaultName(gate.kind), experiment, vetting: vettingOf(experiment), showTemplates },
    gate,
  );
}
