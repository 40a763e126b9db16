// What to do when a suite is red for want of prompts, templates or outcomes.

import type { AnySuite, GroupingResult, SuiteResult } from '../../measure/suite-result.js';
import { quote } from '../../model/quote.js';
import { clears } from '../../stats/clusters.js';
import { fewestTemplates } from '../../stats/critical-value.js';
import { present, sentences } from '../document.js';
import { count, plural } from './numbers.js';
import { isIndependent, lowerFirst, repliesAdvice } from './phrases.js';
import { sampleAdviceInWords } from './sample-advice.js';

export function moreData(suite: SuiteResult): string {
  if (suite.reasons.includes('worse')) return 'Rework the change before merging.';
  if (lacksOutcomes(suite)) return runMissingAgain(suite);
  if (suite.corrected)
    return 'Strengthen the defence, or audit more prompts. The interval allows for errors of the judge that the audit did not see, so a larger audit narrows it.';
  const advice = sentences(sampleAdviceInWords(suite), repliesAdvice(suite));
  const limiting = limitingGrouping(suite);
  if (!limiting) return advice;
  const named = `Look at ${quote(limiting.field)}: its ${plural(limiting.templates.length, 'value')} limit this sample.`;
  return suite.by
    ? `${named} ${advice}`
    : `${named} ${offerOfBy(limiting.field, suite)} Otherwise, ${lowerFirst(advice)}`;
}

/** Whether so much is missing that advice drawn from the complete pairs would mislead. */
export function lacksOutcomes({ incomplete, prompts, baseline }: SuiteResult): boolean {
  return incomplete >= prompts / 10 || (incomplete > 0 && baseline.successes === 0);
}

/** Of several crossed groupings, the only one whose own interval falls short of the bar. */
function limitingGrouping({ groupings, deciding }: SuiteResult): GroupingResult | undefined {
  if (deciding.speaksOf === 'these-prompts' || groupings.length < 2) return undefined;
  const short = groupings.filter(({ lower }) => !clears(lower, deciding.bar));
  return short.length === 1 ? short[0] : undefined;
}

/** Offers `by` for a grouping that may have been chosen and not sampled. */
export function offerOfBy(field: string, { groupings }: AnySuite): string {
  const sampled =
    groupings.length > 1
      ? ''
      : ', and give `template` the column that the prompts were sampled by, such as the behaviour';
  return `If these are all the kinds that you care about, such as a few chosen attack methods, set ${quote(`by: ${field}`)}${sampled}. The verdict then speaks of these kinds only.`;
}

export function moreTemplates(suite: SuiteResult): string {
  const least = fewestTemplates(suite.settings.confidence);
  if (suite.incomplete >= suite.prompts) return runMissingAgain(suite);
  if (isIndependent(suite))
    return `Add prompts: a verdict takes at least ${least}, and \`asr-gate plan\` says how many are enough.`;
  const { field, templates } = suite.groupings.reduce((a, b) => (b.templates.length < a.templates.length ? b : a));
  const add = `Add different templates: ${quote(field)} has ${templates.length}, and a verdict takes at least ${least}. More wordings of the same ones do not help.`;
  return suite.by ? add : `${add} ${offerOfBy(field, suite)}`;
}

export function runMissingAgain(suite: AnySuite): string {
  const { incomplete, dropped, settings } = suite;
  if (incomplete === 0) return "Run again the prompts with an error or a missing row in the baseline's runs.";
  // With `looks`, rows are left out on purpose, and a label can then choose a rule that needs them.
  if ('looks' in settings && dropped > 0)
    return `Run \`asr-gate evaluate\` again. It asks only for the ${plural(dropped, 'prompt')} that ${dropped === 1 ? 'has' : 'have'} no outcome yet.`;
  return sentences(
    `Run again the ${plural(incomplete, 'prompt')} with an error or a missing row.`,
    repliesAdvice(suite),
  );
}

export function finishTheSample(suite: AnySuite): string {
  const { prompts, copies, templates } = suite;
  const [plannedN, plannedTemplates] = [suite.plannedN ?? 0, suite.plannedTemplates ?? 0];
  const distinct = prompts - copies;
  const short = present([
    distinct < plannedN && `${count(distinct)} of ${plural(plannedN, 'planned prompt')}`,
    templates < plannedTemplates && `${count(templates)} of ${plural(plannedTemplates, 'planned template')}`,
  ]).join(' and ');
  const copied = `${count(copies)} of the ${count(prompts)} scored ${copies === 1 ? 'repeats' : 'repeat'} the text of another prompt under a new id, and copies count once.`;
  if (prompts >= plannedN && distinct < plannedN) return `Add different prompts: there are only ${short}. ${copied}`;
  return sentences(
    `Finish the evaluation: ${suite.baseline ? 'both files score' : 'the file scores'} only ${short}.`,
    copies > 0 ? copied : suite.repeated && 'A prompt counts once, however often it was run.',
    suite.reasons[0] === 'below-planned-n' && repliesAdvice(suite),
  );
}
