import { exitCodeOf } from '../gate/overall.js';
import { markerFor } from '../hosts/comment-state.js';
import { pipelineIn } from '../hosts/gitlab/pipeline.js';
import { workspace } from '../hosts/local/workspace.js';
import { check as runCheck } from '../library/check.js';
import { explain } from '../model/input-error.js';
import { once } from '../model/once.js';
import { compose } from '../report/compose.js';
import { NO_PLAN, outcomePaths } from '../settings/plan.js';
import { type SettingsOf, setting } from '../settings/setting.js';
import { listOf, oneOf, text, yesOrNo } from '../settings/values.js';
import { loadPlan } from '../version/trusted-plan.js';
import { CHANGE_FLAGS, reviewRequest } from './change-flags.js';
import type { Command } from './command.js';
import { formatOf, renderReport } from './reports.js';
import { refuseToOverwrite, save } from './save.js';
import { loadTerminal, withProgress } from './terminal.js';

const FORMATS = ['text', 'json', 'markdown', 'html', 'junit'] as const;

const FLAGS = {
  ...CHANGE_FLAGS,
  format: setting(oneOf(...FORMATS), 'What to print: `text` (the default), `json`, `markdown`, `html` or `junit`.'),
  output: setting(
    listOf(text),
    'Also writes a report to this file: `.json`, `.md`, `.html`, `.xml` (JUnit) or `.txt`. A `.csv` lists every prompt that got worse, got better or is unscored. May be repeated.',
  ),
  details: setting(yesOrNo, 'Adds rates, templates and how the files were read to the text report.'),
};

export const check: Command<SettingsOf<typeof FLAGS>> = {
  usage: 'asr-gate check [flags]',
  about:
    'Compares outcomes with and without a change. Exits 0 if it passes, 1 if it fails and 2 if it cannot be judged. Flags override the plan file.',
  examples: [
    'asr-gate check --baseline before.csv --defended after.csv --planned-n 900',
    "asr-gate check --defended 'shards/*.jsonl' --baseline before.jsonl --planned-n 900 --output report.html",
    'asr-gate check --base origin/main   # as the Action would judge this branch',
  ],
  flags: FLAGS,

  async run(flags, _, typed) {
    const { format = 'text', output = [], details = false } = flags;
    const lists = output.filter((path) => /\.csv$/i.test(path));
    const files = output
      .filter((path) => !lists.includes(path))
      .map((path) => ({ path, format: formatOf(path, FORMATS) }));
    const pipeline = pipelineIn(process.env);
    const marker = markerFor(JSON.stringify([pipeline.job, flags.plan]));
    const request = reviewRequest(flags, pipeline, marker);
    const ownPlan = once(() => loadPlan(workspace, flags.plan).catch(() => ({ written: NO_PLAN, source: null })));
    if (output.length > 0)
      await refuseToOverwrite(output, outcomePaths((await ownPlan()).written, request.settings ?? {}));
    // A run that cannot judge still writes its reports, so that no earlier green one is left in their place.
    const saveLists = (csv: string): void => {
      for (const path of lists) save(path, csv);
    };
    const takePrompts = lists.length > 0 ? saveLists : undefined;
    let asCommands: string | undefined;
    const takeError = (error: unknown): void => {
      asCommands = explain(error, typed);
    };
    const judged = await withProgress((progress) => runCheck({ ...request, progress, takePrompts, takeError }));
    const result = pipeline.api ? await (await import('./note.js')).keepNote(pipeline, marker, judged) : judged;
    const report = { figures: result, document: compose(result) };
    for (const file of files) save(file.path, await renderReport(report, file.format));
    // With a plan file, advised settings belong there and not on the command line.
    if (result.error !== null)
      process.stderr.write(`Error: ${(await ownPlan()).source ? result.error : (asCommands ?? result.error)}\n`);
    if (result.error === null || format !== 'text')
      process.stdout.write(await renderReport(report, format, await loadTerminal(), details));
    return exitCodeOf(result);
  },
};
