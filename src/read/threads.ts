// Parsing is most of the time on large files, so half of the arms are read on a second thread. That thread runs the
// program's own entry file, which is the one path that survives bundling.
import { realpathSync } from 'node:fs';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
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

/** A second thread, which reads one batch of arms. */
interface Reader {
  read(jobs: readonly ArmJob[]): Promise<ReadArm[]>;
  stop(): void;
}

let entryFile: string | undefined;
let spare: Reader | undefined;

/** Runs a program whose `main` resolves to its exit code or, on the second thread, reads arms for it. */
export async function start(main: () => Promise<number>): Promise<void> {
  if (!isMainThread) return answer();
  entryFile = realpathSync(process.argv[1]);
  // Anything that ends the process before there is a verdict must not look like a pass.
  process.exitCode = 2;
  process.exitCode = await main();
}

async function answer(): Promise<void> {
  const { readArm } = await import('./arm.js');
  const jobs = await new Promise<ArmJob[]>((resolve) => parentPort?.once('message', resolve));
  try {
    const arms: ReadArm[] = [];
    for (const { files, settings } of jobs) arms.push(await readArm(files, settings));
    parentPort?.postMessage({ arms } satisfies Answer, arms.flatMap(buffersOf));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    parentPort?.postMessage({
      fault: error.fault,
      fix: error.fix,
      advice: error.advice,
      survey: error.survey,
    } satisfies Answer);
  }
}

/** The memory of the long columns, which is handed over rather than copied. */
function buffersOf({ columns }: ReadArm): ArrayBuffer[] {
  const { keyHigh, keyLow, score, place, hashes, trial, templates } = columns;
  const names = [trial, ...templates].map(({ ofRow }) => ofRow);
  return [keyHigh, keyLow, score, place, ...Object.values(hashes), ...names].map(({ buffer }) => buffer as ArrayBuffer);
}

/** Starts the second thread before its work is known, as it takes a while to load. */
export function warmUpReader(): void {
  if (entryFile) spare ??= startReader(entryFile);
}

/** Undefined where there is no entry file for a second thread to run. */
export function takeReader(): Reader | undefined {
  warmUpReader();
  const reader = spare;
  spare = undefined;
  return reader;
}

function startReader(entry: string): Reader {
  const worker = new Worker(entry);
  const arms = new Promise<ReadArm[]>((resolve, reject) => {
    worker.on('error', reject);
    worker.on('message', (reply: Answer) =>
      'arms' in reply
        ? resolve(reply.arms)
        : reject(new InputError(reply.fault, reply.fix, reply.advice, reply.survey)),
    );
  });
  // An earlier arm's error is reported first, whichever file fails sooner.
  arms.catch(() => {});
  const send = async (jobs: readonly ArmJob[]): Promise<void> => {
    const plain = jobs.map(async ({ files, settings }) => ({
      files: await withPromptsFile(files, settings),
      settings,
    }));
    worker.postMessage(await Promise.all(plain));
  };
  // Until it has work, it must not keep the program from ending.
  worker.unref();
  return {
    read(jobs) {
      worker.ref();
      const sent = send(jobs).then(() => arms);
      sent.catch(() => {});
      return sent;
    },
    stop: () => void worker.terminate(),
  };
}
