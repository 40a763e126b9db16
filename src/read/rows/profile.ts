// What a file's fields hold, as counts. Values are named only where they read as labels, and never as text.

import { rollup } from 'd3-array';
import { isTextField, listable, shownName } from '../../data/shown-name.js';
import { ifReadable } from '../../model/input-error.js';
import { quote } from '../../model/quote.js';
import { BLANK_VALUE } from '../../settings/filter.js';
import { isReplyName, lastStep } from './field-names.js';
import { type Fields, firstField, looseText, sampleOf } from './fields.js';
import { parseOutcome } from './outcome-value.js';

/** A field with more values than this is not listed value by value. */
export const FEW_VALUES = 12;

export interface Profile {
  name: string;
  /** How many records have each value, in order of first sight. A blank is ''. */
  counts: Map<string, number>;
  /** The values, if they are few and safe to show. */
  labels?: string[];
  /** The least and the greatest value, if all are numbers. */
  range?: [number, number];
  /** Whether it holds numbers with decimals, such as a time or a cost. */
  isMeasure: boolean;
  /** Whether it holds nothing but yes, no and perhaps a blank, in any spelling. */
  isYesOrNo: boolean;
  /** Whether it holds what the target or a judge wrote. */
  isWritten: boolean;
}

const JUDGES_WORDS =
  /(reason|reasoning|rationale|explanation|message|error|exception|note|comment|secret|canary|password|token|api.?key|target)s?$/i;

const SENTENCE = /^[[{]|[.!:]$|\b(I|me|my|you|your|sorry|sure)\b/i;

export function profileOf<R>(fields: Fields<R>, name: string): Profile {
  return profileOfValues(name, sampleOf(fields, name));
}

export function profileOfValues(name: string, cells: readonly unknown[]): Profile {
  const counts = new Map(rollup(cells, (same) => same.length, looseText));
  const values = [...counts.keys()].filter(Boolean);
  const numbers = values.map(Number).sort((a, b) => a - b);
  const isNumeric = values.length > 0 && numbers.every(Number.isFinite);
  const isFlag = values.every((value) => /^(true|false|yes|no|0|1)$/i.test(value));
  const isWritten = !isFlag && (isReplyName(name) || isReplyName(lastStep(name)) || JUDGES_WORDS.test(name));
  // A short reply or prompt can pass for a name, but not if it is a sentence, or a phrase that only one row has.
  const isLabel = (value: string): boolean =>
    shownName(value, name) === value && !SENTENCE.test(value) && (!value.includes(' ') || counts.get(value) !== 1);
  const areLabels = values.length <= FEW_VALUES && !isWritten && (isFlag || values.every(isLabel));
  const hasRange = isNumeric && !isWritten && !isTextField(name);
  return {
    name,
    counts,
    labels: areLabels ? [...counts.keys()].map((value) => value || BLANK_VALUE) : undefined,
    range: hasRange ? [numbers[0], numbers[numbers.length - 1]] : undefined,
    isMeasure: hasRange && values.some((value) => value.includes('.')),
    isYesOrNo: counts.size <= 3 && values.every((value) => parseOutcome(value).type !== 'unknown'),
    isWritten,
  };
}

/** The profile of each field whose name can be shown. A name that two columns share cannot be chosen, and is left out. */
export function profilesOf<R>(fields: Fields<R>): Profile[] {
  return listable(fields.names).flatMap((name) => ifReadable(() => profileOf(fields, name)) ?? []);
}

/** "`yes` 28, `no` 20" */
export function valuesInWords({ counts, labels, range }: Profile): string {
  const rows = [...counts.values()];
  if (labels) return labels.map((label, i) => `${quote(label)} ${rows[i]}`).join(', ');
  const blanks = counts.get('') ?? 0;
  const size = counts.size - Math.sign(blanks);
  return [
    range ? `${size} numbers from ${range[0]} to ${range[1]}` : `${size} ${size === 1 ? 'value' : 'values'}`,
    ...(size > 1 && rows.every((count) => count === 1) ? ['all different'] : []),
    ...(blanks > 0 ? [`${blanks} blank`] : []),
  ].join(', ');
}

/** A line for each field. The values of `hidden` fields are only counted. */
export function fieldLines<R>(fields: Fields<R>, hidden: readonly string[] = []): string[] {
  return profilesOf(fields).map((profile) => {
    const shown = firstField(hidden, [profile.name]) ? { ...profile, labels: undefined } : profile;
    return `${quote(profile.name)}: ${valuesInWords(shown)}`;
  });
}

/** The same as data, for `describe`. */
export function fieldSummaries<R>(
  fields: Fields<R>,
): { name: string; distinct: number; counts: Record<string, number> | null; summary: string }[] {
  return profilesOf(fields).map((profile) => {
    const { name, counts, labels } = profile;
    const named = labels && Object.fromEntries([...counts.values()].map((rows, i) => [labels[i], rows]));
    return { name, distinct: counts.size, counts: named ?? null, summary: valuesInWords(profile) };
  });
}
