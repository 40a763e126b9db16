import { parse } from 'csv-parse';
import type { ReadSettings } from '../settings/types.js';
import { ID_NAMES, loose, TEMPLATE_NAMES } from './fields.js';
import { DEFAULT_OUTCOME } from './plain-rows.js';
import type { Source } from './source.js';

/** What every reading of a table shares. Quotes are relaxed because people type `5" disk` into unquoted cells. */
export const TABLE_OPTIONS = {
  bom: true,
  record_delimiter: ['\n', '\r\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  skip_empty_lines: true,
};

export interface Header {
  delimiter: string;
  /** As csv-parse counts lines. */
  line: number;
  /** Whether cells are set off by spaces, as in `a, "b, c"`. */
  padded: boolean;
}

const DELIMITERS = [',', ';', '\t', '|'];
const TITLE_ROWS = 50;

/** Finds the header under any title rows: the row and separator that give the most columns with known names. */
export function findHeader(source: Source, head: Buffer, settings: ReadSettings): Header {
  const named = [settings.id, settings.template, settings.outcome].flatMap((names) => names ?? []);
  const known = new Set([...ID_NAMES, ...TEMPLATE_NAMES, DEFAULT_OUTCOME, ...named].map(loose));
  let best: Header | undefined;
  let most = 0;
  for (const delimiter of DELIMITERS) {
    for (const { cells, line } of firstRows(head, delimiter)) {
      const names = cells.map((cell) => loose(cell.replaceAll('"', '')));
      if (names.includes('graderreason')) {
        throw source.fault(
          "is promptfoo's CSV export, which has no ids or metadata. Export JSON instead: `promptfoo eval -o results.json`.",
        );
      }
      const score = names.length < 2 ? 0 : new Set(names.filter((name) => known.has(name))).size;
      if (score <= most) continue;
      most = score;
      best = { delimiter, line, padded: cells.some((cell) => cell !== cell.trim()) };
    }
    if (most >= 3) break;
  }
  if (best) return best;
  throw source.fault(
    'has no header that names its columns. Start it with `prompt_id,template,success`, or name yours with `id`, `template` and `outcome`. Save it as UTF-8.',
  );
}

function firstRows(head: Buffer, delimiter: string): { cells: string[]; line: number }[] {
  const rows: { cells: string[]; line: number }[] = [];
  const parser = parse({
    ...TABLE_OPTIONS,
    delimiter,
    to: TITLE_ROWS,
    on_record: (cells: string[], { lines }) => void rows.push({ cells, line: lines }),
  });
  // The head may end inside a quoted cell. Real faults surface when the whole file is read.
  parser.on('error', () => {});
  parser.end(Buffer.concat([head, Buffer.from('\n\n\n\n')]));
  return rows;
}
