import { statSync } from 'node:fs';
import type { Experiment, Side } from '../data/experiment.js';
import { join, prepareToJoin } from '../data/join.js';
import { type PairSettings, settingsFor } from '../settings/reading.js';
import { type FileSet, type ReadArm, readArm } from './arm.js';
import type { ArmInput } from './input.js';
import type { Progress } from './source.js';
import { type ArmJob, armsFrom, sendJobs, takeThread, warmUpThread } from './threads.js';

export interface ArmRequest extends ArmJob {
  name: string;
}

export interface ReadExperiment {
  experiment: Experiment;
  /** What was read for each arm. */
  inputs: ArmInput[];
}

/** From this many bytes for each thread, the second saves more time than it takes to start. */
const WORTH_A_THREAD = 1_000_000;

/** A byte of a plain table takes about this share of the time of a byte of JSON, or of a compressed file. */
const TABLE_COST = 1 / 6;

function isLarge(jobs: readonly ArmJob[]): boolean {
  let bytes = 0;
  for (const { local, path } of jobs.flatMap(({ files }) => files.files)) {
    bytes += statSync(local).size * (/\.[ct]sv$/i.test(path) ? TABLE_COST : 1);
    if (bytes >= WORTH_A_THREAD) return true;
  }
  return false;
}

/** Starts the second thread early if this arm is large, so that it loads while the other arm's files are being found. */
export function prepareToRead(job: ArmJob): void {
  if (isLarge([job])) warmUpThread();
}

/** Reads any number of arms, on two threads if they are large. */
export async function readArms(jobs: readonly ArmJob[], progress?: Progress): Promise<ReadArm[]> {
  const half = Math.ceil(jobs.length / 2);
  const [earlier, later] = [jobs.slice(0, half), jobs.slice(half)];
  const areLarge = [earlier, later].map(isLarge);
  if (!areLarge.includes(true)) return sideBySide(jobs, progress);
  const thread = areLarge.includes(false) ? undefined : takeThread();
  try {
    if (thread) await sendJobs(thread, later);
    const arms: ReadArm[] = [];
    for (const { files, settings } of thread ? earlier : jobs) arms.push(await readArm(files, settings, progress));
    if (!thread) return arms;
    // The second thread starts later, so there is time for this before it ends.
    prepareToJoin(arms[0].columns);
    return [...arms, ...(await armsFrom(thread))];
  } finally {
    thread?.worker.terminate();
  }
}

/** For small arms. The engine compiles the readers once for arms that take turns, and anew for one that follows another. */
async function sideBySide(jobs: readonly ArmJob[], progress?: Progress): Promise<ReadArm[]> {
  const settled = await Promise.allSettled(jobs.map(({ files, settings }) => readArm(files, settings, progress)));
  return settled.map((arm) => {
    if (arm.status === 'rejected') throw arm.reason;
    return arm.value;
  });
}

/** The same, joined on their prompts. */
export async function readExperiment(requests: readonly ArmRequest[], progress?: Progress): Promise<ReadExperiment> {
  const arms = await readArms(requests, progress);
  const named = arms.map(({ columns }, i) => ({ name: requests[i].name, columns }));
  return {
    experiment: join(named, arms[0].input.groupings, requests[0].settings.by !== undefined),
    inputs: arms.map(({ input }) => input),
  };
}

/** The request for one side of a check, with that side's own `where`. */
export function sideRequest(side: Side, files: FileSet, settings: PairSettings): ArmRequest {
  return { name: side, files, settings: settingsFor(side, settings) };
}
