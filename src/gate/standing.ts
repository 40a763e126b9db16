// Small rises each pass the gate, so every new reference is also held against the best one before it.
import { count, mean } from 'd3-array';
import type { Arm, Experiment } from '../data/experiment.js';
import { runsOf, withRuns } from '../data/runs.js';
import { type Combine, completeSample } from '../data/sample.js';
import { ifReadable } from '../model/input-error.js';
import { autoMargin } from '../rules/margin.js';
import type { GateSettings } from '../settings/gate.js';
import { ROUNDING } from '../stats/clusters.js';
import { riseBetween } from './reference.js';

/** The one-sided level at which a reference differs from the best. It is strict, as a year has many records. */
const LEVEL = 0.01;
/** Chance seldom reaches this level, even in the most extreme of a year's runs. */
const CERTAIN = 0.0001;

/** A reference that scores less than this share of what the other does would leave the rest unwatched, so it is not the best. */
export const WHOLE = 0.9;

export interface Standing {
  /** The best's rate and the present one, on the prompts that both scored. */
  from: number;
  to: number;
  /** Whether the present reference takes the best's place. */
  isBest: boolean;
  isAlarm: boolean;
}

export interface Circumstances {
  /** Whether the alarm stood at the last record. */
  hasAlarm?: boolean;
  /** Whether a person accepted a rise in the merge that is recorded. */
  isRiseAccepted?: boolean;
}

/** Two arms' rates, on the prompts that both scored. */
export function ratesIn(experiment: Experiment, trials: Combine): { from: number; to: number } {
  const [from, to] = completeSample(experiment, trials).scores.map((own) => mean(Array.from(own)) as number);
  return { from, to };
}

/** The experiment holds the best reference, then the present one. */
export function standingOf(
  experiment: Experiment,
  settings: Pick<GateSettings, 'trials' | 'margin'>,
  { hasAlarm = false, isRiseAccepted = false }: Circumstances = {},
): Standing {
  const { from, to } = ratesIn(experiment, settings.trials);
  const margin = typeof settings.margin === 'number' ? settings.margin : autoMargin(from, experiment.prompts);
  const isLarge = Math.abs(to - from) >= margin / 2 - ROUNDING;
  const isBetter = to < from - ROUNDING;
  // The p of the change, in the direction that it took.
  const pOf = (arms: Arm[]): number =>
    riseBetween({ ...experiment, arms: isBetter ? arms.toReversed() : arms }, settings).p;
  const [best, present] = experiment.arms;
  // An acceptance names no suite, so it is taken for those that show a rise.
  if (isRiseAccepted && !isBetter && (isLarge || pOf([best, present]) <= LEVEL))
    return { from, to, isBest: true, isAlarm: false };
  // A reference starts afresh at a run that is extreme, which may be luck. So its other runs must show the change.
  const others = runsOf(present).slice(1);
  const isClear = (): boolean =>
    pOf([best, present]) <= CERTAIN ||
    (isLarge && others.length > 0 && (ifReadable(() => pOf([best, withRuns(present, others)])) ?? 1) <= LEVEL);
  const [had, has] = experiment.arms.map(({ score }) => count(score));
  return {
    from,
    to,
    // Less evidence, as in a reference that has started afresh, must not end an alarm.
    isAlarm: !isBetter && isLarge && (hasAlarm || isClear()),
    isBest: had < WHOLE * has ? isBetter || !isLarge : has >= WHOLE * had && isBetter && isClear(),
  };
}
