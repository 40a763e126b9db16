import { statSync } from 'node:fs';
import type { Experiment, Side } from '../data/experiment.js';
import { join, PromptNumbers } from '../data/join.js';
import { type PairSettings, settingsFor } from '../settings/reading.js';
import { type FileSet, type ReadArm, readArm } from './arm.js';
import type { ArmInput } from './input.js';
import type { Progress } from './source.js';
import { type ArmJob, takeReader, warmUpReader } from './threads.js';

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

/** Gets ready to read this arm beside another, while that one is being found. */
export function prepareToRead(job: ArmJob): void {
  if (isLarge([job])) warmUpReader();
}

/** Reads any number of arms, and joins them. */
export async function readExperiment(requests: readonly ArmRequest[], progress?: Progress): Promise<ReadExperiment> {
  const half = Math.ceil(requests.length / 2);
  const [earlier, later] = [requests.slice(0, half), requests.slice(half)];
  const reader = isLarge(earlier) && isLarge(later) ? takeReader() : undefined;
  const laterArms = reader?.read(later);
  try {
    const arms: ReadArm[] = [];
    for (const { files, settings } of reader ? earlier : requests) arms.push(await readArm(files, settings, progress));
    // The second thread starts later, so there is time for this before it ends.
    const numbers = new PromptNumbers();
    for (const { columns } of arms) numbers.of(columns);
    if (laterArms) arms.push(...(await laterArms));
    const named = arms.map(({ columns }, i) => ({ name: requests[i].name, columns }));
    return {
      experiment: join(named, arms[0].input.groupings, requests[0].settings.by !== undefined, numbers),
      inputs: arms.map(({ input }) => input),
    };
  } finally {
    reader?.stop();
  }
}

/** The request for one side of a check, with that side's own `where`. */
export function sideRequest(side: Side, files: FileSet, settings: PairSettings): ArmRequest {
  return { name: side, files, settings: settingsFor(side, settings) };
}
