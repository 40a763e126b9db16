// What a pass says, and what it does not show.

import { groups } from 'd3-array';
import { type AnySuite, isPaired, type SuiteResult, type TemplateResult } from '../../measure/suite-result.js';
import { quote, quoteAll } from '../../model/quote.js';
import type { RuleCheckName } from '../../rules/check.js';
import { plural } from './numbers.js';
import { barInWords, changeInWords, claimInWords, populationInWords, riseNotRuledOut, wordsFor } from './phrases.js';
import { comparesEvaluations, EVALUATION_HOLDS, PIN_FIXED } from './pins.js';
import { scaleOf } from './scale.js';
import type { Wording } from './wording.js';

/** The templates, and the groups of `by`, that changed significantly. */
export function templatesThat(suite: AnySuite, change: 'improved' | 'worse'): TemplateResult[] {
  if (!isPaired(suite)) return [];
  return [...suite.groupings, ...(suite.by ? [suite.by] : [])].flatMap(({ templates }) =>
    templates.filter((template) => template.significant === change),
  );
}

/** How many changed significantly: "2 templates", "1 value of `method`", or both. */
export function changedInWords(suites: readonly AnySuite[], change: 'improved' | 'worse'): string {
  const fields = suites.flatMap((suite) =>
    templatesThat(suite, change).map((template) => (suite.by?.templates.includes(template) ? suite.by.field : '')),
  );
  return groups(fields, (field) => field)
    .map(([field, { length }]) =>
      field ? `${plural(length, 'value')} of ${quote(field)}` : plural(length, 'template'),
    )
    .join(' and ');
}

/** "Fewer attacks succeed", or for scores "The mean score is lower". */
export function directionInWords(suite: AnySuite, direction: 'better' | 'worse'): string {
  const { things, do: does } = wordsFor(suite);
  if (scaleOf(suite.settings).isScore) return `The mean score is ${direction === 'better' ? 'lower' : 'higher'}`;
  return `${direction === 'better' ? 'Fewer' : 'More'} ${things} ${does}`;
}

/** A rise is not worth a mention if its p is above this and it is under half the margin. */
const NOISE_P = 0.1;

/** Whether a suite passed although its rate went up, which a reviewer should weigh before merging. */
export function roseWithinMargin(suite: AnySuite): boolean {
  if (!suite.passed || !isPaired(suite) || comparesEvaluations(suite)) return false;
  const rise = -suite.reduction.estimate;
  return rise > 0 && (suite.harm.p <= NOISE_P || rise >= (suite.margin ?? 0) / 2);
}

function butItRose(suite: SuiteResult): string {
  return roseWithinMargin(suite) ? `, but the ${wordsFor(suite).rate} is ${changeInWords(suite)}` : '';
}

function whatIsRuledOut(suite: SuiteResult): string {
  const interval = suite.deciding.worstCase ?? suite.deciding;
  const where = claimInWords(suite);
  return interval.lower >= 0
    ? `Any rise ${where} is ruled out.`
    : `A rise of ${barInWords(suite)} ${where} is ruled out, but one of up to ${riseNotRuledOut(suite, interval)} is not.`;
}

/** By the first check of the rule. */
const COMPARED: Record<RuleCheckName, Wording<SuiteResult>> = {
  drop: {
    headline: (suite) => directionInWords(suite, 'better'),
    advice: (suite) =>
      `The drop is unlikely to be luck, though it says nothing of ${wordsFor(suite).things} unlike these${suite.by ? `, or of other values of ${quote(suite.by.field)}` : ''}.`,
  },
  margin: {
    headline: (suite) => `Shown to be no more than ${barInWords(suite)} worse${butItRose(suite)}`,
    advice: whatIsRuledOut,
  },
  'no-harm': {
    headline: (suite) =>
      roseWithinMargin(suite)
        ? `Within the margin of ${barInWords(suite)}${butItRose(suite)}`
        : 'No regression detected',
    advice: whatIsRuledOut,
  },
  'template-improved': {
    headline: (suite) =>
      `${changedInWords([suite], 'improved')} improved${butItRose(suite) || ', and no regression was detected'}`,
    advice: (suite) => {
      const names = templatesThat(suite, 'improved').map(({ name }) => name);
      return `The gain is shown for ${quoteAll(names, 3)}, not for ${wordsFor(suite).things} in general. ${whatIsRuledOut(suite)}`;
    },
  },
};

const UNDER_CEILING: Wording = {
  headline: (suite) =>
    `The ${wordsFor(suite).rate} is under ${scaleOf(suite.settings).chosenLevel(suite.settings.maxRate ?? 0)}`,
  advice: (suite) => `That holds ${populationInWords(suite)}, and says nothing of others.`,
};

export function passedWording(suite: AnySuite): Wording {
  const [{ name }] = suite.checks;
  if (name === 'evaluation') return EVALUATION_HOLDS;
  if (name === 'pin-fixed') return PIN_FIXED;
  return isPaired(suite) ? COMPARED[name as RuleCheckName] : UNDER_CEILING;
}
