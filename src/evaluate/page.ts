// The trend's page on the records branch, which `record` writes anew each time.
import type { Release } from '../hosts/host.js';
import { DEFAULTS } from '../settings/schema.js';
import { inOrder, ROOT_PROJECT, type StoredRecord } from '../store/records.js';
import type { Store } from '../store/store.js';
import { type Trend, trendOf } from '../trend/trend.js';

/** Gives the page's files by their names. One of them is `README.md`. */
export type Draw = (trend: Trend) => Record<string, string>;

/** A page of every record would make the branch grow with the square of their number. */
const MOST_SHOWN = 100;

/** The files to add to the branch, and the path of the page among them. `made` is the record that is being added. */
export async function pageFor(
  { review: { plan }, records, project }: Store,
  release: Release | undefined,
  made: StoredRecord | undefined,
  draw: Draw,
): Promise<{ files: Record<string, string>; path: string }> {
  const { trend, files } = await trendOf(inOrder([...(await records()), ...(made ? [made] : [])]), {
    confidence: DEFAULTS.confidence,
    showTemplates: plan.showTemplates,
    settingsOf: (suite) => plan.suites.find(({ name }) => name === suite)?.settings ?? {},
    release,
    last: MOST_SHOWN,
  });
  const folder = project === ROOT_PROJECT ? '' : `projects/${project}/`;
  for (const [name, text] of Object.entries(draw(trend))) files[folder + name] = text;
  return { files, path: `${folder}README.md` };
}
