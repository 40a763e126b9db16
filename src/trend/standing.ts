// Where one suite stands now: against its best, against the last release, and template by template.
import { least } from 'd3-array';
import { completeSample } from '../data/sample.js';
import { idUnder } from '../data/stand-in.js';
import type { Run } from '../gate/evidence.js';
import { joinArms, pairLoosely } from '../gate/pairing.js';
import { pinTrials } from '../gate/pins.js';
import type { PinTrials } from '../gate/result.js';
import { pooled, runsIn } from '../gate/runs.js';
import { ratesIn } from '../gate/standing.js';
import { sumByTemplate } from '../measure/arm-totals.js';
import { once } from '../model/once.js';
import { readReference } from '../store/recorded-runs.js';
import { differInEvaluation, type RecordedSuite, type StoredRecord } from '../store/records.js';
import type { Figures } from './figures.js';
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
  /** None if they have yet to be worked out. */
  points: TrendPoint[];
}

const SAMPLES = 8;

/** The newest of `entries` holds the suite. `released` is the last release's record. */
export async function suiteStanding(
  entries: readonly Entry[],
  { name, settings, best: bestId }: RecordedSuite,
  released: StoredRecord | undefined,
  trend: TrendSettings,
  figures: Figures,
): Promise<SuiteStanding> {
  const pointIn = ({ points }: Entry): TrendPoint | undefined => points.find((point) => point.name === name);
  const start = entries.findLastIndex(
    (entry, i) => i === 0 || pointIn(entry)?.isNewEvaluation || differInEvaluation(entries[i - 1].record, entry.record),
  );
  const comparable = entries.slice(start);
  const { record: newest } = entries[entries.length - 1];
  const referenceOf = async (record: StoredRecord): Promise<Run | undefined> =>
    pooled(await readReference(record, name));
  const present = once(async () => (await referenceOf(newest)) as Run);
  const nameOf = ({ record: { commit }, day }: Entry): Pick<Since, 'commit' | 'day'> => ({ commit, day });
  const since = async (label: string, entry?: Entry): Promise<Since | null> => {
    if (!entry) return null;
    return figures.get(newest, `${label} of ${name}`, [entry.record.id], async () => {
      const earlier = await referenceOf(entry.record);
      const both = earlier && pairLoosely(earlier, await present(), settings)?.experiment;
      return both ? { ...nameOf(entry), ...ratesIn(both, settings.trials) } : null;
    });
  };
  // A record of format 1 has no project, and does not say which is the best.
  const whole = comparable.filter((entry) => !pointIn(entry)?.isPartial).toReversed();
  const best = newest.project
    ? entries.find(({ record }) => record.id === bestId)
    : least(whole, (entry) => pointIn(entry)?.rate);

  const places = Array.from({ length: SAMPLES }, (_, i) => Math.round((i * (comparable.length - 1)) / (SAMPLES - 1)));
  const samples = [...new Set(places)].map((place) => comparable[place]);
  const byTemplate: Map<string, number>[] = [];
  for (const { record } of samples) {
    const workOut = async (): Promise<[string, number][]> =>
      templateRates(await (record === newest ? present() : referenceOf(record)), settings, trend);
    byTemplate.push(new Map(await figures.get(record, `templates of ${name}`, [trend.showTemplates], workOut)));
  }
  const { pinned = [] } = trend.settingsOf(name);
  const totals = await figures.get(newest, `totals of ${name}`, [pinned, trend.showTemplates], async () =>
    totalsOf(await present(), settings, pinned, trend),
  );
  return {
    name,
    ...totals,
    best: await since('best', best?.record === newest ? undefined : best),
    release: await since(
      'release',
      comparable.find(({ record }) => record === released),
    ),
    samples: samples.map(nameOf),
    templates: [...byTemplate[byTemplate.length - 1].keys()].map((template) => ({
      name: template,
      rates: byTemplate.map((rates) => rates.get(template) ?? null),
    })),
  };
}

function totalsOf(
  run: Run,
  settings: RecordedSuite['settings'],
  pinned: readonly string[],
  trend: TrendSettings,
): Pick<SuiteStanding, 'rate' | 'runs' | 'pinned'> {
  return {
    rate: ratesIn(joinArms([run], settings), settings.trials).from,
    runs: runsIn(run),
    pinned: [...pinTrials([run], pinned).values()].map((pin) => ({ ...pin, id: idUnder(trend, pin.id) })),
  };
}

/** In the first grouping. */
function templateRates(
  run: Run | undefined,
  settings: RecordedSuite['settings'],
  trend: TrendSettings,
): [string, number][] {
  const experiment = run && joinArms([run], settings);
  const grouping = experiment?.groupings[0];
  if (!grouping) return [];
  const sums = sumByTemplate(completeSample(experiment, settings.trials).scores[0], grouping.ofPrompt);
  return sums.map(({ template, sum, prompts }) => [nameUnder(trend, grouping.names[template]), sum / prompts]);
}
