// Two runs, joined on their prompts.
import type { ArmColumns } from '../data/arm-columns.js';
import type { Experiment } from '../data/experiment.js';
import { join } from '../data/join.js';
import { unchangedFiles } from '../data/same-rows.js';
import { ifReadable } from '../model/input-error.js';
import type { ReadArm } from '../read/arm.js';
import type { ReadSettings } from '../settings/reading.js';
import type { Run } from './evidence.js';

/** A baseline and the defended arm, or the defended arm alone where there is no baseline to pair it with. */
export interface Pairing {
  baseline: Run | null;
  defended: Run;
  experiment: Experiment;
  /** Whether the baseline may be of an older suite, which lacks some of the planned prompts. */
  isOlder?: boolean;
}

/** A run is joined by itself many times, to count its prompts. */
const joinedAlone = new WeakMap<ArmColumns, Experiment>();

export function joinArms(arms: readonly ReadArm[], { by }: Pick<ReadSettings, 'by'>): Experiment {
  const known = arms.length === 1 && joinedAlone.get(arms[0].columns);
  if (known && (known.by !== null) === (by !== undefined)) return known;
  const named = arms.map(({ columns }, arm) => ({ name: arm < arms.length - 1 ? 'baseline' : 'defended', columns }));
  const experiment = join(named, arms[0].input.groupings, by !== undefined);
  if (arms.length === 1) joinedAlone.set(arms[0].columns, experiment);
  return experiment;
}

export function pair(baseline: Run | null, defended: Run, settings: Pick<ReadSettings, 'by'>): Pairing {
  return { baseline, defended, experiment: joinArms(baseline ? [baseline, defended] : [defended], settings) };
}

/** For runs that may be far apart. Renamed templates do not part them. Undefined if they have no scored prompt in common. */
export function pairLoosely(baseline: Run, defended: Run, settings: ReadSettings): Pairing | undefined {
  const ungrouped = (run: Run): Run => ({ ...run, columns: { ...run.columns, templates: [] } });
  const pairing =
    ifReadable(() => pair(baseline, defended, settings)) ??
    ifReadable(() => pair(ungrouped(baseline), ungrouped(defended), {}));
  const [before, after] = pairing?.experiment.arms ?? [];
  const sharesPrompts = before?.score.some((score, cell) => !Number.isNaN(score + after.score[cell]));
  return pairing && sharesPrompts ? { ...pairing, isOlder: true } : undefined;
}

/** Whether every file of a run has only outcomes that another run has. */
export function repeats(run: ReadArm, other: ReadArm): boolean {
  return ifReadable(() => unchangedFiles([other.columns], run.columns).length) === run.columns.files.length;
}

export function isFingerprinted({ columns }: ReadArm): boolean {
  return [...columns.facts.fingerprints].some(Boolean);
}
