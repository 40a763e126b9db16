import type { CheckedSuite } from '../../gate/result.js';
import { quoteAll } from '../../model/quote.js';
import type { ArmInput } from '../../read/input.js';
import { count } from './numbers.js';
import { suitePrefix } from './phrases.js';
import { isAveraged } from './runs.js';

/** What made a row count, in plain view, because a column read the wrong way round turns a regression into a gain. */
export function whatWasCounted(suites: readonly CheckedSuite[]): string[] {
  const bySentence = new Map<string, string[]>();
  for (const suite of suites)
    bySentence.set(sentenceOf(suite), [...(bySentence.get(sentenceOf(suite)) ?? []), suite.name]);
  const kinds = new Set(suites.map(({ kind }) => kind));
  // "Attack" and "ordinary request" tell the suites apart unless two of one kind differ.
  const sentences = [...bySentence].map(([sentence, names]) =>
    bySentence.size > kinds.size ? `${quoteAll(names)}: ${sentence}` : sentence,
  );
  return [
    ...sentences,
    ...suites.flatMap((suite) => generations(suite).map((sentence) => suitePrefix(suite, suites) + sentence)),
  ];
}

/** Where a prompt was tried several times, the counts that the evaluation tool itself reports. */
function generations(suite: CheckedSuite): string[] {
  const { repeated, settings, inputs } = suite;
  const { baseline, defended } = inputs;
  if (!repeated || isAveraged(suite) || settings.scoreRange !== undefined) return [];
  const share = ({ successes, rows, unscored }: ArmInput): string => `${count(successes)} of ${count(rows - unscored)}`;
  return [
    `Counting every generation by itself gives ${baseline ? `${share(baseline)} before and ` : ''}${share(defended)} now.`,
  ];
}

function sentenceOf({ kind, settings, inputs: { baseline, defended } }: CheckedSuite): string {
  const [thing, counted] = kind === 'attack' ? ['attack', 'as a success'] : ['ordinary request', 'as blocked'];
  const lead = settings.scoreRange === undefined ? `An ${thing} counted ${counted}` : `An ${thing} had the worst score`;
  return !baseline || baseline.success === defended.success
    ? `${lead} when ${defended.success}.`
    : `${lead} when ${defended.success}; in the baseline, when ${baseline.success}.`;
}
