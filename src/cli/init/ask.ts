// Puts the reader's questions to someone at a terminal.
import { isCancel, log, multiselect, note, select, text } from '@clack/prompts';
import { type Advice, type Advised, blanksIn } from '../../model/advice.js';
import { InputError } from '../../model/input-error.js';
import { defuse } from '../../model/quote.js';
import { plain } from '../../report/document.js';
import type { Ask } from './settle.js';

export function askAtTerminal(): Ask {
  let shown = '';
  return async ({ ask, options, takesSeveral }, { survey }) => {
    const fields = survey?.fields.map(plain).join('\n') ?? '';
    if (shown === '' && fields !== '') note(fields, 'Fields');
    shown = fields;
    log.message(plain(ask));
    const choices = options.map((option) => ({
      value: option,
      label: labelOf(option),
      hint: plain(option.when ?? ''),
    }));
    const chosen = takesSeveral
      ? answered(await multiselect<Advice>({ message: 'Choose with the space bar', options: choices }))
      : [answered(await select<Advice>({ message: 'Choose one', options: choices }))];
    const settings: Advised[] = [];
    for (const [name, value] of chosen.flatMap((option) => option.settings)) {
      const validate = (typed = ''): string | undefined => (typed.trim() === '' ? 'Type a value.' : undefined);
      const [blank] = blanksIn([[name, value]]);
      const typed = blank && answered(await text({ message: `${blank} in ${defuse(`${name}: ${value}`)}`, validate }));
      settings.push([name, blank ? value.replace(blank, () => typed) : value]);
    }
    return settings;
  };
}

function labelOf({ settings }: Advice): string {
  return defuse(settings.map(([name, value]) => `${name}: ${value}`).join(', '));
}

function answered<T>(answer: T): Exclude<T, symbol> {
  if (isCancel(answer)) throw new InputError('The questions were not answered, so nothing was written.');
  return answer as Exclude<T, symbol>;
}
