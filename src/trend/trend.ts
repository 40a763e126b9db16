// The recorded rates over time. Figures are shares, not percentages.
import type { Alarm, Milestone } from '../gate/result.js';
import type { Release } from '../hosts/host.js';
import { DEFAULTS } from '../settings/schema.js';
import { pathIn, type StoredRecord } from '../store/records.js';
import { pointsOf, type TrendPoint, type TrendSettings } from './points.js';
import { type Entry, type SuiteStanding, suiteStanding } from './standing.js';

export interface TrendRecord extends Omit<Milestone, 'isNewEvaluation'> {
  /** The day of the commit or, if that was measured again, of this record. `date` is when it was recorded. */
  day: string;
  isUnchecked: boolean;
  suites: TrendPoint[];
}

export interface Trend {
  confidence: number;
  /** What stands against the newest record. */
  alarms: Alarm[];
  /** The last release's tag. */
  release: string | null;
  standings: SuiteStanding[];
  /** How many records there are, of which `records` has the latest, oldest first. */
  total: number;
  records: TrendRecord[];
}

/** Beside each record, its points. They take long to work out, and can always be worked out again. */
const FIGURES = 'figures-1.json';

/** `figures` has the files that would save the next call its work, by their paths on the branch. */
export async function trendOf(
  stored: readonly StoredRecord[],
  settings: TrendSettings & { release?: Release },
): Promise<{ trend: Trend; figures: Record<string, string> }> {
  const { confidence, showTemplates, settingsOf, release } = settings;
  const entries: Entry[] = [];
  const records: TrendRecord[] = [];
  const figures: Record<string, string> = {};
  for (const [i, record] of stored.entries()) {
    const { commit, committed, date } = record;
    const day = (stored[i - 1]?.commit === commit ? date : committed).slice(0, 10);
    const { subject, pullRequest, url, acceptance, isUnchecked, suites } = await record.open();
    const correlations = suites.map(({ name }) => settingsOf(name).correlation ?? DEFAULTS.correlation);
    const basis = [stored[i - 1]?.id, confidence, showTemplates, correlations].join();
    let points = savedPoints(await record.read(FIGURES), basis);
    if (!points) {
      points = await pointsOf(record, stored[i - 1], settings);
      figures[pathIn(record, FIGURES)] = `${JSON.stringify({ basis, points })}\n`;
    }
    entries.push({ record, day, points });
    records.push({ commit, day, date, subject, pullRequest, url, acceptance, isUnchecked, suites: points });
  }
  const { suites, alarms } = await stored[stored.length - 1].open();
  const released = release && recordAt(stored, release);
  const standings: SuiteStanding[] = [];
  for (const suite of suites) standings.push(await suiteStanding(entries, suite, released, settings));
  return {
    trend: { confidence, alarms, release: release?.name ?? null, standings, total: stored.length, records },
    figures,
  };
}

function savedPoints(text: string | undefined, basis: string): TrendPoint[] | undefined {
  try {
    const saved = JSON.parse(text ?? '{}');
    return saved.basis === basis ? saved.points : undefined;
  } catch {
    return undefined;
  }
}

/** The first record of a release's commit, or else of the last commit before it. Later ones may show the model's drift. */
function recordAt(stored: readonly StoredRecord[], { commit, date }: Release): StoredRecord | undefined {
  const before = stored.findLast(({ committed }) => Date.parse(committed) <= date.getTime());
  return stored.find((record) => record.commit === commit) ?? stored.find((record) => record.commit === before?.commit);
}
