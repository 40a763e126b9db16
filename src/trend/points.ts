// One record's rates, and its steps from the record before. Figures are shares, not percentages.
import type { Experiment } from '../data/experiment.js';
import { shorterFirst, standInForName } from '../data/names.js';
import { completeSample } from '../data/sample.js';
import { shownName } from '../data/shown-name.js';
import type { Run } from '../gate/evidence.js';
import { joinArms, pairLoosely } from '../gate/pairing.js';
import { pooled } from '../gate/runs.js';
import { WHOLE } from '../gate/standing.js';
import { tallyArm } from '../measure/arm-totals.js';
import { PairedMeasures } from '../measure/measures.js';
import { countsOf, rateOf } from '../measure/rates.js';
import type { Rate, Reduction } from '../measure/suite-result.js';
import { tally } from '../measure/totals.js';
import { type Finding, findingOf } from '../rules/conditions.js';
import type { Kind } from '../settings/gate.js';
import { DEFAULTS, type SuiteSettings } from '../settings/schema.js';
import { countPrompts } from '../stats/clusters.js';
import { tailOf } from '../stats/critical-value.js';
import { readReference, suiteIn } from '../store/recorded-runs.js';
import { differInEvaluation, type RecordedSuite, type StoredRecord } from '../store/records.js';

/** The change since the record before, on the prompts that both scored. */
export interface TrendStep extends Reduction {
  finding: Finding;
  prompts: number;
  /** Whether the defence and the evaluation were the same in both, so that only the model or chance can have moved. */
  isSameVersion: boolean;
  /** The templates that changed significantly or, in a significant step with none, those that changed most. */
  moved: { name: string; from: number; to: number }[];
}

export interface TrendPoint extends Rate {
  name: string;
  kind: Kind;
  scoreRange: string | null;
  prompts: number;
  /** The runs that the rate is a mean of. */
  runs: number;
  /** Prompts with a missing outcome. */
  incomplete: number;
  /** Whether over a tenth of the prompts have no outcome, so that the rate is not like its neighbours'. */
  isPartial: boolean;
  /** Whether the evaluation or its prompts are not those of the record before. */
  isNewEvaluation: boolean;
  models: string[];
  /** Null for a suite's first record, and where the evaluation's files changed or the two cannot be paired. */
  step: TrendStep | null;
}

export interface TrendSettings {
  confidence: number;
  showTemplates: boolean;
  settingsOf(suite: string): Partial<Pick<SuiteSettings, 'correlation' | 'pinned'>>;
}

/** A chart needs less precise bounds than a verdict does, and has many. */
const RESAMPLES = 9999;
const LARGEST = 3;

/** A record may be from before `show-templates` was turned off. */
export function nameUnder({ showTemplates }: TrendSettings, template: string): string {
  return showTemplates ? template : standInForName(template);
}

/** The runs that are new in a record, as one. */
async function addedIn(record: StoredRecord, { name, added }: RecordedSuite): Promise<Run> {
  return pooled(await readReference(record, name, { newest: added })) as Run;
}

export async function pointsOf(
  record: StoredRecord,
  previous: StoredRecord | undefined,
  trend: TrendSettings,
): Promise<TrendPoint[]> {
  const points: TrendPoint[] = [];
  for (const suite of (await record.open()).suites) {
    const { name, settings, added: runs } = suite;
    const arm = await addedIn(record, suite);
    const experiment = joinArms([arm], settings);
    const sample = completeSample(experiment, settings.trials);
    const tallies = tallyArm(sample, 0);
    const { prompts } = countsOf(tallies);
    const before = await suiteIn(previous, name);
    const isComparable =
      previous && before && before.settings.scoreRange === settings.scoreRange && !differInEvaluation(previous, record);
    const was = isComparable ? await addedIn(previous, before) : undefined;
    const both = was && pairLoosely(was, arm, settings)?.experiment;
    const isSameSuite = both?.arms.every(({ row }) => row.filter((own) => own >= 0).length >= WHOLE * row.length);
    points.push({
      name,
      kind: settings.kind,
      scoreRange: settings.scoreRange ?? null,
      ...rateOf(tallies, trend.confidence, trend.settingsOf(name).correlation),
      prompts,
      runs,
      incomplete: sample.incomplete,
      isPartial: prompts < WHOLE * experiment.prompts,
      isNewEvaluation: previous !== undefined && !isSameSuite,
      models: [...arm.columns.facts.models].map((model) => shownName(model, 'model')),
      step: both ? { ...stepIn(both, suite, trend), isSameVersion: previous?.version === record.version } : null,
    });
  }
  return points;
}

function stepIn(
  experiment: Experiment,
  { settings }: RecordedSuite,
  trend: TrendSettings,
): Omit<TrendStep, 'isSameVersion'> {
  const { confidence } = trend;
  const tallies = tally(completeSample(experiment, settings.trials));
  const resamples = Math.max(RESAMPLES, Math.ceil(10 / tailOf(confidence)));
  const { reduction, tests } = new PairedMeasures(tallies, {
    confidence,
    resamples,
    seed: DEFAULTS.seed,
    method: 'wild',
  });
  // The interval is about prompts like these. A rise on these very prompts counts too, as it does in a check.
  const finding = tests.harm.significant ? 'worse' : findingOf(reduction);
  const templates = experiment.groupings.flatMap(({ names }, grouping) =>
    tallies.groupings[grouping].map((entry) => ({
      ...entry,
      name: names[entry.template],
      isClear: tests.harmed.has(entry) || tests.improved.has(entry),
    })),
  );
  const direction = { worse: -1, improved: 1, inconclusive: 0 }[finding];
  const largest = templates
    .filter(({ sum }) => direction * sum > 0)
    .sort((a, b) => direction * (b.sum - a.sum) || shorterFirst(a.name, b.name));
  const clear = templates
    .filter(({ isClear }) => isClear)
    .sort((a, b) => a.sum - b.sum || shorterFirst(a.name, b.name));
  const moved = (clear.length > 0 ? clear : largest.slice(0, LARGEST)).map(({ name, baseline, defended, prompts }) => ({
    name: nameUnder(trend, name),
    from: baseline / prompts,
    to: defended / prompts,
  }));
  return { ...reduction, finding, prompts: countPrompts(tallies.groupings[0]), moved };
}
