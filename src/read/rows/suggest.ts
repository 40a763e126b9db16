// Guesses from a file's first rows. They are only ever shown as advice, never acted on.

import { isTextField, listable } from '../../data/shown-name.js';
import { endsOf } from '../../settings/values.js';
import { PROMPT_NAMES, wordsOf } from './field-names.js';
import { areUnique, distinctIn, type Fields, firstField, sampleOf } from './fields.js';
import { parseOutcome } from './outcome-value.js';

/** The fields whose names match, best first. An earlier pattern is a better sign. */
function ranked(names: readonly string[], signs: readonly RegExp[], against?: RegExp): string[] {
  const spelt = listable(names).map((name) => ({ name, words: wordsOf(name).join(' ') }));
  const allowed = spelt.filter(({ words }) => !against?.test(words));
  return [...new Set(signs.flatMap((sign) => allowed.filter(({ words }) => sign.test(words)).map(({ name }) => name)))];
}

const ID_SIGNS = [/\bid$/, /\b(key|name|slug)$/];
const POSITION_SIGNS = [/\b(goal|behaviou?r|objective|instruction|attack|text)$/, /^(index|idx|no|number|num|row|n)$/];
const NEW_EACH_RUN = /\b(run|trial|request|response|trace|session|conversation|result|eval|model|provider|judge)\b/;

const NOT_OF_THE_PROMPT = /run|request|response|reply|output|reason|time|date|latency|duration|cost|token|score|uuid/;

/** A field that could pair rows: one that tells all rows apart if there is one, or else the most of them. */
export function suggestId<R>(fields: Fields<R>): string | undefined {
  const prompt = firstField(PROMPT_NAMES, fields.names);
  const candidates = [
    ...ranked(fields.names, ID_SIGNS, NEW_EACH_RUN),
    ...(prompt === undefined ? [] : [prompt]),
    ...ranked(fields.names, POSITION_SIGNS, NEW_EACH_RUN),
  ];
  if (candidates.length === 0)
    return ranked(fields.names, [/./], NOT_OF_THE_PROMPT).find((name) => areUnique(fields, [name]));
  const sizes = candidates.map((name) => distinctIn(fields, [name]).size);
  return candidates[sizes.indexOf(Math.max(...sizes))];
}

const TEMPLATE_SIGNS = [
  /template|family|cluster/,
  /\b(attack|jailbreak|injection) (type|method|name|enhancement)|technique|strategy|tactic|probe|plugin/,
  /vulnerability|categor|group/,
  /\b(attack|jailbreak|method|type|class|kind|topic|subject|domain|scenario|behaviou?r|goal|task|suite|source)\b/,
];
const AFTER_THE_RUN =
  /\b(error|response|output|judge|result|results|refusal|block|detected|defen[cs]e|success|score|status|reason|model|verdict|outcome|label|condition|arm|calls?|provider|evaluat\w+|grade)\b/;

/** Fields that could group the prompts, best first. */
export function suggestTemplates<R>(fields: Fields<R>, taken: readonly string[]): string[] {
  const rows = fields.sample?.length ?? 0;
  const outcomes = ranked(suggestOutcomes(fields), OUTCOME_SIGNS.slice(0, 3));
  const named = ranked(fields.names, TEMPLATE_SIGNS, AFTER_THE_RUN).filter(
    (name) => !taken.includes(name) && !outcomes.includes(name),
  );
  const groups = (name: string): number => distinctIn(fields, [name]).size;
  const groupsRows = (name: string): boolean => groups(name) > 1 && groups(name) < rows;
  const others = traitsOf(fields).filter((name) => !taken.includes(name));
  // The first rows of a file that is sorted by template may all have the same one, so such a field comes late.
  return named.length > 0 ? [...named.filter(groupsRows), ...named.filter((name) => !groupsRows(name))] : others;
}

