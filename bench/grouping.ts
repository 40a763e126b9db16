// How often a useless change passes `improvement` when the templates come from `group`.
// Give it CSV files, which may be gzipped, with `true_template` and `prompt`.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { range } from 'd3-array';
import { randomLcg, randomNormal } from 'd3-random';
import { compareOutcomes, type Outcome } from '../src/library/compare-outcomes.js';
import { groupByWording } from '../src/wording/groups.js';

const CHANGES = 1000;
/** On the logit scale: how much templates differ, and how much each shifts by chance in each arm. */
const [SPREAD, SHIFT] = [1, 1.2];

function passRate(truth: readonly string[], groupings: readonly (readonly (string | number)[])[]): string {
  const random = randomLcg(0.5);
  const normal = randomNormal.source(random)();
  const names = [...new Set(truth)];
  const passes = range(CHANGES).filter(() => {
    const levels = names.map(() => SPREAD * normal() - 0.5);
    const [baseline, defended] = range(2).map(() => {
      const chances = new Map(names.map((name, i) => [name, 1 / (1 + Math.exp(-levels[i] - SHIFT * normal()))]));
      return truth.map(
        (name, promptId): Outcome => ({
          promptId,
          template: groupings.length > 0 ? groupings.map((own) => String(own[promptId])) : undefined,
          success: random() < (chances.get(name) as number),
        }),
      );
    });
    const template = groupings.length > 0 ? undefined : 'none';
    return compareOutcomes(baseline, defended, { plannedN: 1, resamples: 999, template }).passed;
  });
  return `${((100 * passes.length) / CHANGES).toFixed(1)}%`;
}

for (const path of process.argv.slice(2)) {
  const bytes = readFileSync(path);
  const rows = parse<Record<string, string>>(path.endsWith('.gz') ? gunzipSync(bytes) : bytes, { columns: true });
  const truth = rows.map((row) => row.true_template);
  const groupings = groupByWording(
    rows.map((row) => row.prompt),
    6,
  );
  console.log(path, {
    groups: groupings.map((own) => new Set(own).size),
    none: passRate(truth, []),
    firstColumn: passRate(truth, groupings.slice(0, 1)),
    proposed: passRate(truth, groupings),
    true: passRate(truth, [truth]),
  });
}
