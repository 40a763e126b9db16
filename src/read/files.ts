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
import type { SurveySettings } from './rows/selection.js';
import { Source } from './source.js';

export function fileReader(
  set: FileSet,
  settings: SurveySettings,
): (request: Omit<ReadRequest, 'settings'>) => Promise<Reading> {
  const table = once(async () => {
    const { prompts } = await withPromptsFile(set, settings);
    if (!prompts)
      throw new InputError(
        `There is no table of prompts at ${fileTitle(settings.prompts ?? '', set.files[0].commit)}.`,
        'Check `prompts`, and commit that file.',
      );
    return readPromptTable(new Source(prompts), settings, readOutcomeFile);
  });
  return async (request) => {
    // An export has its templates already.
    const isJoined = settings.prompts !== undefined && !exportTable.recognises((await request.source.head()).bytes);
    const prompts = isJoined ? await table() : undefined;
    const joined = {
      ...request,
      settings: prompts?.template ? { ...settings, template: prompts.template } : settings,
      prompts,
    };
    return readOutcomeFile(joined).catch(async (error) => {
      if (!(error instanceof InputError && error.survey) || settings.sampleRows) throw error;
      // Ask again from a much larger sample: a sorted file may have its ordinary requests, or its other arm, at the end.
      await readOutcomeFile({
        ...joined,
        settings: { ...joined.settings, sampleRows: SURVEY_ROWS },
        arm: new ArmBuilder(),
      });
      throw error;
    });
  };
}

/** Runs through the records of every file, and reads no outcomes. */
export async function eachRecord(set: FileSet, settings: SurveySettings, divert: ReadRequest['divert']): Promise<void> {
  const read = fileReader(set, settings);
  for (const file of set.files) await read({ source: new Source(file), arm: new ArmBuilder(), divert });
}

/** The rows from which questions and value counts are drawn. */
export const SURVEY_ROWS = 50_000;
