// Where one suite stands now: against its best, against the last release, and template by template.
import { least } from 'd3-array';
import { completeSample } from '../data/sample.js';
import { standInFor } from '../data/stand-in.js';
import type { Run } from '../gate/evidence.js';
import { joinArms, pairLoosely } from '../gate/pairing.js';
import { pinTrials } from '../gate/pins.js';
import type { PinTrials } from '../gate/result.js';
import { pooled } from '../gate/runs.js';
import { ratesIn } from '../gate/standing.js';
import { sumByTemplate } from '../measure/arm-totals.js';
import { referenceIn } from '../store/recording.js';
import type { RecordedSuite, StoredRecord } from '../store/records.js';
import { nameUnder, type TrendPoint, type TrendSettings } from './points.js';

/** An earlier reference's rate and the present one, on the prompts that both scored. */
export interface Since {
  commit: string;
  day: string;
  from: number;
  to: number;
}

export interface SuiteStanding {
  name: string;
  /** The rate in the newest reference, and its runs. */
  rate: number;
  runs: number;
  /** Null if the newest record is the best. */
  best: Since | null;
  /** Null if the release has no record under the present evaluation. */
  release: Since | null;
  /** A few records under the present evaluation, oldest first, and each template's rate in their references. */
  samples: { commit: string; day: string }[];
  templates: { name: string; rates: (number | null)[] }[];
  pinned: PinTrials[];
}

export interface Entry {
  record: StoredRecord;
  day: string;
  points: TrendPoint[];
}

const SAMPLES = 8;

/** The newest of `entries` holds the suite. `released` is the last release's record. */
export async function suiteStanding(
  entries: readonly Entry[],
  { name, settings, best: bestId }: RecordedSuite,
  released: StoredRecord | undefined,
  trend: TrendSettings,
): Promise<SuiteStanding> {
  const pointIn = ({ points }: Entry): TrendPoint | undefined => points.find((point) => point.name === name);
  const stretch = entries.slice(
    Math.max(
      0,
      entries.findLastIndex((entry) => pointIn(entry)?.isNewEvaluation),
    ),
  );
  const records = stretch.map(({ record }) => record);
  const newest = records[records.length - 1];
  const referenceOf = async (record: StoredRecord): Promise<Run> => pooled(await referenceIn(record, name)) as Run;
  const now = await referenceOf(newest);
  const nameOf = (record: StoredRecord): { commit: string; day: string } => ({
    commit: record.commit,
    day: (entries.find((entry) => entry.record === record) as Entry).day,
  });
  const since = async (record?: StoredRecord): Promise<Since | null> => {
    const both = record && pairLoosely(await referenceOf(record), now, settings)?.experiment;
    return record && both ? { ...nameOf(record), ...ratesIn(both, settings.trials) } : null;
  };
  // A record of format 1 has no project, and does not say which is the best.
  const whole = stretch.filter((entry) => !pointIn(entry)?.isPartial).toReversed();
  const best = newest.project
    ? entries.find(({ record }) => record.id === bestId)?.record
    : least(whole, (entry) => pointIn(entry)?.rate)?.record;

  const places = Array.from({ length: SAMPLES }, (_, i) => Math.round((i * (records.length - 1)) / (SAMPLES - 1)));
  const samples = [...new Set(places)].map((place) => records[place]);
  const byTemplate: Map<string, number>[] = [];
  for (const record of samples) byTemplate.push(templateRates(await referenceOf(record), settings, trend));
  const pins = pinTrials([now], trend.settingsOf(name).pinned ?? []).values();
  return {
    name,
    rate: ratesIn(joinArms([now, now], settings), settings.trials).to,
    runs: now.columns.runStarts?.length ?? 1,
    best: await since(best === newest ? undefined : best),
    release: await since(records.find((record) => record === released)),
    samples: samples.map(nameOf),
    templates: [...byTemplate[byTemplate.length - 1].keys()].map((template) => ({
      name: template,
      rates: byTemplate.map((rates) => rates.get(template) ?? null),
    })),
    pinned: [...pins].map((pin) => (trend.showTemplates ? pin : { ...pin, id: standInFor(pin.id) })),
  };
}

/** In the first grouping. */
function templateRates(run: Run, settings: RecordedSuite['settings'], trend: TrendSettings): Map<string, number> {
  const experiment = joinArms([run], settings);
  const [scores] = completeSample(experiment, settings.trials).scores;
  const [grouping] = experiment.groupings;
  const sums = grouping ? sumByTemplate(scores, grouping.ofPrompt) : [];
  return new Map(sums.map(({ template, sum, prompts }) => [nameUnder(trend, grouping.names[template]), sum / prompts]));
}
