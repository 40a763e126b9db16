import { memo } from '../../../model/once.js';
import { type Block, plain, type Table } from '../../document.js';
import { escapeMarkup } from '../escape.js';
import { drawChart } from './charts.js';
import { badge, inline } from './inline.js';

/** `level` is the tag of the headings among the blocks. */
export function htmlBlocks(blocks: readonly Block[], level: 'h2' | 'h3'): string {
  return blocks.map((block) => renderBlock(block, level)).join('\n');
}

function renderBlock(block: Block, level: 'h2' | 'h3'): string {
  switch (block.type) {
    case 'paragraph':
      return `<p>${inline(block.text)}</p>`;
    case 'heading':
      return `<${level}>${inline(block.text)}</${level}>`;
    case 'list':
      return `<ul>${block.items.map((item) => `<li>${inline(item)}</li>`).join('')}</ul>`;
    case 'code':
      return `<pre>${escapeMarkup(block.lines.join('\n'))}</pre>`;
    case 'chart':
      return drawChart(block.chart);
    case 'long':
    case 'aside':
      return htmlBlocks(block.blocks, level);
    case 'table':
      return renderTable(block);
  }
}

/** A table of more columns than this is shown on a phone row by row, with each cell after its heading. */
const MOST_COLUMNS = 3;

function renderTable({ head, rows, marks }: Table): string {
  const titles = [...(marks ? ['Status'] : []), ...head];
  const isWide = titles.length > MOST_COLUMNS;
  const headings = titles.map((cell) => (cell ? `<th scope="col">${inline(cell)}</th>` : '<td></td>'));
  const labels = titles.map((title) => (isWide ? ` data-label="${escapeMarkup(plain(title))}"` : ''));
  // A long list of prompts repeats a few templates and outcomes.
  const render = memo(inline);
  const body = rows.map((cells, i) => {
    const shown = [...(marks ? [badge(marks[i])] : []), ...cells.map((cell) => render(cell))];
    return `<tr>${shown.map((cell, column) => `<td${labels[column]}>${cell}</td>`).join('')}</tr>`;
  });
  const style = `${marks ? 'checks' : 'figures'}${isWide ? ' wide' : ''}`;
  return `<table class="${style}"><thead><tr>${headings.join('')}</tr></thead><tbody>${body.join('')}</tbody></table>`;
}
