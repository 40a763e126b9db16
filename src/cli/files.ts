import { requireFiles } from '../hosts/find-files.js';
import { workspace } from '../hosts/local/workspace.js';
import { type ReadExperiment, readExperiment, sideRequest } from '../read/experiment.js';
import type { Narrowed } from '../read/rows/selection.js';
import { GATE_SCHEMA } from '../settings/gate.js';
import { PAIR_SCHEMA, type PairSettings, READ_SCHEMA } from '../settings/reading.js';
import { defaultsOf } from '../settings/setting.js';
import { withProgress } from './terminal.js';

/** The flags that say how to read one outcome file, and a pair of them, for the commands other than `check`. */
export const FILE_FLAGS = { ...READ_SCHEMA, trials: GATE_SCHEMA.trials };
export const PAIR_FLAGS = { ...PAIR_SCHEMA, trials: GATE_SCHEMA.trials };

/** Reads a baseline alone, or with a defended arm. */
export function readOutcomes(
  flags: Partial<PairSettings & Narrowed>,
  baseline: string,
  defended?: string,
): Promise<ReadExperiment> {
  const settings = { ...defaultsOf(PAIR_SCHEMA), ...flags };
  return withProgress(async (progress) => {
    const requests = [sideRequest('baseline', await requireFiles(workspace, baseline), settings)];
    if (defended !== undefined)
      requests.push(sideRequest('defended', await requireFiles(workspace, defended), settings));
    return readExperiment(requests, progress);
  });
}
