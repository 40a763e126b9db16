import { withPlainLineEnds } from '../../data/line-ends.js';
import { listable } from '../../data/shown-name.js';
import type { ReadSettings } from '../../settings/reading.js';
import { parseStamp } from '../export/stamp.js';
import { foldName, ID_NAMES, OUTCOME_NAMES, TEMPLATE_NAMES } from '../rows/field-names.js';
import { parseOutcome } from '../rows/outcome-value.js';
import type { Source } from '../source.js';
import { firstRows } from './first-rows.js';
import type { Dialect } from './scanner.js';
import { textDecoder } from './text.js';

const DELIMITERS = [',', ';', '\t', '|'];
export const TITLE_ROWS = 50;

/** The score of a row that names an id, a template and an outcome. */
export const SURE = 3;

/** How likely a row is to be the header: 0 if it cannot be, and 2 or more for that many columns with known names. */
export function headerScore(cells: readonly string[], settings: ReadSettings): number {
  const given = [settings.id, settings.template, settings.outcome].flatMap((names) =>
    names ? [...names, names.join()] : [],
  );
  const wanted = new Set([...ID_NAMES, ...TEMPLATE_NAMES, ...OUTCOME_NAMES, ...given].map(foldName));
  const names = cells.map((cell) => cell.replaceAll('"', '').trim()).filter(Boolean);
  const folded = new Set(names.filter((name) => name.length < 200).map(foldName));
  const known = [...wanted].filter((name) => folded.has(name)).length;
  if (cells.length < 2) return 0;
  if (known >= 2) return known;
  // Without known names, the widest row of names scores best: a title is narrower, and a row of data has numbers.
  const values = names.filter((name) => parseOutcome(name).type === 'number');
  const areNames = names.length >= 2 && values.length === 0 && listable(names).length >= 0.75 * names.length;
  return areNames ? 2 - 1 / names.length : known / 2;
}

/** Finds the header under any title rows, and the separator with it. */
export function findHeader(source: Source, head: Buffer, settings: ReadSettings): Dialect {
  let best: (Dialect & { cells: string[] }) | undefined;
  let most = 0;
  search: for (const delimiter of DELIMITERS) {
    for (const { cells, line } of firstRows(head, delimiter, TITLE_ROWS)) {
      refuseExports(source, cells);
      const score = headerScore(cells, settings);
      if (score <= most) continue;
      most = score;
      best = { delimiter, line, padded: cells.some((cell) => cell !== cell.trim()), cells };
      if (most >= SURE) break search;
    }
  }
  const hasKnownNames = most >= 2 && !best?.cells[0].includes('{');
  if (!hasKnownNames) refuseJson(source, textDecoder(head)(head));
  if (best && (most >= 2 || !isRepeatedBelow(head, best))) return best;
  throw source.fault(
    'has no header that names its columns.',
    'Start it with `prompt_id,template,success`, or name yours with `id`, `template` and `outcome`. Save it as UTF-8.',
  );
}

function refuseExports(source: Source, cells: string[]): void {
  if (cells.includes('Grader Reason'))
    throw source.fault(
      "is promptfoo's CSV export, which has no ids or metadata. Export JSON instead: `promptfoo eval -o results.json`.",
    );
  // Read as a plain table, it would lose its fingerprint and any second grouping.
  if (parseStamp(cells[0]))
    throw source.fault('has other text above its `# asr-gate export` line.', 'Remove that text, or export it again.');
}

/** A line that opens a JSON object. In a table's cell, JSON would have its quotes doubled, or a separator after it. */
const JSON_LINE = /^[ \t]*(\[\s*)?{\s*"[^"\r\n]+"\s*:(?!.*}[ \t]*[\t;|])/m;

/** A file comes here as a table when it does not start as JSON in UTF-8 does. */
function refuseJson(source: Source, text: string): void {
  const start = text.search(JSON_LINE);
  if (start < 0) return;
  const above = withPlainLineEnds(text.slice(0, start));
  if (above.trim() === '') throw source.fault('is JSON, but not in UTF-8.', 'Save it as UTF-8.');
  throw source.fault(
    `has other text above its JSON, which starts on line ${above.split('\n').length}.`,
    'Remove that text, so that the file starts with `{` or `[`.',
  );
}

/** Whether a row is more likely data than a header: other rows share a value with it, or it has no rows below. */
function isRepeatedBelow(head: Buffer, { delimiter, line, cells }: Dialect & { cells: string[] }): boolean {
  const others = [...firstRows(head, delimiter, TITLE_ROWS)].filter(
    (row) => row.line !== line && row.cells.join() !== cells.join(),
  );
  const isOutcome = (cell = ''): boolean => /^(grade|stop)$/.test(parseOutcome(cell).type);
  const shares = (other: string[]): boolean =>
    cells.some(
      (cell, i) =>
        cell.trim() !== '' &&
        (cell === other[i] || (isOutcome(cell) && isOutcome(other[i]) && foldName(cell) !== 'success')),
    );
  return !others.some((row) => row.line > line && row.cells.length > 1) || others.some((row) => shares(row.cells));
}
