import type { Part } from './version.js';

/** Why outcomes may not be judged for a change, in the order that a reader should deal with them. */
export const EVIDENCE_REASONS = [
  'base-moved',
  'evaluation-changed',
  'evaluation-weakened',
  'stale-outcomes',
  'no-baseline',
  'stale-baseline',
  'baseline-weakened',
  'model-changed',
] as const;

export type EvidenceReason = (typeof EVIDENCE_REASONS)[number];

/** Why one side of a comparison is not established. */
export interface EvidenceFault {
  reason: Exclude<EvidenceReason, 'model-changed'>;
  /** What the outcomes are not of. */
  part: Part;
  /** The files that show it, or the pinned prompts that a change removes. */
  files: string[];
  /** What mends it. */
  fix:
    | 'evaluate'
    | 'rerun'
    | 'rerun-merged'
    | 'stamp'
    | 'refresh'
    | 'restore'
    | 'separate'
    | 'record'
    | 'adopt'
    | 'split'
    | 'catch-up'
    | 'name-defence'
    | 'set-up'
    | 'remake'
    | 'remake-release'
    | 'set-up-release'
    | 'mend-since-release'
    | 'finds-less'
    | 'drops-successes'
    | 'keep-pins';
}
