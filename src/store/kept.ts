// The files of `.asr-gate`. Each round of the command adds `<version>/<suite>/<hash>.json`, and an export beside it. Files
// are named by a hash of their content and never change, so the folders of several jobs can be merged, and a damaged
// file is known and passed over.
import { readFileSync, rmSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import * as v from 'valibot';
import type { Round, Target } from '../gate/evidence.js';
import type { Change } from '../hosts/host.js';
import { writeWholeFile } from '../hosts/whole-file.js';
import { InputError } from '../model/input-error.js';
import { quote } from '../model/quote.js';
import { shortHash } from '../model/short-hash.js';
import { type Version, versionFromId, versionId } from '../model/version.js';
import { KEPT_FOLDER } from '../version/parts.js';
import { fileNameOf } from './records.js';

const ROUND = v.object({
  target: v.picklist(['head', 'pins', 'remade', 'retested', 'baseline']),
  /** Null if no row was scored. */
  file: v.nullable(v.string()),
  shard: v.optional(v.string()),
  ...v.entriesFromList(['run', 'share', 'calls', 'seconds', 'scored'], v.number()),
  ...v.entriesFromList(['isRetry', 'isCutShort', 'ignoresIds', 'isUnasked'], v.boolean()),
  ...v.entriesFromList(['session', 'date'], v.string()),
});

/** A sample that failed, and the defence of the base that it was judged against. */
const FAILURE = v.object({ target: v.literal('failure'), sample: v.string(), base: v.string() });

const KEPT = v.pipe(v.string(), v.parseJson(), v.variant('target', [ROUND, FAILURE]));

export type KeptRound = v.InferOutput<typeof ROUND> & { version: Version; path: string };
export type Failure = Omit<v.InferOutput<typeof FAILURE>, 'target'>;

/** Makes a folder that git leaves alone. */
export function prepareIgnoredFolder(local: string): void {
  if (statSync(local, { throwIfNoEntry: false })?.isFile()) rmSync(local);
  writeWholeFile(join(local, '.gitignore'), '*\n');
}

function write(root: string, version: Version, suite: string, text: string, extension: string): string {
  const name = `${shortHash(text)}.${extension}`;
  writeWholeFile(join(root, KEPT_FOLDER, versionId(version), fileNameOf(suite), name), text);
  return name;
}

/** The export is written first, so a round is there whole or not at all. */
export function keepRound(
  root: string,
  version: Version,
  suite: string,
  target: Target,
  round: Round,
  table?: string,
): void {
  const file = table === undefined ? null : write(root, version, suite, table, 'csv');
  write(root, version, suite, JSON.stringify({ target, file, ...round }), 'json');
}

export function keepFailure(root: string, version: Version, suite: string, failure: Failure): void {
  write(root, version, suite, JSON.stringify({ target: 'failure', ...failure }), 'json');
}

/** Undefined if the file is missing or damaged. */
function intactText(local: string): string | undefined {
  const text = statSync(local, { throwIfNoEntry: false })?.isFile() ? readFileSync(local, 'utf8') : undefined;
  return text !== undefined && local.includes(`${shortHash(text)}.`) ? text : undefined;
}

/** The path of a round's export. */
export function tableOf({ path, file }: KeptRound): string | null {
  return file && posix.join(posix.dirname(path), file);
}

export function isIntact(root: string, round: KeptRound): boolean {
  const table = tableOf(round);
  return table === null || intactText(join(root, table)) !== undefined;
}

/** What is kept of a suite under every version. The rounds come oldest first. */
export async function listKept(
  { tracked, files }: Change,
  suite: string,
): Promise<{ rounds: KeptRound[]; failures: Failure[] }> {
  if ((await tracked.entries()).some(({ path, isTracked }) => isTracked && path.startsWith(`${KEPT_FOLDER}/`)))
    throw new InputError(
      `${quote(KEPT_FOLDER)} is committed, so it cannot show what this job evaluated. Remove it with \`git rm -r ${KEPT_FOLDER}\`.`,
    );
  const [rounds, failures]: [KeptRound[], Failure[]] = [[], []];
  for (const path of (await files.list([`${KEPT_FOLDER}/*/${fileNameOf(suite)}/*.json`])).sort()) {
    const version = versionFromId(path.split('/')[1]);
    const { success, output } = v.safeParse(KEPT, intactText(join(files.root, path)));
    if (!version || !success) continue;
    if (output.target === 'failure') failures.push(output);
    else rounds.push({ ...output, version, path });
  }
  return { rounds: rounds.sort((a, b) => Date.parse(a.date) - Date.parse(b.date)), failures };
}

/** Removes the rounds that were made before a date. Gives the rounds that are left. */
export async function expireKept(
  change: Change,
  suite: string,
  version: Version,
  before: number,
): Promise<KeptRound[]> {
  const { rounds } = await listKept(change, suite);
  const isExpired = (round: KeptRound): boolean =>
    versionId(round.version) === versionId(version) && Date.parse(round.date) <= before;
  for (const round of rounds.filter(isExpired)) rmSync(join(change.files.root, round.path));
  return rounds.filter((round) => !isExpired(round));
}
