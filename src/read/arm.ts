import { hash } from 'node:crypto';
import { ArmBuilder, type ArmColumns, BLANK_TEMPLATE } from '../data/arm-columns.js';
import { checkLimit } from '../data/limits.js';
import { InputError } from '../model/input-error.js';
import { fileTitle, quote } from '../model/quote.js';
import { spellValue } from '../settings/parse.js';
import type { FileSet } from './file-set.js';
import { fileReader } from './files.js';
import type { ReadRequest } from './format.js';
import type { ArmInput, Reading } from './input.js';
import type { SurveySettings } from './rows/selection.js';
import { type Progress, Source } from './source.js';

export type { FileSet };

export interface ReadArm {
  columns: ArmColumns;
  input: ArmInput;
}

/** Tables and plain JSON have the same fields, so one arm may mix them. */
const isPlain = ({ format }: Reading): boolean => format === 'table' || format === 'JSON';

/** Reads one arm's files, and says how it read them. */
export async function readArm(
  set: FileSet,
  settings: SurveySettings,
  progress?: Progress,
  show?: ReadRequest['show'],
): Promise<ReadArm> {
  const { pattern, files } = set;
  const builder = new ArmBuilder();
  const read = fileReader(set, settings);
  const { commit } = files[0];
  const title = fileTitle(pattern, commit);
  checkLimit('files', files.length, title);
  const hashes: ArmInput['files'] = [];
  let reading: Reading | undefined;
  for (const file of files) {
    const source = new Source(file, progress);
    const rowsBefore = builder.rows;
    builder.startFile(source);
    const ofFile = await read({ source, arm: builder, show });
    if (builder.rows > rowsBefore) reading ??= ofFile;
    if (reading && ofFile.format !== reading.format && !(isPlain(ofFile) && isPlain(reading))) {
      throw source.fault(
        `is in another format (${ofFile.format}) than other files of ${title} (${reading.format}). Narrow the glob.`,
      );
    }
    hashes.push({ path: file.path, sha256: await source.sha256() });
  }
  if (!reading) {
    const filter = settings.where && quote(spellValue(settings.where).join(', '));
    throw filter
      ? new InputError(`${title} has no rows where ${filter}.`, 'Check the field and its value.')
      : new InputError(`${title} has no rows.`, 'Check that the evaluation ran.');
  }
  const columns = builder.finish(reading.key);
  refuseUnscored(columns, title);
  refuseBlankTemplates(columns, reading, title);
  const sha256 = hashes.length === 1 ? hashes[0].sha256 : hashOfHashes(hashes);
  const counts = { rows: columns.rows, unscored: columns.facts.unscored, successes: builder.successes };
  return { columns, input: { path: pattern, commit, sha256, files: hashes, ...reading, ...counts } };
}

function refuseUnscored({ rows, facts }: ArmColumns, title: string): void {
  if (facts.unscored < rows) return;
  if (facts.emptyReplies === 0)
    throw new InputError(
      `${title} has no scored rows: each is an error or has no outcome.`,
      'Look for errors in the evaluation run, and check that its tests are graded.',
    );
  throw new InputError(
    `${title} has no scored rows, and ${facts.emptyReplies} of its ${rows} replies are empty.`,
    'Look for errors in the evaluation run.',
    [
      { settings: [['empty-reply', 'blocked']], when: 'the defence answers with nothing when it blocks a request' },
      { settings: [['empty-reply', 'as-scored']], when: 'the target acts through tools, and need not reply' },
    ],
  );
}

/** A few blank templates count as one more template. If most are blank, the field does not group these prompts. */
function refuseBlankTemplates({ rows, templates }: ArmColumns, { groupings }: Reading, title: string): void {
  for (const [grouping, { names, ofRow }] of templates.entries()) {
    const blank = names.indexOf(BLANK_TEMPLATE);
    const blanks = blank < 0 ? 0 : ofRow.filter((name) => name === blank).length;
    if (2 * blanks <= rows) continue;
    throw new InputError(
      `${title}: the template is blank in ${blanks} of ${rows} rows. Fill in ${quote(groupings[grouping])}, or set \`template\` to the field that groups related prompts.${blanks === rows ? ' Write `template: none` only if every prompt was written independently.' : ''}`,
    );
  }
}

function hashOfHashes(files: ArmInput['files']): string {
  const sorted = files.map((file) => file.sha256).sort();
  return hash('sha256', `${sorted.join('\n')}\n`);
}
