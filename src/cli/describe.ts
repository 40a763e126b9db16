import { joinArms } from '../gate/pairing.js';
import { requireFiles } from '../hosts/find-files.js';
import { workspace } from '../hosts/local/workspace.js';
import { asCommand } from '../model/advice.js';
import { InputError } from '../model/input-error.js';
import { type ReadArm, readArm } from '../read/arm.js';
import { SURVEY_ROWS } from '../read/files.js';
import type { ReadRequest } from '../read/format.js';
import { fieldSummaries } from '../read/rows/profile.js';
import { type Description, descriptionBlocks } from '../report/answers/description.js';
import { READ_SCHEMA, type ReadSettings } from '../settings/reading.js';
import { defaultsOf, type SettingsOf } from '../settings/setting.js';
import { sharesWording } from '../wording/shared.js';
import type { Command } from './command.js';
import { ANSWER_FORMAT, answer, withProgress } from './terminal.js';

const FLAGS = { ...READ_SCHEMA, format: ANSWER_FORMAT };

export const describe: Command<SettingsOf<typeof FLAGS>> = {
  usage: 'asr-gate describe <file> [flags]',
  about:
    "Lists a file's fields with their value counts, how it would be read, and what is still to be decided. It shows no prompt or reply.",
  examples: [
    'asr-gate describe results.csv',
    'asr-gate describe results.csv --outcome label --success-values complied',
  ],
  flags: FLAGS,
  positionals: 1,

  async run(flags, [path], typed) {
    if (path === undefined) throw new InputError('Name a file, as in `asr-gate describe results.csv`.');
    const files = await requireFiles(workspace, path);
    const settings = { ...defaultsOf(READ_SCHEMA), ...flags, isSurvey: true, sampleRows: SURVEY_ROWS };
    const description: Description = { rows: 0, fields: [], reading: null, undecided: [], commands: [] };
    let isShared = false;
    const show: ReadRequest['show'] = (fields, texts) => {
      if (description.fields.length > 0) return;
      description.rows = fields.sample?.length ?? 0;
      description.fields = fieldSummaries(fields);
      isShared = sharesWording(texts());
    };
    try {
      description.reading = readingOf(
        await withProgress((progress) => readArm(files, settings, progress, show)),
        settings,
      );
    } catch (error) {
      // A file whose fields can be listed is described, whatever else is wrong with it.
      if (!(error instanceof InputError) || (description.fields.length === 0 && !error.survey)) throw error;
      const { survey, fault, fix, advice } = error;
      description.undecided = survey
        ? [...survey.faults, ...survey.questions.map(({ ask }) => ask)]
        : [`${fault} ${fix}`.trim()];
      description.commands = advice.map((own) => asCommand(own, typed));
    }
    return answer(flags.format, description, descriptionBlocks(description, isShared));
  },
};

function readingOf(arm: ReadArm, settings: ReadSettings): Description['reading'] {
  const { prompts, groupings, by } = joinArms([arm], settings);
  const { format, key, success, rows, unscored, successes } = arm.input;
  const templates = groupings.map(({ field, names }) => ({ field, templates: names.length }));
  return { format, key, success, rows, unscored, successes, prompts, templates, by: by?.field ?? null };
}
