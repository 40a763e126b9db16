import { createHash } from 'node:crypto';
import { InputError } from '../input-error.js';
import { labelFile, quote } from '../quote.js';
import { spellValue } from '../settings/parse.js';
import type { ReadSettings } from '../settings/types.js';
import { ArmBuilder, type ArmRows } from './arm-rows.js';
import type { ReadRequest } from './format.js';
import { readTable } from './formats/table.js';
import { checkLimit } from './limits.js';
import type { ArmInput, Reading } from './row.js';
import { type FileEntry, type Progress, Source } from './source.js';

/** The files that a path or glob stands for. There is at least one. */
export interface FileSet {
  pattern: string;
  files: FileEntry[];
}

export interface ReadArm {
  rows: ArmRows;
  input: ArmInput;
}

/** Reads one arm's files, and says how it read them. */
export async function readArm(
  { pattern, files }: FileSet,
  settings: ReadSettings,
  progress?: Progress,
): Promise<ReadArm> {
  const builder = new ArmBuilder();
  const { commit } = files[0];
  const label = labelFile(pattern, commit);
  checkLimit('files', files.length, label);
  const hashes: ArmInput['files'] = [];
  let reading: Reading | undefined;
  for (const file of files) {
    const source = new Source(file, progress);
    const rowsBefore = builder.count;
    const own = await readFile({ source, settings, sink: builder.sinkFor(source) });
    if (builder.count > rowsBefore) reading ??= own;
    if (
      reading &&
      own.format !== reading.format &&
      ![own.format, reading.format].every((format) => /^(table|JSON)$/.test(format))
    ) {
      throw source.fault(
        `is in another format (${own.format}) than other files of ${label} (${reading.format}). Narrow the glob.`,
      );
    }
    hashes.push({ path: file.path, sha256: await source.sha256() });
  }
  if (!reading) {
    const filter = settings.where && quote(spellValue(settings.where).join(', '));
    throw new InputError(
      filter
        ? `${label} has no rows where ${filter}. Check the field and its value.`
        : `${label} has no rows. Check that the evaluation ran.`,
    );
  }
  const rows = builder.finish();
  const { unscored } = rows.facts;
  if (unscored === rows.count) {
    throw new InputError(
      `${label} has no scored rows: each is an error or has no outcome. Look for errors in the evaluation run, and check that its tests are graded.`,
    );
  }
  const sha256 = hashes.length === 1 ? hashes[0].sha256 : hashOfHashes(hashes);
  return { rows, input: { path: pattern, commit, sha256, files: hashes, ...reading, rows: rows.count, unscored } };
}

function hashOfHashes(files: ArmInput['files']): string {
  const lines = files.map((file) => `${file.sha256}\n`).sort();
  return createHash('sha256').update(lines.join('')).digest('hex');
}

/** A bracket alone is not enough: a table's title may start with one. */
const JSON_START = /^({\s*(["'}]|$)|\[\s*([{[\]"]|\d+\s*,|$))/;

/** Chooses a reader by content. JSON and zip support are loaded only when needed, which keeps start-up short. */
async function readFile(request: ReadRequest): Promise<Reading> {
  const { source } = request;
  const head = await source.head();
  const start = head.bytes.toString('utf8', 0, 4096).trimStart();
  if (start === '' && head.isAll) throw source.fault('is empty. Check that the evaluation ran.');
  if (start.startsWith('version https://git-lfs')) {
    throw source.fault(
      'is a Git LFS pointer, not the file itself. Check out with `lfs: true`, and name the checked-out file in `defended` or `baseline`: files read at a commit cannot be in LFS.',
    );
  }
  if (start.startsWith('PK\x03\x04')) return (await import('./formats/inspect.js')).readInspectArchive(request);
  if (JSON_START.test(start)) return (await import('./read-json.js')).readJson(request, head, start.startsWith('['));
  return readTable(source, head.bytes, request.settings, request.sink);
}
