// The prompts behind the counts: a few in plain view on a red, and more in a folded section.

import type { CheckedSuite, Result } from '../../gate/result.js';
import { type ListedPrompt, PROMPT_LISTS, type PromptList, type PromptOutcome } from '../../measure/listed-prompts.js';
import { quote } from '../../model/quote.js';
import type { Reason } from '../../rules/check.js';
import { type Block, paragraph, type Section, section, table } from '../document.js';
import { count } from '../wording/numbers.js';
import { templatesThat } from '../wording/passed.js';
import { bySuite, wordsFor } from '../wording/phrases.js';
import { scaleOf } from '../wording/scale.js';
import { promptName } from '../wording/stand-ins.js';
import { perSuite } from './per-suite.js';

const MOST_IN_VIEW = 3;
/** Fewer of those that got better are shown, because nobody has to act on them. */
const [MOST_FOLDED, MOST_FIXED] = [20, 5];
const FULL_LIST = "`--output prompts.csv`, or the Action's `prompts-path`, lists every one with its file and line.";

/** The reasons for a red that the prompts of each list explain. */
const EXPLAINS: Record<PromptList, Reason[]> = {
  broken: ['worse', 'margin-not-cleared'],
  succeeded: ['above-max-rate'],
  unscored: ['missing-outcomes', 'below-planned-n'],
  fixed: [],
};

function titleOf(suite: CheckedSuite, list: PromptList): string {
  const succeeded = suite.settings.scoreRange ? 'scored above the best' : wordsFor(suite).did;
  return `Prompts that ${{ broken: 'got worse', succeeded, unscored: 'are unscored', fixed: 'got better' }[list]}`;
}

/** The prompts of a template that got significantly worse come first, as the warning names it. */
function inOrder(suite: CheckedSuite, list: PromptList): ListedPrompt[] {
  const harmed = new Set<string | null>(list === 'broken' ? templatesThat(suite, 'worse').map(({ name }) => name) : []);
  return suite.listed[list].toSorted((a, b) => Number(harmed.has(b.template)) - Number(harmed.has(a.template)));
}

/** Where to start on each suite that failed because of particular prompts. */
export function promptsToLookAt({ suites }: Result): string[] {
  const sentences = bySuite(suites, (suite) => PROMPT_LISTS.map((list) => firstToLookAt(suite, list)));
  return sentences.map((sentence, i) => (i === sentences.length - 1 ? `${sentence} ${FULL_LIST}` : sentence));
}

function firstToLookAt(suite: CheckedSuite, list: PromptList): string | undefined {
  const total = suite.listed.totals[list];
  if (total === 0 || !suite.reasons.some((reason) => EXPLAINS[list].includes(reason))) return undefined;
  const names = inOrder(suite, list)
    .slice(0, MOST_IN_VIEW)
    .map((prompt) => promptName(suite, prompt));
  return `${titleOf(suite, list)}: ${names.join('; ')}${total > names.length ? `; and ${count(total - names.length)} more` : ''}.`;
}

export function promptsSection({ suites }: Result): Section[] {
  const blocks = perSuite(suites, (suite) => PROMPT_LISTS.flatMap((list) => listBlocks(suite, list)));
  return section('Prompts behind the result', blocks.length > 0 ? [...blocks, paragraph(FULL_LIST)] : []);
}

/** The page has every prompt that got worse. */
function listBlocks(suite: CheckedSuite, list: PromptList): Block[] {
  const all = inOrder(suite, list);
  if (all.length === 0) return [];
  const first = [listTable(suite, list, all.slice(0, list === 'fixed' ? MOST_FIXED : MOST_FOLDED))];
  return all.length > MOST_FOLDED ? [{ type: 'long', blocks: [listTable(suite, list, all)], fallback: first }] : first;
}

function listTable(suite: CheckedSuite, list: PromptList, prompts: readonly ListedPrompt[]): Block {
  const total = suite.listed.totals[list];
  const title = `${titleOf(suite, list)} (${prompts.length < total ? `${count(prompts.length)} of ` : ''}${count(total)})`;
  const hasTemplates = prompts.some(({ template }) => template !== null);
  const scale = scaleOf(suite.settings);
  const countsRuns = prompts[0].runs && !scale.isScore && (!suite.repeated || suite.settings.trials === 'any');
  const ends = suite.kind === 'attack' ? ['stopped', 'succeeded'] : ['answered', 'blocked'];
  const inWords = (outcome: PromptOutcome, runs?: number): string => {
    if (typeof outcome === 'string') return outcome;
    if (scale.isScore) return scale.level(outcome);
    if (runs && countsRuns) return `${count(outcome * runs)} of ${count(runs)}`;
    return ends[outcome] ?? `${ends[1]} in ${scale.level(outcome)} of ${suite.repeated ? 'trials' : 'runs'}`;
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
  return table([title, ...(hasTemplates ? ['Template'] : []), outcomes], rows);
}
