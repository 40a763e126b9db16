import { sum } from 'd3-array';
import readXlsxFile from 'read-excel-file/node';
import { checkLimit } from '../../data/limits.js';
import { shownName } from '../../data/shown-name.js';
import { quoteAll } from '../../model/quote.js';
import type { ReadSettings } from '../../settings/reading.js';
import type { Filter } from '../../settings/values.js';
import type { ReadRequest } from '../format.js';
import type { Reading } from '../input.js';
import { foldName } from '../rows/field-names.js';
import type { Archive } from '../zip.js';
import { headerScore, SURE, TITLE_ROWS } from './header.js';
import { readTable } from './rows.js';

interface Sheet {
  name: string;
  rows: unknown[][];
  /** The likeliest header among the first rows, and how likely it is. */
  header: number;
  score: number;
}

/** `where: sheet=NAME` chooses a sheet, so one workbook can hold both arms. */
const SHEET = 'sheet';

/** The address, such as `r="B12"`, of each cell or row that is not empty. */
const PLACES = /\br="([A-Z]*)(\d+)"(?![^>]*\/>)/g;

export async function readWorkbook(request: ReadRequest, archive: Archive): Promise<Reading> {
  const { source, settings } = request;
  source.unit = 'row';
  await checkSizes(archive, source.title);
  const workbook = await readXlsxFile(await source.seekablePath(), { trim: false }).catch(() => {
    throw source.fault('is a workbook that cannot be read. Save it again, as .xlsx or CSV.');
  });
  const sheets = workbook.map(({ sheet, data }) => withHeader(sheet, data, settings));
  const { sheet, where } = chooseSheet(request, sheets);
  return readTable({ ...request, settings: { ...settings, where } }, async (take) => {
    for (let row = sheet.header; row < sheet.rows.length; row++) {
      source.place = row + 1;
      take(asText(sheet.rows[row]));
    }
  });
}

/** The library holds every sheet in memory, filled out to a rectangle. Unpacking each part also checks its checksum. */
async function checkSizes({ names, unpackedSize, bytes }: Archive, title: string): Promise<void> {
  const parts = names.filter((name) => /\.(xml|rels)$/.test(name));
  checkLimit('workbookBytes', sum(parts, unpackedSize), title);
  let cells = 0;
  for (const name of parts) {
    let [width, height] = [1, 0];
    for (const [, column, row] of (await bytes(name)).toString('latin1').matchAll(PLACES)) {
      const number = [...column].reduce((total, letter) => 26 * total + letter.charCodeAt(0) - 64, 0);
      width = Math.max(width, number);
      height = Math.max(height, Number(row));
    }
    cells += width * height;
    checkLimit('workbookCells', cells, title);
  }
}

function asText(cells: unknown[]): string[] {
  return cells.map((cell) => (cell instanceof Date ? (cell.toJSON() ?? '') : String(cell ?? '')));
}

function withHeader(name: string, rows: unknown[][], settings: ReadSettings): Sheet {
  const scores = rows.slice(0, TITLE_ROWS).map((cells) => headerScore(asText(cells), settings));
  const score = Math.max(0, ...scores);
  return { name, rows, header: scores.indexOf(score), score };
}

/** The one sheet of outcomes, and what is left of `where` to filter its rows. */
function chooseSheet({ source, settings }: ReadRequest, sheets: Sheet[]): { sheet: Sheet; where: Filter } {
  const { [SHEET]: named, ...others } = settings.where ?? {};
  const choices = (listed: Sheet[]): string =>
    quoteAll(listed.map(({ name }) => `${SHEET}=${shownName(name, 'name')}`));
  const allowed = sheets.filter(({ name }) => named?.some((wanted) => foldName(wanted) === foldName(name)) ?? true);
  if (allowed.length === 0)
    throw source.fault(`has no sheet of that name. Set \`where\` to one of ${choices(sheets)}.`);
  // If a sheet names an id, a template and an outcome, ignore those that do not, such as a sheet of totals.
  const least = Math.min(SURE, Math.max(...allowed.map(({ score }) => score)));
  const found = allowed.filter(({ score }) => score > 0 && score >= least);
  if (found.length === 1) return { sheet: found[0], where: others };
  if (found.length > 1)
    throw source.fault(
      'has outcomes on several sheets.',
      `Set \`where\` to one of ${choices(found)}. If it holds both arms, set \`baseline-where\` and \`defended-where\`.`,
    );
  throw source.fault(
    'has no sheet with a header that names its columns.',
    'Start one with `prompt_id`, `template` and `success`, or name your columns with `id`, `template` and `outcome`.',
  );
}
