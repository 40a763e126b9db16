import { judgeExperiment } from '../../bench/stopping.js';
import { idOf } from '../../src/data/experiment.js';
import { orderedTemplates, promptsAt } from '../../src/gate/looks/order.js';
import { experimentOf } from '../../src/library/outcomes.js';

export function idsAt({ baseline }, share, seed = '17', fingerprint = '') {
  const experiment = experimentOf({ baseline }, {});
  experiment.arms[0].columns.facts.fingerprints = new Set([fingerprint]);
  return promptsAt(share, orderedTemplates(experiment, seed)).map((prompt) => idOf(experiment, prompt));
}

/** The whole baseline, and the defended rows of one look. */
export function atLook({ baseline, defended }, share, seed = '17') {
  const ids = new Set(idsAt({ baseline }, share, seed));
  return { baseline, defended: defended.filter(({ promptId }) => ids.has(promptId)) };
}

export function judgeRows({ baseline, defended }, settings = {}) {
  return judgeExperiment(experimentOf({ baseline, defended }, {}), {
    plannedN: baseline.length,
    looks: [0.25, 0.5],
    resamples: 999,
    ...settings,
  });
}
