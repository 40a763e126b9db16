import { type Block, type InlineStyle, type Mark, renderInline, type Table } from '../document.js';
import { escapeMarkup } from '../escape.js';

const HTML: InlineStyle = {
  text: escapeMarkup,
  code: (text) => `<code>${escapeMarkup(text)}</code>`,
  strong: (rendered) => `<strong>${rendered}</strong>`,
};

/** A sign and a word, so that colour is never the only signal. */
const BADGES: Record<Mark, string> = { pass: '✓ Pass', fail: '✕ Fail', skip: '– Skip', error: '! Error' };

export function inline(sentence: string): string {
  return renderInline(sentence, HTML);
}

export function badge(mark: Mark): string {
  return `<span class="badge ${mark}">${BADGES[mark]}</span>`;
}

export function renderBlocks(blocks: readonly Block[]): string {
  return blocks.map(renderBlock).join('\n');
}

function renderBlock(block: Block): string {
  switch (block.type) {
    case 'paragraph':
      return `<p>${inline(block.text)}</p>`;
    case 'list':
      return `<ul>${block.items.map((item) => `<li>${inline(item)}</li>`).join('')}</ul>`;
    case 'code':
      return `<pre>${escapeMarkup(block.lines.join('\n'))}</pre>`;
    case 'picture':
      // The page draws its own.
      return '';
    case 'table':
      return renderTable(block);
  }
}

function renderTable({ head, rows, marks }: Table): string {
  const headings = [...(marks ? ['Status'] : []), ...head].map((cell) =>
    cell ? `<th scope="col">${inline(cell)}</th>` : '<td></td>',
  );
  const body = rows.map((cells, i) => {
    const shown = [...(marks ? [badge(marks[i])] : []), ...cells.map(inline)];
    return `<tr>${shown.map((cell) => `<td>${cell}</td>`).join('')}</tr>`;
  });
  return `<table${marks ? ' class="checks"' : ''}><thead><tr>${headings.join('')}</tr></thead><tbody>${body.join('')}</tbody></table>`;
}
