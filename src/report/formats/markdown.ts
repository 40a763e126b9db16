import { type Document, type Mark, type PlainBlock, type Section, withoutCharts } from '../document.js';

const ICONS: Record<Mark, string> = { pass: '✅', accepted: '☑️', fail: '❌', skip: '➖', error: '⚠️' };
const CUT = '_Some details were left out to fit. The JSON result has them all._';

/** GitHub-flavoured Markdown of at most `longest` characters. Blocks that do not fit go whole; the verdict stays. */
export function renderMarkdown(document: Document, longest = Number.POSITIVE_INFINITY): string {
  const { mark, headline, finding, action, warnings, overview, sections } = document;
  const top = `### ${mark ? `${ICONS[mark]} ` : ''}${headline}\n${finding}${action ? `\\\n${action}` : ''}`;
  const asides = withoutCharts(overview.filter(({ type }) => type === 'aside'));
  const parts = [
    ...warnings.map((warning) => `> ⚠️ ${warning}`),
    ...withoutCharts(overview.filter(({ type }) => type !== 'aside')).map(renderBlock),
    ...(asides.length > 0 ? [renderSection({ title: 'How it was measured', blocks: asides })] : []),
    ...sections.map(renderSection),
  ];
  const whole = `${[top, ...parts].join('\n\n')}\n`;
  if (whole.length <= longest) return whole;
  let room = longest - top.length - CUT.length - 3;
  const kept = parts.filter((part) => {
    if (part.length + 2 > room) return false;
    room -= part.length + 2;
    return true;
  });
  return `${[top, ...kept, CUT].join('\n\n')}\n`;
}

function renderSection({ title, blocks }: Section): string {
  return `<details><summary>${title}</summary>\n\n${withoutCharts(blocks).map(renderBlock).join('\n\n')}\n\n</details>`;
}

function renderBlock(block: PlainBlock): string {
  switch (block.type) {
    case 'paragraph':
      return block.text;
    case 'heading':
      return `**${block.text}**`;
    case 'list':
      return block.items.map((item) => `- ${item}`).join('\n');
    case 'code':
      return ['```text', ...block.lines, '```'].join('\n');
    case 'table': {
      const { head, rows, marks } = block;
      const marked = marks ? rows.map(([first, ...rest], i) => [`${ICONS[marks[i]]}\u00a0${first}`, ...rest]) : rows;
      // A pipe splits a cell even inside a code span.
      const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
      return [head, head.map(() => '---'), ...marked].map(line).join('\n');
    }
  }
}
