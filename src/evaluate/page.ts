// The trend's page on the records branch, which `record` writes anew each time.
import type { Release } from '../hosts/host.js';
import { explain } from '../model/input-error.js';
import { DEFAULTS } from '../settings/schema.js';
import { inOrder, listRecords, projectOf, ROOT_PROJECT, type StoredRecord } from '../store/records.js';
import { type Trend, trendOf } from '../trend/trend.js';
import type { Review } from '../version/review.js';

/** Gives the page's files by their names. One of them is `README.md`. */
export type Draw = (trend: Trend) => Record<string, string>;

/** A page of every record would make the branch grow with the square of their number. */
const MOST_SHOWN = 100;

interface Page {
  /** By their paths on the branch. */
  files: Record<string, string>;
  path?: string;
  fault?: string;
}

/** A fault here must not stop the record, as pull requests wait for it. */
export async function pageFor(
  { change, plan, planSource }: Review,
  release: Release | undefined,
  made: StoredRecord | undefined,
  draw: Draw,
): Promise<Page> {
  const project = projectOf(change, planSource?.path);
  const folder = project === ROOT_PROJECT ? '' : `projects/${project}/`;
  try {
    const stored = await listRecords(change, plan.records as string, project, true);
    const { trend, files: figures } = await trendOf(inOrder([...stored, ...(made ? [made] : [])]), {
      confidence: DEFAULTS.confidence,
      showTemplates: plan.showTemplates,
      settingsOf: (suite) => plan.suites.find(({ name }) => name === suite)?.settings ?? {},
      release,
      last: MOST_SHOWN,
    });
    const drawn = Object.entries(draw(trend));
    const files = Object.fromEntries(drawn.map(([name, text]) => [folder + name, text]));
    return { files: { ...figures, ...files }, path: `${folder}README.md` };
  } catch (error) {
    return { files: {}, fault: explain(error) };
  }
}
