import { type Command as Commander, Option } from 'commander';
import { InputError } from '../model/input-error.js';
import { quote } from '../model/quote.js';
import { FIRST_SETTINGS, SETTINGS_BY_JOB } from '../settings/jobs.js';
import { entriesOf, kebab, parseSettings } from '../settings/parse.js';
import { describeSetting, type Schema, type Setting } from '../settings/setting.js';
import { parseValue, yesOrNo } from '../settings/values.js';

export interface Command<Flags> {
  usage: string;
  about: string;
  examples: string[];
  flags: Schema<Flags>;
  /** How many arguments it takes besides flags. */
  positionals?: number;
  /** Resolves to the exit code. `typed` holds every word after `asr-gate`. */
  run(flags: Partial<Flags>, positionals: string[], typed: string[]): Promise<number>;
}

/** A command that takes the whole plan lists the first five settings, then its own flags, then the other settings by job. */
function inHelpOrder<Flags>(flags: Schema<Flags>): { key: string; setting: Setting; heading: string }[] {
  const settings = new Map<string, Setting>(entriesOf(flags));
  const jobs = FIRST_SETTINGS.every((key) => settings.has(key)) ? Object.entries(SETTINGS_BY_JOB) : [];
  const own = [...settings.keys()].filter((key) => !jobs.some(([, keys]) => keys.some((other) => other === key)));
  return [...jobs.slice(0, 1), ['Options', own] as const, ...jobs.slice(1)].flatMap(([job, keys]) =>
    keys.map((key) => ({ key, setting: settings.get(key) as Setting, heading: `${job}:` })),
  );
}

/** Gives `parser` the command's flags and help. The function returned runs the command on what was parsed. */
export function configure<Flags>(parser: Commander, command: Command<Flags>): (typed: string[]) => Promise<number> {
  const title = `asr-gate ${parser.name()}`;
  const given: Record<string, string> = {};
  const positionals: string[] = [];
  parser
    .usage(command.usage.replace(`${title} `, ''))
    .description(command.about)
    .allowExcessArguments()
    .addHelpText('after', `\nExamples:\n${command.examples.map((line) => `  ${line}`).join('\n')}`);
  for (const { key, setting, heading } of inHelpOrder(command.flags)) {
    const flag = `--${kebab(key)}`;
    const isSwitch = setting.schema === yesOrNo.schema;
    parser.addOption(
      new Option(`${flag} ${isSwitch ? '[false]' : '<value>'}`, describeSetting(setting)).helpGroup(heading),
    );
    parser.on(`option:${kebab(key)}`, (word: string | null) => {
      if (word?.startsWith('--')) throw new InputError(`${quote(flag)} needs a value.`);
      if (flag in given && !setting.repeats) throw new InputError(`${quote(flag)} is given twice. Keep one.`);
      // A word after a switch is an argument of the command, unless it is true or false.
      const isArgument = isSwitch && word !== null && parseValue(yesOrNo, word) === undefined;
      if (isArgument) positionals.push(word);
      const value = word === null || isArgument ? 'true' : word;
      given[flag] = flag in given ? `${given[flag]}\n${value}` : value;
    });
  }
  return (typed) => {
    positionals.push(...parser.args);
    const extra = positionals[command.positionals ?? 0];
    if (extra !== undefined) {
      throw new InputError(
        `${quote(extra)} has no flag before it. If the shell expanded a glob, put the glob in quotes. See \`${title} --help\`.`,
      );
    }
    const flags = parseSettings(command.flags, given, title, (key) => `--${kebab(key)}`);
    return command.run(flags, positionals, typed);
  };
}
