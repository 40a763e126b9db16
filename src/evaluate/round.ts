// One start of the team's command.
import { rmSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Calls } from '../gate/calls.js';
import { findFiles } from '../hosts/find-files.js';
import type { Tree } from '../hosts/host.js';
import { writeWholeFile } from '../hosts/whole-file.js';
import { InputError } from '../model/input-error.js';
import type { FileSet } from '../read/arm.js';
import type { PlannedSuite } from '../settings/plan.js';
import { KEPT_FOLDER } from '../version/parts.js';
import type { Evaluation } from './evaluation.js';
import { keepSuite } from './keep.js';
import { putBack, setAside } from './set-aside.js';
import { refuseIfEdited, type Site } from './site.js';

/** `ids` are those of all the `calls`, or null to run every suite whole. */
export async function runRound(
  evaluation: Evaluation,
  site: Site,
  calls: readonly Calls[],
  ids: Set<string> | null,
): Promise<void> {
  const { review, evidence, session, harness } = evaluation;
  const { root } = site.files;
  const idsFile = resolve(root, KEPT_FOLDER, 'ids.txt');
  const [shard, shards] = session.shard?.split('/') ?? [];
  const variables = {
    ...(ids && { ASR_GATE_IDS: idsFile }),
    ...(shard && { ASR_GATE_SHARD: shard, ASR_GATE_SHARDS: shards }),
  };
  const baselinesBefore = await Promise.all(
    evidence.suites.map((suite) => baselineOnDisk(site.files, suite).then(writtenAt)),
  );
  // The output of a retry, or of a command that was stopped, is less use to a reader than the whole file before it.
  let isOldBetter = true;
  try {
    await setAside(
      site.files,
      evidence.suites.map(({ settings }) => settings.defended),
    );
    if (ids) writeWholeFile(idsFile, `${[...ids].join('\n')}\n`);
    const started = Date.now();
    const exitCode = await harness(review.plan.evaluate as string, root, variables);
    const ending = { exitCode, ids, seconds: (Date.now() - started) / 1000 };
    isOldBetter =
      exitCode === null ||
      (ids !== null && calls.every(({ share, isRetry, run }) => isRetry || (share === 1 && run > 1)));
    await refuseIfEdited(review, site, 'evaluate');
    // Every suite's outcomes have been paid for, so a fault in one is raised only once the others are kept.
    const faults: unknown[] = [];
    for (const [i, suite] of evidence.suites.entries()) {
      const baseline = await baselineOnDisk(site.files, suite);
      const written = {
        defended: await findFiles(site.files, suite.settings.defended),
        baseline: writtenAt(baseline) === baselinesBefore[i] ? undefined : baseline,
      };
      await keepSuite(evaluation, site, suite, calls, ending, written).catch((error) => faults.push(error));
    }
    if (exitCode === null)
      throw new InputError(
        'The `evaluate` command was stopped before it finished. Run it again. What it scored is kept.',
      );
    if (faults.length > 0) throw faults[0];
  } finally {
    rmSync(idsFile, { force: true });
    putBack(root, isOldBetter);
  }
}

/** A command may run both arms. */
async function baselineOnDisk(tree: Tree, { settings }: PlannedSuite): Promise<FileSet | undefined> {
  return settings.baseline === undefined || settings.baselineRef ? undefined : findFiles(tree, settings.baseline);
}

function writtenAt(set: FileSet | undefined): string {
  return set?.files.map(({ local }) => `${local} ${statSync(local).ctimeMs}`).join() ?? '';
}
