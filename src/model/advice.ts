// Settings that would put an error right. The Action and the library word them as plan keys, and the command line as a
// command to paste.

import { defuse, quote, quoteAll } from './quote.js';

export type Advised = [setting: string, value: string];

export interface Advice {
  settings: Advised[];
  /** What must be true for these settings to be right. It completes "If …". */
  when?: string;
}

/** These stand in advice where only the user can know the value. */
const BLANKS = ['FIELD', 'VALUE', 'NUMBER', 'PATTERN', 'PATH', 'FILE'] as const;

export type Blank = (typeof BLANKS)[number];

export function blanksIn(settings: readonly Advised[]): Blank[] {
  return BLANKS.filter((blank) => settings.some(([, value]) => value.split(/[=,]/).includes(blank)));
}

function toFill(settings: readonly Advised[], what = ''): string {
  const blanks = blanksIn(settings);
  return blanks.length > 0 ? `${what}, with ${quoteAll(blanks)} filled in` : '';
}

/** Something that a file leaves to the user. */
export interface Question {
  /** A sentence or two. */
  ask: string;
  /** The answers to offer at a terminal. */
  options: Advice[];
  takesSeveral?: true;
  /** What a command to paste has for it: settings that are right under their condition, or that have a blank. */
  advised: Advice[];
}

/** What a file holds, and what is still to be decided about it. */
export interface Survey {
  names: string[];
  /** A line for each field, with its value counts. */
  fields: string[];
  /** Sentences about settings that are wrong. */
  faults: string[];
  questions: Question[];
}

/** "If …, use these settings: `id: name`, `template: family`." */
export function asPlanKeys({ settings, when }: Advice): string {
  const keys = settings.map(([name, value]) => quote(`${name}: ${value}`));
  return `${when ? `If ${when}, use` : 'Use'} these settings: ${keys.join(', ')}${toFill(settings)}.`;
}

/** "If …, run:", and below it the words that were `typed` after `asr-gate`, with the settings as flags. */
export function asCommand({ settings, when }: Advice, typed: readonly string[]): string {
  // A second `where` adds to the first. Any other flag takes the place of the one that was typed.
  const isReplaced = (word = ''): boolean => settings.some(([name]) => word === `--${name}` && !name.endsWith('where'));
  const kept = typed.filter((word, i) => !isReplaced(word.split('=')[0]) && !isReplaced(typed[i - 1]));
  const added = settings.flatMap(([name, value]) =>
    value.startsWith('-') ? `--${name}=${value}` : [`--${name}`, value],
  );
  const command = ['asr-gate', ...kept, ...added].map(shellWord).join(' ');
  return `${when ? `If ${when}, run` : 'Run'}${toFill(settings, ' this')}:\n\n  ${defuse(command)}`;
}

/** A word that a POSIX shell passes on unchanged. */
export function shellWord(word: string): string {
  return /^[\w%+,./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
