// `init --measure`: two runs of the unchanged system. The first also shows how to read the outcomes, so it is made before
// there is a plan, and handed to `evaluate` afterwards as if the command had just written it.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Experiment } from '../../data/experiment.js';
import { evaluate } from '../../evaluate/evaluate.js';
import { putBack, setAside } from '../../evaluate/set-aside.js';
import { type Harness, inShell } from '../../evaluate/shell.js';
import { headSite, refuseIfEdited } from '../../evaluate/site.js';
import { joinArms } from '../../gate/pairing.js';
import { findFiles } from '../../hosts/find-files.js';
import { workspace } from '../../hosts/local/workspace.js';
import { InputError } from '../../model/input-error.js';
import { quote } from '../../model/quote.js';
import type { Plan } from '../../settings/plan.js';
import { prepareIgnoredFolder } from '../../store/kept.js';
import { keptRuns } from '../../store/kept-runs.js';
import { KEPT_FOLDER } from '../../version/parts.js';
import { openReview, type Review } from '../../version/review.js';
import { say } from '../terminal.js';

const shell = (): Harness => inShell({ log: process.stderr.fd, say, env: process.env });

/** Runs the command once. The harness that it gives writes those outcomes again on its first call, and then runs the command. */
export async function firstRun(command: string, plan: Plan): Promise<Harness> {
  const outcomes = plan.suites.map(({ settings }) => settings.defended);
  const review = await reviewUnder(plan);
  const site = await headSite(review);
  for (const path of plan.records ? outcomes : []) await review.change.exclude(path);
  prepareIgnoredFolder(KEPT_FOLDER);
  let exitCode: number | null = null;
  const written = new Map<string, Buffer>();
  try {
    await setAside(workspace, outcomes);
    exitCode = await shell()(command, workspace.root, {});
    if (exitCode === null) throw new InputError('The `evaluate` command was stopped before it finished.');
    await refuseIfEdited(review, site, 'evaluate');
    for (const pattern of outcomes) {
      const found = await findFiles(workspace, pattern);
      if (!found)
        throw new InputError(
          `The \`evaluate\` command exited with ${exitCode} and wrote no outcomes at ${quote(pattern)}. Look at its output above, and check the path.`,
        );
      for (const { local } of found.files) written.set(local, readFileSync(local));
    }
  } finally {
    putBack(workspace.root, exitCode === null);
  }
  return async (...request) => {
    if (written.size === 0) return shell()(...request);
    for (const [path, bytes] of written) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, bytes);
    }
    written.clear();
    return exitCode;
  };
}

/** The working tree under a plan that is not written yet. */
async function reviewUnder(plan: Plan): Promise<Review> {
  const review = await openReview({ plan: 'none', settings: { defended: plan.suites[0].settings.defended } });
  // With records, a baseline or pins, `evaluate` would go on to the runs that a verdict needs.
  const suites = plan.suites.map(({ name, settings }) => ({
    name,
    settings: { ...settings, baseline: undefined, pinned: undefined },
  }));
  return Object.assign(review, { plan: { ...plan, records: undefined, suites } });
}

/** Each suite's two runs, joined. They stay in `.asr-gate`. */
export async function twoRuns(plan: Plan, harness: Harness): Promise<Experiment[]> {
  const review = await reviewUnder(plan);
  for (const _ of [1, 2]) await evaluate(review, { harness, say, force: true, full: true });
  return Promise.all(
    review.plan.suites.map(async (suite) => joinArms((await keptRuns(review, suite)).head.slice(-2), suite.settings)),
  );
}
