import { localGit } from '../hosts/local/change.js';
import { Git } from '../hosts/local/git.js';
import { workspace } from '../hosts/local/workspace.js';
import { InputError } from '../model/input-error.js';
import { quoteAll } from '../model/quote.js';
import { paragraph } from '../report/document.js';
import { outcomePaths } from '../settings/plan.js';
import { PLAN_FILE, PLAN_SCHEMA } from '../settings/schema.js';
import type { SettingsOf } from '../settings/setting.js';
import { type Identified, identify } from '../version/identify.js';
import { layoutOf } from '../version/parts.js';
import { loadPlan } from '../version/trusted-plan.js';
import type { Command } from './command.js';
import { ANSWER_FORMAT, answer } from './terminal.js';

/** The flags that say what a stamp covers. */
export const STAMP_FLAGS = {
  plan: PLAN_FILE,
  defencePaths: PLAN_SCHEMA.defencePaths,
  evaluationPaths: PLAN_SCHEMA.evaluationPaths,
  ignorePaths: PLAN_SCHEMA.ignorePaths,
};

type StampFlags = SettingsOf<typeof STAMP_FLAGS>;

/**
 * The version in the current folder, leaving out the plan's outcomes and `others`. There is none outside git without
 * `defence-paths`, where nothing says what the defence is.
 */
export async function currentVersion(
  flags: StampFlags,
  others: readonly string[] = [],
): Promise<Identified | undefined> {
  const { written, source } = await loadPlan(workspace, flags.plan);
  const change = await localGit()('.');
  const named = { ...written.top, ...flags };
  if (!named.defencePaths && new Git('.').run('rev-parse', '--git-dir') === undefined) return undefined;
  const identified = await identify(
    change.tracked,
    layoutOf(change, named, [...outcomePaths(written, {}), ...others], source?.path),
  );
  const { unmatched } = identified.parts.defence;
  // The plan's own entries may match nothing once a change has deleted the defence.
  if (flags.defencePaths && unmatched.length > 0)
    throw new InputError(
      `No file matches ${quoteAll(unmatched)}. Check \`defence-paths\`, and the folder that you are in.`,
    );
  return identified;
}

export const fingerprint: Command<StampFlags & { format?: 'text' | 'json' }> = {
  usage: 'asr-gate fingerprint [flags]',
  about:
    "Prints a hash of the defence's files. Write it into a `fingerprint` column, and outcomes from another version of the defence fail as stale.",
  examples: ['asr-gate fingerprint', "asr-gate fingerprint --defence-paths 'src/filter/**'"],
  flags: { ...STAMP_FLAGS, format: ANSWER_FORMAT },

  async run(flags) {
    const hash = (await currentVersion(flags))?.version.defence;
    if (hash === undefined)
      throw new InputError(
        'There are no `defence-paths` to hash. Put them in the plan file, or give `--defence-paths`.',
      );
    return answer(flags.format, { fingerprint: hash }, [paragraph(hash)]);
  },
};
