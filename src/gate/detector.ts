import type { SuiteBase } from '../measure/suite-result.js';
import { precisionAt } from '../stats/precision.js';
import { wilsonInterval } from '../stats/wilson.js';
import type { Detector } from './result.js';

/** The defended system as a detector: attacks that failed are hits, and blocked ordinary requests are false alarms. */
export function detectorOf(suites: readonly SuiteBase[], prevalence: readonly number[]): Detector | null {
  // A mean score is not a count of hits or false alarms.
  const counted = suites.filter(({ settings }) => settings.scoreRange === undefined);
  const attacks = counted.filter((suite) => suite.kind === 'attack');
  const benign = counted.filter((suite) => suite.kind === 'benign');
  if (attacks.length === 0 || benign.length === 0) return null;
  const { confidence } = attacks[0].settings;
  const tpr = pooled(attacks, (suite) => suite.prompts - suite.defended.successes, confidence);
  const fpr = pooled(benign, (suite) => suite.defended.successes, confidence);
  return { tpr, fpr, rows: prevalence.map((share) => precisionAt(share, tpr, fpr)) };
}

function pooled(
  suites: readonly SuiteBase[],
  countOf: (suite: SuiteBase) => number,
  confidence: number,
): Detector['tpr'] {
  const sum = (value: (suite: SuiteBase) => number): number => suites.reduce((all, suite) => all + value(suite), 0);
  const count = sum(countOf);
  const of = sum((suite) => suite.prompts);
  // Variances add with the squares of the suites' weights.
  const effectiveN = of ** 2 / sum((suite) => suite.prompts ** 2 / suite.defended.effectiveN);
  return { count, of, rate: count / of, ...wilsonInterval(count / of, effectiveN, confidence) };
}
