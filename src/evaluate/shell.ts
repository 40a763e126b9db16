// Runs the team's command, and sees to it that none of it outlives this program.
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { quote } from '../model/quote.js';

/** Runs the command with these variables added, and resolves to its exit code; null if a signal stopped it. */
export type Harness = (command: string, root: string, variables: Record<string, string>) => Promise<number | null>;

export interface Terminal {
  /** The file descriptor that the command prints to. */
  log: number;
  /** Is given a sentence about how the run is going. */
  say(sentence: string): void;
  env: NodeJS.ProcessEnv;
}

const REMINDER_MS = 30_000;
/** How long the command has to end by itself. A cancelled job's runner waits ten seconds for this program. */
const GRACE_MS = 3000;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const IS_WINDOWS = process.platform === 'win32';

/** What GitHub's and GitLab's runners hand to a job by themselves. Secrets that the workflow sets are passed on. */
const RUNNER_TOKEN =
  /^(INPUT_GITHUB-TOKEN|ACTIONS_(RUNTIME|ID_TOKEN_REQUEST|RESULTS|CACHE)_.*|CI_(JOB_TOKEN|JOB_JWT.*|REPOSITORY_URL|(REGISTRY|DEPENDENCY_PROXY)_PASSWORD))$/;

/** As for a workflow's `run:`, that is bash, or sh where there is none. */
const IN_BASH = 'exec "$(command -v bash || echo sh)" -c "$0"';

export function inShell({ log, say, env: inherited }: Terminal): Harness {
  return async (command, cwd, variables) => {
    const started = Date.now();
    const elapsed = (): string => `${Math.round((Date.now() - started) / 1000)} s`;
    say(`Running ${quote(command)}.`);
    const env = {
      ...Object.fromEntries(Object.entries(inherited).filter(([name]) => !RUNNER_TOKEN.test(name))),
      ...variables,
    };
    const [shell, ...words] = IS_WINDOWS
      ? ['pwsh', '-Command', `${command}\nexit $LASTEXITCODE`]
      : ['sh', '-c', IN_BASH, command];
    let ending: Promise<void> | undefined;
    const stop = (): void => {
      ending ??= end(child);
    };
    // Listening starts first, or a signal could end this program just after the command has begun.
    for (const signal of SIGNALS) process.on(signal, stop);
    // Detached, it leads a process group, which a signal reaches whole.
    const child = spawn(shell, words, { cwd, env, stdio: ['ignore', log, log], detached: !IS_WINDOWS });
    const watchdog = watch(child);
    const reminder = setInterval(() => say(`Still running after ${elapsed()}.`), REMINDER_MS);
    try {
      const [code] = await once(child, 'exit');
      if (ending || code === null) return null;
      say(`The command exited with ${code} after ${elapsed()}.`);
      return code;
    } finally {
      clearInterval(reminder);
      // A server left in the background would answer for this defence in the next version's run.
      await (ending ?? end(child));
      watchdog?.stdin?.end('\n');
      for (const signal of SIGNALS) process.off(signal, stop);
    }
  };
}

/** Kills the command's group if its pipe from this program closes without a word, as it does when this program is killed. */
function watch({ pid }: ChildProcess): ChildProcess | undefined {
  if (IS_WINDOWS || pid === undefined) return undefined;
  const words = ['-c', 'read _ || kill -KILL "-$0"', String(pid)];
  const watchdog = spawn('sh', words, { stdio: ['pipe', 'ignore', 'ignore'], detached: true });
  watchdog.stdin.on('error', () => {});
  watchdog.unref();
  return watchdog;
}

async function end({ pid }: ChildProcess): Promise<void> {
  if (pid === undefined) return;
  if (IS_WINDOWS) return void spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  const reaches = (signal: NodeJS.Signals | 0): boolean => {
    try {
      return process.kill(-pid, signal);
    } catch {
      return false;
    }
  };
  const deadline = Date.now() + GRACE_MS;
  for (let isAlive = reaches('SIGTERM'); isAlive && Date.now() < deadline; isAlive = reaches(0)) await sleep(50);
  reaches('SIGKILL');
}
