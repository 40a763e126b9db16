import { Command as Commander, CommanderError } from 'commander';
import { explain } from '../model/input-error.js';
import { quote } from '../model/quote.js';
import { VERSION } from '../model/release.js';
import { type Command, configure } from './command.js';

/** Each command's line in the help, and its code, which is loaded only when it runs. */
const COMMANDS: Record<string, [string, () => Promise<Command<object>>]> = {
  check: [
    'Compare outcomes with and without a change, and pass or fail it',
    async () => (await import('./check.js')).check,
  ],
  init: ['Write a plan file and a GitHub workflow', async () => (await import('./init.js')).init],
  describe: [
    "List a file's fields, and say how it would be read",
    async () => (await import('./describe.js')).describe,
  ],
  group: ["Propose templates from the prompts' wording", async () => (await import('./group.js')).group],
  evaluate: ['Run the evaluation, if this version needs one', async () => (await import('./evaluate.js')).evaluate],
  record: ["Keep this commit's outcomes as a baseline", async () => (await import('./record.js')).record],
  export: ['Write outcomes as a sorted table with no text', async () => (await import('./export.js')).exportCommand],
  trend: ['Show the recorded rates over time', async () => (await import('./trend.js')).trend],
  rank: ['Rank several defences', async () => (await import('./rank.js')).rank],
  audit: ['Draw prompts on which to check the judge', async () => (await import('./audit.js')).audit],
  plan: ['Say how many templates and prompts to collect', async () => (await import('./plan.js')).plan],
  rate: ['Give one rate with its interval', async () => (await import('./rate.js')).rate],
  precision: [
    "Say how many of a detector's alerts would be real",
    async () => (await import('./precision.js')).precision,
  ],
  fingerprint: ["Hash the defence's files", async () => (await import('./fingerprint.js')).fingerprint],
};

const EXAMPLES = `
Examples:
  asr-gate check --baseline before.csv --defended after.csv --planned-n 900
  asr-gate plan --baseline before.csv --reduction 5%
  asr-gate check --help`;

/** Resolves to the exit code: 0 passed, 1 failed, 2 could not judge. */
export async function main(args: string[]): Promise<number> {
  try {
    return await parseAndRun(args);
  } catch (error) {
    // Commander has printed the help or the version. With no arguments nobody asked for it, and that is not a pass.
    if (error instanceof CommanderError && /help|version/.test(error.code)) return args.length > 0 ? 0 : 2;
    process.stderr.write(`Error: ${error instanceof CommanderError ? usageFault(error) : explain(error, args)}\n`);
    return 2;
  }
}

async function parseAndRun(args: string[]): Promise<number> {
  const program = new Commander('asr-gate')
    .description('Does this change really lower the attack success rate?')
    .version(VERSION, '-v, --version')
    .enablePositionalOptions()
    .addHelpText('after', EXAMPLES)
    .configureOutput({ outputError() {} })
    .exitOverride();
  const wanted = args[0] === 'help' ? args[1] : args[0];
  let code = 2;
  for (const [name, [summary, load]] of Object.entries(COMMANDS)) {
    const parser = program.command(name).summary(summary);
    if (name !== wanted) continue;
    const run = configure(parser, await load());
    parser.action(async () => {
      code = await run(args);
    });
  }
  await program.parseAsync(args, { from: 'user' });
  return code;
}

/** Commander's message, with what the user typed as literal text. */
function usageFault({ code, message }: CommanderError): string {
  const typed = /'(.*)'/s.exec(message)?.[1] ?? '';
  const meant = /\n\(Did you mean (?:one of )?([\w-]+)[^\n]*$/.exec(message)?.[1];
  if (code === 'commander.optionMissingArgument') return `${quote(typed.split(' ')[0])} needs a value.`;
  const isCommand = code === 'commander.unknownCommand';
  const advice = meant
    ? `Did you mean ${quote(isCommand ? `asr-gate ${meant}` : meant)}?`
    : 'Name a command and add `--help` to see its flags.';
  return `${quote(typed.split('=')[0])} is not a ${isCommand ? 'command' : 'flag here'}. ${advice}`;
}
