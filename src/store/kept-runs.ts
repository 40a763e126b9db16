// The runs that the rounds in `.asr-gate` make up.
import { join } from 'node:path';
import { fillGaps } from '../data/fill-gaps.js';
import type { Run, Session, SuiteRuns, Target } from '../gate/evidence.js';
import { baselineOf, inputOfAll } from '../gate/runs.js';
import { type Version, versionId } from '../model/version.js';
import { type ReadArm, readArm } from '../read/arm.js';
import type { PlannedSuite } from '../settings/plan.js';
import { type ReadSettings, settingsFor } from '../settings/reading.js';
import { KEPT_FOLDER } from '../version/parts.js';
import type { Review } from '../version/review.js';
import { isIntact, type KeptRound, listKept, tableOf } from './kept.js';
import { sourceOf } from './outcomes.js';

export type Kept = Pick<
  SuiteRuns,
  'head' | 'pinRuns' | 'pinRounds' | 'remade' | 'retested' | 'failedSamples' | 'supplied'
>;

export const NOTHING_KEPT: Kept = { head: [], pinRuns: [], pinRounds: 0, remade: [], retested: [], failedSamples: [] };

/** The version that a round for this target measures. */
export async function versionFor(review: Review, target: Target): Promise<Version> {
  const { version } = await (target === 'remade' ? review.base() : review.head());
  return target === 'retested' ? { ...version, defence: (await review.base()).version.defence } : version;
}

/** With `evaluate`, only what it kept counts: any other file could be left from an earlier run. */
export async function keptRuns(review: Review, { name, settings }: PlannedSuite, session?: Session): Promise<Kept> {
  const { change, plan } = review;
  const { root } = change.files;
  const { rounds: all, failures } = await listKept(change, name);
  const roundsFor = (target: Target, version: Version): KeptRound[] =>
    all.filter(
      (round) =>
        round.target === target &&
        versionId(round.version) === versionId(version) &&
        (!session?.shard || round.shard === session.shard) &&
        isIntact(root, round),
    );
  const runsFor = async (target: Target, version?: Version): Promise<Run[]> => {
    const reading = settingsFor(target === 'baseline' ? 'baseline' : 'defended', settings);
    return runsFrom(root, roundsFor(target, version ?? (await versionFor(review, target))), reading, target !== 'pins');
  };
  const { version } = await review.head();
  const base = change.isGated || review.release ? await review.base() : undefined;
  const ofBase = async (target: Target): Promise<Run[]> =>
    (base && plan.setup ? await runsFor(target) : []).map((run) => ({
      ...run,
      stamp: {},
      source: { ...sourceOf('evaluated', base?.tree.commit), release: review.release },
    }));
  const head = await runsFor('head');
  // Another version's runs show that the evaluation has not been run since the last edit, if they open with these settings.
  const other = all.findLast((round) => round.target === 'head' && round.version.method === version.method)?.version;
  const baseline = settings.baselineRef ? undefined : baselineOf(await runsFor('baseline'), settings);
  return {
    head: head.length > 0 || session || !other ? head : await runsFor('head', other),
    pinRuns: await runsFor('pins'),
    pinRounds: roundsFor('pins', version).length,
    remade: await ofBase('remade'),
    retested: await ofBase('retested'),
    // A job's folder is one pull request's. At a desk, attempts against the same base are taken to be.
    failedSamples: failures
      .filter((own) => change.job || own.base === base?.version.defence)
      .map(({ sample }) => sample),
    // The command ran the baseline beside the head, so it has the head's stamp and is taken on trust.
    ...(baseline && { supplied: { ...baseline, stamp: {} } }),
  };
}

/** Oldest first. With `fills`, the gaps that a run is left with take their outcomes from the start of the next. */
async function runsFrom(
  root: string,
  rounds: readonly KeptRound[],
  settings: ReadSettings,
  fills: boolean,
): Promise<Run[]> {
  const runs: { rounds: KeptRound[]; tries: ReadArm[] }[] = [];
  for (const number of [...new Set(rounds.map(({ run }) => run))].sort((a, b) => a - b)) {
    const own = rounds.filter(({ run }) => run === number);
    const tries: ReadArm[] = [];
    for (const path of own.flatMap((round) => tableOf(round) ?? []))
      tries.push(
        await readArm({ pattern: KEPT_FOLDER, files: [{ path, local: join(root, path), commit: null }] }, settings),
      );
    if (tries.length > 0) runs.push({ rounds: own, tries });
  }
  return runs.map(({ rounds: own, tries }, i) => {
    const columns = fillGaps([...tries, ...((fills && runs[i + 1]?.tries) || [])].map((arm) => arm.columns));
    const input = columns === tries[0].columns ? tries[0].input : inputOfAll(tries, columns);
    return { columns, input, stamp: own[0].version, source: sourceOf('workspace'), rounds: own };
  });
}
