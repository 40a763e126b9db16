// Parsing is most of the time on large files, so half of the arms are read on a second thread. That thread runs the
// program's own entry file, which is the one path that survives bundling.
import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { isMainThread, type MessagePort, parentPort, Worker } from 'node:worker_threads';
import { InputError } from '../model/input-error.js';
import type { ReadSettings } from '../settings/reading.js';
import type { FileSet, ReadArm } from './arm.js';
import { withPromptsFile } from './file-set.js';

export interface ArmJob {
  files: FileSet;
  settings: ReadSettings;
}

/** An error loses its class and its fields between threads, so its parts are sent. */
type Answer = { arms: ReadArm[] } | Pick<InputError, 'fault' | 'fix' | 'advice' | 'survey'>;

/** A second thread, which reads one batch of arms and answers once. */
interface Thread {
  worker: Worker;
  answer: Promise<Answer[]>;
}

let entryFile: string | undefined;
let spare: Thread | undefined;

/** Runs a program whose `main` resolves to its exit code or, on the second thread, reads arms for it. */
export async function start(main: () => Promise<number>): Promise<void> {
  if (!isMainThread) return readForMainThread();
  entryFile = realpathSync(process.argv[1]);
  // Anything that ends the process before there is a verdict must not look like a pass.
  process.exitCode = 2;
  process.exitCode = await main();
}

async function readForMainThread(): Promise<void> {
  const { readArm } = await import('./arm.js');
  const port = parentPort as MessagePort;
  const [jobs]: ArmJob[][] = await once(port, 'message');
  try {
    const arms: ReadArm[] = [];
    for (const { files, settings } of jobs) arms.push(await readArm(files, settings));
    port.postMessage({ arms } satisfies Answer, arms.flatMap(buffersOf));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { fault, fix, advice, survey } = error;
    port.postMessage({ fault, fix, advice, survey } satisfies Answer);
  }
}

/** The memory of the long columns, which is handed over rather than copied. */
function buffersOf({ columns }: ReadArm): ArrayBuffer[] {
  const { keyHigh, keyLow, score, place, hashes, trial, templates } = columns;
  const names = [trial, ...templates].map(({ ofRow }) => ofRow);
  return [keyHigh, keyLow, score, place, ...Object.values(hashes), ...names].map(({ buffer }) => buffer as ArrayBuffer);
}

/** Starts the second thread before its work is known, as it takes a while to load. The library has no entry file to run. */
export function warmUpThread(): void {
  if (!entryFile || spare) return;
  const worker = new Worker(entryFile);
  spare = { worker, answer: once(worker, 'message') };
  // A failure is reported when the answer is awaited. Until then, the thread must not keep the program from ending.
  spare.answer.catch(() => {});
  worker.unref();
}

/** Undefined where no second thread can run. */
export function takeThread(): Thread | undefined {
  warmUpThread();
  const thread = spare;
  spare = undefined;
  return thread;
}

export async function sendJobs({ worker }: Thread, jobs: readonly ArmJob[]): Promise<void> {
  const plain = jobs.map(async ({ files, settings }) => ({ files: await withPromptsFile(files, settings), settings }));
  worker.postMessage(await Promise.all(plain));
  worker.ref();
}

export async function armsFrom(thread: Thread): Promise<ReadArm[]> {
  const [answer] = await thread.answer;
  if ('arms' in answer) return answer.arms;
  throw new InputError(answer.fault, answer.fix, answer.advice, answer.survey);
}
