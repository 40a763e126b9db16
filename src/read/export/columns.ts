// What the writer and the reader of an export agree on. It is a stored format: add to it, but change nothing.
import type { Matched } from '../../data/row.js';
import { kebab, spellValue } from '../../settings/parse.js';
import type { ReadSettings } from '../../settings/reading.js';

export const HASH_COLUMNS: Record<Matched, string> = {
  promptHash: 'prompt_hash',
  promptText: 'text_hash',
  judge: 'judge_hash',
};

export function templateColumn(grouping: number): string {
  return grouping === 0 ? 'template' : `template_${grouping + 1}`;
}

/** The settings that turned the source's values into outcomes. An export cannot be read again with others. */
const APPLIED = [
  'outcome',
  'outcomeMeans',
  'threshold',
  'scoreRange',
  'unscored',
  'emptyReply',
  'successValues',
  'templatePattern',
] as const;

/** Each of those that is set, as its name and its value. */
export function appliedSettings(settings: ReadSettings): [string, string][] {
  return APPLIED.flatMap((key): [string, string][] =>
    settings[key] === undefined ? [] : [[kebab(key), spellValue(settings[key]).join(', ')]],
  );
}
