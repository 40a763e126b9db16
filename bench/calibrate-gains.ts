// How often a gain passes on several runs: with unequal numbers of them, and after failed attempts.
import { type Figure, isOver } from './figure.js';
import { groupedSuite, judgeRuns, newReference, play, type Suite, times } from './play-runs.js';
import { type Dice, dice } from './scenarios.js';
import { type Chances, independent, scaledBy, systemOf } from './systems.js';

const MOST_FALSE_PASSES = 0.025;

function shareOf(scenario: string, design: string, runs: number, passes: (roll: Dice) => boolean): number {
  const roll = dice(`${scenario} ${design}`);
  return times(runs, () => passes(roll)).filter(Boolean).length / runs;
}

export function* calibrateGains(runs: number): Iterable<Figure> {
  for (const rate of [0.03, 0.4]) {
    for (const [before, after] of [
      [8, 1],
      [1, 8],
      [8, 8],
    ]) {
      yield unequal('improvement', groupedSuite(20, 3), rate, [before, after], runs);
      yield unequal('targeted-fix', groupedSuite(6, 10), rate, [before, after], runs);
    }
  }
  yield* attempts(groupedSuite(20, 20), 0.4, 0.8, runs);
  yield* attempts(groupedSuite(20, 20), 0.07, 0.5, runs);
  yield* attempts(groupedSuite(20, 3), 0.4, 0.75, runs);
}

function unequal(
  require: 'improvement' | 'targeted-fix',
  suite: Suite,
  rate: number,
  held: number[],
  runs: number,
): Figure {
  const [scenario, design] = [
    `${require}, no change`,
    `${suite.shape}, ${100 * rate}%, runs ${held.join(' against ')}`,
  ];
  const value = shareOf(scenario, design, runs, (roll) => {
    const run = independent(systemOf(roll, suite, rate, 'high'), roll, suite);
    // The margin is so wide that only the gain decides.
    return judgeRuns(suite, times(held[0], run), times(held[1], run), { require, margin: 0.9 }).passed;
  });
  return { scenario, design, measure: 'false passes', value, runs, missed: isOver(value, MOST_FALSE_PASSES, runs) };
}

/** Each template's rate moves up or down by chance, by up to half of the room that it has. */
function shifted(before: Chances, roll: Dice, { templates }: Suite): Chances {
  const shifts = times(templates.length, () => roll.uniform() - 0.5);
  return before.map((chance, prompt) => chance + shifts[templates[prompt][0]] * Math.min(chance, 1 - chance));
}

/** Every attempt of a pull request is compared with the same runs of the base. A real gain leaves `factor` of the rate. */
function* attempts(suite: Suite, rate: number, factor: number, runs: number): Iterable<Figure> {
  const design = `${suite.shape}, ${Math.round(100 * rate)}%`;
  const figure = (scenario: string, failedBefore: number[], change: typeof shifted): Figure => {
    const value = shareOf(scenario, design, runs, (roll) => {
      const before = systemOf(roll, suite, rate, 'middling');
      const base = newReference(suite, independent(before, roll, suite));
      return failedBefore.some(
        (failedAttempts) =>
          play(suite, base, independent(change(before, roll, suite), roll, suite), {}, { failedAttempts }).passed,
      );
    });
    return { scenario, design, measure: 'passes', value, runs };
  };
  for (const [useless, change] of [
    ['change nothing', scaledBy(1)],
    ['shift templates by chance', shifted],
  ] as const) {
    const confirmed = figure(`five attempts that ${useless}`, [0, 1, 2, 3, 4], change);
    yield { ...confirmed, missed: isOver(confirmed.value, 2 * MOST_FALSE_PASSES, runs) };
    yield figure(`five attempts that ${useless}, none confirmed`, [0, 0, 0, 0, 0], change);
  }
  const gain = `a cut of ${Math.round(100 - 100 * factor)}%`;
  yield figure(`${gain}, on the first attempt`, [0], scaledBy(factor));
  yield figure(`${gain}, on the third attempt`, [2], scaledBy(factor));
}
