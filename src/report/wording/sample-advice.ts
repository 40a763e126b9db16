// The next step for a sample that is too small to tell.

import type { SampleAdvice } from '../../measure/advice-result.js';
import type { SuiteResult } from '../../measure/suite-result.js';
import { quote } from '../../model/quote.js';
import type { Remedies, Size } from '../../planner/questions.js';
import { ROUNDING } from '../../stats/clusters.js';
import { fewestTemplates } from '../../stats/critical-value.js';
import { TARGET_POWER } from '../../stats/sample-size.js';
import { present } from '../document.js';
import { chosen, plural, roughly } from './numbers.js';
import { barInWords, wordsFor } from './phrases.js';
import { afterLastRun } from './runs.js';
import { scaleOf } from './scale.js';

const WANTED = `an ${chosen(TARGET_POWER)}% chance`;

/** "about 61 templates (1,700 prompts)" */
export function roughSize({ templates, prompts }: Size): string {
  return templates === prompts
    ? `about ${roughly(prompts)} prompts`
    : `about ${roughly(templates)} templates (${roughly(prompts)} prompts)`;
}

/** Empty if neither would do. */
export function remediesInWords({ repeats, margin }: Remedies): string {
  return present([
    repeats !== null && `run each prompt ${repeats} times in both arms`,
    margin !== null && `widen \`margin\` to ${chosen(margin)}%`,
  ]).join(', or ');
}

export function sampleAdviceInWords(suite: SuiteResult): string {
  return `${nextStep(suite)} Re-running until it is green is not evidence.`;
}

function nextStep(suite: SuiteResult): string {
  const { look, margin } = suite;
  if (look?.decision === 'futile')
    return 'Strengthen the defence: the prompts evaluated so far show too little of a drop for the rest to be worth paying for.';
  if (margin !== null && (suite.judgedOnRuns || suite.runs.defended > 1)) return afterLastRun(suite);
  const { outlook } = suite;
  if (outlook) return outlook.targetFrom === 'no-change' ? forMargin(suite, outlook) : forDrop(suite, outlook);
  const { things, rate } = wordsFor(suite);
  return suite.deciding.bar >= suite.baseline.rate
    ? `Add ${things} that beat the baseline: its ${rate} is now too low to show a drop of the size required.`
    : 'Rework the change, or test on a larger, fresh sample; `asr-gate plan` says how large.';
}

/** With crossed groupings, it names those that have too few values. */
function sizeInWords({ groupings }: SuiteResult, outlook: SampleAdvice): string {
  if (groupings.length < 2) return roughSize(outlook);
  const short = groupings.flatMap(({ field, templates }, i) =>
    outlook.byGrouping[i] > templates.length ? `${roughly(outlook.byGrouping[i])} values of ${quote(field)}` : [],
  );
  const prompts = `${roughly(outlook.prompts)} prompts`;
  return short.length > 0 ? `about ${short.join(' and ')} (${prompts})` : `about ${prompts}`;
}

/** However large a gain is, it cannot pass in fewer templates than any verdict takes. */
function narrowGainInWords({ groupings, reduction, settings }: SuiteResult): string | undefined {
  const improved = groupings[0]?.templates.filter(({ baseline, defended }) => defended < baseline - ROUNDING).length;
  const least = fewestTemplates(settings.confidence);
  if (!improved || improved >= least || reduction.estimate <= 0) return undefined;
  return `Make the defence broader: only ${plural(improved, 'template')} got better, and a drop must show in at least ${least}, however large it is. The rule for a fix aimed at a few templates is \`targeted-fix\`.`;
}

function forMargin(suite: SuiteResult, outlook: SampleAdvice): string {
  if (outlook.prompts <= suite.prompts)
    return `Look into the ${wordsFor(suite).things} that got worse. This suite is large enough: an unchanged system would usually clear this margin.`;
  const remedies = remediesInWords(outlook);
  const ways = `test on ${sizeInWords(suite, outlook)}${remedies ? `, or ${remedies}` : ''}`;
  const apart = outlook.margin === null ? '' : ' Merge a new `margin` first, in a pull request of its own.';
  return `This suite is too small to tell. To give a harmless change ${WANTED} of passing, ${ways}.${apart}`;
}

function forDrop(suite: SuiteResult, outlook: SampleAdvice): string {
  const { detectable, target, targetFrom } = outlook;
  const { difference, chosenDifference } = scaleOf(suite.settings);
  const showing =
    targetFrom === 'estimate'
      ? `If the drop of ${chosenDifference(target)} seen here is real, showing it`
      : `No sample would pass on the change seen here. Showing a drop of ${chosenDifference(target)}`;
  const size = `${showing} takes ${sizeInWords(suite, outlook)} for ${WANTED} of passing.`;
  const narrow = narrowGainInWords(suite);
  if (narrow) return `${narrow} ${size}`;
  if (detectable > suite.baseline.rate)
    return `Test on a larger, fresh sample. This one is too small to reliably show ${suite.deciding.bar > 0 ? `a drop of more than ${barInWords(suite)}` : 'a drop'}, even for a perfect defence. ${size}`;
  const reach = `large enough to reliably show a drop of about ${difference(detectable)}${suite.groupings.length > 0 ? ', spread over many templates' : ''}`;
  return suite.reduction.estimate > 0
    ? `Strengthen the defence, or test on a fresh sample. This one is only ${reach}. ${size}`
    : `Strengthen the defence: this sample shows no drop, and is ${reach}. ${size}`;
}
