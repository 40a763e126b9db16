import { execFile } from 'node:child_process';

export interface Timing {
  seconds: number;
  megabytes: number;
}

export interface Program {
  words: string[];
  env?: Record<string, string>;
}

/** One whole process under GNU time. It gets a bare environment, because some variables slow Node's start. */
function timeOnce({ words, env }: Program): Promise<Timing> {
  const started = performance.now();
  const options = { env: { PATH: process.env.PATH, ...env }, maxBuffer: 2 ** 30 };
  return new Promise((resolve, reject) => {
    execFile('time', ['-f', '%M', ...words], options, (error, _, stderr) => {
      if (error) reject(error);
      else
        resolve({
          seconds: (performance.now() - started) / 1000,
          megabytes: Number(stderr.trim().split('\n').at(-1)) / 1024,
        });
    });
  });
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Runs the programs in turn, so that a busy moment slows them alike. The first round only warms the disk cache. */
export async function timeInTurn(programs: Program[], runs: number): Promise<Timing[]> {
  const timings = programs.map((): Timing[] => []);
  for (let round = 0; round <= runs; round++) {
    for (const [i, program] of programs.entries()) timings[i].push(await timeOnce(program));
  }
  return timings.map(([, ...own]) => ({
    seconds: median(own.map((timing) => timing.seconds)),
    megabytes: Math.max(...own.map((timing) => timing.megabytes)),
  }));
}

export function show({ seconds, megabytes }: Timing): string {
  return `${seconds.toFixed(2)} s, ${Math.round(megabytes)} MB`;
}

export function gate(...args: string[]): Program {
  return { words: [process.execPath, 'dist/cli/index.js', ...args] };
}

export function check([baseline, defended]: string[], ...flags: string[]): Program {
  return gate('check', '--baseline', baseline, '--defended', defended, '--planned-n', '1', ...flags);
}
