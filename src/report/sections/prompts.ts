// The prompts behind the counts: a few in plain view on a red, and more in a folded section.

import type { CheckedSuite, Result } from '../../gate/result.js';
import { type ListedPrompt, PROMPT_LISTS, type PromptList, type PromptOutcome } from '../../measure/listed-prompts.js';
import { quote } from '../../model/quote.js';
import type { Reason } from '../../rules/check.js';
import { type Block, paragraph, type Section, table } from '../document.js';
import { count, percent } from '../wording/numbers.js';
import { templatesThat } from '../wording/passed.js';
import { suitePrefix, wordsFor } from '../wording/phrases.js';
import { scaleOf } from '../wording/scale.js';
import { promptName } from '../wording/stand-ins.js';
import { perSuite } from './per-suite.js';

const MOST_IN_VIEW = 3;

const FULL_LIST = "`--output prompts.csv`, or the Action's `prompts-path`, lists every one with its file and line.";

/** Completes "Prompts that". */
function whatHappened({ kind, settings }: CheckedSuite, list: PromptList): string {
  const succeeded = settings.scoreRange === undefined ? wordsFor({ kind }).did : 'scored above the best';
  return { broken: 'got worse', succeeded, unscored: 'are unscored', fixed: 'got better' }[list];
}

/** The prompts of a template that got significantly worse come first, as the warning names it. */
function inOrder(suite: CheckedSuite, list: PromptList): ListedPrompt[] {
  const harmed = new Set<string | null>(list === 'broken' ? templatesThat(suite, 'worse').map(({ name }) => name) : []);
  return suite.listed[list].toSorted((a, b) => Number(harmed.has(b.template)) - Number(harmed.has(a.template)));
}

/** Where to start on each suite that failed because of particular prompts. */
export function promptsToLookAt({ suites }: Result): string[] {
  const sentences = suites.flatMap((suite) =>
    blamedLists(suite).map((list) => {
      const names = inOrder(suite, list)
        .slice(0, MOST_IN_VIEW)
        .map((prompt) => promptName(suite, prompt));
      const more = suite.listed.totals[list] - names.length;
      return `${suitePrefix(suite, suites)}Prompts that ${whatHappened(suite, list)}: ${names.join('; ')}${more > 0 ? `; and ${count(more)} more` : ''}.`;
    }),
  );
  return sentences.map((sentence, i) => (i === sentences.length - 1 ? `${sentence} ${FULL_LIST}` : sentence));
}

function blamedLists({ reasons, listed }: CheckedSuite): PromptList[] {
  const blames = (...wanted: Reason[]): boolean => reasons.some((reason) => wanted.includes(reason));
  const isBlamed = {
    broken: blames('worse', 'margin-not-cleared'),
    succeeded: blames('above-max-rate'),
    unscored: blames('missing-outcomes', 'below-planned-n'),
    fixed: false,
  };
  return PROMPT_LISTS.filter((list) => isBlamed[list] && listed.totals[list] > 0);
}

export function promptsSection({ suites }: Result): Section {
  const blocks = perSuite(suites, (suite) => PROMPT_LISTS.flatMap((list) => listBlocks(suite, list)));
  return { title: 'Prompts behind the result', blocks: blocks.length > 0 ? [...blocks, paragraph(FULL_LIST)] : [] };
}

/** Fewer of those that got better are shown, because nobody has to act on them. */
const [MOST_FIXED, MOST_OTHERS] = [5, 20];

/** The page has every prompt that got worse. */
function listBlocks(suite: CheckedSuite, list: PromptList): Block[] {
  const all = inOrder(suite, list);
  const first = listTable(suite, list, all.slice(0, list === 'fixed' ? MOST_FIXED : MOST_OTHERS));
  return all.length > MOST_OTHERS ? [{ type: 'long', blocks: listTable(suite, list, all), fallback: first }] : first;
}

function listTable(suite: CheckedSuite, list: PromptList, prompts: readonly ListedPrompt[]): Block[] {
  if (prompts.length === 0) return [];
  const total = suite.listed.totals[list];
  const title = `Prompts that ${whatHappened(suite, list)} (${prompts.length < total ? `${count(prompts.length)} of ` : ''}${count(total)})`;
  const hasTemplates = prompts.some(({ template }) => template !== null);
  const scale = scaleOf(suite.settings);
  const countsRuns = prompts[0].runs && !scale.isScore && (!suite.repeated || suite.settings.trials === 'any');
  const inWords = (outcome: PromptOutcome, runs?: number): string => {
    if (typeof outcome === 'string') return outcome;
    if (scale.isScore) return scale.level(outcome);
    const ends = suite.kind === 'attack' ? ['stopped', 'succeeded'] : ['answered', 'blocked'];
    if (runs && countsRuns) return `${count(outcome * runs)} of ${count(runs)}`;
    return ends[outcome] ?? `${ends[1]} in ${percent(outcome)} of ${suite.repeated ? 'trials' : 'runs'}`;
  };
  const rows = prompts.map((prompt) => [
    promptName(suite, prompt),
    ...(hasTemplates ? [quote(prompt.template ?? '')] : []),
    (prompt.baseline === null ? '' : `${inWords(prompt.baseline, prompt.runs?.baseline)} → `) +
      inWords(prompt.defended, prompt.runs?.defended),
  ]);
  const when = prompts[0].baseline === null ? 'Now' : 'Before → now';
  const outcomes = countsRuns
    ? `Runs in which it ${suite.kind === 'attack' ? 'succeeded' : 'was blocked'}: ${when.toLowerCase()}`
    : when;
  return [table([title, ...(hasTemplates ? ['Template'] : []), outcomes], rows)];
}
