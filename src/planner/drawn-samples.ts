// Power by simulation, for samples in which few templates change.
import { randomBinomial } from 'd3-random';
import type { Totals } from '../measure/totals.js';
import { perTemplate } from '../stats/clusters.js';
import { seeded } from '../stats/random.js';
import { changedPool, POOL_SIZE, unchangedTemplates } from './pool.js';
import { chanceOfChange, meanSize, type Population } from './population.js';
import { type Scoring, scoreOf } from './scoring.js';

const RUNS = 2000;
/** The ranked samples are cut into this many slices, and only the middle sample of a slice is judged. */
const SLICES = 160;
/** Once this many slices in a row pass or fail as their rank suggests, those beyond them are not judged. */
const AGREEING = 6;

/** The power at a number of templates. `passes` is the gate. */
type Simulation = (templates: number, scoring: Scoring, passes: (sample: Totals[], seed: number) => boolean) => number;

/** Judging every sample would take seconds, so it ranks them and runs the gate only on those that are close to passing. */
export function simulationOf(population: Population): Simulation {
  const pool = changedPool(population);
  const unchanged = unchangedTemplates(population);
  const changing = Math.min(1, perTemplate(population, chanceOfChange));
  const size = meanSize(population);
  const step = perTemplate(population, (kind) => kind.step);
  const random = seeded('runs');
  // Each run walks through the pool in its own way, and a larger sample extends the same walk.
  const walks = Array.from({ length: RUNS }, () => ({
    start: random.int32() >>> 12,
    stride: (random.int32() >>> 20) | 1,
  }));

  return (templates, scoring, passes) => {
    const drawChanged = randomBinomial.source(seeded('changed'))(templates, changing);
    const runs = walks.map(({ start, stride }) => {
      const changed: Totals[] = [];
      for (let left = drawChanged(), at = start; left > 0; left--, at += stride) changed.push(pool[at % POOL_SIZE]);
      return { changed, score: scoreOf({ changed, unchanged: templates - changed.length, size, step }, scoring) };
    });
    runs.sort((a, b) => a.score - b.score);
    return sharePassing((slice) => {
      const { changed } = runs[Math.floor(((slice + 0.5) * RUNS) / SLICES)];
      return passes([...changed, ...unchanged(templates - changed.length)], slice);
    });
  };
}

/** Finds where the slices start to pass, then judges outwards from there for as long as the verdicts are mixed. */
function sharePassing(judgeSlice: (slice: number) => boolean): number {
  const verdicts: boolean[] = [];
  const passes = (slice: number): boolean => (verdicts[slice] ??= judgeSlice(slice));
  let [failing, cut] = [-1, SLICES];
  while (cut - failing > 1) {
    const middle = (failing + cut) >> 1;
    if (passes(middle)) cut = middle;
    else failing = middle;
  }
  const surprises = (from: number, direction: number): number => {
    let found = 0;
    let agreeing = 0;
    for (let slice = from; slice >= 0 && slice < SLICES && agreeing < AGREEING + found; slice += direction) {
      const agrees = passes(slice) === direction > 0;
      agreeing = agrees ? agreeing + 1 : 0;
      found += Number(!agrees);
    }
    return found;
  };
  return (SLICES - cut - surprises(cut, 1) + surprises(cut - 1, -1)) / SLICES;
}
