// One run of the team's command.
import { existsSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findFiles } from '../hosts/find-files.js';
import type { Tree } from '../hosts/host.js';
import { fixedPart, isGlob, treePath } from '../hosts/paths.js';
import { InputError } from '../model/input-error.js';
import { quote } from '../model/quote.js';
import type { FileSet } from '../read/arm.js';
import type { PlannedSuite } from '../settings/plan.js';
import { ciEvent } from './ci-event.js';
import { keep } from './keep.js';
import type { Sharded } from './kept.js';
import { runShell, type Shell } from './shell.js';
import { stampFor } from './version.js';

export type Evaluation = Shell & Sharded;

/** What promptfoo exits with when an attack has succeeded. */
const TESTS_FAILED = 100;
const SET_ASIDE = '.asr-gate-old';

/** These events run with the repository's secrets, on code or files that anyone may have sent. */
const UNSAFE_EVENTS = ['pull_request_target', 'workflow_run'];

/** Whether an exit code is that of a tool that ran to its end. */
export function hasFinished(exitCode: number): boolean {
  return exitCode === 0 || exitCode === TESTS_FAILED;
}

/**
 * Runs the command once, with `variables` in its environment, and adds what it wrote for `suites` to their kept exports.
 * Resolves to its exit code, which alone is no fault: many tools exit non-zero because an attack succeeded.
 */
export async function runRound(
  evaluation: Evaluation,
  variables: Record<string, string> = {},
  suites = evaluation.review.plan.suites,
): Promise<number> {
  const { review, shard } = evaluation;
  const { files: tree } = review.change;
  if (UNSAFE_EVENTS.includes(ciEvent() ?? ''))
    throw new InputError(
      `\`evaluate\` does not run on ${quote(ciEvent() ?? '')}, where it would measure the default branch or give a fork your secrets. Run it on \`pull_request\`.`,
    );
  const stamp = await stampFor(await review.head(), review.layout);
  const baselinesBefore = await Promise.all(suites.map((suite) => baselineOnDisk(tree, suite).then(writtenAt)));
  const restore = await setAside(tree, suites);
  try {
    const [index, count] = shard?.split('/') ?? [];
    const env = { ...variables, ...(shard ? { ASR_GATE_SHARD: index, ASR_GATE_SHARDS: count } : {}) };
    const exitCode = await runShell(evaluation, tree.root, env);
    const isStopped = exitCode === null;
    const stopped = new InputError('The `evaluate` command was stopped before it finished. Run it again.');
    // Only a round that names its ids can carry on from a file that was cut short.
    if (isStopped && variables.ASR_GATE_IDS === undefined) throw stopped;
    const run = {
      review,
      shard,
      stamp: { ...stamp, evaluated: new Date().toISOString() },
      mayBeCut: shard !== undefined && !isStopped && !hasFinished(exitCode),
    };
    const unwritten: string[] = [];
    for (const [i, suite] of suites.entries()) {
      const [defended, baseline] = [await findFiles(tree, suite.settings.defended), await baselineOnDisk(tree, suite)];
      if (defended) await keep(run, suite, 'defended', defended);
      else unwritten.push(suite.settings.defended);
      if (baseline && writtenAt(baseline) !== baselinesBefore[i]) await keep(run, suite, 'baseline', baseline);
    }
    if (isStopped) throw stopped;
    if (unwritten.length > 0)
      throw new InputError(
        `The \`evaluate\` command exited with ${exitCode} and wrote no outcomes at ${quote(unwritten[0])}. Look at its output above, and check that \`defended\` names what it writes.`,
      );
    return exitCode;
  } finally {
    restore();
  }
}

/** A command may run both arms. */
async function baselineOnDisk(tree: Tree, { settings }: PlannedSuite): Promise<FileSet | undefined> {
  return settings.baseline === undefined || settings.baselineRef ? undefined : findFiles(tree, settings.baseline);
}

function writtenAt(set: FileSet | undefined): string {
  return set?.files.map(({ local }) => `${local} ${statSync(local).ctimeMs}`).join() ?? '';
}

/** Moves old outcomes out of the way, so that none is taken for new. The function returned puts back what was not replaced. */
async function setAside(tree: Tree, suites: readonly PlannedSuite[]): Promise<() => void> {
  const moved: string[] = [];
  for (const { settings } of suites) {
    const path = treePath(settings.defended, tree.root);
    mkdirSync(join(tree.root, isGlob(path) ? fixedPart(path) : dirname(path)), { recursive: true });
    for (const { local } of (await findFiles(tree, settings.defended))?.files ?? []) {
      renameSync(local, local + SET_ASIDE);
      moved.push(local);
    }
  }
  return () => {
    for (const local of moved.filter((own) => existsSync(own + SET_ASIDE))) {
      if (existsSync(local)) rmSync(local + SET_ASIDE);
      else renameSync(local + SET_ASIDE, local);
    }
  };
}
