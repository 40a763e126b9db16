import picocolors from 'picocolors';
import {
  type Block,
  type Document,
  type Mark,
  PLAIN,
  type PlainBlock,
  renderInline,
  type Table,
  withoutCharts,
} from '../document.js';

export interface TextLayout {
  /** The columns that text takes up on a screen. */
  widthOf(text: string): number;
  wrap(text: string, columns: number): string[];
}

export interface Terminal {
  colour: boolean;
  width: number;
  /** Without one, no line is wrapped. */
  layout?: TextLayout;
}

export const PIPE: Terminal = { colour: false, width: Number.POSITIVE_INFINITY };

const BADGES: Record<Mark, string> = { pass: 'PASS', accepted: 'ACCEPTED', fail: 'FAIL', skip: 'SKIP', error: 'ERROR' };
const COLOURS = { pass: 'green', accepted: 'yellow', fail: 'red', skip: 'cyan', error: 'yellow' } as const;
const NARROWEST = 24;

const [COLOURED, UNCOLOURED] = [picocolors.createColors(true), picocolors.createColors(false)];
const paints = ({ colour }: Terminal): typeof COLOURED => (colour ? COLOURED : UNCOLOURED);

/** The report for a terminal or a log. The folded sections are printed only with `details`. */
export function renderText(document: Document, terminal: Terminal = PIPE, details = false): string {
  const { mark, headline, finding, action, warnings, overview } = document;
  const top = [
    hang(mark ? `${badge(mark, terminal)}  ` : '', `**${headline}**`, terminal, mark ? BADGES[mark].length + 2 : 0),
    ...[finding, action ?? ''].filter(Boolean).map((sentence) => hang('', sentence, terminal)),
  ];
  const parts = [
    top.join('\n'),
    ...warnings.map((warning) => hang('! ', warning, terminal)),
    renderBlocks(overview, terminal),
    ...(details ? document.sections : []).map(
      ({ title, blocks }) =>
        `${inline(`**${title}**`, terminal)}\n${'─'.repeat(title.length)}\n${renderBlocks(blocks, terminal)}`,
    ),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

export function renderBlocks(blocks: readonly Block[], terminal: Terminal): string {
  return withoutCharts(blocks)
    .map((block) => renderBlock(block, terminal))
    .join('\n\n');
}

function renderBlock(block: PlainBlock, terminal: Terminal): string {
  switch (block.type) {
    case 'paragraph':
      return hang('', block.text, terminal);
    case 'heading':
      return hang('', `**${block.text}**`, terminal);
    case 'list':
      return block.items.map((item) => hang('- ', item, terminal)).join('\n');
    case 'code':
      return block.lines.map((line) => `  ${line}`).join('\n');
    case 'table':
      return renderTable(block, terminal);
  }
}

function renderTable(table: Table, terminal: Terminal): string {
  const { head, rows, marks } = table;
  const widthOf = (cell: string): number => {
    const text = inline(cell, PIPE);
    return terminal.layout?.widthOf(text) ?? text.length;
  };
  const cells = marks ? rows : [head, ...rows];
  const widths = head
    .slice(0, -1)
    .map((_, column) => cells.reduce((most, row) => Math.max(most, widthOf(row[column])), 0) + 2);
  const indent = widths.reduce((sum, width) => sum + width, marks ? 8 : 2);
  if (head.length > 2 && (marks || indent + widthOf(head[widths.length]) > terminal.width))
    return renderRows(table, terminal);
  return cells
    .map((row, i) => {
      const pad = (width: number, column: number): string =>
        inline(row[column], terminal) + ' '.repeat(width - widthOf(row[column]));
      const lead = `  ${marks ? `${badge(marks[i], terminal)}  ` : ''}${widths.map(pad).join('')}`;
      const line = hang(lead, row[widths.length], terminal, indent);
      return !marks && i === 0 ? paints(terminal).dim(line) : line;
    })
    .join('\n');
}

/** A table whose columns do not fit side by side: each row in turn, with each cell after its heading. */
function renderRows({ head, rows, marks }: Table, terminal: Terminal): string {
  const indent = marks ? 8 : 2;
  const lines = rows.flatMap((row, i) =>
    row.flatMap((cell, column) => {
      const labelled = head[column] ? `${head[column]}: ${cell}` : cell;
      if (column > 0) return cell ? [hang(' '.repeat(marks ? indent : indent + 2), labelled, terminal)] : [];
      return [
        marks ? hang(`  ${badge(marks[i], terminal)}  `, cell, terminal, indent) : hang('  ', labelled, terminal),
      ];
    }),
  );
  return lines.join('\n');
}

function badge(mark: Mark, terminal: Terminal): string {
  return paints(terminal)[COLOURS[mark]](BADGES[mark]);
}

function inline(sentence: string, terminal: Terminal): string {
  return renderInline(sentence, { ...PLAIN, strong: paints(terminal).bold });
}

/** A sentence after `lead`, with its later lines indented to start under its first. */
function hang(lead: string, sentence: string, terminal: Terminal, indent = lead.length): string {
  const text = inline(sentence, terminal);
  const lines = terminal.layout?.wrap(text, Math.max(NARROWEST, terminal.width - indent)) ?? [text];
  return lead + lines.join(`\n${' '.repeat(indent)}`);
}
