// `init --update`.
import { existsSync, readFileSync } from 'node:fs';
import { workspace } from '../../hosts/local/workspace.js';
import { writeWholeFile } from '../../hosts/whole-file.js';
import { InputError } from '../../model/input-error.js';
import { quote, quoteAll } from '../../model/quote.js';
import { VERSION } from '../../model/release.js';
import { type Block, list, paragraph, present } from '../../report/document.js';
import { DEFAULT_PLAN } from '../../settings/schema.js';
import { ACTION_COPY } from '../../version/parts.js';
import { loadPlan } from '../../version/trusted-plan.js';
import type { Ci } from '../ci.js';
import { mergeJobs } from './merge-jobs.js';

/** Renews the copy of asr-gate and, with `renewsJobs`, the jobs that run it. */
export async function update({ jobs, copy, connect }: Ci, renewsJobs = false): Promise<Block[]> {
  if (copy?.path === ACTION_COPY && !existsSync(ACTION_COPY))
    throw new InputError(
      `There is no copy of the Action at ${quote(ACTION_COPY)}. Run \`asr-gate init\` first, or name a hosted one with \`--action\`.`,
    );
  if (!copy && !renewsJobs)
    throw new InputError('A hosted Action has no copy to update. Add `--force` to update the workflow.');
  const plan = renewsJobs ? (await loadPlan(workspace, DEFAULT_PLAN)).written.top : undefined;
  const files = Object.entries(plan ? jobs(plan) : {}).map(([path, text]) => ({
    path,
    ...(existsSync(path) ? mergeJobs(path, readFileSync(path, 'utf8'), text) : { text, replaced: [] }),
  }));
  for (const { path, text } of files) writeWholeFile(path, text);
  copy?.write();
  const written = quoteAll(present([copy?.path, ...files.map(({ path }) => path)]));
  return [
    paragraph(
      `Updated ${written} to asr-gate ${VERSION}. The plan is as it was${plan ? ', and so is what you added to the jobs' : ''}.`,
    ),
    ...list([
      ...files.flatMap(({ path, replaced }) =>
        replaced.map(
          (line) =>
            `**Replaced** ${quote(line)} in ${quote(path)}, as it decides when the gate runs. Put back any part of it that you need.`,
        ),
      ),
      ...((plan && connect?.(plan)) ?? []),
    ]),
  ];
}
