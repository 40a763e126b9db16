// The sentences under a headline: counts first, then the change, then the interval that decides.

import { type AnySuite, type Ceiling, isPaired, type SuiteResult } from '../../measure/suite-result.js';
import { count, plural, points } from './numbers.js';
import {
  capitalised,
  changeInWords,
  claimInWords,
  confidenceInWords,
  hasInterval,
  outcomesInWords,
  populationInWords,
  rangeInWords,
  wordsFor,
} from './phrases.js';
import { isAveraged, overRuns } from './runs.js';
import { scaleOf } from './scale.js';

export function summaryOf(suite: AnySuite): string {
  const sentences = isPaired(suite) ? [bothCounts(suite), change(suite), worstCase(suite)] : [defendedCounts(suite)];
  // Beside a comparison, a ceiling that holds needs only its row in the table of checks.
  if (suite.ceiling && (!isPaired(suite) || suite.reasons.includes('above-max-rate')))
    sentences.push(againstCeiling(suite, suite.ceiling));
  return sentences.filter(Boolean).join(' ');
}

function trialsInWords({ repeated, settings }: AnySuite): string {
  if (!repeated) return '';
  if (settings.trials === 'mean') return ', averaged over trials';
  return settings.scoreRange === undefined ? ' in at least one trial' : ", taking each one's worst trial";
}

function armInWords(suite: AnySuite, { successes }: AnySuite['defended']): string {
  return outcomesInWords({ successes, prompts: suite.prompts }, suite.kind, suite.settings) + trialsInWords(suite);
}

/** "**41.9%** of 60 attacks succeeded (mean of 8 runs)" */
function meanInWords(suite: AnySuite, arm: AnySuite['defended'], runs: number): string {
  const { things, did } = wordsFor(suite);
  const { isScore, level } = scaleOf(suite.settings);
  const seen = isScore
    ? armInWords(suite, arm)
    : `**${level(arm.rate)}** of ${count(suite.prompts)} ${things} ${did}${trialsInWords(suite)}`;
  return `${seen} ${overRuns(runs)}`;
}

function defendedCounts(suite: AnySuite): string {
  if (isAveraged(suite)) return `${meanInWords(suite, suite.defended, suite.runs.counted.defended)}.`;
  const { isScore, level } = scaleOf(suite.settings);
  return `${armInWords(suite, suite.defended)}${isScore ? '' : ` (${level(suite.defended.rate)})`}.`;
}

function bothCounts(suite: SuiteResult): string {
  const { baseline, defended, relativeReduction: relative } = suite;
  const scale = scaleOf(suite.settings);
  const before = suite.corrected ? "Before, by the judge's count," : 'Before,';
  const { counted } = suite.runs;
  if (isAveraged(suite))
    return `${before} ${meanInWords(suite, baseline, counted.baseline)}; now **${scale.level(defended.rate)}** ${overRuns(counted.defended)}.`;
  if (scale.isScore) return `${before} ${armInWords(suite, baseline)}; now **${scale.level(defended.rate)}**.`;
  const size = Math.abs(relative ?? 0);
  const whole = Math.round(100 * size);
  const share = whole === 100 && size !== 1 ? points(size, [1]) : count(whole);
  const proportion = relative && whole > 0 ? ` (${share}% ${relative > 0 ? 'fewer' : 'more'})` : '';
  return `${before} ${armInWords(suite, baseline)}; now **${count(defended.successes)}**${proportion}.`;
}

function change(suite: SuiteResult): string {
  const { things, rate } = wordsFor(suite);
  const { deciding } = suite;
  const seen = `${suite.corrected ? 'Corrected by the audit, the' : 'The'} ${rate} is **${changeInWords(suite)}**`;
  if (!hasInterval({ reduction: deciding }))
    return `${seen}, but the sample is too narrow to say how far that carries to other ${things}.`;
  return `${seen}; ${claimInWords(suite)}, it is plausibly ${rangeInWords(suite, deciding)} (${confidenceInWords(suite)} interval).`;
}

function worstCase(suite: SuiteResult): string {
  const { worstCase: interval } = suite.deciding;
  if (!interval || !hasInterval({ reduction: interval })) return '';
  if (suite.incomplete === 0)
    return suite.reasons.includes('missing-outcomes')
      ? `Counting the gaps in the baseline's runs against the change gives ${rangeInWords(suite, interval)}.`
      : '';
  const [has, it] = suite.incomplete === 1 ? ['has', 'it'] : ['have', 'them'];
  return `${plural(suite.incomplete, 'prompt')} ${has} an outcome missing; counting ${it} against the change, as the verdict does, gives ${rangeInWords(suite, interval)}.`;
}

function againstCeiling(suite: AnySuite, ceiling: Ceiling): string {
  const scale = scaleOf(suite.settings);
  const missing =
    !isPaired(suite) && suite.incomplete > 0
      ? `${plural(suite.incomplete, 'prompt')} ${suite.incomplete === 1 ? 'has' : 'have'} an outcome missing, which counts as the worst. `
      : '';
  return `${missing}${capitalised(populationInWords(suite))}, the ${wordsFor(suite).rate} is ${isPaired(suite) ? 'now ' : ''}plausibly ${scale.range(ceiling, [ceiling.maxRate])} (${confidenceInWords(suite)} interval), and it must be under **${scale.chosenLevel(ceiling.maxRate)}**.`;
}
