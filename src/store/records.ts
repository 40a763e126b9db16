// The default branch's outcomes, kept on a branch of their own. This is a stored format.
// Each record is a folder with `record.json` and one file for each suite, which holds the runs of its reference as exports,
// one after another. The folder's name says which record it is, so one listing finds any of them, and records that are made
// at once never share a file.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import * as v from 'valibot';
import type { Change } from '../hosts/host.js';
import { treePath } from '../hosts/paths.js';
import { InputError } from '../model/input-error.js';
import { once } from '../model/once.js';
import { fileTitle } from '../model/quote.js';
import { shortHash } from '../model/short-hash.js';
import { versionFromId } from '../model/version.js';
import { parseSettings, pick } from '../settings/parse.js';
import { READ_SCHEMA, type ReadSettings } from '../settings/reading.js';
import { DEFAULT_PLAN, SUITE_SCHEMA, type SuiteSettings } from '../settings/schema.js';
import { defaultsOf } from '../settings/setting.js';

const FORMAT = 2;
export const RECORDS_FOLDER = 'records';

/** When the commit was made, when it was recorded, the commit, its version, a hash of the outcomes, and the project. */
const INDEX_PATH = /^records\/([\dT.-]+Z_[\dT.-]+Z_\w+)\/record\.json$/;
const INDEX_FILE = 'record.json';

const ALARM = v.object({
  kind: v.picklist(['evaluation-collapsed', 'worse-than-best']),
  suite: v.string(),
  commit: v.string(),
  from: v.number(),
  to: v.number(),
  scoreRange: v.optional(v.string()),
  isSameVersion: v.optional(v.boolean()),
});

export const ACCEPTANCE = v.object({ by: v.string(), why: v.string(), reasons: v.array(v.string()) });

/** Format 1 has one run for each suite, and none of the fields that have defaults. */
const INDEX = v.object({
  format: v.picklist([1, FORMAT]),
  subject: v.optional(v.string()),
  pullRequest: v.optional(v.number()),
  url: v.optional(v.string()),
  acceptance: v.optional(ACCEPTANCE),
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
      /** The share of the outcomes' variance that was last seen to be noise between runs. */
      noise: v.optional(v.number()),
      /** The id of the record that holds the suite's best reference, unless this one does. */
      best: v.optional(v.string()),
    }),
  ),
});

type Index = v.InferOutput<typeof INDEX>;

export type RecordNotes = Omit<Index, 'format' | 'suites'>;
type Reference = Omit<Index['suites'][number], 'settings'>;

/** What it takes to read a suite's export and count its prompts. */
const STORED_SETTINGS = { kind: SUITE_SCHEMA.kind, scoreRange: SUITE_SCHEMA.scoreRange, trials: SUITE_SCHEMA.trials };

/** An export's rows are outcomes already, so it is read whatever `empty-reply` it was made with. */
const READING = { ...defaultsOf({ ...READ_SCHEMA, ...STORED_SETTINGS }), emptyReply: undefined as never };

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
  /** Each run's export, oldest first. */
  tables(): Promise<string[]>;
}

