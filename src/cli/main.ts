import { explain, InputError } from '../input-error.js';
import { quote } from '../quote.js';
import { nearest } from '../settings/parse.js';
import { VERSION } from '../version.js';
import { runCommand } from './command.js';

/** Each command is loaded only when it runs. */
const COMMANDS: Record<string, (args: string[]) => Promise<number>> = {
  check: async (args) => runCommand('check', (await import('./check.js')).check, args),
  init: async (args) => runCommand('init', (await import('./init.js')).init, args),
  plan: async (args) => runCommand('plan', (await import('./plan.js')).plan, args),
  rate: async (args) => runCommand('rate', (await import('./rate.js')).rate, args),
  precision: async (args) => runCommand('precision', (await import('./precision.js')).precision, args),
  fingerprint: async (args) => runCommand('fingerprint', (await import('./fingerprint.js')).fingerprint, args),
};

const HELP = `asr-gate ${VERSION}: does this change really lower the attack success rate?

Commands
  check        Compare outcomes with and without a change, and pass or fail it
  init         Write a plan file and a GitHub workflow
  plan         Say how many templates and prompts to collect
  rate         Give one rate with its interval
  precision    Say how many of a detector's alerts would be real
  fingerprint  Hash the defence's files

Examples
  asr-gate check --baseline before.csv --defended after.csv --planned-n 900
  asr-gate plan --baseline before.csv --reduction 5%
  asr-gate check --help
`;

/** Resolves to the exit code: 0 passed, 1 failed, 2 could not judge. */
export async function main([name, ...args]: string[]): Promise<number> {
  try {
    if (name === 'help' && args.length > 0) return await main([args[0], '--help']);
    if (name === undefined) {
      process.stderr.write(HELP);
      return 2;
    }
    if (['help', '--help', '-h', '--version', '-v'].includes(name)) {
      process.stdout.write(name.includes('h') ? HELP : `${VERSION}\n`);
      return 0;
    }
    if (!Object.hasOwn(COMMANDS, name)) {
      const meant = name.startsWith('-') ? `check ${name}` : nearest(name, Object.keys(COMMANDS));
      throw new InputError(`${quote(name)} is not a command. Did you mean ${quote(`asr-gate ${meant}`)}?`);
    }
    return await COMMANDS[name](args);
  } catch (error) {
    process.stderr.write(`Error: ${explain(error)}\n`);
    return 2;
  }
}
