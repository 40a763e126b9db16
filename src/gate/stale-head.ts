import type { EvidenceFault } from '../model/reasons.js';
import { differingPart, type Part } from '../model/version.js';
import type { Evidence, Run } from './evidence.js';
import { isFingerprinted, type Pairing, repeats } from './pairing.js';

/** Set if the defended arm is not of the head's version. */
export function headFault(evidence: Evidence, { baseline, defended }: Pairing): EvidenceFault | null {
  const { head, proposal } = evidence;
  if (!head) return null;
  const fault = (fix: EvidenceFault['fix'], part: Part = 'defence', files: string[] = []): EvidenceFault => ({
    reason: 'stale-outcomes',
    part,
    files,
    fix,
  });
  const part = differingPart(defended.stamp, head);
  if (part) return fault(fixFor(evidence, defended), part, defended.dated?.files);
  if (isFingerprinted(defended) || !baseline) return null;
  // If the harness wrote a fingerprint into the baseline, the defended outcomes must have one too.
  if (baseline.input.format !== 'export' && isFingerprinted(baseline)) return fault('stamp');
  const isCopy =
    defended.source.kind === 'change' && proposal?.base.defence !== head.defence && repeats(defended, baseline);
  return isCopy ? fault('rerun', 'defence', [defended.input.path]) : null;
}

function fixFor({ plan, proposal }: Evidence, { rounds, source, dated }: Run): EvidenceFault['fix'] {
  if (rounds) return 'evaluate';
  if (source.kind === 'change' && !plan.defencePaths && proposal?.touched?.outcomes.length === 0) return 'name-defence';
  // Running the evaluation again cannot help a branch that lacks some of the defence, so that is said first.
  if (source.kind === 'change' && proposal?.isBehind) return 'catch-up';
  if (!dated) return 'stamp';
  return dated.isMerged ? 'rerun-merged' : 'rerun';
}
