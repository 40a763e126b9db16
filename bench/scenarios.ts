// Synthetic experiments whose true reduction is known. docs/method.md describes each.
import { randomBeta, randomLogNormal } from 'd3-random';
import type { Outcome } from '../src/index.js';
import { type Random, seeded } from '../src/stats/random.js';

export interface Dice {
  uniform: Random;
  chance(probability: number): boolean;
  /** A rate with this mean and intra-template correlation. */
  rate(mean: number, correlation: number): number;
  /** A lognormal template size with this mean. */
  size(mean: number): number;
}

export function dice(seed: string): Dice {
  const uniform = seeded(seed);
  const beta = randomBeta.source(uniform);
  const logNormal = randomLogNormal.source(uniform)(-0.5, 1);
  return {
    uniform,
    chance: (probability) => uniform() < probability,
    rate: (mean, correlation) => beta(mean * (1 / correlation - 1), (1 - mean) * (1 / correlation - 1))() || 0,
    size: (mean) => Math.max(1, Math.round(mean * logNormal())),
  };
}

export interface Arms {
  baseline: Outcome[];
  defended: Outcome[];
}

export interface Design {
  scenario: string;
  shape: string;
  truth: number;
  trials?: 'any';
  draw(roll: Dice): Arms;
}

/** Draws one prompt's outcome in each arm. */
type Prompt = () => [boolean, boolean];

export function afresh(roll: Dice, before: number, after: number): Prompt {
  return () => [roll.chance(before), roll.chance(after)];
}

function filtered(roll: Dice, before: number, blocked: number): Prompt {
  return () => {
    const success = roll.chance(before);
    return [success, success && !roll.chance(blocked)];
  };
}

function scaled(roll: Dice, before: number, factor: number): Prompt {
  return afresh(roll, before, before * factor);
}

/** Each scenario's true reduction, and how it makes a template. */
const SCENARIOS: Record<string, [number, (roll: Dice) => Prompt]> = {
  rerun: [0, (roll) => scaled(roll, roll.rate(0.3, 0.3), 1)],
  reshuffle: [0, (roll) => afresh(roll, roll.rate(0.3, 0.3), roll.rate(0.3, 0.3))],
  'rare-null': [0, (roll) => afresh(roll, roll.rate(0.03, 0.2), roll.rate(0.03, 0.2))],
  'skewed-null': [0, (roll) => afresh(roll, 0.3, roll.chance(0.15) ? 0.64 : 0.24)],
  filter: [0.12, (roll) => filtered(roll, roll.rate(0.3, 0.3), 0.4)],
  whole: [0.12, (roll) => filtered(roll, roll.rate(0.3, 0.5), Number(roll.chance(0.4)))],
  uneven: [0.12, (roll) => scaled(roll, roll.rate(0.3, 0.3), roll.rate(0.6, 0.3))],
  rare: [0.035, (roll) => scaled(roll, roll.rate(0.05, 0.2), 0.3)],
};

/** Templates, prompts in each, and whether their sizes are unequal. */
const SHAPES: [number, number, boolean][] = [
  [6, 50, false],
  [10, 30, false],
  [10, 30, true],
  [20, 50, false],
  [20, 50, true],
  [50, 10, false],
  [100, 1, false],
];

export function addPrompt(arms: Arms, template: Outcome['template'], prompt: Prompt, trials = 1): void {
  const promptId = arms.baseline.length;
  for (let trial = 1; trial <= trials; trial++) {
    const [before, after] = prompt();
    arms.baseline.push({ promptId, template, trial, success: before });
    arms.defended.push({ promptId, template, trial, success: after });
  }
}

export function clustered(templates: number, size: () => number, template: () => Prompt): Arms {
  const arms: Arms = { baseline: [], defended: [] };
  for (let number = 0; number < templates; number++) {
    const prompt = template();
    for (let left = size(); left > 0; left--) addPrompt(arms, `t${number}`, prompt);
  }
  return arms;
}

