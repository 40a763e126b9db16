import { checkArmNames, checkSameArms } from '../rank/arm-names.js';
import { rankExperiment } from '../rank/rank.js';
import type { Ranking } from '../rank/ranking.js';
import { parseSettings } from '../settings/parse.js';
import { RANK_SCHEMA, type RankSettings } from '../settings/rank.js';
import { READ_SCHEMA } from '../settings/reading.js';
import { defaultsOf, setting } from '../settings/setting.js';
import { oneOf } from '../settings/values.js';
import type { CompareSettings } from './compare-outcomes.js';
import { experimentOf, type Outcome } from './outcomes.js';

export interface RankOutcomesSettings
  extends Pick<CompareSettings, Exclude<keyof RankSettings, 'prevalence'> | 'template'> {
  prevalence?: number[];
  /** The same arms' outcomes on ordinary requests, where `success` means blocked. */
  benign?: Record<string, readonly Outcome[]>;
}

const SCHEMA = { ...RANK_SCHEMA, template: setting(oneOf('none'), READ_SCHEMA.template.about) };

/** Ranks arms held in memory, by their names. It throws an InputError for outcomes or settings that cannot be judged. */
export function rankOutcomes(
  arms: Record<string, readonly Outcome[]>,
  { benign, ...given }: RankOutcomesSettings = {},
): Ranking {
  const settings = { ...defaultsOf(SCHEMA), ...parseSettings(SCHEMA, given, 'Settings', (name) => name) };
  checkArmNames(Object.keys(arms));
  if (benign) checkSameArms(Object.keys(arms), Object.keys(benign));
  return rankExperiment(
    experimentOf(arms, settings),
    settings,
    benign && experimentOf(benign, { template: settings.template }),
  );
}
