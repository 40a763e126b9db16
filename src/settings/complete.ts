import { InputError } from '../input-error.js';
import { tailCount } from '../stats/critical-value.js';
import { pick } from './parse.js';
import { DEFAULTS, GATE_SCHEMA } from './schema.js';
import type { GateSettings } from './types.js';

/** Fills in the defaults, and refuses settings that cannot work together. */
export function completeGateSettings(given: Partial<GateSettings>): GateSettings {
  const require = given.kind === 'benign' ? 'no-regression' : 'improvement';
  const settings = pick(GATE_SCHEMA, { ...DEFAULTS, require, ...given }) as GateSettings;
  if (settings.require === 'non-inferiority' && settings.margin === undefined) {
    throw new InputError(
      '`non-inferiority` needs a `margin`: the largest rise that is acceptable, such as `margin: 2%`.',
    );
  }
  if (tailCount(settings.resamples + 1, settings.confidence) < 10) {
    throw new InputError('There are too few `resamples` to find the bounds at this `confidence`. Raise `resamples`.');
  }
  return settings;
}
