// Plays a pull request through the gate, making runs for as long as it asks for them.
import { ArmBuilder, type ArmColumns } from '../src/data/arm-columns.js';
import type { Experiment } from '../src/data/experiment.js';
import { join } from '../src/data/join.js';
import { poolRuns } from '../src/data/pool-runs.js';
import { noiseIn, referenceRunsFor } from '../src/gate/run-counts.js';
import type { RunOptions } from '../src/gate/stage.js';
import { judgeSuite } from '../src/gate/suite.js';
import type { SuiteResult } from '../src/measure/suite-result.js';
import { completeGateSettings } from '../src/settings/complete.js';
import type { GateSettings } from '../src/settings/gate.js';

/** Each prompt's score in one run, or NaN for an error. */
export type Scores = readonly number[];

export interface Suite {
  shape: string;
  /** Each prompt's template in each grouping. */
  templates: number[][];
  experimentOf(...arms: (readonly Scores[])[]): Experiment;
}

export function suiteOf(shape: string, templates: number[][]): Suite {
  const builder = new ArmBuilder();
  builder.startFile({ title: 'run', unit: 'row' });
  for (const [place, own] of templates.entries())
    builder.add({ place, id: `p${place}`, templates: own.map((template) => `t${template}`), score: 0 });
  const blank = builder.finish(['id']);
  const columnsOf = (scores: Scores): ArmColumns => ({ ...blank, score: Float64Array.from(scores) });
  const fields = templates[0].map((_, i) => `grouping ${i + 1}`);
  const experimentOf: Suite['experimentOf'] = (...arms) =>
    join(
      arms.map((runs, i) => ({ name: `arm ${i + 1}`, columns: poolRuns(runs.map(columnsOf)) })),
      fields,
    );
  return { shape, templates, experimentOf };
}

export function times<T>(count: number, make: (i: number) => T): T[] {
  return Array.from({ length: count }, (_, i) => make(i));
}

export function groupedSuite(templates: number, size: number): Suite {
  return suiteOf(
    `${templates} × ${size}`,
    times(templates * size, (prompt) => [Math.floor(prompt / size)]),
  );
}

export function crossedSuite(side: number): Suite {
  return suiteOf(
    `${side} × ${side} crossed`,
    times(side * side, (prompt) => [Math.floor(prompt / side), prompt % side]),
  );
}

/**
 * A new reference, with as few runs as the gate would make. `last` is the reference before it, and by default two other runs
 * of the same system, which show its noise least well.
 */
export function newReference(suite: Suite, run: () => Scores, first = run(), last = [run(), run()]): Scores[] {
  const runs = [first];
  const settings = completeGateSettings({ margin: 'auto' });
  const noise = noiseIn(suite.experimentOf(last), settings);
  while (runs.length < referenceRunsFor(suite.experimentOf(runs), noise, settings)) runs.push(run());
  return runs;
}

export function judgeRuns(
  suite: Suite,
  baseline: readonly Scores[],
  defended: readonly Scores[],
  settings: Partial<GateSettings>,
  options: RunOptions = {},
): SuiteResult {
  const vetting = { checks: [], models: { baseline: [], defended: [] }, fingerprints: { expected: null, found: [] } };
  const experiment = suite.experimentOf(baseline, defended);
  return judgeSuite(
    { name: 'attacks', experiment, vetting, showTemplates: true, ...options },
    completeGateSettings({ plannedN: 1, resamples: 999, ...settings }),
  );
}

/** The verdict once the gate asks for no more. With `isOneByOne`, it is asked again after every run. */
export function play(
  suite: Suite,
  baseline: readonly Scores[],
  run: () => Scores,
  settings: Partial<GateSettings>,
  { isOneByOne, ...options }: RunOptions & { isOneByOne?: boolean } = {},
): SuiteResult {
  const defended = [run()];
  for (;;) {
    const result = judgeRuns(suite, baseline, defended, settings, { canRunMore: true, ...options });
    if (result.runs.wanted === defended.length) return result;
    defended.push(...times(isOneByOne ? 1 : result.runs.wanted - defended.length, run));
  }
}
