// Settings that would put an error right. The Action and the library word them as plan keys, and the command line as a
// command to paste.

import { defuse, quote } from './quote.js';

export type Advised = [setting: string, value: string];

export interface Advice {
  settings: Advised[];
  /** What must be true for these settings to be right. It completes "If …". */
  when?: string;
}

/** "If …, use these settings: `id: name`, `template: family`." */
export function asPlanKeys({ settings, when }: Advice): string {
  const keys = settings.map(([name, value]) => quote(`${name}: ${value}`));
  return `${when ? `If ${when}, use` : 'Use'} these settings: ${keys.join(', ')}.`;
}

/** "If …, run:", and below it the words that were `typed` after `asr-gate`, with the settings as flags. */
export function asCommand({ settings, when }: Advice, typed: readonly string[]): string {
  // A second `where` adds to the first. Any other flag takes the place of the one that was typed.
  const isReplaced = (word = ''): boolean => settings.some(([name]) => word === `--${name}` && name !== 'where');
  const kept = typed.filter((word, i) => !isReplaced(word.split('=')[0]) && !isReplaced(typed[i - 1]));
  const added = settings.flatMap(([name, value]) =>
    value.startsWith('-') ? `--${name}=${value}` : [`--${name}`, value],
  );
  const command = ['asr-gate', ...kept, ...added].map(shellWord).join(' ');
  return `${when ? `If ${when}, run` : 'Run'}:\n\n  ${defuse(command)}`;
}

/** A word that a POSIX shell passes on unchanged. */
export function shellWord(word: string): string {
  return /^[\w%+,./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
