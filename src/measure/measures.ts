import type { Measures } from '../rules/rule.js';
import type { GateSettings } from '../settings/gate.js';
import { countTemplates, estimateOf } from '../stats/clusters.js';
import { fewestTemplates } from '../stats/critical-value.js';
import { crossedInterval } from '../stats/crossed-interval.js';
import { percentileBootstrap } from '../stats/percentile-bootstrap.js';
import { reductionInterval } from '../stats/reduction-interval.js';
import { pairedInterval, varianceRatio } from '../stats/tango.js';
import type { Interval, Resampled, Resampling } from '../stats/types.js';
import { type ChangeTests, testChanges } from './change-tests.js';
import type { Reduction } from './suite-result.js';
import type { Tallies } from './totals.js';

export interface MeasureOptions {
  onlyGainsNarrow?: boolean;
  /** Corrects the reduction for the judge's errors. Its answer then stands in for both intervals. */
  correct?: (uncorrected: Reduction) => Reduction;
}

type MeasureSettings = Resampling & Pick<GateSettings, 'method'>;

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
    const uncorrected = { estimate: estimateOf(groupings[0]), ...crossedInterval(groupings, this.byGrouping) };
    this.#reduction = this.#options.correct?.(uncorrected) ?? uncorrected;
    return this.#reduction;
  }

  get hasEnoughTemplates(): boolean {
    const fewest = fewestTemplates(this.#settings.confidence);
    return this.#tallies.groupings.every((totals) => countTemplates(totals) >= fewest);
  }

  get onThesePrompts(): Interval {
    if (this.#options.correct) return this.reduction;
    const [totals] = this.#tallies.groupings;
    const runEffect = this.#tallies.runEffects?.suite ?? 1;
    this.#onThesePrompts ??= pairedInterval(totals, this.#settings.confidence, runEffect * varianceRatio(totals));
    return this.#onThesePrompts;
  }

  get tests(): ChangeTests {
    this.#tests ??= testChanges(this.#tallies, this.#settings.confidence);
    return this.#tests;
  }

  get isHarmed(): boolean {
    return this.tests.harm.significant || this.tests.harmed.size > 0;
  }

  get improvedTemplates(): number {
    return this.tests.improved.size;
  }
}
