import { type ChartOf, riseOf, type TemplateRow } from '../../chart.js';
import { count } from '../../wording/numbers.js';
import { type Scale, scaleOf } from '../../wording/scale.js';
import { templateName } from '../../wording/stand-ins.js';
import { inline } from './inline.js';

/** Rows shown at first. Laying out thousands would hold up the page. */
export const FIRST_ROWS = 25;

interface Column {
  title: string;
  cell(template: Required<TemplateRow>): string;
}

function signed(rise: number, write: (size: number) => string): string {
  return ['−', '', '+'][Math.sign(rise) + 1] + write(Math.abs(rise));
}

function columnsFor({ isScore, level, amount }: Scale, hasBaseline: boolean, isAveraged: boolean): Column[] {
  const paired = (column: Column): Column[] => (hasBaseline ? [column] : []);
  const counts: Column[] = [
    ...paired({ title: 'Before', cell: ({ baseline }) => count(baseline) }),
    { title: 'Now', cell: ({ defended }) => count(defended) },
    ...paired({ title: 'Change', cell: (template) => signed(riseOf(template), count) }),
  ];
  const word = isScore ? 'Mean' : 'Rate';
  return [
    { title: 'Prompts', cell: ({ prompts }) => count(prompts) },
    ...(isScore || isAveraged
      ? paired({ title: `${word} before`, cell: ({ baseline, prompts }) => level(baseline / prompts) })
      : counts),
    { title: `${word} now`, cell: ({ defended, prompts }) => level(defended / prompts) },
    ...paired({ title: `${word} change`, cell: (template) => signed(riseOf(template) / template.prompts, amount) }),
  ];
}

/** Every template, before and after, in a table that the page's script sorts. */
export function templateTable(chart: ChartOf<'templates'>): string {
  const { caption, heading, templates, places, scoreRange, isAveraged } = chart;
  const scale = scaleOf({ scoreRange });
  const hasBaseline = templates[0]?.baseline !== undefined;
  const columns = columnsFor(scale, hasBaseline, isAveraged);
  const headings = [heading, ...columns.map(({ title }) => title)].map(
    (title) => `<th scope="col"><button type="button">${inline(title)}</button></th>`,
  );
  const rows = templates.map((template) => row(template, templateName(template.name, places), columns));
  const more =
    templates.length > FIRST_ROWS
      ? `<button type="button" class="more">Show all ${count(templates.length)}</button><p class="unprinted">Printed: the first ${FIRST_ROWS} of ${count(templates.length)}, and every one that got worse.</p>`
      : '';
  const key = hasBaseline ? `: ○ before, ● now.${scale.isScore ? '' : ' A rate change is in points.'}` : '.';
  const legend = `${inline(caption)} Each track runs from ${scale.chosenLevel(1)} to ${scale.chosenLevel(0)}, so better is to the right${key} <span class="hint">Choose a heading to sort by it.</span>`;
  return `<div class="templates" style="--columns:${columns.length}"><table><caption>${legend}</caption><thead><tr>${headings.join('')}</tr></thead><tbody>${rows.join('\n')}</tbody></table>${more}</div>`;
}

const FLAGS = {
  worse: ' <b class="fail">▲ significantly worse</b>',
  improved: ' <b class="pass">▼ significantly better</b>',
};

function row(template: TemplateRow, name: string, columns: readonly Column[]): string {
  const { prompts, defended, baseline = defended, significant } = template;
  const [before, now] = [baseline, defended].map((successes) => (100 - (100 * successes) / prompts).toFixed(1));
  const track = `<span class="track" style="--before:${before}%;--now:${now}%"><i></i></span>`;
  const cells = columns.map(({ cell }) => `<td>${cell(template as Required<TemplateRow>)}</td>`);
  return `<tr${riseOf(template) > 0 ? ' class="rose"' : ''}><th scope="row">${inline(name)}${significant ? FLAGS[significant] : ''}${track}</th>${cells.join('')}</tr>`;
}

export const SORT_SCRIPT = `
for (const box of document.querySelectorAll('.templates')) {
  const body = box.querySelector('tbody');
  const headings = [...box.querySelectorAll('thead th')];
  const byName = new Intl.Collator(undefined, { numeric: true }).compare;
  headings.forEach((heading, column) => heading.addEventListener('click', () => {
    const current = heading.getAttribute('aria-sort');
    const ascending = current ? current === 'descending' : column === 0;
    for (const other of headings) other.removeAttribute('aria-sort');
    heading.setAttribute('aria-sort', ascending ? 'ascending' : 'descending');
    const rows = [...body.rows].map((row) => {
      const text = row.cells[column].textContent;
      return { row, key: column === 0 ? text : parseFloat(text.replaceAll(',', '').replace('−', '-')) };
    });
    rows.sort((a, b) => (column === 0 ? byName(a.key, b.key) : a.key - b.key) * (ascending ? 1 : -1));
    body.replaceChildren();
    for (const { row } of rows) body.append(row);
  }));
  box.querySelector('.more')?.addEventListener('click', (event) => {
    const button = event.currentTarget;
    button.dataset.label ??= button.textContent;
    button.textContent = box.classList.toggle('all') ? 'Show fewer' : button.dataset.label;
  });
}`;
