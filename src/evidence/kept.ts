// The exports that `evaluate` keeps, as `.asr-gate/<version>/<suite>/<side>/<shard>/<hash>.csv`.
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Side } from '../data/experiment.js';
import { findFiles } from '../hosts/find-files.js';
import { InputError } from '../model/input-error.js';
import { quote } from '../model/quote.js';
import type { FileSet } from '../read/arm.js';
import { KEPT_FOLDER } from './parts.js';
import { fileNameOf } from './records.js';
import type { Review } from './review.js';
import { versionKey } from './version.js';

export interface Sharded {
  review: Review;
  /** Such as `2/4`, when several jobs share the prompts. */
  shard?: string;
}

/** An empty file beside exports whose errors another run may mend. */
export const RETRY_MARK = 'retry';

export function prepareKeptFolder(root: string): void {
  mkdirSync(join(root, KEPT_FOLDER), { recursive: true });
  writeFileSync(join(root, KEPT_FOLDER, '.gitignore'), '*\n');
}

export async function keptFolder(review: Review, suite: string, side: Side): Promise<string> {
  return [KEPT_FOLDER, versionKey(await review.head(), review.plan), fileNameOf(suite), side].join('/');
}

export async function shardFolder({ review, shard }: Sharded, suite: string, side: Side): Promise<string> {
  return `${await keptFolder(review, suite, side)}/${shard?.replace('/', '-of-') ?? 'all'}`;
}

/** The exports of the head's version, from every shard. */
export async function findKept(review: Review, suite: string, side: Side): Promise<FileSet | undefined> {
  const { tracked, files } = review.change;
  if ((await tracked.entries()).some(({ path, isTracked }) => isTracked && path.startsWith(`${KEPT_FOLDER}/`)))
    throw new InputError(
      `${quote(KEPT_FOLDER)} is committed, so it cannot show what this job evaluated. Remove it with \`git rm -r ${KEPT_FOLDER}\`.`,
    );
  return findFiles(files, await keptFolder(review, suite, side));
}

/** The newest exports of another version, which show that the evaluation has not been run since the last edit. */
export async function findOtherKept({ change }: Review, suite: string): Promise<FileSet | undefined> {
  const paths = await change.files.list([`${KEPT_FOLDER}/*/${fileNameOf(suite)}/defended/*/*.csv`]);
  const writtenAt = (own: string): number => statSync(join(change.files.root, own)).mtimeMs;
  const path = paths.sort((a, b) => writtenAt(a) - writtenAt(b)).at(-1);
  return path === undefined ? undefined : findFiles(change.files, path.split('/').slice(0, -2).join('/'));
}
