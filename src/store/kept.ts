// The runs that `evaluate` keeps. Each round of the command adds `.asr-gate/<version>/<suite>/<hash>.json`, and an export
// beside it. Files are named by a hash of their content and never change, so the folders of several jobs can be merged,
// and a damaged file is known and passed over.
import { readFileSync, rmSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import * as v from 'valibot';
import type { Side } from '../data/experiment.js';
import { fillGaps } from '../data/fill-gaps.js';
import type { Round, Run } from '../gate/evidence.js';
import type { Change } from '../hosts/host.js';
import { writeWholeFile } from '../hosts/whole-file.js';
import { InputError } from '../model/input-error.js';
import { quote } from '../model/quote.js';
import { shortHash } from '../model/short-hash.js';
import { type Version, versionFromId, versionId } from '../model/version.js';
import { type ReadArm, readArm } from '../read/arm.js';
import type { PlannedSuite } from '../settings/plan.js';
import { settingsFor } from '../settings/reading.js';
import { KEPT_FOLDER } from '../version/parts.js';
import { sourceOf } from './outcomes.js';
import { fileNameOf } from './records.js';

const ROUND = v.object({
  side: v.picklist(['baseline', 'defended']),
  /** Null if no row was scored. */
  file: v.nullable(v.string()),
  run: v.number(),
  shard: v.optional(v.string()),
  share: v.number(),
  isRetry: v.boolean(),
  isCutShort: v.boolean(),
  ignoresIds: v.boolean(),
  scored: v.number(),
  session: v.string(),
  date: v.string(),
});

export type KeptRound = v.InferOutput<typeof ROUND> & { version: Version; folder: string };

/** Makes a folder that git leaves alone. */
export function prepareIgnoredFolder(local: string): void {
  if (statSync(local, { throwIfNoEntry: false })?.isFile()) rmSync(local);
  writeWholeFile(join(local, '.gitignore'), '*\n');
}

/** The export is written first, so a round is there whole or not at all. */
export function keepRound(
  root: string,
  version: Version,
  suite: string,
  side: Side,
  round: Round,
  table?: string,
): void {
  const write = (text: string, extension: string): string => {
    const name = `${shortHash(text)}.${extension}`;
    writeWholeFile(join(root, KEPT_FOLDER, versionId(version), fileNameOf(suite), name), text);
    return name;
  };
  write(JSON.stringify({ side, file: table === undefined ? null : write(table, 'csv'), ...round }), 'json');
}

/** Undefined if the file is missing or damaged. */
function intactText(local: string): string | undefined {
  const text = statSync(local, { throwIfNoEntry: false })?.isFile() ? readFileSync(local, 'utf8') : undefined;
  return text !== undefined && local.includes(`${shortHash(text)}.`) ? text : undefined;
}

/** A suite's rounds under every version, oldest first. */
export async function keptRounds({ tracked, files }: Change, suite: string): Promise<KeptRound[]> {
  if ((await tracked.entries()).some(({ path, isTracked }) => isTracked && path.startsWith(`${KEPT_FOLDER}/`)))
    throw new InputError(
      `${quote(KEPT_FOLDER)} is committed, so it cannot show what this job evaluated. Remove it with \`git rm -r ${KEPT_FOLDER}\`.`,
    );
  const paths = await files.list([`${KEPT_FOLDER}/*/${fileNameOf(suite)}/*.json`]);
  const rounds = paths.sort().flatMap((path) => {
    const version = versionFromId(path.split('/')[1]);
    const round = v.safeParse(v.pipe(v.string(), v.parseJson(), ROUND), intactText(join(files.root, path)));
    return version && round.success ? { ...round.output, version, folder: posix.dirname(path) } : [];
  });
  return rounds.sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
}

/** The runs that one version's rounds make up, oldest first. */
export async function runsFrom(
  root: string,
  { settings }: PlannedSuite,
  side: Side,
  rounds: readonly KeptRound[],
): Promise<Run[]> {
  const intact = rounds.filter(
    (round) => round.side === side && (round.file === null || intactText(join(root, round.folder, round.file))),
  );
  const runs: Run[] = [];
  for (const number of [...new Set(intact.map(({ run }) => run))].sort((a, b) => a - b)) {
    const own = intact.filter(({ run }) => run === number);
    const tries: ReadArm[] = [];
    for (const { folder, file } of own.filter((round) => round.file !== null)) {
      const entry = { path: `${folder}/${file}`, local: join(root, folder, file as string), commit: null };
      tries.push(await readArm({ pattern: KEPT_FOLDER, files: [entry] }, settingsFor(side, settings)));
    }
    if (tries.length > 0)
      runs.push({ ...joined(tries), stamp: own[0].version, source: sourceOf('workspace'), rounds: own });
  }
  return runs;
}

function joined(tries: readonly ReadArm[]): ReadArm {
  if (tries.length === 1) return tries[0];
  const columns = fillGaps(tries.map((own) => own.columns));
  const files = tries.flatMap(({ input }) => input.files);
  const input = {
    ...tries[0].input,
    files,
    sha256: shortHash(files.map(({ sha256 }) => sha256).join(), 64),
    rows: columns.rows,
    unscored: columns.facts.unscored,
    successes: columns.score.reduce((sum, score) => sum + (score || 0), 0),
  };
  return { columns, input };
}
