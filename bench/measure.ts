import { execFile } from 'node:child_process';
import { resolve } from 'node:path';

export const PYTHON = process.env.PYTHON ?? 'python3';

/** Slow programs stop at this many runs, once their runs have taken this many seconds. */
const [FEWEST_RUNS, ENOUGH_SECONDS] = [3, 30];

export interface Timing {
  seconds: number;
  megabytes: number;
}

export interface Program {
  words: string[];
  env?: Record<string, string>;
  cwd?: string;
  /** The exit code that it must give, if not 0. */
  code?: number;
  /** Runs before each timing, to undo what the last run left. */
  prepare?(): void;
}

/** One whole process under GNU time. It gets a bare environment, because some variables slow Node's start. */
function timeOnce({ words, env, cwd, code = 0, prepare }: Program): Promise<Timing> {
  prepare?.();
  const started = performance.now();
  const options = { cwd, env: { PATH: process.env.PATH, ...env }, maxBuffer: 2 ** 30 };
  return new Promise((done, reject) => {
    execFile('time', ['-f', '%M', ...words], options, (error, stdout, stderr) => {
      if ((error?.code ?? 0) !== code)
        reject(new Error(`${words.join(' ')} should exit with ${code}.\n${stdout}${stderr}`));
      else
        done({
          seconds: (performance.now() - started) / 1000,
          megabytes: Number(stderr.trim().split('\n').at(-1)) / 1024,
        });
    });
  });
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Runs the programs in turn, so that a busy moment slows them alike. */
export async function timeInTurn(programs: Program[], runs: number): Promise<Timing[]> {
  const timings = programs.map((): Timing[] => []);
  const started = performance.now();
  for (let round = 0; round < runs; round++) {
    if (round >= FEWEST_RUNS && performance.now() - started > 1000 * ENOUGH_SECONDS) break;
    for (const [i, program] of programs.entries()) timings[i].push(await timeOnce(program));
  }
  return timings.map((own) => ({
    seconds: median(own.map((timing) => timing.seconds)),
    megabytes: Math.max(...own.map((timing) => timing.megabytes)),
  }));
}

export function show({ seconds, megabytes }: Timing): string {
  return `${seconds.toFixed(2)} s, ${Math.round(megabytes)} MB`;
}

export function gate(...args: string[]): Program {
  return { words: [process.execPath, resolve('dist/cli/index.js'), ...args] };
}

export function check([baseline, defended]: string[], ...flags: string[]): Program {
  return gate('check', '--baseline', baseline, '--defended', defended, '--planned-n', '1', ...flags);
}
