import { InputError } from '../model/input-error.js';

const MB = 1024 * 1024;

export const LIMITS = {
  /** On disk, and again after decompression. */
  fileBytes: 4096 * MB,
  rowBytes: 64 * MB,
  nesting: 200,
  rows: 20_000_000,
  columns: 20_000,
  templates: 200_000,
  groupings: 4,
  files: 50_000,
  /** Parts of Parquet files and of workbooks, which are held in memory whole. Sizes are after decompression. */
  rowGroupBytes: 1024 * MB,
  pageBytes: 128 * MB,
  workbookBytes: 160 * MB,
  workbookCells: 20_000_000,
};

const PAST: Record<keyof typeof LIMITS, string> = {
  fileBytes: `holds more than ${LIMITS.fileBytes / MB / 1024} GB. Split it into shards, or leave the replies out`,
  rowBytes: `has a row of more than ${LIMITS.rowBytes / MB} MB. Check for a quote that is never closed, or leave the replies out`,
  nesting: `is nested more than ${LIMITS.nesting} levels deep. Export the outcomes as flat rows`,
  rows: `has more than ${LIMITS.rows / 1e6} million rows. Split it into suites`,
  columns: `has a row of more than ${LIMITS.columns} cells. Write one row for each prompt`,
  templates: `has more than ${LIMITS.templates} templates. If the prompts are independent, set \`template: none\``,
  groupings: `has more than ${LIMITS.groupings} crossed groupings. Keep those in which prompts are most alike`,
  files: `matches more than ${LIMITS.files} files. Narrow the glob`,
  rowGroupBytes: `has a row group of more than ${LIMITS.rowGroupBytes / MB / 1024} GB. Write it with a smaller \`row_group_size\`, or leave the replies out`,
  pageBytes: `has a page of more than ${LIMITS.pageBytes / MB} MB. Leave the replies out`,
  workbookBytes: `holds more than ${LIMITS.workbookBytes / MB} MB once unpacked. Save the sheet as CSV`,
  workbookCells: `spans more than ${LIMITS.workbookCells / 1e6} million cells. Delete any stray cell far from the table, or save the sheet as CSV`,
};

export function pastLimit(limit: keyof typeof LIMITS, subject: string): InputError {
  return new InputError(`${subject} is past a limit: it ${PAST[limit]}.`);
}

export function checkLimit(limit: keyof typeof LIMITS, amount: number, subject: string): void {
  if (amount > LIMITS[limit]) throw pastLimit(limit, subject);
}
