// Small rises each pass the gate, so every new reference is also held against the best one before it.
import { mean } from 'd3-array';
import type { Experiment } from '../data/experiment.js';
import { completeSample } from '../data/sample.js';
import { autoMargin } from '../rules/margin.js';
import type { GateSettings } from '../settings/gate.js';
import { ROUNDING } from '../stats/clusters.js';
import { riseBetween } from './reference.js';

/** The one-sided level at which a reference differs from the best. */
const LEVEL = 0.025;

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

/** The experiment holds the best reference, then the present one. */
export function standingOf(
  experiment: Experiment,
  settings: Pick<GateSettings, 'trials' | 'margin'>,
  { hasAlarm = false, isRiseAccepted = false }: Circumstances = {},
): Standing {
  const { scores } = completeSample(experiment, settings.trials);
  const [from, to] = scores.map((own) => mean(Array.from(own)) as number);
  const margin = typeof settings.margin === 'number' ? settings.margin : autoMargin(from, experiment.prompts);
  const isLarge = to - from >= margin / 2 - ROUNDING;
  // A reference that starts afresh has fewer runs. Less evidence must not end an alarm.
  const isClear = (): boolean => hasAlarm || riseBetween(experiment, settings).p <= LEVEL;
  // An acceptance names no suite, so it is taken for those that show a rise.
  if (isRiseAccepted && (isLarge || isClear())) return { from, to, isBest: true, isAlarm: false };
  return { from, to, isBest: to < from - ROUNDING, isAlarm: isLarge && isClear() };
}
