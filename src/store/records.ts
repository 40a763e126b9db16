// The default branch's outcomes, kept on a branch of their own. This is a stored format.
// Each record is a folder with `record.json` and one file for each suite, which holds the runs of its reference as exports,
// one after another. The folder's name says which record it is, so one listing finds any of them, and records that are made
// at once never share a file.
import { readFile, writeFile } from 'node:fs/promises';
import { posix } from 'node:path';
import * as v from 'valibot';
import { requireFiles } from '../hosts/find-files.js';
import type { Change, Commit } from '../hosts/host.js';
import { treePath } from '../hosts/paths.js';
import { scratchFile } from '../hosts/scratch.js';
import { InputError } from '../model/input-error.js';
import { once } from '../model/once.js';
import { fileTitle } from '../model/quote.js';
import { shortHash } from '../model/short-hash.js';
import type { FileSet } from '../read/arm.js';
import { parseSettings, pick } from '../settings/parse.js';
import { READ_SCHEMA, type ReadSettings } from '../settings/reading.js';
import { DEFAULT_PLAN, SUITE_SCHEMA, type SuiteSettings } from '../settings/schema.js';
import { defaultsOf } from '../settings/setting.js';

const FORMAT = 2;
export const RECORDS_FOLDER = 'records';

/** When the commit was made, when it was recorded, the commit, its version, a hash of the outcomes, and the project. */
const INDEX_PATH = /^records\/[\dT.-]+Z_([\d-]+T)(\d\d)(\d\d)([\d.]+Z)_(\w+)\/record\.json$/;

const ALARM = v.object({
  kind: v.literal('evaluation-collapsed'),
  suite: v.string(),
  commit: v.string(),
  from: v.number(),
  to: v.number(),
});

/** Format 1 has one run for each suite, and none of the fields that have defaults. */
const INDEX = v.object({
  format: v.picklist([1, FORMAT]),
  pullRequest: v.optional(v.number()),
  url: v.optional(v.string()),
  acceptance: v.optional(v.object({ by: v.string(), why: v.string(), reasons: v.array(v.string()) })),
  /** Whether the evaluation changed in a way that no pull request could run. */
  isUnchecked: v.optional(v.boolean(), false),
  alarms: v.optional(v.array(ALARM), []),
  suites: v.array(
    v.object({
      name: v.string(),
      file: v.string(),
      settings: v.record(v.string(), v.unknown()),
      /** How many runs at the file's start are of earlier versions, and how many at its end are new in this record. */
      earlier: v.optional(v.number(), 0),
      added: v.optional(v.number(), 1),
      ignoresIds: v.optional(v.boolean(), false),
    }),
  ),
});

type Index = v.InferOutput<typeof INDEX>;

export type RecordNotes = Omit<Index, 'format' | 'suites'>;
type Reference = Omit<Index['suites'][number], 'file' | 'settings'>;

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

export interface RecordedSuite extends Reference {
  settings: ReadSettings & Pick<SuiteSettings, 'trials'>;
  /** Oldest first. */
  runs(): Promise<FileSet[]>;
}

export interface StoredRecord extends RecordName {
  open(): Promise<RecordNotes & { suites: RecordedSuite[] }>;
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
        byPath.set(path, { commit, date, version, sample, project, open: once(() => openRecord(tree, path)) });
    }
  }
  return [...byPath].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, record]) => record);
}

async function openRecord(tree: Commit, path: string): ReturnType<StoredRecord['open']> {
  const title = fileTitle(path, tree.commit);
  const text = await readFile((await requireFiles(tree, path)).files[0].local, 'utf8');
  const index = v.safeParse(v.pipe(v.string(), v.parseJson(), INDEX), text);
  if (!index.success)
    throw new InputError(
      `The record ${title} is damaged, or from a later asr-gate. Update asr-gate, or remove its folder from the branch.`,
    );
  const suites = index.output.suites.map(({ file, settings, ...reference }) => ({
    ...reference,
    settings: {
      ...defaultsOf({ ...READ_SCHEMA, ...STORED_SETTINGS }),
      ...parseSettings(STORED_SETTINGS, settings, title, String),
    },
    runs: async () => splitRuns(await requireFiles(tree, path.replace('record.json', file))),
  }));
  return { ...index.output, suites };
}

async function splitRuns({ pattern, files: [file] }: FileSet): Promise<FileSet[]> {
  const runs: FileSet[] = [];
  for (const table of (await readFile(file.local, 'utf8')).split(/(?<=\n)(?=# asr-gate export )/)) {
    const local = scratchFile();
    await writeFile(local, table);
    runs.push({ pattern, files: [{ ...file, local }] });
  }
  return runs;
}

/** The files of a new record, by their paths on the branch. */
export function recordFiles(
  { commit, date, version, sample, project }: RecordName,
  committed: Date,
  notes: RecordNotes,
  references: readonly (Reference & { settings: SuiteSettings; tables: string[] })[],
): Record<string, string> {
  const folder = [committed.toISOString(), date, commit, version, sample, project].join('_').replaceAll(':', '');
  const suites = references.map(({ name, settings, earlier, added, ignoresIds }) => ({
    ...{ name, file: `${fileNameOf(name)}.csv`, settings: pick(STORED_SETTINGS, settings) },
    ...{ earlier, added, ignoresIds },
  }));
  const files = [
    ['record.json', `${JSON.stringify({ format: FORMAT, commit, date, version, ...notes, suites }, null, 2)}\n`],
    ...suites.map(({ file }, i) => [file, references[i].tables.join('')]),
  ];
  return Object.fromEntries(files.map(([file, text]) => [`${RECORDS_FOLDER}/${folder}/${file}`, text]));
}
