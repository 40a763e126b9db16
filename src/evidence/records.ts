// The default branch's outcomes, kept on a branch of their own. This is a stored format.
// Each record is a folder with `record.json` and one export for each suite. Its name says which record it is, so one
// listing finds any of them, and records that are made at once never share a file.
import { readFile } from 'node:fs/promises';
import * as v from 'valibot';
import { requireFiles } from '../hosts/find-files.js';
import type { Change, Commit } from '../hosts/host.js';
import { InputError } from '../model/input-error.js';
import { fileTitle } from '../model/quote.js';
import { shortHash } from '../model/short-hash.js';
import type { FileSet } from '../read/arm.js';
import type { Kind } from '../settings/gate.js';
import { parseSettings, pick } from '../settings/parse.js';
import { READ_SCHEMA, type ReadSettings } from '../settings/reading.js';
import { SUITE_SCHEMA, type SuiteSettings } from '../settings/schema.js';
import { defaultsOf } from '../settings/setting.js';

const FORMAT = 1;
export const RECORDS_FOLDER = 'records';

/** When the commit was made, when it was recorded, the commit, its version and a hash of the outcomes. */
const INDEX_PATH = /^records\/[\dT.-]+Z_([\d-]+T)(\d\d)(\d\d)([\d.]+Z)_(\w+)_(\w+)_(\w+)\/record\.json$/;

const INDEX = v.object({
  format: v.literal(FORMAT),
  suites: v.array(v.object({ name: v.string(), file: v.string(), settings: v.record(v.string(), v.unknown()) })),
});

/** What it takes to read a suite's export and count its prompts. */
const STORED_SETTINGS = { kind: SUITE_SCHEMA.kind, scoreRange: SUITE_SCHEMA.scoreRange, trials: SUITE_SCHEMA.trials };

export interface RecordName {
  commit: string;
  /** When it was recorded, in ISO 8601. */
  date: string;
  /** Changes with the defence and the evaluation. Records of one version differ only by chance or by drift in the model. */
  version: string;
  /** Identifies the outcomes. */
  sample: string;
}

export interface RecordedSuite {
  name: string;
  kind: Kind;
  settings: ReadSettings & Pick<SuiteSettings, 'trials'>;
  files: FileSet;
}

export interface StoredRecord extends RecordName {
  suites(): Promise<RecordedSuite[]>;
}

/** A suite's name as a file name that every system accepts. */
export function fileNameOf(suite: string): string {
  return /^[a-z0-9][a-z0-9_-]{0,59}$/.test(suite) ? suite : `suite-${shortHash(suite)}`;
}

/** In the order of their commits, oldest first. */
export async function listRecords(change: Change, branch: string): Promise<StoredRecord[]> {
  const byPath = new Map<string, StoredRecord>();
  for (const tree of await change.branch(branch)) {
    for (const { path } of await tree.entries()) {
      const [, day, hour, minute, second, commit, version, sample] = INDEX_PATH.exec(path) ?? [];
      const date = `${day}${hour}:${minute}:${second}`;
      if (commit) byPath.set(path, { commit, date, version, sample, suites: () => suitesOf(tree, path) });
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
  for (const { name, file, settings: stored } of index.output.suites) {
    const settings = {
      ...defaultsOf({ ...READ_SCHEMA, ...STORED_SETTINGS }),
      ...parseSettings(STORED_SETTINGS, stored, title, String),
    };
    suites.push({
      name,
      kind: settings.kind,
      settings,
      files: await requireFiles(tree, path.replace('record.json', file)),
    });
  }
  return suites;
}

/** The files of a new record, by their paths on the branch. */
export function recordFiles(
  { commit, date, version, sample }: RecordName,
  committed: Date,
  exports: readonly { name: string; settings: SuiteSettings; text: string }[],
): Record<string, string> {
  const name = [committed.toISOString(), date, commit, version, sample].join('_').replaceAll(':', '');
  const suites = exports.map(({ name, settings }) => ({
    name,
    file: `${fileNameOf(name)}.csv`,
    settings: pick(STORED_SETTINGS, settings),
  }));
  const files = [
    ['record.json', `${JSON.stringify({ format: FORMAT, commit, date, version, suites }, null, 2)}\n`],
    ...suites.map(({ file }, i) => [file, exports[i].text]),
  ];
  return Object.fromEntries(files.map(([file, text]) => [`${RECORDS_FOLDER}/${name}/${file}`, text]));
}
