// One start of the team's command, and what is kept of it.
import { rmSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { idOf, type Side } from '../data/experiment.js';
import { fillGaps } from '../data/fill-gaps.js';
import type { Calls } from '../gate/calls.js';
import type { Round, Session } from '../gate/evidence.js';
import { countLastArm } from '../gate/new-prompts.js';
import { joinArms } from '../gate/pairing.js';
import { findFiles } from '../hosts/find-files.js';
import type { Tree } from '../hosts/host.js';
import { writeWholeFile } from '../hosts/whole-file.js';
import { InputError } from '../model/input-error.js';
import { quote, quoteAll } from '../model/quote.js';
import { differingPart } from '../model/version.js';
import { type FileSet, type ReadArm, readArm } from '../read/arm.js';
import type { PlannedSuite } from '../settings/plan.js';
import { settingsFor } from '../settings/reading.js';
import { exportOf } from '../store/export.js';
import { keepRound } from '../store/kept.js';
import { sourceOf, stamped } from '../store/outcomes.js';
import type { Store } from '../store/store.js';
import { filesBetween, stampFields } from '../version/identify.js';
import { KEPT_FOLDER } from '../version/parts.js';
import { type Review, versionIn } from '../version/review.js';
import { putBack, setAside } from './set-aside.js';
import type { Harness } from './shell.js';

export interface Evaluation {
  store: Store;
  session: Session;
  command: string;
  harness: Harness;
  say(sentence: string): void;
}

/** How the command ended, and the ids that it was given. */
interface Ending {
  exitCode: number | null;
  ids: Set<string> | null;
}

/** promptfoo exits with 100 when an attack has succeeded. Other tools exit with 1, so their outcomes decide. */
const FINISHED = [0, 100];

/** A command that writes this share of the prompts unasked has run them all. Asking for the rest would pay twice. */
const NEARLY_ALL = 0.9;

/** `ids` are those of all the `calls`, or null to run every suite whole. */
export async function runRound(
  evaluation: Evaluation,
  calls: readonly Calls[],
  ids: Set<string> | null,
): Promise<void> {
  const { store, session, command, harness } = evaluation;
  const { change, plan } = store.review;
  const { root } = change.files;
  const idsFile = resolve(root, KEPT_FOLDER, 'ids.txt');
  const [shard, shards] = session.shard?.split('/') ?? [];
  const variables = {
    ...(ids && { ASR_GATE_IDS: idsFile }),
    ...(shard && { ASR_GATE_SHARD: shard, ASR_GATE_SHARDS: shards }),
  };
  const baselinesBefore = await Promise.all(
    plan.suites.map((suite) => baselineOnDisk(change.files, suite).then(writtenAt)),
  );
  // The output of a retry, or of a command that was stopped, is less use to a reader than the whole file before it.
  let isOldBetter = true;
  try {
    await setAside(
      change.files,
      plan.suites.map(({ settings }) => settings.defended),
    );
    if (ids) writeWholeFile(idsFile, `${[...ids].join('\n')}\n`);
    const ending = { exitCode: await harness(command, root, variables), ids };
    isOldBetter = ending.exitCode === null || (ids !== null && calls.every(({ isRetry }) => isRetry));
    await refuseIfEdited(store.review);
    // Every suite's outcomes have been paid for, so a fault in one is raised only once the others are kept.
    const faults: unknown[] = [];
    for (const [i, suite] of plan.suites.entries()) {
      const asked = calls.find((own) => own.suite === suite.name);
      if (asked)
        await keepSuite(evaluation, suite, asked, ending, baselinesBefore[i]).catch((error) => faults.push(error));
    }
    if (ending.exitCode === null)
      throw new InputError(
        'The `evaluate` command was stopped before it finished. Run it again. What it scored is kept.',
      );
    if (faults.length > 0) throw faults[0];
  } finally {
    rmSync(idsFile, { force: true });
    putBack(root, isOldBetter);
  }
}

/** A run is of the version that it began with, and void if that has changed. In CI the environment is the commit's. */
export async function refuseIfEdited(review: Review): Promise<void> {
  const { change } = review;
  const [before, now] = [await review.head(), await versionIn(review, change.rescan())];
  const { environment } = (change.job ? before : now).version;
  const files = await filesBetween(before, { ...now, version: { ...now.version, environment } });
  if (files.length > 0)
    throw new InputError(
      `${quoteAll(files, 3)} changed while the \`evaluate\` command ran, so its outcomes are of no one version and were not kept. Run it again, and leave the files and the branch alone meanwhile. If the command itself writes them, add them to \`ignore-paths\`.`,
    );
}

async function keepSuite(
  evaluation: Evaluation,
  suite: PlannedSuite,
  asked: Calls,
  { exitCode, ids }: Ending,
  baselineBefore: string,
): Promise<void> {
  const { store, session, say } = evaluation;
  const { change } = store.review;
  const { name, settings } = suite;
  const files = await findFiles(change.files, settings.defended);
  const arm = await readFresh(store, suite, 'defended', files, exitCode).catch((error) => {
    // Errors that last leave a file with nothing scored. The outcomes that are kept can still be judged.
    if (!(error instanceof InputError) || !asked.isRetry || !ids || exitCode === null) throw error;
    say(`The errors in ${quote(name)} were not mended. ${error.message}`);
    return undefined;
  });
  const experiment = arm && joinArms([arm], settings);
  const written = new Set(experiment && [...experiment.firstCell.keys()].map((prompt) => idOf(experiment, prompt)));
  const isOver = ids !== null && [...written].some((id) => !ids.has(id));
  const ignoresIds = isOver && written.size >= NEARLY_ALL * asked.of;
  const [got, wanted] =
    ids && asked.ids
      ? [asked.ids.filter((id) => written.has(id)).length, asked.ids.length]
      : [experiment ? countLastArm(experiment, settings.trials).prompts : 0, plannedFor(suite, session)];
  const hasFailed = exitCode !== null && !FINISHED.includes(exitCode) && got < wanted && !asked.isRetry;
  const round: Round = {
    run: asked.run,
    shard: session.shard,
    share: ids && !ignoresIds ? asked.share : 1,
    isRetry: asked.isRetry,
    isCutShort: exitCode === null || hasFailed,
    ignoresIds,
    scored: arm ? arm.input.rows - arm.input.unscored : 0,
    session: session.id,
    date: new Date().toISOString(),
  };
  await keep(store, suite, 'defended', round, arm);
  const baseline = await baselineOnDisk(change.files, suite);
  if (arm && baseline && writtenAt(baseline) !== baselineBefore)
    await keep(store, suite, 'baseline', round, await readFresh(store, suite, 'baseline', baseline, exitCode));
  if (isOver)
    say(
      `The command wrote outcomes for ${quote(name)} that it was not asked for, so naming the prompts ${ignoresIds ? 'saved nothing' : 'saved less than it could'}. Make it run only the ids in the file that \`ASR_GATE_IDS\` names.`,
    );
  if (hasFailed)
    throw new InputError(
      `The \`evaluate\` command exited with ${exitCode} after ${got} of the ${wanted} prompts ${ids ? 'that it was asked for in' : 'planned for'} ${quote(name)}. Mend it and run it again. What it scored is kept.`,
    );
}

function plannedFor({ settings: { plannedN = 0 } }: PlannedSuite, { shard = '1/1' }: Session): number {
  return Math.floor(plannedN / Number(shard.split('/')[1]));
}

/** Rows that carry another version's fingerprint were replayed from an earlier run. */
async function readFresh(
  { review }: Store,
  { settings }: PlannedSuite,
  side: Side,
  files: FileSet | undefined,
  exitCode: number | null,
): Promise<ReadArm> {
  if (!files)
    throw new InputError(
      `The \`evaluate\` command exited with ${exitCode} and wrote no outcomes at ${quote(settings.defended)}. Look at its output above, and check that \`defended\` names what it writes.`,
    );
  const found = { files, settings: settingsFor(side, settings), source: sourceOf('workspace') };
  const versions = [
    await review.head(),
    ...(side === 'baseline' && review.change.isGated ? [await review.base()] : []),
  ];
  const run = await stamped(review, found, await readArm(files, found.settings), versions);
  const isChecked = side === 'defended' || review.change.isGated;
  if (isChecked && versions.every(({ version }) => differingPart(run.stamp, version)))
    throw new InputError(
      `The rows of ${quote(files.pattern)} carry the fingerprint of another version, so they were not kept. The defence's is ${quote(versions[0].version.defence)}. Turn off the harness's cache, or clear it, and run \`asr-gate evaluate\` again.`,
    );
  return run;
}

async function keep(store: Store, suite: PlannedSuite, side: Side, round: Round, arm?: ReadArm): Promise<void> {
  const { change, plan, head } = store.review;
  const earlier = (await store.kept(suite, side)).find(({ rounds }) => rounds?.[0].run === round.run);
  // Rows that contradict the run's earlier rows are refused now. Once kept, they would stop every later check.
  if (arm && earlier) fillGaps([earlier.columns, arm.columns]);
  const table = arm && exportOf(arm, settingsFor(side, suite.settings), stampFields(await head()), plan.showTemplates);
  keepRound(change.files.root, (await head()).version, suite.name, side, round, table);
}

/** A command may run both arms. */
async function baselineOnDisk(tree: Tree, { settings }: PlannedSuite): Promise<FileSet | undefined> {
  return settings.baseline === undefined || settings.baselineRef ? undefined : findFiles(tree, settings.baseline);
}

function writtenAt(set: FileSet | undefined): string {
  return set?.files.map(({ local }) => `${local} ${statSync(local).ctimeMs}`).join() ?? '';
}
