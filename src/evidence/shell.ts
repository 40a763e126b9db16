import { spawn } from 'node:child_process';
import { quote } from '../model/quote.js';

export interface Shell {
  command: string;
  /** The file descriptor that the command prints to. */
  log: number;
  /** Is given a sentence about how the run is going. */
  say(sentence: string): void;
}

const REMINDER_MS = 30_000;
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Runs the team's command and resolves to its exit code; null if a signal stopped it. */
export function runShell(
  { command, log, say }: Shell,
  cwd: string,
  variables: Record<string, string>,
): Promise<number | null> {
  const started = Date.now();
  const elapsed = (): string => `${Math.round((Date.now() - started) / 1000)} s`;
  say(`Running ${quote(command)}.`);
  // The Action's token is among its inputs, and the evaluation has no use for it.
  const { 'INPUT_GITHUB-TOKEN': _, ...inherited } = process.env;
  const child = spawn(command, { shell: true, cwd, env: { ...inherited, ...variables }, stdio: ['ignore', log, log] });
  const reminder = setInterval(() => say(`Still running after ${elapsed()}.`), REMINDER_MS);
  let isInterrupted = false;
  const forward = (signal: NodeJS.Signals): void => {
    isInterrupted = true;
    child.kill(signal);
  };
  for (const signal of SIGNALS) process.on(signal, forward);
  return new Promise<number | null>((resolve, reject) => {
    child.on('error', reject);
    child.on('exit', (code) => {
      if (code !== null) say(`The command exited with ${code} after ${elapsed()}.`);
      resolve(isInterrupted ? null : code);
    });
  }).finally(() => {
    clearInterval(reminder);
    for (const signal of SIGNALS) process.off(signal, forward);
  });
}
