// Where a suite's defended outcomes come from, and whether they are of the head's defence.
import { requireFiles } from '../hosts/find-files.js';
import { treePath } from '../hosts/paths.js';
import { InputError } from '../model/input-error.js';
import { quote } from '../model/quote.js';
import type { EvidenceFault } from '../model/reasons.js';
import type { FileSet } from '../read/arm.js';
import type { ReadExperiment } from '../read/experiment.js';
import type { PlannedSuite } from '../settings/plan.js';
import { areCommitted } from './committed.js';
import { findKept, findOtherKept } from './kept.js';
import { contentId } from './parts.js';
import type { Review } from './review.js';
import { type Outcomes, unchangedFiles } from './same-rows.js';
import { isFingerprinted, stalenessOf } from './staleness.js';

export interface FoundDefended {
  files: FileSet;
  /** For exports that `evaluate` kept, whether they are of this version. */
  isCurrent?: boolean;
}

export interface VettedDefended {
  /** The fingerprint that the rows were checked against. */
  fingerprint: string | null;
  faults: EvidenceFault[];
}

/** With `evaluate`, only what it kept counts: any other file could be left from an earlier run. */
export async function findDefended(review: Review, { name, settings }: PlannedSuite): Promise<FoundDefended> {
  const { plan, change, overrides } = review;
  if (plan.evaluate === undefined || (overrides.defended !== undefined && !change.isGated))
    return { files: await requireFiles(change.files, settings.defended) };
  const current = await findKept(review, name, 'defended');
  const files = current ?? (await findOtherKept(review, name));
  if (files) return { files, isCurrent: current !== undefined };
  throw new InputError(
    `This version has not been evaluated: there are no outcomes for ${quote(name)} in \`.asr-gate\`. Run \`asr-gate evaluate\` first. In a workflow, look at the log of the \`evaluate\` job.`,
  );
}

function stale(
  fix: EvidenceFault['fix'],
  part: EvidenceFault['part'] = 'defence',
  files: string[] = [],
): EvidenceFault[] {
  return [{ reason: 'stale-outcomes', part, files, fix }];
}

/** `read` holds the outcomes as its last arm. Without `usesHistory`, only a fingerprint is looked at. */
export async function vetDefended(
  review: Review,
  defended: Outcomes & FoundDefended,
  read: ReadExperiment,
  usesHistory: boolean,
): Promise<VettedDefended> {
  const { change, plan } = review;
  const { experiment, inputs } = read;
  if (defended.isCurrent !== undefined)
    return {
      fingerprint: await (await review.head()).fingerprint(),
      faults: defended.isCurrent ? [] : stale('evaluate'),
    };
  // If the harness wrote a fingerprint into the baseline, the defended outcomes must have one too.
  const isColumnDropped = inputs.length > 1 && inputs[0].format !== 'export' && isFingerprinted(experiment.arms[0]);
  const isChecked = isColumnDropped || isFingerprinted(defended);
  if (!usesHistory && !(isChecked && plan.defencePaths)) return { fingerprint: null, faults: [] };
  const head = await review.head();
  const fingerprint = isChecked ? await head.fingerprint() : null;
  if (fingerprint !== null && !isFingerprinted(defended)) return { fingerprint, faults: stale('stamp') };

  const committedAt = usesHistory && (await areCommitted(change, defended.files)) ? await change.head() : null;
  const base = committedAt && change.isGated ? await change.base() : undefined;
  const found = await stalenessOf(change, defended, head, committedAt, base);
  // Running the evaluation again cannot help a branch that lacks some of the defence, so that is said first.
  if (base && (found || fingerprint === null) && (await missesBaseEdits(review, defended.files)))
    return { fingerprint, faults: stale('catch-up') };
  if (found) {
    const fix = found.isMerged ? 'rerun-merged' : found.unchanged.length > 0 ? 'rerun' : 'stamp';
    return { fingerprint, faults: stale(fix, found.part, found.unchanged) };
  }
  if (!base || fingerprint !== null) return { fingerprint, faults: [] };
  const isCopy = repeatsBaseline(read) && (await review.base()).ids.defence !== head.ids.defence;
  return { fingerprint, faults: isCopy ? stale('rerun', 'defence', [defended.files.pattern]) : [] };
}

function repeatsBaseline({ experiment }: ReadExperiment): boolean {
  return experiment.arms.length > 1 && unchangedFiles(experiment).length === experiment.arms[1].columns.files.length;
}

/** Whether the outcomes were committed on a branch that lacks the base's later edits to the defence. */
async function missesBaseEdits({ change, head }: Review, { files }: FileSet): Promise<boolean> {
  const proposed = await change.beforeTestMerge();
  if (!proposed) return false;
  const [version, rewritten] = [await head(), await change.uncommitted()];
  if (files.every(({ path }) => rewritten.includes(treePath(path, proposed.root)))) return false;
  return (await contentId(proposed, version.defence)) !== version.ids.defence;
}