export interface StoredRecord extends RecordName {
  /** Its folder's name, by which records sort. */
  id: string;
  /** When the commit was made, in ISO 8601. */
  committed: string;
  /** The commit of the records branch that holds it. Null until it is added. */
  tip: string | null;
  /** A file in its folder. */
  read(file: string): Promise<string | undefined>;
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

export const ROOT_PROJECT = shortHash(DEFAULT_PLAN, 6);

export function pathIn({ id }: Pick<StoredRecord, 'id'>, file: string): string {
  return `${RECORDS_FOLDER}/${id}/${file}`;
}

/** False for a record of format 1, whose version has no parts. */
export function differInEvaluation(...records: [RecordName, RecordName]): boolean {
  const [was, now] = records.map(({ version }) => versionFromId(version));
  return Boolean(was && now) && (was?.evaluation !== now?.evaluation || was?.method !== now?.method);
}

export function inOrder(records: Iterable<StoredRecord>): StoredRecord[] {
  return [...records].sort((a, b) => (a.id < b.id ? -1 : 1));
}

/**
 * One project's records and those that name none, in the order of their commits, oldest first. With `readsAll`, their JSON
 * files are fetched at once, which is far quicker than one by one.
 */
export async function listRecords(
  change: Change,
  branch: string,
  wanted: string,
  readsAll = false,
): Promise<StoredRecord[]> {
  const byId = new Map<string, StoredRecord>();
  for (const tree of await change.branch(branch)) {
    const names = readsAll ? undefined : await tree.namesIn?.(RECORDS_FOLDER);
    const paths = names?.map((id) => pathIn({ id }, INDEX_FILE)) ?? (await tree.entries()).map(({ path }) => path);
    const small = readsAll ? paths.filter((path) => path.endsWith('.json')) : [];
    const copies = small.length > 0 ? await tree.fetchListed?.(small) : undefined;
    const fetched = new Map(copies?.map((local, i) => [small[i], local]));
    for (const id of paths.flatMap((path) => INDEX_PATH.exec(path)?.[1] ?? [])) {
      const record = recordNamed(id, tree.commit, async (file) => {
        const local = fetched.get(pathIn({ id }, file)) ?? (await tree.fetch(pathIn({ id }, file)));
        return local && readFileSync(local, 'utf8');
      });
      if ((record.project ?? wanted) === wanted) byId.set(id, record);
    }
  }
  return inOrder(byId.values());
}

function recordNamed(id: string, tip: string | null, read: StoredRecord['read']): StoredRecord {
  const [made, recorded, commit, version, sample, project] = id.split('_');
  const [committed, date] = [made, recorded].map((time) => time.replace(/T(\d\d)(\d\d)/, 'T$1:$2:'));
  const record = { id, commit, committed, date, version, sample, project, tip, read };
  return { ...record, open: once(() => openRecord(record)) };
}

type Folder = Pick<StoredRecord, 'id' | 'tip' | 'read'>;

function damaged(record: Folder, file: string): never {
  throw new InputError(
    `The record ${fileTitle(pathIn(record, file), record.tip)} is damaged, or from a later asr-gate. Update asr-gate, or remove its folder from the branch.`,
  );
}

/** What a JSON file in a record's folder holds. */
export function parseFile<T>(record: Folder, file: string, schema: v.GenericSchema<unknown, T>, text?: string): T {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return parsed.success ? parsed.output : damaged(record, file);
}

async function openRecord(record: Folder): ReturnType<StoredRecord['open']> {
  const index = parseFile(record, INDEX_FILE, INDEX, await record.read(INDEX_FILE));
  const title = fileTitle(pathIn(record, INDEX_FILE), record.tip);
  const suites = index.suites.map((suite) => ({
    ...suite,
    settings: { ...READING, ...parseSettings(STORED_SETTINGS, suite.settings, title, String) },
    tables: once(async () =>
      ((await record.read(suite.file)) ?? damaged(record, suite.file)).split(/^(?=# asr-gate export )/m),
    ),
  }));
  return { ...index, suites };
}

/** A record that is not on the branch yet, and its files by their paths there. */
export function newRecord(
  { commit, date, version, sample, project }: RecordName,
  committed: Date,
  notes: RecordNotes,
  references: readonly (Omit<Reference, 'file'> & { settings: SuiteSettings; tables: string[] })[],
): { record: StoredRecord; files: Record<string, string> } {
  const id = [committed.toISOString(), date, commit, version, sample, project].join('_').replaceAll(':', '');
  const suites = references.map(({ name, settings, earlier, added, ignoresIds, noise, best }) => ({
    ...{ name, file: `${fileNameOf(name)}.csv`, settings: pick(STORED_SETTINGS, settings) },
    ...{ earlier, added, ignoresIds, noise, best },
  }));
  const texts = [
    [INDEX_FILE, `${JSON.stringify({ format: FORMAT, commit, date, version, ...notes, suites }, null, 2)}\n`],
    ...suites.map(({ file }, i) => [file, references[i].tables.join('')]),
  ];
  const files = Object.fromEntries(texts.map(([file, text]) => [pathIn({ id }, file), text]));
  return { record: recordNamed(id, null, async (file) => files[pathIn({ id }, file)]), files };
}
