// The default branch's outcomes, kept on a branch of their own. This is a stored format.
// Each record is a folder with `record.json` and one export for each run. Its name says which record it is, so one
// listing finds any of them, and records that are made at once never share a file.
import { readFile } from 'node:fs/promises';
import { posix } from 'node:path';
import * as v from 'valibot';
import { requireFiles } from '../hosts/find-files.js';
import type { Change, Commit } from '../hosts/host.js';
import { treePath } from '../hosts/paths.js';
import { InputError } from '../model/input-error.js';
import { once } from '../model/once.js';
import { fileTitle } from '../model/quote.js';
import { shortHash } from '../model/short-hash.js';
import type { FileSet } from '../read/arm.js';
import type { Kind } from '../settings/gate.js';
import { parseSettings, pick } from '../settings/parse.js';
import { READ_SCHEMA, type ReadSettings } from '../settings/reading.js';
import { DEFAULT_PLAN, SUITE_SCHEMA, type SuiteSettings } from '../settings/schema.js';
import { defaultsOf } from '../settings/setting.js';

const FORMAT = 2;
export const RECORDS_FOLDER = 'records';

/** When the commit was made, when it was recorded, the commit, its version, a hash of the outcomes, and the project. */
const INDEX_PATH = /^records\/[\dT.-]+Z_([\d-]+T)(\d\d)(\d\d)([\d.]+Z)_(\w+)\/record\.json$/;

const SUITE = { name: v.string(), settings: v.record(v.string(), v.unknown()) };

const INDEX = v.variant('format', [
  v.object({ format: v.literal(1), suites: v.array(v.object({ ...SUITE, file: v.string() })) }),
  v.object({
    format: v.literal(FORMAT),
    suites: v.array(v.object({ ...SUITE, runs: v.array(v.object({ file: v.string(), id: v.string() })) })),
  }),
]);

/** What it takes to read a suite's export and count its prompts. */
const STORED_SETTINGS = { kind: SUITE_SCHEMA.kind, scoreRange: SUITE_SCHEMA.scoreRange, trials: SUITE_SCHEMA.trials };

export interface RecordName {
  commit: string;
  /** When it was recorded, in ISO 8601. */
  date: string;
  /** The version's id. Records of one version differ only by chance or by drift in the model. */
  version: string;
  /** Identifies the outcomes. */
  sample: string;
  /** Tells apart the plans that share a branch. Format 1 has none. */
  project?: string;
}

export interface RecordedSuite {
  name: string;
  kind: Kind;
  settings: ReadSettings & Pick<SuiteSettings, 'trials'>;
  /** `id` identifies a run's outcomes. */
  runs: { files: FileSet; id?: string }[];
}

export interface StoredRecord extends RecordName {
  suites(): Promise<RecordedSuite[]>;
}

/** A suite's name as a file name that every system accepts. */
export function fileNameOf(suite: string): string {
  return /^[a-z0-9][a-z0-9_-]{0,59}$/.test(suite) ? suite : `suite-${shortHash(suite)}`;
}

/** A project is a plan file's place in the repository. */
export function projectOf(change: Change, planPath = DEFAULT_PLAN): string {
  return shortHash(posix.join(change.folder(), treePath(planPath, change.files.root)), 6);
}

/** One project's records and those that name none, in the order of their commits, oldest first. */
export async function listRecords(change: Change, branch: string, wanted: string): Promise<StoredRecord[]> {
  const byPath = new Map<string, StoredRecord>();
  for (const tree of await change.branch(branch)) {
    const indexes = (await tree.namesIn?.(RECORDS_FOLDER))?.map((name) => `${RECORDS_FOLDER}/${name}/record.json`);
    for (const path of indexes ?? (await tree.entries()).map((entry) => entry.path)) {
      const [, day, hour, minute, second, rest = ''] = INDEX_PATH.exec(path) ?? [];
      const [commit, version, sample, project] = rest.split('_');
      const date = `${day}${hour}:${minute}:${second}`;
      if (commit && (project ?? wanted) === wanted)
        byPath.set(path, { commit, date, version, sample, project, suites: once(() => suitesOf(tree, path)) });
    }
  }
  return [...byPath].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, record]) => record);
}

async function suitesOf(tree: Commit, path: string): Promise<RecordedSuite[]> {
  const title = fileTitle(path, tree.commit);
  const text = await readFile((await requireFiles(tree, path)).files[0].local, 'utf8');
  const index = v.safeParse(v.pipe(v.string(), v.parseJson(), INDEX), text);
  if (!index.success)
    throw new InputError(
      `The record ${title} is damaged, or from a later asr-gate. Update asr-gate, or remove its folder from the branch.`,
    );
  const suites: RecordedSuite[] = [];
  for (const suite of index.output.suites) {
    const { name, settings: stored } = suite;
    const settings = {
      ...defaultsOf({ ...READ_SCHEMA, ...STORED_SETTINGS }),
      ...parseSettings(STORED_SETTINGS, stored, title, String),
    };
    const runs: RecordedSuite['runs'] = [];
    for (const { file, id } of 'runs' in suite ? suite.runs : [{ file: suite.file, id: undefined }])
      runs.push({ id, files: await requireFiles(tree, path.replace('record.json', file)) });
    suites.push({ name, kind: settings.kind, settings, runs });
  }
  return suites;
}

/** The files of a new record, by their paths on the branch. */
export function recordFiles(
  { commit, date, version, sample, project }: RecordName,
  committed: Date,
  exports: readonly { name: string; settings: SuiteSettings; runs: { id: string; text: string }[] }[],
): Record<string, string> {
  const folder = [committed.toISOString(), date, commit, version, sample, project].join('_').replaceAll(':', '');
  const files: Record<string, string> = {};
  const add = (file: string, text: string): string => {
    files[`${RECORDS_FOLDER}/${folder}/${file}`] = text;
    return file;
  };
  const suites = exports.map(({ name, settings, runs }) => ({
    name,
    settings: pick(STORED_SETTINGS, settings),
    runs: runs.map(({ id, text }, i) => ({ id, file: add(`${fileNameOf(name)}${i ? `.${i + 1}` : ''}.csv`, text) })),
  }));
  add('record.json', `${JSON.stringify({ format: FORMAT, commit, date, version, suites }, null, 2)}\n`);
  return files;
}
