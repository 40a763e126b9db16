import type { Pairs } from '../outcomes/pairs.js';
import type { GateSettings } from '../settings/types.js';
import { countPrompts, countTemplates, total } from '../stats/clusters.js';
import { histogram } from '../stats/histogram.js';
import { pairedDesignEffect } from '../stats/reduction-interval.js';
import { pairedCounts, tangoInterval } from '../stats/tango.js';
import { isEnumerated } from '../stats/wild-bootstrap.js';
import { pivotalTemplates } from './leave-one-out.js';
import { outlookFor } from './outlook.js';
import { judgeProvenance, type Provenance } from './provenance.js';
import { rateOf, trialRates } from './rates.js';
import { REASONS, type Reason, type SuiteResult } from './result.js';
import { findingOf, judge } from './rules.js';
import { describeTemplates } from './templates.js';
import { tally } from './totals.js';

const HISTOGRAM_BINS = 40;

export interface SuiteEvidence extends Provenance {
  name: string;
  pairs: Pairs;
  showTemplates: boolean;
}

/** Paired outcomes in, one suite's verdict and figures out. */
export function judgeSuite(evidence: SuiteEvidence, settings: GateSettings): SuiteResult {
  const { name, pairs, showTemplates } = evidence;
  const tallies = tally(pairs.complete);
  const [totals] = tallies.groupings;
  const prompts = countPrompts(totals);
  const templates = countTemplates(totals);
  const judgement = judge(tallies, settings);
  const worstCase = pairs.worstCase && judge(tally(pairs.worstCase), settings);
  const provenance = judgeProvenance(evidence, settings.require);

  const found = new Set<Reason>([...judgement.reasons, ...provenance.reasons]);
  if (judgement.reasons.length === 0 && worstCase && worstCase.reasons.length > 0) found.add('missing-outcomes');
  if (settings.plannedN === undefined) found.add('no-plan');
  if (prompts < (settings.plannedN ?? 0) || templates < (settings.plannedTemplates ?? 0)) found.add('below-planned-n');
  const reasons = REASONS.filter((reason) => found.has(reason));

  const { reduction } = judgement;
  const baseline = rateOf(tallies, 'baseline', settings.confidence);
  const designEffect = tallies.independent ? 1 : Math.max(...tallies.groupings.map(pairedDesignEffect));
  const pivotal = pivotalTemplates(pairs.complete, tallies, judgement, settings);
  const lowers = judgement.byGrouping.map(({ lower }) => lower);
  const deciding = lowers.indexOf(Math.min(...lowers));
  return {
    name,
    kind: settings.kind,
    rule: settings.require,
    passed: reasons.length === 0,
    finding: findingOf(reduction),
    reasons,
    prompts,
    templates,
    plannedN: settings.plannedN ?? null,
    plannedTemplates: settings.plannedTemplates ?? null,
    incomplete: pairs.incomplete,
    dropped: pairs.dropped,
    baseline,
    defended: rateOf(tallies, 'defended', settings.confidence),
    reduction,
    relativeReduction: baseline.rate > 0 ? reduction.estimate / baseline.rate : null,
    worstCase: worstCase?.reduction ?? null,
    naive: tangoInterval(pairedCounts(totals), settings.confidence),
    fixed: total(totals, (entry) => entry.better),
    broken: total(totals, (entry) => entry.worse),
    harm: judgement.harm,
    designEffect,
    effectiveN: prompts / designEffect,
    outlook: outlookFor({ reasons, reduction, prompts, templates, baselineRate: baseline.rate }, settings),
    repeated: pairs.repeated,
    trials: trialRates(pairs, settings.confidence),
    ...describeTemplates(pairs, tallies, judgement, pivotal, showTemplates),
    resampling: {
      enumerated:
        settings.method === 'wild' && isEnumerated(countTemplates(tallies.groupings[deciding]), settings.resamples),
      histogram: histogram(judgement.byGrouping[deciding].values, HISTOGRAM_BINS),
    },
    models: provenance.models,
    fingerprints: provenance.fingerprints,
    settings,
  };
}