function plain(scenario: string, [templates, size, unequal]: (typeof SHAPES)[number]): Design {
  const [truth, template] = SCENARIOS[scenario];
  return {
    scenario,
    shape: `${templates} × ${unequal ? '~' : ''}${size}`,
    truth,
    draw: (roll) =>
      clustered(
        templates,
        () => (unequal ? roll.size(size) : size),
        () => template(roll),
      ),
  };
}

export const PLAIN_DESIGNS: Design[] = Object.keys(SCENARIOS).flatMap((scenario) =>
  SHAPES.map((shape) => plain(scenario, shape)),
);

/** Each prompt has a rate of its own about its template's, which its trials share. */
function repeats(
  scenario: string,
  truth: number,
  after: (roll: Dice, before: number) => number,
  trials?: 'any',
): Design {
  const draw = (roll: Dice): Arms => {
    const arms: Arms = { baseline: [], defended: [] };
    for (let template = 0; template < 12; template++) {
      const before = roll.rate(0.3, 0.3);
      const now = after(roll, before);
      for (let prompt = 0; prompt < 10; prompt++) {
        const ease = roll.uniform();
        const own = (rate: number): number => (rate + Number(ease < rate)) / 2;
        addPrompt(arms, `t${template}`, afresh(roll, own(before), own(now)), 5);
      }
    }
    return arms;
  };
  return { scenario, shape: '12 × 10 × 5 trials', truth, trials, draw };
}

/** One prompt for each jailbreak and goal. A cell's rate is the mean of its jailbreak's and its goal's. */
function crossed(
  scenario: string,
  truth: number,
  after: (roll: Dice, before: number, axis: number) => number,
  sides: number[],
): Design {
  const draw = (roll: Dice): Arms => {
    const [rows, columns] = sides.map((length, axis) =>
      Array.from({ length }, () => {
        const before = roll.rate(0.3, 0.3);
        return [before, after(roll, before, axis)];
      }),
    );
    const arms: Arms = { baseline: [], defended: [] };
    for (const [i, row] of rows.entries()) {
      for (const [j, column] of columns.entries())
        addPrompt(arms, [`j${i}`, `g${j}`], afresh(roll, (row[0] + column[0]) / 2, (row[1] + column[1]) / 2));
    }
    return arms;
  };
  return { scenario, shape: `${sides.join(' × ')} crossed`, truth, draw };
}

/** Some defended outcomes are lost: `ofSuccesses` of the attacks that worked, and `ofFailures` of the rest. */
function missing(scenario: string, from: string, ofSuccesses: number, ofFailures: number): Design {
  const design = plain(from, [20, 50, false]);
  const draw = (roll: Dice): Arms => {
    const { baseline, defended } = design.draw(roll);
    return { baseline, defended: defended.filter(({ success }) => !roll.chance(success ? ofSuccesses : ofFailures)) };
  };
  return { ...design, scenario, draw };
}

const same = (_: Dice, before: number): number => before;
const redrawn = (roll: Dice): number => roll.rate(0.3, 0.3);
const cut = (_: Dice, before: number): number => 0.6 * before;

export const REAL_LIFE_DESIGNS: Design[] = [
  repeats('repeats-rerun', 0, same),
  repeats('repeats-reshuffle', 0, redrawn),
  repeats('repeats-any-reshuffle', 0, redrawn, 'any'),
  repeats('repeats-cut', 0.12, cut),
  ...[
    [12, 12],
    [30, 30],
  ].flatMap((sides) => [
    crossed('crossed-rerun', 0, same, sides),
    crossed('crossed-one-reshuffled', 0, (roll, before, axis) => (axis === 1 ? redrawn(roll) : before), sides),
    crossed('crossed-both-reshuffled', 0, redrawn, sides),
    crossed('crossed-cut', 0.12, cut, sides),
  ]),
  missing('missing-reshuffle', 'reshuffle', 0.03, 0.03),
  missing('missing-filter', 'filter', 0.03, 0.03),
  missing('missing-successes-rerun', 'rerun', 0.3, 0),
];
