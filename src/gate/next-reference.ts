// The reference that harm is judged against is the default branch's newest runs, across merges. Each record holds it whole.
import { countOnlyIn } from '../data/experiment.js';
import { completeSample } from '../data/sample.js';
import { applyRule } from '../measure/apply-rule.js';
import { PairedMeasures } from '../measure/measures.js';
import { tally } from '../measure/totals.js';
import { ifReadable } from '../model/input-error.js';
import { estimateOf } from '../stats/clusters.js';
import type { Evidence, Run, SuiteRuns } from './evidence.js';
import { pair } from './pairing.js';
import { differsFromReference } from './reference.js';
import { maxRunsOf } from './run-counts.js';
import { pooled, promptsOf, runsForReference } from './runs.js';
import { withoutCopies } from './stage.js';

export interface NextReference {
  /** Oldest first. The new runs are the last. */
  runs: Run[];
  /** The new runs that it takes. */
  wanted: number;
}

/** `own` is the last record's reference, and `added` the head's runs that no record has yet. There is at least one. */
export function nextReference(evidence: Evidence, suite: SuiteRuns, added: readonly Run[]): NextReference {
  const prompts = promptsOf(added[0]);
  const most = maxRunsOf(prompts, suite.settings);
  if (!startsAfresh(evidence, suite, pooled(added) as Run))
    return { runs: [...suite.own, ...added].slice(-most), wanted: 1 };
  return { runs: added.slice(-most), wanted: runsForReference(added, suite) };
}

/** At a merge that gained or was accepted, and wherever the new runs are unlike the old. */
function startsAfresh({ recording }: Evidence, { own, settings }: SuiteRuns, added: Run): boolean {
  const reference = recording?.isSameEvaluation ? pooled(own) : undefined;
  const experiment = reference && ifReadable(() => pair(reference, added, settings).experiment);
  if (!experiment || countOnlyIn(experiment, experiment.arms[0], experiment.arms[1]) > 0) return true;
  const models = new Set([reference, added].flatMap(({ columns }) => [...columns.facts.models]));
  if (models.size > 1 || differsFromReference(experiment, settings)) return true;
  if (recording?.isSameVersion) return false;
  if (recording?.isAccepted || (recording?.isGain && settings.kind === 'attack')) return true;
  // Not every host can say how the merge passed, so the runs are asked too.
  const tallies = tally(completeSample(withoutCopies(experiment), settings.trials));
  if (new PairedMeasures(tallies, settings).improvedTemplates > 0) return true;
  const asGain = { ...settings, require: 'improvement' as const, minReduction: 0 };
  // The rule's interval is slow to find, and cannot lie above zero unless the rate fell.
  return estimateOf(tallies.groupings[0]) > 0 && applyRule(tallies, asGain).passed;
}
