import type { Pairs } from '../outcomes/pairs.js';
import { requireFiles } from '../repository/find-files.js';
import { workspace } from '../repository/workspace.js';
import { readAlone, readPair } from '../run/arms.js';
import { type ArmSettings, settingsFor } from '../settings/arm.js';
import { DEFAULTS, GATE_SCHEMA, READ_SCHEMA, type Schema, SUITE_SCHEMA } from '../settings/schema.js';
import { withProgress } from './terminal.js';

/** The flags that say how to read outcome files, for the commands other than `check`. */
export const FILE_FLAGS: Schema<Omit<ArmSettings, 'baselineWhere' | 'defendedWhere'>> = {
  ...READ_SCHEMA,
  trials: GATE_SCHEMA.trials,
};

export const PAIR_FLAGS: Schema<ArmSettings> = {
  ...FILE_FLAGS,
  baselineWhere: SUITE_SCHEMA.baselineWhere,
  defendedWhere: SUITE_SCHEMA.defendedWhere,
};

/** Reads a baseline alone, or paired with a defended arm. */
export function readOutcomes(flags: Partial<ArmSettings>, baseline: string, defended?: string): Promise<Pairs> {
  const settings = { kind: DEFAULTS.kind, trials: DEFAULTS.trials, ...flags };
  return withProgress(async (progress) => {
    const before = await requireFiles(workspace, baseline);
    if (defended === undefined) return readAlone(before, settingsFor('baseline', settings), progress);
    return (await readPair({ baseline: before, defended: await requireFiles(workspace, defended) }, settings, progress))
      .pairs;
  });
}
