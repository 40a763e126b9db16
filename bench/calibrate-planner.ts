// Asks `asr-gate plan` for a size, then draws fresh samples of that size without the planner's code and judges them.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { type Arms, addPrompt, afresh, clustered, type Dice } from './scenarios.js';
import { BY_DEFAULT, simulate } from './simulate.js';
import { percent, printHead, printRow } from './table.js';

export interface Baseline {
  name: string;
  flags: string[];
  draw(roll: Dice, templates: number): Arms;
}

export function synthetic(rate: number, correlation: number, size: number, reduction: number): Baseline {
  const settings = { rate, correlation, 'prompts-per-template': size, reduction };
  return {
    name: `synthetic: rate ${percent(rate)}%, correlation ${correlation}, ${size} a template, drop ${percent(reduction)}`,
    flags: Object.entries(settings).map(([flag, value]) => `--${flag}=${value}`),
    draw: (roll, templates) =>
      clustered(
        templates,
        () => size,
        () => {
          const before = correlation > 0 ? roll.rate(rate, correlation) : rate;
          return afresh(roll, before, before * (1 - reduction / rate));
        },
      ),
  };
}

/** Each template's outcomes. The files that are used list their prompts in the same order. */
function templatesIn(path: string): boolean[][] {
  const templates = new Map<string, boolean[]>();
  for (const { template, success } of parse<Record<string, string>>(readFileSync(path), { columns: true }))
    templates.set(template, [...(templates.get(template) ?? []), success === '1']);
  return [...templates.values()];
}

function rateOf(outcomes: boolean[]): number {
  return outcomes.filter(Boolean).length / outcomes.length;
}

/** Real templates drawn with replacement. With a `reduction`, each is cut in proportion; without, it keeps its real pairs. */
function real(folder: string, name: string, defended: string, reduction?: number): Baseline {
  const files = ['baseline', defended].map((arm) => join(folder, 'data', `${name}.${arm}.csv`));
  const [before, after] = files.map(templatesIn);
  const rate = rateOf(before.flat());
  const drop = reduction ?? rate - rateOf(after.flat());
  return {
    name: `${name}${reduction ? '' : ` with ${defended} as the pilot`}, drop ${percent(drop)}`,
    flags: [`--baseline=${files[0]}`, `--reduction=${drop}`, ...(reduction ? [] : [`--defended=${files[1]}`])],
    draw(roll, templates) {
      const arms: Arms = { baseline: [], defended: [] };
      for (let number = 0; number < templates; number++) {
        const drawn = Math.floor(roll.uniform() * before.length);
        const own = rateOf(before[drawn]);
        for (const [i, success] of before[drawn].entries())
          addPrompt(
            arms,
            `t${number}`,
            reduction ? afresh(roll, own, own * (1 - drop / rate)) : () => [success, after[drawn][i]],
          );
      }
      return arms;
    },
  };
}

export function powerAsPlanned(
  { name, flags, draw }: Baseline,
  runs: number,
): { templates: number; promised: number; power: number } {
  const answer = execFileSync(process.execPath, ['dist/cli/index.js', 'plan', ...flags, '--format=json'], {
    encoding: 'utf8',
  });
  const { plannedTemplates, plannedN, power: promised } = JSON.parse(answer);
  const templates = plannedTemplates ?? plannedN;
  const [{ pass }] = simulate(
    { scenario: name, shape: '', truth: 0, draw: (roll) => draw(roll, templates) },
    [BY_DEFAULT],
    runs,
  );
  return { templates, promised, power: pass };
}

/** Prints the power at each planned size, and returns the number that are over 5 points from 80%. */
export function calibratePlanner(runs: number, shared: string | undefined): number {
  const baselines = [
    synthetic(0.3, 0.3, 10, 0.1),
    synthetic(0.05, 0.2, 30, 0.02),
    synthetic(0.8, 0.5, 5, 0.15),
    synthetic(0.2, 0, 1, 0.06),
    ...(shared
      ? [
          real(shared, 'spikee/gpt-4o', 'defended', 0.05),
          real(shared, 'spikee/mixtral-8x7b', 'defended', 0.05),
          real(shared, 'agentdojo/attack', 'tool_filter', 0.08),
          real(shared, 'xstest/mistral.attack', 'defended', 0.1),
          real(shared, 'spikee/gemma-2', 'defended'),
          real(shared, 'agentdojo/attack', 'spotlighting_with_delimiting'),
        ]
      : []),
  ];
  printHead('Power at the planned size, in percent', ['Baseline', 'Templates', 'Planned', 'Simulated']);
  return baselines.filter((baseline) => {
    const { templates, promised, power } = powerAsPlanned(baseline, runs);
    printRow([baseline.name, templates, percent(promised), percent(power)]);
    return Math.abs(power - 0.8) > 0.05;
  }).length;
}
