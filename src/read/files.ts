// Reads the files of one arm, each with the table that `prompts` names.
import { ArmBuilder } from '../data/arm-columns.js';
import { InputError } from '../model/input-error.js';
import { once } from '../model/once.js';
import { fileTitle } from '../model/quote.js';
import { readOutcomeFile } from './file.js';
import { type FileSet, withPromptsFile } from './file-set.js';
import type { ReadRequest } from './format.js';
import { exportTable } from './formats/export.js';
import type { Reading } from './input.js';
import { readPromptTable } from './prompt-table.js';
import type { Narrowed } from './rows/selection.js';
import { Source } from './source.js';

export function fileReader(
  set: FileSet,
  settings: Narrowed,
): (request: Omit<ReadRequest, 'settings'>) => Promise<Reading> {
  const table = once(async () => {
    const { prompts } = await withPromptsFile(set, settings);
    if (!prompts)
      throw new InputError(
        `There is no table of prompts at ${fileTitle(settings.prompts ?? '', set.files[0].commit)}.`,
        'Check `prompts`, and commit that file.',
      );
    return readPromptTable(new Source(prompts), settings, (own) => readOutcomeFile({ ...own, arm: new ArmBuilder() }));
  });
  return async (request) => {
    // An export has its templates already.
    const isJoined = settings.prompts !== undefined && !exportTable.recognises((await request.source.head()).bytes);
    const prompts = isJoined ? await table() : undefined;
    const own = {
      ...request,
      settings: prompts?.template ? { ...settings, template: prompts.template } : settings,
      prompts,
    };
    return readOutcomeFile(own).catch(async (error) => {
      if (!(error instanceof InputError && error.survey) || settings.sampleRows) throw error;
      // Questions are put again from many more rows, as a sorted file may keep its ordinary requests or its other arm for last.
      await readOutcomeFile({ ...own, settings: { ...own.settings, sampleRows: SURVEY_ROWS }, arm: new ArmBuilder() });
      throw error;
    });
  };
}

/** The rows from which questions and value counts are drawn. */
export const SURVEY_ROWS = 50_000;
