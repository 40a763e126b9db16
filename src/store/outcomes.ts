// From files to runs. Each set of files is read once.
import { readFileSync } from 'node:fs';
import type { Run } from '../gate/evidence.js';
import { isFingerprinted } from '../gate/pairing.js';
import type { BaselineSource } from '../gate/result.js';
import type { Stamp } from '../model/version.js';
import type { FileSet, ReadArm } from '../read/arm.js';
import { STAMP_BYTES, stampOf } from '../read/export/stamp.js';
import type { ArmJob } from '../read/threads.js';
import { inTodaysNames } from '../version/earlier-names.js';
import type { Identified } from '../version/identify.js';
import type { Review } from '../version/review.js';

/** Outcomes that have been found, and not read yet. */
export interface Found extends ArmJob {
  source: BaselineSource;
  /** Set where the store vouches for the version, as it does for a record. */
  vouched?: Pick<Run, 'stamp' | 'isEarlier' | 'ignoresIds' | 'noise'>;
}

export function sourceOf(kind: BaselineSource['kind'], commit: string | null = null): BaselineSource {
  return { kind, commit, date: null, release: null };
}

/** Stands for the fingerprint of rows that have none, or for an export's evaluation when its files disagree. */
const UNLIKE_ANY = 'none';

/** What the files themselves say of their version. */
export function statedStamp({ columns, input }: ReadArm, { files }: FileSet): Stamp {
  const agreed = (values: (string | undefined)[]): string | undefined =>
    new Set(values).size === 1 ? values[0] : UNLIKE_ANY;
  const evaluations = (input.format === 'export' ? files : []).map(
    ({ local }) => stampOf(readFileSync(local).toString('utf8', 0, STAMP_BYTES))?.evaluation,
  );
  return {
    defence: isFingerprinted({ columns, input }) ? agreed([...columns.facts.fingerprints]) : undefined,
    evaluation: evaluations.some(Boolean) ? agreed(evaluations) : undefined,
  };
}

/** The run with the stamp that its files state. `versions` are those that it may be of. */
export async function stamped(review: Review, found: Found, arm: ReadArm, versions: Identified[]): Promise<Run> {
  if (found.vouched || versions.length === 0) return { ...arm, source: found.source, stamp: {}, ...found.vouched };
  let stamp = statedStamp(arm, found.files);
  if (!review.plan.evaluationPaths) stamp.evaluation = undefined;
  for (const version of versions) stamp = await inTodaysNames(stamp, version, review.change.tracked);
  return { ...arm, source: found.source, stamp };
}
