import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { ALTERNATIVES } from './alternatives.js';
import { type Design, PLAIN_DESIGNS, REAL_LIFE_DESIGNS } from './scenarios.js';
import { BY_DEFAULT, CLUSTER_T, type Measured, simulate, slack, withSettings } from './simulate.js';
import { percent, printHead, printRow } from './table.js';

const PEERS = { default: BY_DEFAULT, percentile: withSettings({ method: 'percentile' }), 'cluster t': CLUSTER_T };
const REFERENCE_RUNS = 4000;

/** The power that an independent simulation found for each plain design, in their order. */
function referencePower(folder: string | undefined): number[] {
  if (!folder) return [];
  const rows = parse<{ default_pass: string }>(readFileSync(join(folder, 'calibration.csv')), { columns: true });
  return rows.map((row) => Number(row.default_pass) / 100);
}

/** The targets that the default method misses in one design, beyond simulation error. */
export function missesOf({ scenario, truth }: Design, { pass, coverage }: Measured, runs: number, power = 0): string[] {
  if (scenario === 'skewed-null') return [];
  const misses: string[] = [];
  if (truth === 0 && pass > 0.025 + slack(0.025, runs)) misses.push('false passes');
  // When successes go missing, complete pairs are biased. Only the verdict is promised.
  if (!scenario.startsWith('missing-successes') && coverage < 0.935 - slack(0.935, runs)) misses.push('coverage');
  const pooled = Math.min(0.999, (pass + power) / 2);
  if (truth > 0 && pass < power - slack(pooled, 1 / (1 / runs + 1 / REFERENCE_RUNS))) misses.push('power');
  return misses;
}

/** Prints each design's error rates, then a summary for each method. It returns the number of designs that miss a target. */
export function calibrateInterval(runs: number, shared: string | undefined): number {
  const methods = { ...PEERS, ...ALTERNATIVES };
  const reference = referencePower(shared);
  const rows: [Design, Measured[]][] = [];
  let failures = 0;
  printHead('Pass / coverage / width, in percent', ['Scenario', 'Design', ...Object.keys(PEERS)]);
  for (const [i, design] of [...PLAIN_DESIGNS, ...REAL_LIFE_DESIGNS].entries()) {
    const isPlain = i < PLAIN_DESIGNS.length;
    const measured = simulate(design, Object.values(isPlain ? methods : PEERS), runs);
    if (isPlain) rows.push([design, measured]);
    const misses = missesOf(design, measured[0], runs, reference[i]);
    failures += Number(misses.length > 0);
    const cells = measured
      .slice(0, 3)
      .map(({ pass, coverage, width }) => [pass, coverage, width].map(percent).join(' / '));
    printRow([design.scenario + misses.map((miss) => ` **misses ${miss}**`).join(''), design.shape, ...cells]);
  }
  printHead('The plain designs, in percent', [
    'Method',
    'Worst false passes, symmetric',
    'Worst false passes, skewed',
    'Worst coverage, not skewed',
    'Mean power',
    'Mean width',
  ]);
  for (const [method, name] of Object.keys(methods).entries()) {
    const values = (measure: keyof Measured, where: (design: Design) => boolean): number[] =>
      rows.filter(([design]) => where(design)).map(([, measured]) => measured[method][measure]);
    const mean = (all: number[]): number => all.reduce((sum, value) => sum + value) / all.length;
    const skewed = (design: Design): boolean => design.scenario === 'skewed-null';
    const figures = [
      Math.max(...values('pass', (design) => design.truth === 0 && !skewed(design))),
      Math.max(...values('pass', skewed)),
      Math.min(...values('coverage', (design) => !skewed(design))),
      mean(values('pass', (design) => design.truth > 0)),
      mean(values('width', () => true)),
    ];
    printRow([name, ...figures.map(percent)]);
  }
  return failures;
}
