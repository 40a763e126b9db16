// The recorded rates over time. Figures are shares, not percentages.
import type { Alarm, Milestone } from '../gate/result.js';
import type { Release } from '../hosts/host.js';
import { DEFAULTS } from '../settings/schema.js';
import type { StoredRecord } from '../store/records.js';
import { Figures } from './figures.js';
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

export interface TrendRequest extends TrendSettings {
  release?: Release;
  /**
   * Shows only this many of the latest records, and works out the points of no more than this many. It takes the newest
   * of those that have none saved, so a long history catches up over several calls.
   */
  last?: number;
}

/** `files` would save the next call its work. They are given by their paths on the branch. */
export async function trendOf(
  stored: readonly StoredRecord[],
  request: TrendRequest,
): Promise<{ trend: Trend; files: Record<string, string> }> {
  const { confidence, showTemplates, settingsOf, release, last = stored.length } = request;
  const figures = new Figures();
  const entries: Entry[] = [];
  let toWorkOut = last;
  for (const [i, record] of [...stored.entries()].reverse()) {
    const previous = stored[i - 1];
    const { suites } = await record.open();
    const correlations = suites.map(({ name }) => settingsOf(name).correlation ?? DEFAULTS.correlation);
    const points = await figures.get(
      record,
      'points',
      [previous?.id, confidence, showTemplates, correlations],
      async () => (toWorkOut-- > 0 ? pointsOf(record, previous, request) : undefined),
    );
    const day = (previous?.commit === record.commit ? record.date : record.committed).slice(0, 10);
    entries.unshift({ record, day, points: points ?? [] });
  }
  const records: TrendRecord[] = [];
  for (const { record, day, points } of entries.slice(-last)) {
    const { commit, date } = record;
    const { subject, pullRequest, url, acceptance, isUnchecked } = await record.open();
    records.push({ commit, day, date, subject, pullRequest, url, acceptance, isUnchecked, suites: points });
  }
  const { suites, alarms } = await stored[stored.length - 1].open();
  const released = release && recordAt(stored, release);
  const standings: SuiteStanding[] = [];
  for (const suite of suites) standings.push(await suiteStanding(entries, suite, released, request, figures));
  return {
    trend: { confidence, alarms, release: release?.name ?? null, standings, total: stored.length, records },
    files: figures.files,
  };
}

/** The first record of a release's commit, or else of the last commit before it. Later ones may show the model's drift. */
function recordAt(stored: readonly StoredRecord[], { commit, date }: Release): StoredRecord | undefined {
  const before = stored.findLast(({ committed }) => Date.parse(committed) <= date.getTime());
  return stored.find((record) => record.commit === commit) ?? stored.find((record) => record.commit === before?.commit);
}
