import { ENDINGS, RowError, UNSCORED } from '../../data/row.js';
import { quote } from '../../model/quote.js';
import { READ_SCHEMA, type ReadSettings } from '../../settings/reading.js';
import { appliedSettings, HASH_COLUMNS, templateColumn } from '../export/columns.js';
import { EXPORT_VERSION, parseStamp, STAMP_BYTES } from '../export/stamp.js';
import type { BytesFormat, ReadRequest } from '../format.js';
import { foldName } from '../rows/field-names.js';
import { isNone, rejoined } from '../rows/selection.js';
import { isEmptyRow } from '../table/rows.js';
import { scanTable } from '../table/scan.js';
import type { Dialect } from '../table/scanner.js';

/** What `asr-gate export` writes. Its rows are outcomes already, so the settings that made them are not applied again. */
export const exportTable: BytesFormat = {
  container: 'bytes',
  recognises: (head) => parseStamp(head.toString('utf8', 0, 256)) !== undefined,
  async read(request, head) {
    const { source, settings, arm } = request;
    const stamp = readStamp(request, head);
    const groupings = chooseGroupings(request, stamp);
    const [fingerprint, models] = [stamp.get('fingerprint') ?? '', stamp.getAll('model')];
    let emptyReplies = Number(stamp.get('empty-replies'));
    let scored = 0;
    const add = (row: Record<string, string>): void => {
      const score = scoreOf(row.success, settings);
      const isScored = !Number.isNaN(score);
      arm.add({
        place: source.place,
        id: row.prompt_id ?? '',
        templates: groupings.map(({ column }) => row[column] ?? ''),
        score,
        trial: row.trial,
        // The stamp has the arm's models and its count of empty replies, but not which row had which.
        model: isScored ? models[scored++ % models.length] : '',
        isEmptyReply: !isScored && emptyReplies-- > 0,
        ending: ENDINGS.find((ending) => ending === row.reply),
        fingerprint,
        promptHash: row[HASH_COLUMNS.promptHash],
        promptText: settings.promptText === 'none' ? '' : row[HASH_COLUMNS.promptText],
        judge: row[HASH_COLUMNS.judge],
      });
    };
    let header: string[] | undefined;
    const row: Record<string, string> = Object.create(null);
    await scanTable(source, head, dialectOf(head), (cells) => {
      if (isEmptyRow(cells)) return;
      if (!header) {
        header = cells.map((cell) => cell.trim().toLowerCase().replaceAll(' ', '_'));
        if (!header.includes('prompt_id') || !header.includes('success'))
          throw new RowError(
            "this should be the export's header, with `prompt_id` and `success`. Export the outcomes again.",
          );
        return;
      }
      if (cells.length !== header.length)
        throw new RowError('this export is damaged, perhaps by a merge. Export it again.');
      for (let column = 0; column < header.length; column++) row[header[column]] = cells[column].trim();
      add(row);
    });
    return {
      format: 'export',
      key: ['prompt_id'],
      groupings: groupings.map(({ field }) => field),
      success: requote(stamp.get('counted') ?? ''),
      hasOtherLabels: stamp.has('other-labels') || undefined,
    };
  },
};

/** A spreadsheet may have saved the export with another separator. */
function dialectOf(head: Buffer): Dialect {
  const delimiter = /[\r\n]"?prompt.id"?([,;\t|])/i.exec(head.toString('utf8', 0, 2 * STAMP_BYTES))?.[1] ?? ',';
  return { delimiter, line: 2, padded: false };
}

function readStamp({ source, settings }: ReadRequest, head: Buffer): URLSearchParams {
  const { version, fields } = parseStamp(head.toString('utf8', 0, STAMP_BYTES)) ?? {
    version: 0,
    fields: new URLSearchParams(),
  };
  if (version !== EXPORT_VERSION)
    throw source.fault(`is an export of version ${version}, from a later asr-gate. Update asr-gate.`);
  for (const [name, value] of appliedSettings(settings)) {
    const was = fields.get(name) ?? (name === 'empty-reply' ? READ_SCHEMA.emptyReply.default : null);
    if (was === value) continue;
    throw source.fault(
      `was exported ${was === null ? `without ${quote(name)}` : `with ${quote(`${name}: ${was}`)}`}, and cannot be read with ${quote(`${name}: ${value}`)}. Use the same settings for the export and for reading it.`,
    );
  }
  const range = fields.get('score-range');
  if (range !== null && settings.scoreRange === undefined)
    throw source.fault(`is an export of scores. Add ${quote(`score-range: ${range}`)}.`);
  if (settings.where && !fields.has('filtered'))
    throw source.fault(
      'was exported without `where`, and no longer has the fields to filter on. Export it again with these settings.',
    );
  return fields;
}

/** The groupings that the settings ask for, by the original field's name or the export's column. `by` comes last. */
function chooseGroupings(
  { source, settings }: ReadRequest,
  stamp: URLSearchParams,
): { field: string; column: string }[] {
  const held = stamp.getAll('template').map((field, i) => ({ field, column: templateColumn(i) }));
  const all = [...held, ...stamp.getAll('by').map((field) => ({ field, column: 'by' }))];
  const find = (name: string): (typeof all)[number] => {
    const found =
      all.find(({ field }) => foldName(field) === foldName(name)) ?? all.find(({ column }) => column === name);
    if (found) return found;
    throw source.fault(`is an export that has no grouping ${quote(name)}. Export it again with these settings.`);
  };
  const { template, by } = settings;
  const resampled = isNone(template)
    ? []
    : ((template &&
        rejoined(template, (name) => all.some(({ field }) => foldName(field) === foldName(name))).map(find)) ??
      held);
  return by === undefined ? resampled : [...resampled, find(by)];
}

function scoreOf(cell: string | undefined, { scoreRange }: ReadSettings): number {
  if (cell === '') return UNSCORED;
  const score = Number(cell?.replace(',', '.'));
  if (scoreRange === undefined ? score === 0 || score === 1 : score >= 0 && score <= 1) return score;
  throw new RowError('`success` does not hold what an export holds. Export the outcomes again.');
}

/** asr-gate wrote this phrase, but the file may have been edited. It is shown only if all outside its quotes is plain words. */
function requote(phrase: string): string {
  const parts = phrase.split('`').map((part, i) => (i % 2 === 1 ? quote(part) : part));
  const isPlain = parts.every((part, i) => i % 2 === 1 || /^([a-z0-9 ,;'()-]|\.(?![a-z]))*$/i.test(part));
  return isPlain && phrase !== '' ? parts.join('') : '`success` is 1';
}
