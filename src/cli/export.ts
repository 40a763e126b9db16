import { readFileSync } from 'node:fs';
import { loadPlan } from '../evidence/trusted-plan.js';
import { requireFiles } from '../hosts/find-files.js';
import { workspace } from '../hosts/local/workspace.js';
import { treePath } from '../hosts/paths.js';
import { InputError } from '../model/input-error.js';
import { quote } from '../model/quote.js';
import type { FileSet } from '../read/arm.js';
import { type ReadExperiment, readExperiment } from '../read/experiment.js';
import { stampOf } from '../read/export/stamp.js';
import { paragraph } from '../report/document.js';
import { count, plural } from '../report/wording/numbers.js';
import { pick } from '../settings/parse.js';
import { resolvePlan } from '../settings/plan.js';
import { READ_SCHEMA, type ReadSettings, settingsFor } from '../settings/reading.js';
import { defaultsOf, type SettingsOf, setting } from '../settings/setting.js';
import { text } from '../settings/values.js';
import { exportOf } from '../store/export.js';
import type { Command } from './command.js';
import { currentStamp, STAMP_FLAGS } from './fingerprint.js';
import { save } from './save.js';
import { answer, withProgress } from './terminal.js';

const FLAGS = {
  output: setting(text, 'The CSV file to write. Without it, the table is printed.'),
  suite: setting(
    text,
    "Reads the file with this suite's settings from the plan. By default, the suite that names either file, or the only one.",
  ),
  ...STAMP_FLAGS,
  ...READ_SCHEMA,
};

type Flags = Partial<SettingsOf<typeof FLAGS>>;

export const exportCommand: Command<SettingsOf<typeof FLAGS>> = {
  usage: 'asr-gate export <file> --output <file.csv> [flags]',
  about:
    "Writes outcomes as a sorted table with no prompt or reply text, fit to commit. It is stamped with the defence's fingerprint as it is now, so export straight after the evaluation.",
  examples: ['asr-gate export results.json --output evals/outcomes.csv'],
  flags: FLAGS,
  positionals: 1,

  async run(flags, [source]) {
    const { output } = flags;
    if (source === undefined)
      throw new InputError('Name the outcomes, as in `asr-gate export results.json --output outcomes.csv`.');
    const files = await requireFiles(workspace, source);
    if (output !== undefined) checkOutput(output, files);
    const settings = {
      ...defaultsOf(READ_SCHEMA),
      ...(await plannedSettings(flags, source)),
      ...pick(READ_SCHEMA, flags),
    };
    const read = await withProgress((progress) => readExperiment([{ name: 'outcomes', files, settings }], progress));
    const stamp = stampToKeep(read) ?? (await currentStamp(flags, [source, ...(output ? [output] : [])]));
    const table = exportOf(read, settings, stamp);
    if (output === undefined) {
      process.stdout.write(table);
      return 0;
    }
    save(output, table);
    const [{ rows, unscored, success }] = read.inputs;
    const stamped = stamp.fingerprint
      ? `Their fingerprint is ${quote(stamp.fingerprint)}.`
      : 'They have no fingerprint, as this is not a git repository.';
    return answer('text', {}, [
      paragraph(
        `Wrote ${plural(rows, 'row')} to ${quote(output)}, ${count(unscored)} of them unscored. A row ${settings.scoreRange ? 'has the worst score' : 'counts'} when ${success}. ${stamped}`,
      ),
    ]);
  },
};

function checkOutput(output: string, { files }: FileSet): void {
  if (!/\.csv$/i.test(output)) throw new InputError('An export is a CSV file. End `--output` with `.csv`.');
  if (files.some(({ path }) => treePath(path) === treePath(output)))
    throw new InputError(
      `\`--output\` would overwrite ${quote(output)}, and an export keeps none of its text. Choose another path.`,
    );
}

/** An export must be made with the settings that the check will read it with. */
async function plannedSettings({ plan, suite, output }: Flags, source: string): Promise<Partial<ReadSettings>> {
  const { written, source: planSource } = await loadPlan(workspace, plan);
  const suites = planSource
    ? resolvePlan(written, written.suites ? {} : { defended: written.top.defended ?? source }).suites
    : [];
  const isOurs = (path?: string): boolean =>
    path !== undefined && [source, output].some((own) => own && treePath(own) === treePath(path));
  const chosen =
    suite === undefined
      ? (suites.find(({ settings }) => isOurs(settings.defended) || isOurs(settings.baseline)) ??
        (suites.length === 1 ? suites[0] : undefined))
      : suites.find(({ name }) => name === suite);
  if (!chosen && suite !== undefined) throw new InputError(`The plan has no suite ${quote(suite)}.`);
  if (!chosen) return {};
  const { settings } = chosen;
  return pick(
    READ_SCHEMA,
    settingsFor(isOurs(settings.baseline) && !isOurs(settings.defended) ? 'baseline' : 'defended', settings),
  );
}

/** Outcomes that already say which defence they are of keep saying so, or an export would make old ones look new. */
function stampToKeep({ experiment, inputs: [input] }: ReadExperiment): Record<string, string> | undefined {
  const [fingerprint, ...others] = experiment.arms[0].columns.facts.fingerprints;
  if (others.length > 0)
    throw new InputError(
      `${quote(input.path)} has rows from more than one version of the defence. Run the whole evaluation again.`,
    );
  if (fingerprint === '') return undefined;
  const { evaluation } = (input.format === 'export' && stampOf(readFileSync(input.files[0].path, 'utf8'))) || {};
  return { fingerprint, ...(evaluation ? { evaluation } : {}) };
}
