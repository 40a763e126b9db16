import type { Measures } from '../rules/rule.js';
import type { GateSettings } from '../settings/gate.js';
import { countTemplates, estimateOf } from '../stats/clusters.js';
import { fewestTemplates, zFor } from '../stats/critical-value.js';
import { crossedInterval } from '../stats/crossed-interval.js';
import { percentileBootstrap } from '../stats/percentile-bootstrap.js';
import { reductionInterval, widest } from '../stats/reduction-interval.js';
import { runInterval, shuffledInterval } from '../stats/run-interval.js';
import { runLevels } from '../stats/run-levels.js';
import { pairedInterval, varianceRatio } from '../stats/tango.js';
import type { Interval, Resampled, Resampling } from '../stats/types.js';
import { type ChangeTests, testChanges } from './change-tests.js';
import { runEffectOf, testGainsInRuns, testHarmInRuns } from './run-tests.js';
import type { RunTotals } from './run-totals.js';
import type { Reduction } from './suite-result.js';
import type { Tallies } from './totals.js';

export interface MeasureOptions {
  onlyGainsNarrow?: boolean;
  /** Corrects the reduction for the judge's errors. Its answer then stands in for both intervals. */
  correct?: (uncorrected: Reduction) => Reduction;
}

type MeasureSettings = Resampling & Pick<GateSettings, 'method' | 'margin'>;

/** What paired outcomes show. Each measure is worked out when it is first read, as simulations read only a few. */
export class PairedMeasures implements Measures {
  readonly #tallies: Tallies;
  readonly #settings: MeasureSettings;
  readonly #options: MeasureOptions;
  #byGrouping?: Resampled[];
  #reduction?: Reduction;
  #onThesePrompts?: Interval;
  #tests?: ChangeTests;

  constructor(tallies: Tallies, settings: MeasureSettings, options: MeasureOptions = {}) {
    this.#tallies = tallies;
    this.#settings = settings;
    this.#options = options;
  }

  /** The reduction's interval under each grouping by itself. */
  get byGrouping(): Resampled[] {
    this.#byGrouping ??= this.#tallies.groupings.map((totals) =>
      this.#settings.method === 'wild'
        ? reductionInterval(totals, this.#settings, this.#options.onlyGainsNarrow)
        : percentileBootstrap(totals, this.#settings),
    );
    return this.#byGrouping;
  }

  get reduction(): Reduction {
    if (this.#reduction) return this.#reduction;
    const { groupings } = this.#tallies;
    const uncorrected = { estimate: estimateOf(groupings[0]), ...this.#likeThese() };
    this.#reduction = this.#options.correct?.(uncorrected) ?? uncorrected;
    return this.#reduction;
  }

  #likeThese(): Interval {
    const { groupings, runs } = this.#tallies;
    const interval = crossedInterval(groupings, this.byGrouping);
    if (!runs) return interval;
    // Unequal numbers of runs skew the differences, which the sign flips take to be symmetrical.
    const guarded = widest([interval, shuffledInterval(runs.prompts, zFor(this.#settings.confidence))]);
    // Only the bound on these prompts is strict enough to be looked at again as runs are added.
    return this.#options.onlyGainsNarrow ? widest([guarded, this.#overRuns(runs)]) : guarded;
  }

  #overRuns({ prompts }: RunTotals): Interval {
    const { confidence } = this.#settings;
    const { isInterim } = this.#tallies;
    // One run that no other can follow is looked at once.
    const isOnlyLook = !isInterim && prompts.every(({ after }) => after.length === 1);
    return runInterval(
      prompts,
      isOnlyLook ? zFor(confidence) : runLevels(confidence, !isInterim).z,
      runEffectOf(this.#tallies),
    );
  }

  get hasEnoughTemplates(): boolean {
    const fewest = fewestTemplates(this.#settings.confidence);
    return this.#tallies.groupings.every((totals) => countTemplates(totals) >= fewest);
  }

  get onThesePrompts(): Interval {
    if (this.#options.correct) return this.reduction;
    const {
      runs,
      groupings: [totals],
    } = this.#tallies;
    const runEffect = this.#tallies.runEffects?.suite ?? 1;
    this.#onThesePrompts ??= runs
      ? this.#overRuns(runs)
      : pairedInterval(totals, this.#settings.confidence, runEffect * varianceRatio(totals));
    return this.#onThesePrompts;
  }

  get tests(): ChangeTests {
    const tallies = this.#tallies;
    const { confidence } = this.#settings;
    const { runs, gainRuns, gainConfidence = confidence } = tallies;
    this.#tests ??= runs
      ? {
          ...testHarmInRuns(tallies, runs, runLevels(confidence, this.#isSettled()).worse),
          improved: testGainsInRuns(tallies, gainRuns ?? runs, gainConfidence),
        }
      : testChanges(tallies, confidence);
    return this.#tests;
  }

  /** Whether harm is tested at the last look's level. More runs would not undo a rise that is surely over half the margin. */
  #isSettled(): boolean {
    const { margin } = this.#settings;
    return !this.#tallies.isInterim || (typeof margin === 'number' && this.onThesePrompts.upper < -margin / 2);
  }

  get isHarmed(): boolean {
    if (this.tests.harm.significant || this.tests.harmed.size > 0) return true;
    // The reduction's interval is slow to find, and is asked only when the narrower one is below zero too.
    return (
      (!this.#tallies.runs || this.#options.correct !== undefined) &&
      this.onThesePrompts.upper < 0 &&
      this.reduction.upper < 0
    );
  }

  get improvedTemplates(): number {
    return this.tests.improved.size;
  }
}
