// The sentences under a headline: counts first, then the change, then the interval that decides.

import { type AnySuite, isPaired, type Rate, type SuiteResult } from '../../measure/suite-result.js';
import { sentences } from '../document.js';
import { count, plural } from './numbers.js';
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
import { isAveraged } from './runs.js';
import { RATES, scaleOf } from './scale.js';

export function summaryOf(suite: AnySuite): string {
  if (!isPaired(suite)) return sentences(defendedCounts(suite), againstCeiling(suite));
  // A ceiling that holds needs only its row in the table of checks.
  const isOver = suite.reasons.includes('above-max-rate');
  return sentences(bothCounts(suite), change(suite), worstCase(suite), isOver && againstCeiling(suite));
}

function armInWords(suite: AnySuite, { successes }: Rate): string {
  const { prompts, repeated, settings } = suite;
  const outcomes = outcomesInWords({ successes, prompts }, settings, isAveraged(suite));
  if (!repeated) return outcomes;
  if (settings.trials === 'mean') return `${outcomes}, averaged over trials`;
  return outcomes + (settings.scoreRange ? ", taking each one's worst trial" : ' in at least one trial');
}

/** "(1 run)", or "(mean of 8 runs)". */
function overRuns(runs: number): string {
  return `(${runs > 1 ? 'mean of ' : ''}${plural(runs, 'run')})`;
}

function defendedCounts(suite: AnySuite): string {
  const counts = armInWords(suite, suite.defended);
  if (isAveraged(suite)) return `${counts} ${overRuns(suite.runs.counted.defended)}.`;
  return suite.settings.scoreRange ? `${counts}.` : `${counts} (${RATES.level(suite.defended.rate)}).`;
}

function bothCounts(suite: SuiteResult): string {
  const { baseline, defended, relativeReduction: relative, runs } = suite;
  const before = `Before, ${suite.corrected ? "by the judge's count, " : ''}${armInWords(suite, baseline)}`;
  const now = `now **${scaleOf(suite.settings).level(defended.rate)}**`;
  if (isAveraged(suite))
    return `${before} ${overRuns(runs.counted.baseline)}; ${now} ${overRuns(runs.counted.defended)}.`;
  if (suite.settings.scoreRange) return `${before}; ${now}.`;
  const size = Math.abs(relative ?? 0);
  const whole = Math.round(100 * size);
  const share = whole === 100 && size !== 1 ? RATES.amount(size, [1]) : count(whole);
  const proportion = relative && whole > 0 ? ` (${share}% ${relative > 0 ? 'fewer' : 'more'})` : '';
  return `${before}; now **${count(defended.successes)}**${proportion}.`;
}

function change(suite: SuiteResult): string {
  const { things, rate } = wordsFor(suite);
  const { deciding } = suite;
  const seen = `${suite.corrected ? 'Corrected by the audit, the' : 'The'} ${rate} is **${changeInWords(suite)}**`;
  if (!hasInterval(deciding))
    return `${seen}, but the sample is too narrow to say how far that carries to other ${things}.`;
  return `${seen}; ${claimInWords(suite)}, it is plausibly ${rangeInWords(suite, deciding)} (${confidenceInWords(suite)} interval).`;
}

function worstCase(suite: SuiteResult): string {
  const { worstCase: interval } = suite.deciding;
  if (!interval || !hasInterval(interval)) return '';
  if (suite.incomplete === 0)
    return suite.reasons.includes('missing-outcomes')
      ? `Counting the gaps in the baseline's runs against the change gives ${rangeInWords(suite, interval)}.`
      : '';
  const [has, it] = suite.incomplete === 1 ? ['has', 'it'] : ['have', 'them'];
  return `${plural(suite.incomplete, 'prompt')} ${has} an outcome missing; the verdict assumes the worst of ${it}, which gives ${rangeInWords(suite, interval)}.`;
}

function againstCeiling(suite: AnySuite): string {
  const { ceiling } = suite;
  if (!ceiling) return '';
  const scale = scaleOf(suite.settings);
  const missing =
    !isPaired(suite) && suite.incomplete > 0
      ? `${plural(suite.incomplete, 'prompt')} ${suite.incomplete === 1 ? 'has' : 'have'} an outcome missing, which counts as the worst. `
      : '';
  return `${missing}${capitalised(populationInWords(suite))}, the ${wordsFor(suite).rate} is ${isPaired(suite) ? 'now ' : ''}plausibly ${scale.range(ceiling, [ceiling.maxRate])} (${confidenceInWords(suite)} interval), and it must be under **${scale.chosenLevel(ceiling.maxRate)}**.`;
}
