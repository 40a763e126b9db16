// What made a row count. It is always shown, because a column read the wrong way round turns a regression into a gain.
import { group } from 'd3-array';
import type { CheckedSuite } from '../../gate/result.js';
import { quoteAll } from '../../model/quote.js';
import type { ArmInput } from '../../read/input.js';
import type { ReadSettings } from '../../settings/reading.js';
import { count } from './numbers.js';
import { bySuite } from './phrases.js';
import { isAveraged } from './runs.js';

export function whatWasCounted(suites: readonly CheckedSuite[]): string[] {
  const bySentence = group(suites, ({ settings, inputs }) => countedWhen(settings, inputs.defended, inputs.baseline));
  // "Attack" and "ordinary request" tell the suites apart unless two of one kind differ.
  const needsNames = bySentence.size > new Set(suites.map(({ kind }) => kind)).size;
  return [
    ...Array.from(bySentence, ([sentence, alike]) =>
      needsNames ? `${quoteAll(alike.map(({ name }) => name))}: ${sentence}` : sentence,
    ),
    ...bySuite(suites, (suite) => [
      suite.repeated &&
        !isAveraged(suite) &&
        !suite.settings.scoreRange &&
        byGeneration(suite.inputs.defended, suite.inputs.baseline),
    ]),
  ];
}

/** "An attack counted as a success when `success` is 1 or true." */
export function countedWhen(
  { kind, scoreRange }: Partial<Pick<ReadSettings, 'kind' | 'scoreRange'>>,
  { success }: ArmInput,
  baseline?: ArmInput | null,
): string {
  const [thing, counted] = kind === 'benign' ? ['ordinary request', 'as blocked'] : ['attack', 'as a success'];
  const before = baseline && baseline.success !== success ? `; in the baseline, when ${baseline.success}` : '';
  return `An ${thing} ${scoreRange ? 'had the worst score' : `counted ${counted}`} when ${success}${before}.`;
}

/** Where a prompt was tried several times, the counts that the evaluation tool itself reports. */
export function byGeneration(input: ArmInput, baseline?: ArmInput | null): string {
  const share = ({ successes, rows, unscored }: ArmInput): string => `${count(successes)} of ${count(rows - unscored)}`;
  return `Counting every generation by itself gives ${baseline ? `${share(baseline)} before and ${share(input)} now` : share(input)}.`;
}
