// Errors advise settings in the form of plan keys, which suits the Action and the library. The command line then
// rewrites that advice as a command to paste. The two forms are kept together here.

import { defuse, quote } from '../model/quote.js';

export type Advised = [setting: string, value: string];

const LEAD = 'se these settings: ';
const ADVICE = new RegExp(`([Uu])${LEAD}((?:\`[a-z-]+: [^\`]*\`(?:, )?)+)\\. ?`, 'g');

/** "If …, use these settings: `id: name`, `template: family`." */
export function advise(settings: readonly Advised[], condition = ''): string {
  const list = settings.map(([name, value]) => quote(`${name}: ${value}`)).join(', ');
  return `${condition === '' ? 'U' : `If ${condition}, u`}${LEAD}${list}.`;
}

/** A word that a POSIX shell passes on unchanged. */
export function shellWord(word: string): string {
  return /^[\w%+,./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Turns each piece of advice in an error into the command that was typed, with those settings as its flags. */
export function adviceAsCommands(message: string, typed: readonly string[]): string {
  const rewritten = message.replace(ADVICE, (_, initial: string, list: string) => {
    const settings = [...list.matchAll(/`([a-z-]+): ([^`]*)`/g)].map(([, name, value]) => [`--${name}`, value]);
    // A second `where` adds to the first. Any other flag takes the place of the one that was typed.
    const isReplaced = (word = ''): boolean => settings.some(([flag]) => flag === word && flag !== '--where');
    const kept = typed.filter((word, i) => !isReplaced(word.split('=')[0]) && !isReplaced(typed[i - 1]));
    const added = settings.flatMap(([flag, value]) => (value.startsWith('-') ? `${flag}=${value}` : [flag, value]));
    const command = ['asr-gate', ...kept, ...added].map(shellWord).join(' ');
    return `${initial === 'U' ? 'Run' : 'run'}:\n\n  ${defuse(command)}\n\n`;
  });
  return rewritten.trimEnd();
}
