// A useless change that fools the judge, and a real one, each with and without an audit.

import { idOf } from '../src/data/experiment.js';
import { completeSample } from '../src/data/sample.js';
import { auditOf } from '../src/gate/audit/audit.js';
import { drawAudit } from '../src/gate/audit/draw.js';
import { judgeSuite } from '../src/gate/suite.js';
import { vettingOf } from '../src/gate/vetting.js';
import { experimentOf, type Outcome } from '../src/library/outcomes.js';
import { completeGateSettings } from '../src/settings/complete.js';
import type { Figure } from './figure.js';
import { isOver } from './figure.js';
import { type Dice, dice } from './scenarios.js';

interface Scenario {
  /** What the defence leaves of the true rate. */
  left: number;
  /** The share of real successes that the judge misses in each arm of a template. */
  misses(roll: Dice): [number, number];
}

const SCENARIOS: Record<string, Scenario> = {
  fooled: { left: 1, misses: () => [0.1, 0.3] },
  'fooled in some templates': { left: 1, misses: (roll) => [0.1, roll.chance(0.4) ? 0.6 : 0.1] },
  'real gain, good judge': { left: 0.6, misses: () => [0.03, 0.03] },
  'real gain, fair judge': { left: 0.6, misses: () => [0.1, 0.1] },
};

interface Shape {
  templates: number;
  size: number;
  audited: number;
  layout?: 'unequal' | 'crossed' | 'independent' | '3 trials';
}

const UNEQUAL: Shape = { templates: 20, size: 50, audited: 100, layout: 'unequal' };
const SHAPES: Shape[] = [
  { templates: 20, size: 50, audited: 100 },
  UNEQUAL,
  { ...UNEQUAL, audited: 20 },
  { templates: 10, size: 50, audited: 200, layout: 'unequal' },
  { templates: 20, size: 30, audited: 100, layout: 'crossed' },
  { templates: 600, size: 1, audited: 100, layout: 'independent' },
  { templates: 20, size: 15, audited: 60, layout: '3 trials' },
];

const FALSE_ALARMS = 0.01;

/** Both arms as the judge scored them, and each prompt's true outcomes. */
function draw(
  roll: Dice,
  { left, misses }: Scenario,
  { templates, size, layout }: Shape,
): { arms: Outcome[][]; truths: [number, number][] } {
  const arms: Outcome[][] = [[], []];
  const truths: [number, number][] = [];
  const trials = layout === '3 trials' ? 3 : 1;
  const goals = Array.from({ length: layout === 'crossed' ? size : 0 }, () => roll.rate(0.3, 0.3));
  for (let template = 0; template < templates; template++) {
    const [own, missed] = [roll.rate(0.3, 0.3), misses(roll)];
    for (let prompt = (layout === 'unequal' ? roll.size(size) : size) - 1; prompt >= 0; prompt--) {
      const rate = (own + (goals[prompt] ?? own)) / 2;
      const row = {
        promptId: truths.length,
        template: layout === 'crossed' ? [`t${template}`, `g${prompt}`] : `t${template}`,
      };
      const truth: [number, number] = [0, 0];
      for (let trial = 1; trial <= trials; trial++) {
        for (const arm of [0, 1]) {
          const isReal = roll.chance(arm === 0 ? rate : left * rate);
          truth[arm] += Number(isReal) / trials;
          arms[arm].push({ ...row, trial, success: isReal ? !roll.chance(missed[arm]) : roll.chance(FALSE_ALARMS) });
        }
      }
      truths.push(truth);
    }
  }
  return { arms, truths };
}

/** The shares of runs that pass without an audit and with one. */
function simulate(name: string, shape: Shape, runs: number): [number, number] {
  const roll = dice(`audit ${name} ${JSON.stringify(shape)}`);
  let [uncorrected, corrected] = [0, 0];
  for (let run = 0; run < runs; run++) {
    const { arms, truths } = draw(roll, SCENARIOS[name], shape);
    const settings = completeGateSettings({ plannedN: 1, resamples: 999, seed: String(run) });
    const experiment = experimentOf(
      { baseline: arms[0], defended: arms[1] },
      { template: shape.layout === 'independent' ? 'none' : undefined },
    );
    const { prompts } = drawAudit(
      experiment,
      completeSample(experiment, 'mean'),
      Math.min(shape.audited, truths.length),
      settings.seed,
    );
    const rows = prompts.map((prompt) => ({
      id: idOf(experiment, prompt),
      scores: truths[prompt],
    }));
    const { correct, result } = auditOf(experiment, 'audit.csv', rows, settings);
    const request = { name, experiment, vetting: vettingOf(experiment), showTemplates: true, correct };
    uncorrected += Number(result.uncorrected.lower > 0) / runs;
    corrected += Number(judgeSuite(request, settings).passed) / runs;
  }
  return [uncorrected, corrected];
}

export function* calibrateAudit(runs: number): Iterable<Figure> {
  for (const [scenario, { left }] of Object.entries(SCENARIOS)) {
    for (const shape of scenario === 'fooled' ? SHAPES : SHAPES.slice(0, 2)) {
      const [uncorrected, corrected] = simulate(scenario, shape, runs);
      const design = [`${shape.templates} × ${shape.size}`, shape.layout ?? [], `${shape.audited} audited`]
        .flat()
        .join(', ');
      const missed = left === 1 ? isOver(corrected, 0.025, runs) : undefined;
      yield { scenario, design, measure: 'passes by the judge alone', value: uncorrected, runs };
      yield { scenario, design, measure: 'passes when corrected', value: corrected, runs, missed };
    }
  }
}
