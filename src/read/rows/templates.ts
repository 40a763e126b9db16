// Which fields group the prompts. Only a field with a usual name is used without asking, as a field of results can look the same.

import { RowError } from '../../data/row.js';
import type { Advice } from '../../model/advice.js';
import { quote } from '../../model/quote.js';
import type { ReadSettings } from '../../settings/reading.js';
import { sharesWording } from '../../wording/shared.js';
import { TEMPLATE_NAMES } from './field-names.js';
import { distinctIn, type Fields, firstField, textOf, usualFields } from './fields.js';
import { anyOf, type Needs, optionsFor } from './needs.js';
import { profilesOf } from './profile.js';
import { type Derived, isNone, namedFields, requiredGetter } from './selection.js';

/** With fewer, no change could pass `improvement` at the usual confidence. */
export const FEWEST_TEMPLATES = 6;

/** What else is known of the prompts. */
interface Known {
  id?: string[];
  outcome?: string;
  /** The texts of the prompts in the sample. */
  texts(): string[];
}

/** Empty for independent prompts, or while the template is still to be chosen. */
export function templateFields<R>(fields: Fields<R>, settings: ReadSettings, needs: Needs, known: Known): string[] {
  const { template, templatePattern, by } = settings;
  const { id = [], outcome = '' } = known;
  if (isNone(template)) return [];
  const named = template && namedFields(fields, template, 'template', needs);
  if (named) return named;
  if (!template && templatePattern && id.length > 0) return [id[0]];
  const usual = usualFields(TEMPLATE_NAMES, fields.names).filter((name) => name !== by);
  if (!template && usual.length === 1) return usual;

  const taken = [...(id.length === 1 ? id : []), by ?? '', outcome];
  const groupings = profilesOf(fields).filter(({ name, counts, isMeasure, isYesOrNo, isWritten }) => {
    const isShared = counts.size > 1 && counts.size < fields.sample.length;
    return usual.includes(name) || (isShared && !isWritten && !isMeasure && !isYesOrNo && !firstField(taken, [name]));
  });
  const many = groupings
    .filter(({ name, counts }) => counts.size >= FEWEST_TEMPLATES || usual.includes(name))
    .map(({ name }) => name);
  const few = groupings.map(({ name }) => name).filter((name) => !many.includes(name));
  const patterns = id.length === 1 ? patternsIn([...distinctIn(fields, id)]) : [];
  const isShared = sharesWording(known.texts());
  const none: Advice = { settings: [['template', 'none']], when: 'every prompt was written independently' };
  const grouped: Advice = { settings: [['prompts', 'FILE']], when: '`asr-gate group` wrote that file' };
  const fallback = isShared ? grouped : none;
  const fixed = by === undefined ? few : [];
  const sentences = [
    `Set \`template\` to the field that groups related prompts${many.length > 0 ? `${anyOf(many)}. It must be known before the run` : ', if there is one'}.`,
    patterns.length > 0 &&
      `\`template-pattern\` can take it out of the id: ${patterns.map(({ pattern, groups }) => `${quote(pattern)} gives ${groups}`).join(', and ')}.`,
    isShared &&
      'The prompts share wording, so they are not independent: `asr-gate group` proposes templates for `prompts`.',
    fixed.length > 0 && `A field with under ${FEWEST_TEMPLATES} values${anyOf(fixed)}, can be \`by\` instead.`,
  ];
  const [blank] = many.length > 0 ? optionsFor('template', ['FIELD']) : optionsFor('template-pattern', ['PATTERN']);
  needs.ask({
    ask: sentences.filter(Boolean).join(' '),
    options: [
      ...optionsFor('template', many),
      ...patterns.map(({ pattern, groups }) => ({
        ...optionsFor('template-pattern', [pattern])[0],
        when: `${groups} templates`,
      })),
      fallback,
      ...fixed.map((name): Advice => ({ ...fallback, settings: [...fallback.settings, ['by', name]] })),
    ],
    advised: [many.length + patterns.length > 0 ? blank : fallback],
  });
  return [];
}

/** Patterns that take a part out of every id, where enough ids share each part for it to be a template. */
function patternsIn(ids: readonly string[]): { pattern: string; groups: number }[] {
  const mark = ['_', '-', '/', ':'].find((sign) => ids.every((id) => id.includes(sign)));
  if (mark === undefined) return [];
  const part = `[^${mark}]+`;
  // A number at the end counts the prompts of a template, and does not name one.
  const endings = ids.every((id) => /^\d+$/.test(id.slice(id.lastIndexOf(mark) + 1))) ? [] : [`(${part})$`];
  const bySize = new Map<number, string>();
  for (const pattern of [...endings, `^(${part})`, `^(.+)${mark}`, `(${part})${mark}${part}$`]) {
    const parts = new Set(ids.map((id) => new RegExp(pattern).exec(id)?.[1]));
    const fits = !parts.has(undefined) && parts.size >= FEWEST_TEMPLATES && 2 * parts.size <= ids.length;
    if (fits && !bySize.has(parts.size)) bySize.set(parts.size, pattern);
  }
  return [...bySize].map(([groups, pattern]) => ({ pattern, groups }));
}

/** Reads a record's templates: those that its `tool` gives, then the named fields, then `by`. */
export function templateReader<R>(
  fields: Fields<R>,
  names: string[],
  { templatePattern, template, by }: ReadSettings,
  tool?: Derived<R, string[]>,
): Derived<R, string[]> {
  const all = by ? [...names, by] : names;
  const getters = all.map((name) => requiredGetter(fields, name, name === by ? 'by' : 'template'));
  const pattern = templatePattern === undefined || isNone(template) ? undefined : new RegExp(templatePattern);
  const ofTool = tool?.fields ?? [];
  return {
    fields: [...ofTool, ...all],
    of(record) {
      const templates = tool?.of(record) ?? new Array<string>(getters.length);
      for (let i = 0; i < getters.length; i++) templates[ofTool.length + i] = textOf(getters[i](record));
      if (!pattern) return templates;
      const part = pattern.exec(templates[0])?.[1];
      if (part) return templates.with(0, part);
      throw new RowError(
        `${quote(`template-pattern: ${templatePattern}`)} finds no template in this row.`,
        'Make its first group match in every row, or name the field that it should read in `template`.',
      );
    },
  };
}
