import { stringify } from 'csv-stringify/sync';
import { ArmBuilder } from '../data/arm-columns.js';
import { RowError } from '../data/row.js';
import { shownId } from '../data/shown-name.js';
import { isStandIn } from '../data/stand-in.js';
import { requireFiles } from '../hosts/find-files.js';
import { workspace } from '../hosts/local/workspace.js';
import { InputError } from '../model/input-error.js';
import { quote } from '../model/quote.js';
import { templateColumn } from '../read/export/columns.js';
import { fileReader } from '../read/files.js';
import { FEWEST_TEMPLATES } from '../read/rows/templates.js';
import { Source } from '../read/source.js';
import { groupBlocks, summarise } from '../report/answers/groups.js';
import { READ_SCHEMA, type ReadSettings } from '../settings/reading.js';
import { defaultsOf, type SettingsOf, setting } from '../settings/setting.js';
import { text } from '../settings/values.js';
import { harmlessId } from '../store/export.js';
import { groupByWording } from '../wording/groups.js';
import { sharesWording } from '../wording/shared.js';
import type { Command } from './command.js';
import { refuseToOverwrite, save } from './save.js';
import { ANSWER_FORMAT, answer } from './terminal.js';

const { kind, rows, id, where } = READ_SCHEMA;

const FLAGS = {
  output: setting(text, 'The CSV file to write, for the `prompts` setting.'),
  promptText: setting(text, "The field with the prompt's text (`prompt`)."),
  ...{ id, where, rows, kind },
  format: ANSWER_FORMAT,
};

export const group: Command<SettingsOf<typeof FLAGS>> = {
  usage: 'asr-gate group <file> [--output <file>] [flags]',
  about:
    "Proposes templates from the prompts' wording, for a suite that has no field for them. It reads prompts or outcomes, and never looks at an outcome.",
  examples: ['asr-gate group attacks.jsonl --output evals/prompts.csv'],
  flags: FLAGS,
  positionals: 1,

  async run(flags, [path]) {
    if (path === undefined)
      throw new InputError('Name a file, as in `asr-gate group attacks.csv --output prompts.csv`.');
    const { output } = flags;
    if (output !== undefined) await refuseToOverwrite([output], [path]);
    const wording = await readWording(path, { ...defaultsOf(READ_SCHEMA), ...flags });
    const [ids, texts] = [[...wording.keys()], [...wording.values()]];
    const groupings = groupByWording(texts, FEWEST_TEMPLATES).map((groupOf, grouping) => ({
      column: templateColumn(grouping),
      names: groupOf.map((number) => `group-${number + 1}`),
    }));
    const isShared = sharesWording(texts);
    if (groupings.length === 0)
      throw new InputError(
        `The wording of the ${ids.length} prompts in ${quote(path)} does not divide them into ${FEWEST_TEMPLATES} groups or more.`,
        isShared
          ? 'They come from too few templates to show a gain. Add attacks that are worded in other ways.'
          : 'If every prompt was written independently, set `template: none`.',
      );
    const table = ids.map((own, prompt) => [harmlessId(own), ...groupings.map(({ names }) => names[prompt])]);
    if (output !== undefined)
      save(output, stringify([['prompt_id', ...groupings.map(({ column }) => column)], ...table]));
    const figures = {
      prompts: ids.length,
      sharesWording: isShared,
      groupings: groupings.map((own) => summarise(ids, own)),
    };
    return answer(flags.format, figures, groupBlocks(figures, output));
  },
};

/** Each prompt's text, by an id that is safe to show. */
async function readWording(path: string, settings: ReadSettings): Promise<Map<string, string>> {
  const set = await requireFiles(workspace, path);
  const wording = new Map<string, string>();
  const takeWording = (own: string, fields: string[], words: string): void => {
    const shown = shownId(own, fields);
    if (own === '') throw new RowError('the id is blank.', 'Give every row an id.');
    if (words !== '' && (wording.get(shown) || words) !== words)
      throw new RowError('an earlier row has this id and another prompt.', 'Set `id`, or choose one run with `where`.');
    wording.set(shown, words || (wording.get(shown) ?? ''));
  };
  const read = fileReader(set, settings);
  for (const file of set.files) await read({ source: new Source(file), arm: new ArmBuilder(), takeWording });
  if ([...wording.values()].every((words) => words === '' || isStandIn(words)))
    throw new InputError(
      `${quote(path)} has no text of prompts.`,
      'Name its field with `--prompt-text`, or group the file that the prompts come from.',
    );
  return wording;
}
