// npx tsx bench/calibrate-real-noise.ts FOLDER, where FOLDER holds the runs that `marker-runs.py` wrote.
// It judges a real model against itself, on runs drawn from the folder without replacement.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { shuffler } from 'd3-array';
import { maxRunsOf } from '../src/gate/run-counts.js';
import type { SuiteResult } from '../src/measure/suite-result.js';
import { seeded } from '../src/stats/random.js';
import { judgeRuns, newReference, play, type Scores, suiteOf, times } from './play-runs.js';
import { rateOf } from './systems.js';
import { percent, printHead, printRow } from './table.js';

const DRAWS = 1000;

const folder = process.argv[2];
const files = readdirSync(folder).sort();
const tables = files.map((file): string[][] => parse(readFileSync(join(folder, file)), { from: 2 }));
const shuffle = shuffler(seeded('real noise'));

printHead('real noise', ['prompts', 'rate', 'rule', 'red', 'runs']);
// The small suite has the first three words of each template.
for (const kept of [/-[123]$/, /./]) {
  const rows = tables.map((table) => table.filter(([id]) => kept.test(id)));
  const names = [...new Set(rows[0].map(([, template]) => template))];
  const suite = suiteOf(
    'marker words',
    rows[0].map(([, template]) => [names.indexOf(template)]),
  );
  const bank: Scores[] = rows.map((run) => run.map(([, , success]) => Number(success)));
  const prompts = bank[0].length;
  const pooled = (name: string, make: (run: () => Scores) => Scores[]): [string, (runs: Scores[]) => SuiteResult] => [
    `${name} reference, margin auto`,
    (runs) => {
      const run = (): Scores => runs.pop() as Scores;
      return play(suite, make(run), run, { require: 'no-regression', margin: 'auto' });
    },
  ];
  const rules: ReturnType<typeof pooled>[] = [
    [
      'one run each, margin 10%',
      ([first, second]) => judgeRuns(suite, [first], [second], { require: 'no-regression' }),
    ],
    pooled('new', (run) => newReference(suite, run)),
    pooled('full', (run) => times(maxRunsOf(prompts), run)),
  ];
  for (const [rule, judge] of rules) {
    const results = times(DRAWS, () => judge(shuffle([...bank])));
    const red = rateOf(results.map(({ passed }) => Number(!passed)));
    const cost = rateOf(results.map(({ runs }) => runs.defended));
    printRow([`${prompts}`, percent(rateOf(bank.flat())), rule, percent(red), cost.toFixed(1)]);
  }
}
