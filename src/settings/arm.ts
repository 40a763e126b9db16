import type { Arm } from '../outcomes/arm-rows.js';
import type { ReadSettings, SuiteSettings } from './types.js';

/** What reading needs of a suite's settings. */
export type ArmSettings = ReadSettings & Pick<SuiteSettings, 'trials' | 'baselineWhere' | 'defendedWhere'>;

export function settingsFor(arm: Arm, settings: ArmSettings): ArmSettings {
  const own = arm === 'baseline' ? settings.baselineWhere : settings.defendedWhere;
  return own ? { ...settings, where: { ...settings.where, ...own } } : settings;
}