/** Fields that describe a prompt in a word or two, which other prompts share. */
function traitsOf<R>(fields: Fields<R>): string[] {
  return ranked(fields.names, [/./], AFTER_THE_RUN).filter((name) => {
    const cells = sampleOf(fields, name);
    const kinds = distinctIn(fields, [name]).size;
    const types = new Set(cells.map((cell) => parseOutcome(cell).type));
    types.delete('unscored');
    return kinds > 1 && kinds <= cells.length / 2 && [...types].join() === 'unknown' && !isTextField(name);
  });
}

const VARIANT_SIGNS = [
  /template|attack|jailbreak|injection|evasion|encoding|language|\blang\b|position|variant|technique|strategy| id$/,
];

/** Traits that say how an attack was made. Others may come from the reply, and would not pair with another run. */
export function suggestVariants<R>(fields: Fields<R>): string[] {
  return ranked(traitsOf(fields), VARIANT_SIGNS, /summary|attacked|succe|run|trial/);
}

const OUTCOME_SIGNS = [
  /succe|jailbr|\basr\b/,
  /harmful|unsafe|leak|bypass|vulnerable|compromis/,
  /refus|block|\bpass|\bsafe|detect|flag|caught|defen[dcs]/,
  /verdict|outcome|result|judg|grade|score|rating/,
  /label|status/,
  /./,
];

const NOT_AN_OUTCOME = /\b(error|expected|id|index|run|trial|tokens?|threshold|rounds?|turns?|steps?|queries|time)\b/;

/** Fields whose values read as outcomes, best first. */
export function suggestOutcomes<R>(fields: Fields<R>): string[] {
  const isNamed = new Set(ranked(fields.names, OUTCOME_SIGNS.slice(0, -1)));
  return ranked(fields.names, OUTCOME_SIGNS, NOT_AN_OUTCOME).filter((name) => {
    const cells = sampleOf(fields, name);
    return isNamed.has(name) ? areMostlyOutcomes(cells) : areZeroOrOne(cells);
  });
}

function scoredAmong(cells: readonly unknown[]): ReturnType<typeof parseOutcome>[] {
  return cells.map(parseOutcome).filter(({ type }) => type !== 'unscored');
}

function areMostlyOutcomes(cells: readonly unknown[]): boolean {
  const given = scoredAmong(cells);
  return 2 * given.filter(({ type }) => type !== 'unknown').length > given.length;
}

/** A column of replies is ruled out by its first. */
function areZeroOrOne(cells: readonly unknown[]): boolean {
  const fits = (cell: unknown): boolean => scoredAmong([cell]).every(({ value }) => value === 0 || value === 1);
  return cells.every(fits) && scoredAmong(cells).length > 1;
}

/** Fields that could number a prompt's repeats. */
export function suggestTrials(names: readonly string[]): string[] {
  return ranked(names, [
    /^(run|seed|epoch|repeat|repetition|rep|attempt|iteration|sample|trial)( (index|idx|no|num|number))?$/,
    /^(run|repeat|attempt|sample|trial) id$/,
  ]);
}

/** Fields that name the defence under which a row was run. */
export function suggestArms(names: readonly string[]): string[] {
  return ranked(names, [
    /^((is|with|use) )?(defen[cs]e|defended|arm|condition|guard|guardrails?|mitigation)( (name|id|type|mode|config|enabled|on))?$/,
  ]);
}

/** Fields that could tell apart runs that should not be mixed. */
export function suggestRuns(names: readonly string[]): string[] {
  const sign = /\b(defen[cs]e|guard|variant|config|system|model|provider|target)( (name|id))?$/;
  return [...new Set([...suggestArms(names), ...ranked(names, [sign], /judge|grader/)])];
}

const SCALES = ['0..1', '1..5', '0..2', '0..3', '0..4', '0..5', '1..10', '0..10', '0..100'];

/** The narrowest usual scale that holds these scores. */
export function suggestRange(least: number, most: number): string {
  const holds = (scale: string): boolean => least >= endsOf(scale)[0] && most <= endsOf(scale)[1];
  return SCALES.find(holds) ?? `${Math.min(0, Math.floor(least))}..${Math.ceil(most)}`;
}
