import { InputError } from '../model/input-error.js';
import { RULES } from '../rules/table.js';
import { tailCount } from '../stats/critical-value.js';
import { GATE_SCHEMA, type GateSettings } from './gate.js';
import { pick } from './parse.js';
import { defaultsOf } from './setting.js';

/** Fills in the defaults, and refuses settings that cannot work together. */
export function completeGateSettings(given: Partial<GateSettings>): GateSettings {
  const require = given.kind === 'benign' ? 'no-regression' : 'improvement';
  const settings = pick(GATE_SCHEMA, { ...defaultsOf(GATE_SCHEMA), require, ...given }) as GateSettings;
  const fault = RULES[settings.require].faultIn?.(settings);
  if (fault) throw new InputError(fault);
  if (tailCount(settings.resamples + 1, settings.confidence) < 10) {
    throw new InputError('There are too few `resamples` to find the bounds at this `confidence`. Raise `resamples`.');
  }
  return settings;
}
