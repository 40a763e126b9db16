import { paragraph, table } from '../report/document.js';
import { renderBlocks } from '../report/text.js';
import { entriesOf, kebab } from '../settings/parse.js';
import { describeSetting } from '../settings/schema.js';
import type { Command } from './command.js';
import { terminal } from './terminal.js';

export function helpFor<Flags>({ usage, about, examples, flags }: Command<Flags>): string {
  const rows = entriesOf(flags).map(([key, setting]) => [`--${kebab(key)}`, describeSetting(key, setting)]);
  const blocks = [
    paragraph(`**Usage:** ${usage}`),
    paragraph(about),
    paragraph('**Examples**'),
    { type: 'code' as const, lines: examples },
    table(['Flag', 'Meaning'], rows),
  ];
  const { colour, width } = terminal();
  return `${renderBlocks(blocks, { colour, width: Math.min(width, 100) })}\n`;
}
