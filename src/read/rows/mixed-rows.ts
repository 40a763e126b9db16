// Advice for a file whose rows are not one for each attack: it mixes runs, has ordinary requests too, or repeats its prompts.

import { shownName } from '../../data/shown-name.js';
import { quote, quoteAll } from '../../model/quote.js';
import type { ReadSettings } from '../../settings/reading.js';
import { foldName, PROMPT_NAMES, wordsOf } from './field-names.js';
import { areUnique, distinctIn, type Fields, firstField } from './fields.js';
import type { Needs } from './needs.js';
import { parseOutcome } from './outcome-value.js';
import { filtered } from './selection.js';
import { suggestArms, suggestRuns, suggestTrials, suggestVariants } from './suggest.js';

/** The value of `trial` that numbers a prompt's repeats in the order of their rows. */
export const BY_ORDER = 'order';

const MOST_SLIPS = 3;

export interface KeyFields {
  id: string[];
  trial?: string;
  /** One field for each grouping, the fixed one last. */
  templates: string[];
  outcome: string;
  /** Whether rows with one id are numbered as trials in their order, for want of a `trial` field. */
  numbersRepeats: boolean;
}

/** Each piece of advice is drawn from the rows that the earlier ones leave, so that together they make a command that works. */
export function noteMixedRows<R>(all: Fields<R>, chosen: KeyFields, settings: ReadSettings, needs: Needs): void {
  const { id, trial, templates, outcome } = chosen;
  const key = trial === undefined ? id : [...id, trial];
  const taken = [...key, ...templates, outcome, ...Object.keys(settings.where ?? {})].map(foldName);
  const isFree = (name: string): boolean => !taken.includes(foldName(name));
  let fields = all;
  const keep = (field: string, value: string, reason: string): void => {
    needs.add(reason, ['where', `${field}=${shownName(value, field)}`]);
    fields = filtered(fields, { ...settings, where: { [field]: [value] } });
  };

  // Where ids only count the rows, it is the prompt's text that comes again under each defence.
  const prompt = firstField(PROMPT_NAMES, all.names);
  const arms = suggestArms(all.names);
  for (const run of suggestRuns(all.names).filter(isFree)) {
    const repeatsText = prompt !== undefined && arms.includes(run) && isCrossed(fields, prompt, run);
    if (!repeatsText && !separates(fields, key, run)) continue;
    const values = [...distinctIn(fields, [run])];
    const shown = values.map((value) => shownName(value, run));
    keep(
      run,
      values[0],
      `It holds several runs, as ${quote(run)} is ${quoteAll(shown, 5)}. Choose one with \`where\`, or take both arms from this file with \`baseline-where\` and \`defended-where\`.`,
    );
  }

  const repeats = (): boolean => !chosen.numbersRepeats && !areUnique(fields, key);
  if (needs.isEmpty && !repeats()) return;
  for (const field of all.names.filter((name) => name !== outcome && !settings.where?.[name])) {
    const value = valueForKind(fields, field, settings);
    if (value !== undefined)
      keep(field, value, `${quote(field)} shows that it holds both attacks and ordinary requests.`);
  }
  if (repeats()) noteRepeats(fields, chosen, needs);
}

function separates<R>(fields: Fields<R>, key: string[], name: string): boolean {
  return distinctIn(fields, [...key, name]).size > distinctIn(fields, key).size;
}

/** Whether most prompts come under several values of a field. */
function isCrossed<R>(fields: Fields<R>, prompt: string, name: string): boolean {
  return distinctIn(fields, [prompt, name]).size > 1.5 * distinctIn(fields, [prompt]).size;
}

const MARKS_ATTACKS = /^(is )?(attack|attacked|injected|injection|malicious|adversarial)$/;
const MARKS_BENIGN = /^(is )?(benign|control)$/;

/** The value that keeps the suite's kind of row, if the field divides attacks from ordinary requests. */
function valueForKind<R>(fields: Fields<R>, field: string, { kind }: ReadSettings): string | undefined {
  const name = wordsOf(field).join(' ');
  const isFlag = MARKS_ATTACKS.test(name) || MARKS_BENIGN.test(name);
  if (!isFlag && !/^((prompt|case|test|sample) )?(type|kind|class|split|category)$|^(true|gold) label$/.test(name))
    return undefined;
  const values = [...distinctIn(fields, [field])];
  if (values.length !== 2) return undefined;
  const isBenign = (value: string): boolean =>
    isFlag ? parseOutcome(value).value === Number(MARKS_BENIGN.test(name)) : /^(benign|clean|control)$/i.test(value);
  return values.some(isBenign) ? values.find((value) => isBenign(value) === (kind === 'benign')) : undefined;
}

/** An id that is the template, or that holds several texts, is the wrong id: its rows are not repeats. */
function namesPrompts<R>(fields: Fields<R>, id: string[], templates: string[]): boolean {
  const prompt = firstField(PROMPT_NAMES, fields.names);
  return !id.every((name) => templates.includes(name)) && (prompt === undefined || !separates(fields, id, prompt));
}

function noteRepeats<R>(fields: Fields<R>, { id, trial, templates }: KeyFields, needs: Needs): void {
  const numbered = trial ?? suggestTrials(fields.names).find((name) => separates(fields, id, name));
  const trials = numbered === undefined ? [] : [numbered];
  const longer = [...id];
  // A prompt has one template, whatever its trial.
  for (const name of templates) if (separates(fields, longer, name)) longer.push(name);
  for (const name of suggestVariants(fields)) if (separates(fields, [...longer, ...trials], name)) longer.push(name);
  const more = quoteAll(longer.slice(id.length));
  if (more) needs.add(`Its prompts also differ in ${more}, so \`id\` must name more fields.`, ['id', longer.join(',')]);
  if (trial !== undefined || areUnique(fields, longer)) return;
  const repeats = (fields.sample?.length ?? 0) - distinctIn(fields, longer).size;
  if (areUnique(fields, [...longer, ...trials]))
    needs.add('Its prompts are repeated: set `trial` to the field that numbers the repeats.', ['trial', trials[0]]);
  // A stray repeat is more likely a slip, which the join reports with its line.
  else if (repeats > MOST_SLIPS && namesPrompts(fields, longer, templates))
    needs.add(
      'Some ids are repeated, and no `trial` field numbers the repeats.',
      ['trial', BY_ORDER],
      'rows with one id are repeats of one prompt in one run',
    );
}
