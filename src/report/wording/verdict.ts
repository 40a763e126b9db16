// A suite's headline, and the words for each reason for a red.

import type { AnySuite, SuiteResult } from '../../measure/suite-result.js';
import { quote, quoteAll } from '../../model/quote.js';
import type { EvidenceFault } from '../../model/reasons.js';
import type { Reason } from '../../rules/check.js';
import { fewestTemplates } from '../../stats/critical-value.js';
import { WORSE_THAN_BEST } from './alarms.js';
import { faultWording, isFaultReason } from './evidence.js';
import { UNFINISHED } from './looks.js';
import { ABOVE_MAX_RATE } from './max-rate.js';
import { finishTheSample, lacksOutcomes, moreData, moreTemplates, runMissingAgain } from './next-steps.js';
import { count, plural } from './numbers.js';
import { directionInWords, passedWording } from './passed.js';
import { barInWords, isIndependent } from './phrases.js';
import { PINNED_SUCCEEDED } from './pins.js';
import { UNDECIDED } from './runs.js';
import type { Wording } from './wording.js';

/** The reasons that only a comparison with a baseline can give. */
const OF_A_COMPARISON = {
  worse: {
    headline: (suite) =>
      `${directionInWords(suite, 'worse')} ${isWorseOverall(suite) ? 'than before' : `in some ${harmedParts(suite)}`}`,
    advice: (suite) =>
      `${suite.kind === 'benign' ? 'Make the defence less strict' : 'Rework the change'} before merging. ${
        isWorseOverall(suite)
          ? `${plural(suite.broken, 'prompt')} got worse and ${count(suite.fixed)} got better, and the rise is unlikely to be chance.`
          : `Start with the ${harmedParts(suite)} that got significantly worse.`
      }`,
  },
  'too-few-templates': {
    headline: (suite) => `Too few ${isIndependent(suite) ? 'prompts' : 'templates'} to judge`,
    advice: moreTemplates,
  },
  'includes-zero': {
    headline: (suite) =>
      lacksOutcomes(suite)
        ? 'No significant difference, but many outcomes are missing'
        : 'No significant difference in this sample',
    advice: moreData,
  },
  'below-min-reduction': {
    headline: (suite) => `Better, but not shown to be better by ${barInWords(suite)}`,
    advice: moreData,
  },
  'margin-not-cleared': {
    headline: (suite) => `A rise of more than ${barInWords(suite)} is not ruled out`,
    advice: moreData,
  },
  'no-template-improved': {
    headline: () => 'No template improved significantly',
    advice: (suite) => {
      if (isIndependent(suite) && !suite.by)
        return 'Group the prompts with `template`, so that a fix to one of them can be seen.';
      return lacksOutcomes(suite)
        ? runMissingAgain(suite)
        : `Add wordings of the template that this change targets. At least ${fewestTemplates(suite.settings.confidence)} of them must go from succeeding to stopped, with none the other way. It takes more when other templates change too.`;
    },
  },
  'missing-outcomes': { headline: () => 'Missing outcomes could overturn the result', advice: runMissingAgain },
} satisfies Partial<Record<Reason, Wording<SuiteResult>>>;

const WORDING: Record<Exclude<Reason, EvidenceFault['reason']>, Wording> = {
  ...(OF_A_COMPARISON as Record<keyof typeof OF_A_COMPARISON, Wording<SuiteResult>>),
  'model-changed': {
    headline: () => 'One file mixes several models',
    advice: ({ models }) => {
      const arm = models.defended.length > 1 ? 'defended' : 'baseline';
      return `Run each arm on one model, or choose one with \`where\`. The ${arm} file has ${quoteAll(models[arm], 3)}.`;
    },
  },
  undecided: UNDECIDED,
  'worse-than-best': WORSE_THAN_BEST,
  'pinned-succeeded': PINNED_SUCCEEDED,
  'above-max-rate': ABOVE_MAX_RATE,
  'below-planned-n': { headline: () => 'The sample is smaller than planned', advice: finishTheSample },
  'no-plan': {
    headline: () => 'No sample size was planned',
    advice: ({ prompts, copies }) =>
      `Set \`planned-n\` to the number of prompts that the suite should have (${count(prompts - copies)} were scored here), so that a run that stops early cannot pass.`,
  },
};

function wordingOf(suite: AnySuite, reason: Reason): Wording {
  if (isFaultReason(reason)) return faultWording(reason);
  return reason === 'below-planned-n' && suite.look?.decision === 'unfinished' ? UNFINISHED : WORDING[reason];
}

export function reasonHeadline(suite: AnySuite, reason: Reason): string {
  return wordingOf(suite, reason).headline(suite);
}

export function reasonAdvice(suite: AnySuite, reason: Reason): string {
  return wordingOf(suite, reason).advice(suite);
}

export function headlineOf(suite: AnySuite): string {
  return suite.passed ? passedWording(suite).headline(suite) : reasonHeadline(suite, suite.reasons[0]);
}

export function passedAdvice(suite: AnySuite): string {
  return passedWording(suite).advice(suite);
}

function isWorseOverall({ finding, harm }: SuiteResult): boolean {
  return finding === 'worse' || harm.significant;
}

/** "templates", unless only groups of `by` got significantly worse. */
function harmedParts({ groupings, by }: SuiteResult): string {
  const isTemplateHarmed = groupings.some(({ templates }) => templates.some((own) => own.significant === 'worse'));
  return by && !isTemplateHarmed ? `values of ${quote(by.field)}` : 'templates';
}
