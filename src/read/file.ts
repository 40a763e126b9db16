import { withPlace } from '../data/row.js';
import { isBlankByte } from './blank.js';
import type { BytesFormat, ReadRequest } from './format.js';
import type { Reading } from './input.js';
import { formatsIn } from './registry.js';

/** A bracket alone is not enough: a table's title may start with one. */
const JSON_START = /^({\s*(["'}]|$)|\[\s*([{[\]"]|\d+\s*,|$))/;

const OPENING_BYTES = 256;

const OLD_OFFICE = Buffer.from('d0cf11e0a1b11ae1', 'hex');

/** Reads one file in the format that its content shows. */
export function readOutcomeFile(request: ReadRequest): Promise<Reading> {
  const { source } = request;
  return readByContent(request).catch((error) => {
    throw withPlace(error, source, source.place);
  });
}

/** The code for JSON and zip files loads only when it is needed, so that a check of tables starts sooner. */
async function readByContent(request: ReadRequest): Promise<Reading> {
  const { source } = request;
  const head = await source.head();
  const start = openingOf(head.bytes);
  if (start === '' && head.isAll) throw source.fault('is empty.', 'Check that the evaluation ran.');
  if (start.startsWith('version https://git-lfs')) {
    throw source.fault(
      'is a Git LFS pointer, not the file itself. Check out with `lfs: true`, and name the checked-out file in `defended` or `baseline`: files read at a commit cannot be in LFS.',
    );
  }
  if (OLD_OFFICE.every((byte, i) => head.bytes[i] === byte))
    throw source.fault('is an .xls workbook, or one with a password. Save it as .xlsx or CSV, with no password.');
  if (start.startsWith('PK\x03\x04')) return readZip(request);
  if (JSON_START.test(start)) return (await import('./json/layout.js')).readJson(request, head, start.startsWith('['));
  return (formatsIn('bytes').find((format) => format.recognises(head.bytes)) as BytesFormat).read(request, head.bytes);
}

/** Enough of the text after any blank lines to tell a format by. */
function openingOf(bytes: Buffer): string {
  const from = bytes.findIndex((byte) => !isBlankByte(byte));
  return from < 0 ? '' : bytes.toString('utf8', from, from + OPENING_BYTES).trimStart();
}

async function readZip(request: ReadRequest): Promise<Reading> {
  const { withArchive } = await import('./zip.js');
  return withArchive(request.source, (archive) => {
    const format = formatsIn('zip').find((candidate) => candidate.recognises(archive.names));
    if (!format)
      throw request.source.fault(
        'is a zip file, but not an Inspect log or an .xlsx workbook. Unpack it, or save it as CSV.',
      );
    return format.read(request, archive);
  });
}
