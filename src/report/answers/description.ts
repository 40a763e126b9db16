// What `describe` says of a file.

import { inWords, quote, quoteAll } from '../../model/quote.js';
import type { ArmInput } from '../../read/input.js';
import { FEWEST_TEMPLATES } from '../../read/rows/templates.js';
import { type Block, code, heading, list, type Optional, paragraph } from '../document.js';
import { count, plural } from '../wording/numbers.js';

export interface Description {
  /** The rows whose values were counted. */
  rows: number;
  fields: { name: string; distinct: number; counts: Record<string, number> | null; summary: string }[];
  /** Null while something is still to be decided. */
  reading: Reading | null;
  undecided: string[];
  commands: string[];
}

interface Reading extends Pick<ArmInput, 'format' | 'key' | 'success' | 'rows' | 'unscored' | 'successes'> {
  prompts: number;
  templates: { field: string; templates: number }[];
  by: string | null;
}

/** `isShared` says whether the prompts plainly share wording. */
export function descriptionBlocks(
  { rows, fields, reading, undecided, commands }: Description,
  isShared: boolean,
): Block[] {
  return [
    ...(fields.length > 0 ? [heading(`Fields in ${plural(rows, 'row')}`)] : []),
    ...list(fields.map(({ name, summary }) => `${quote(name)}: ${summary}`)),
    ...(reading ? [heading('How it is read'), ...list(readingLines(reading, isShared))] : []),
    ...(undecided.length > 0
      ? [heading('Still to be decided'), ...list(undecided)]
      : [paragraph('No more settings are needed.')]),
    ...commands.flatMap((command): Block[] => {
      const [condition, line] = command.split('\n\n');
      return [paragraph(condition), code(line)];
    }),
  ];
}

function readingLines(reading: Reading, isShared: boolean): Optional<string>[] {
  const { format, key, success, rows, unscored, successes, prompts, templates, by } = reading;
  const grouped = inWords(templates.map((own) => `${plural(own.templates, 'template')} in ${quote(own.field)}`));
  const instead = isShared ? 'the groups from `asr-gate group`' : '`none`, if the prompts were written independently';
  return [
    `The format is ${format}, with ${plural(rows, 'row')} for ${plural(prompts, 'prompt')}, paired on ${quoteAll(key)}.`,
    `A row counts as 1 when ${success}. That gives ${count(successes)} of ${count(rows - unscored)}, and ${count(unscored)} unscored.`,
    grouped ? `There are ${grouped}.` : 'The prompts count as independent.',
    by !== null && `${quote(by)} is a fixed grouping.`,
    !grouped &&
      isShared &&
      '**They share wording, so a useless change could pass.** `asr-gate group` proposes templates.',
    ...templates
      .filter((own) => own.templates < FEWEST_TEMPLATES)
      .map(
        ({ field }) =>
          `**${quote(field)} has too few values to show a gain.** Make it \`by\`, and take as the template ${instead}.`,
      ),
  ];
}
