// What `group` says of the templates that it proposes.

import { groups } from 'd3-array';
import { shorterFirst } from '../../data/names.js';
import { quote } from '../../model/quote.js';
import { type Block, paragraph, paragraphs, table } from '../document.js';
import { count, plural } from '../wording/numbers.js';

const EXAMPLES = 3;

interface ProposedGrouping {
  column: string;
  templates: { name: string; prompts: number; examples: string[] }[];
}

export interface Proposal {
  prompts: number;
  sharesWording: boolean;
  groupings: ProposedGrouping[];
}

/** `names` has each prompt's template. */
export function summarise(
  ids: readonly string[],
  { column, names }: { column: string; names: string[] },
): ProposedGrouping {
  const templates = groups(ids, (_, prompt) => names[prompt]).map(([name, own]) => ({
    name,
    prompts: own.length,
    examples: own.filter((_, i) => i % Math.ceil(own.length / EXAMPLES) === 0),
  }));
  return { column, templates: templates.sort((a, b) => shorterFirst(a.name, b.name)) };
}

export function groupBlocks({ prompts, sharesWording, groupings }: Proposal, output?: string): Block[] {
  const crossed =
    groupings.length > 1 ? ' They also share wording across those, so a second grouping is crossed with it.' : '';
  const use =
    output === undefined
      ? 'Add `--output prompts.csv` to write them'
      : `Commit ${quote(output)}, and set ${quote(`prompts: ${output}`)}`;
  return [
    paragraph(
      `**The ${plural(prompts, 'prompt')} fall into ${plural(groupings[0].templates.length, 'group')} by their wording.**${crossed}`,
    ),
    ...groupings.map(({ column, templates }) =>
      table(
        [quote(column), 'Prompts', 'Example ids'],
        templates.map((own) => [quote(own.name), count(own.prompts), own.examples.map(quote).join(', ')]),
      ),
    ),
    ...paragraphs([
      !sharesWording && 'Few prompts share a phrase. If each was written independently, `template: none` is fair too.',
      `This is a proposal: read a few prompts of each group, and join any groups that come from one template. ${use}. Settle the groups before you look at a change's outcomes.`,
    ]),
  ];
}
