import { lstatSync, statSync } from 'node:fs';
import { min } from 'd3-array';
import { requireFiles } from '../hosts/find-files.js';
import { workspace } from '../hosts/local/workspace.js';
import { treePath } from '../hosts/paths.js';
import { InputError } from '../model/input-error.js';
import { quote, quoteAll } from '../model/quote.js';
import { type FileSet, type ReadArm, readArm } from '../read/arm.js';
import { paragraph, sentences } from '../report/document.js';
import { countedWhen } from '../report/wording/counted.js';
import { count, plural } from '../report/wording/numbers.js';
import { pick } from '../settings/parse.js';
import { resolvePlan } from '../settings/plan.js';
import { READ_SCHEMA, type ReadSettings, settingsFor } from '../settings/reading.js';
import { PLAN_SCHEMA } from '../settings/schema.js';
import { defaultsOf, type SettingsOf, setting } from '../settings/setting.js';
import { text, yesOrNo } from '../settings/values.js';
import { exportOf } from '../store/export.js';
import { statedStamp } from '../store/outcomes.js';
import { stampFields } from '../version/identify.js';
import { entriesIn } from '../version/parts.js';
import { type LoadedPlan, loadPlan } from '../version/trusted-plan.js';
import type { Command } from './command.js';
import { currentVersion, STAMP_FLAGS } from './fingerprint.js';
import { save } from './save.js';
import { answer, withProgress } from './terminal.js';

const FLAGS = {
  output: setting(text, 'The CSV file to write. Without it, the table is printed.'),
  suite: setting(
    text,
    "Reads the file with this suite's settings from the plan. By default, the suite that names either file, or the only one.",
  ),
  fingerprint: setting(yesOrNo, '`false` adds no fingerprint, for outcomes that are not of the defence as it is now.'),
  showTemplates: setting(yesOrNo, PLAN_SCHEMA.showTemplates.about),
  ...STAMP_FLAGS,
  ...READ_SCHEMA,
};

type Flags = Partial<SettingsOf<typeof FLAGS>>;

export const exportCommand: Command<SettingsOf<typeof FLAGS>> = {
  usage: 'asr-gate export <file> --output <file.csv> [flags]',
  about:
    "Writes outcomes as a sorted table with no prompt or reply text, fit to commit. It is stamped with the defence's fingerprint as it is now, so the file must be newer than the defence's files.",
  examples: ['asr-gate export results.json --output evals/outcomes.csv'],
  flags: FLAGS,
  positionals: 1,

  async run(flags, [source]) {
    const { output } = flags;
    if (source === undefined)
      throw new InputError('Name the outcomes, as in `asr-gate export results.json --output outcomes.csv`.');
    const files = await requireFiles(workspace, source);
    if (output !== undefined) checkOutput(output, files);
    const plan = await loadPlan(workspace, flags.plan);
    const settings = {
      ...defaultsOf(READ_SCHEMA),
      ...plannedSettings(plan, flags, source),
      ...pick(READ_SCHEMA, flags),
    };
    const arm = await withProgress((progress) => readArm(files, settings, progress));
    const stamp = ownStamp(arm, files) ?? (flags.fingerprint === false ? {} : await newStamp(flags, files));
    const table = exportOf(arm, settings, stamp, flags.showTemplates ?? plan.written.top.showTemplates ?? true);
    if (output === undefined) {
      process.stdout.write(table);
      return 0;
    }
    save(output, table);
    const { rows, unscored } = arm.input;
    const summary = sentences(
      `Wrote ${plural(rows, 'row')} to ${quote(output)}, ${count(unscored)} of them unscored.`,
      countedWhen(settings, arm.input),
      stamp.fingerprint ? `The fingerprint is ${quote(stamp.fingerprint)}.` : 'The export has no fingerprint.',
    );
    return answer('text', {}, [paragraph(summary)]);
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
function plannedSettings(
  { written, source: planSource }: LoadedPlan,
  { suite, output }: Flags,
  source: string,
): Partial<ReadSettings> {
  const suites = planSource
    ? resolvePlan(written, written.suites ? {} : { defended: written.top.defended ?? source }).suites
    : [];
  const isOurs = (path?: string): boolean =>
    path !== undefined && [source, output].some((own) => own && treePath(own) === treePath(path));
  const byFile = suites.find(
    ({ settings }) => suites.length === 1 || isOurs(settings.defended) || isOurs(settings.baseline),
  );
  const chosen = suite === undefined ? byFile : suites.find(({ name }) => name === suite);
  if (!chosen && suite !== undefined) throw new InputError(`The plan has no suite ${quote(suite)}.`);
  if (!chosen) return {};
  const { settings } = chosen;
  const side = isOurs(settings.baseline) && !isOurs(settings.defended) ? 'baseline' : 'defended';
  return pick(READ_SCHEMA, settingsFor(side, settings));
}

/** Outcomes that have a fingerprint keep it, or an export would make old ones look new. */
function ownStamp(arm: ReadArm, files: FileSet): Record<string, string> | undefined {
  if (arm.columns.facts.fingerprints.size > 1)
    throw new InputError(
      `${quote(files.pattern)} has rows from more than one version of the defence. Run the whole evaluation again.`,
    );
  const { defence, evaluation } = statedStamp(arm, files);
  return defence ? { fingerprint: defence, ...(evaluation && { evaluation }) } : undefined;
}

/** Refuses outcomes that are older than any file of the defence or the evaluation, as they cannot be of this version. */
async function newStamp(flags: Flags, { pattern, files }: FileSet): Promise<Record<string, string>> {
  const current = await currentVersion(flags, [pattern, flags.output ?? []].flat());
  if (!current) return {};
  const written = min(files, ({ local }) => statSync(local).mtimeMs) ?? 0;
  const { tree, parts } = current;
  const entries = [...(await entriesIn(tree, parts.defence)), ...(await entriesIn(tree, parts.evaluation))];
  const newer = entries
    .map(({ path }) => path)
    .filter((path) => (lstatSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) > written);
  if (newer.length === 0) return stampFields(current);
  throw new InputError(
    `${quote(pattern)} is older than ${quoteAll(newer, 3)}, so it cannot be stamped as this version's outcomes. Run the evaluation again. To convert old outcomes with no fingerprint, add \`--fingerprint false\`.`,
  );
}
