// Reads each suite's outcomes, so that `init` writes only a plan that can read them. At a terminal it asks for what is missing.
import { type Experiment, idOf } from '../../data/experiment.js';
import { findFiles } from '../../hosts/find-files.js';
import { workspace } from '../../hosts/local/workspace.js';
import type { Advice, Advised, Question } from '../../model/advice.js';
import { InputError, unlessUnreadable } from '../../model/input-error.js';
import { quote } from '../../model/quote.js';
import { SURVEY_ROWS } from '../../read/files.js';
import { refuseBackwardsBenign } from '../../read/sides.js';
import { kebab, parseSettings } from '../../settings/parse.js';
import { DEFAULTS, SETTINGS_SCHEMA } from '../../settings/schema.js';
import { readOutcomes } from '../files.js';
import { attackDraft, BENIGN_FLAGS, benignDraft, type Draft, type SuiteFlags, sharesFile } from './suites.js';

/** Puts a question to the user, and gives the settings that answer it. */
export type Ask = (question: Question, error: InputError) => Promise<Advised[]>;

export interface Settled {
  draft: Draft;
  /** Undefined if the evaluation has not been run yet. */
  experiment?: Experiment;
}

export async function settleSuites(given: SuiteFlags, ask?: Ask): Promise<Settled[]> {
  for (let flags = given; ; ) {
    try {
      return await readSuites(flags);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!ask || !error.survey?.questions[0]?.options.length) throw withSecondSuite(error, flags);
      const [question] = error.survey.questions;
      const answered = withAnswer(flags, await ask(question, error));
      if (JSON.stringify(answered) === JSON.stringify(flags)) throw error;
      flags = answered;
    }
  }
}

/** An answer such as `where: kind!=benign` leaves rows out of the attacks. This makes them the second suite instead. */
function asSecondSuite(settings: Advised[], flags: SuiteFlags): Advised[] {
  if (benignDraft(flags) || flags.kind === 'benign') return settings;
  return settings.map(([name, value]) =>
    name === 'where' && value.includes('!=') ? ['benign-where', value.replace('!=', '=')] : [name, value],
  );
}

function withSecondSuite({ fault, fix, advice, survey }: InputError, flags: SuiteFlags): InputError {
  const split = advice.map((own) => ({ ...own, settings: asSecondSuite(own.settings, flags) }));
  return new InputError(fault, fix, split, survey);
}

function withAnswer(flags: SuiteFlags, answer: Advised[]): SuiteFlags {
  const typed: Record<string, string> = {};
  for (const [name, value] of asSecondSuite(answer, flags))
    typed[name] = name in typed ? `${typed[name]}\n${value}` : value;
  const added: SuiteFlags = parseSettings({ ...SETTINGS_SCHEMA, ...BENIGN_FLAGS } as never, typed, 'The answer', kebab);
  return {
    ...flags,
    ...added,
    ...(added.where && { where: { ...flags.where, ...added.where } }),
    ...(added.benignWhere && { benignWhere: { ...flags.benignWhere, ...added.benignWhere } }),
  };
}

async function readSuites(flags: SuiteFlags): Promise<Settled[]> {
  const attacks = await readSuite(attackDraft(flags), flags, '--planned-n');
  const draft = benignDraft(flags);
  if (!draft) return [attacks];
  const benign = await readBenign(draft, flags).catch(aboutBenignFlags);
  refuseSharedRows(attacks, benign);
  return [attacks, benign];
}

async function readBenign(draft: Draft, flags: SuiteFlags): Promise<Settled> {
  const read = (own: Draft): Promise<Settled> => readSuite(own, flags, '--benign-planned-n');
  if (!sharesFile(flags) || draft.template) return read(draft);
  // Beside attacks, ordinary requests often have one template between them, or none. They are then independent.
  const { template, templatePattern } = flags;
  const grouped = await read({ ...draft, template, templatePattern }).catch(unlessUnreadable(undefined));
  if (grouped?.experiment?.groupings.every(({ names }) => names.length > 1)) return grouped;
  return read({ ...draft, template: ['none'] });
}

async function readSuite(draft: Draft, { evaluate }: SuiteFlags, sizeFlag: string): Promise<Settled> {
  const { defended, baseline } = draft;
  const isMissing = evaluate !== undefined && !(await findFiles(workspace, defended));
  if (isMissing && baseline === undefined) {
    if (draft.plannedN) return { draft };
    throw new InputError(
      `There is nothing at ${quote(defended)} to size the plan by. Add \`--measure\`, run your evaluation once, or give its number of prompts, less a few, as ${quote(sizeFlag)}.`,
    );
  }
  const second = baseline && !isMissing ? defended : undefined;
  const { experiment, inputs } = await readOutcomes(
    { ...draft, isSurvey: true, sampleRows: SURVEY_ROWS },
    baseline ?? defended,
    second,
  );
  refuseBackwardsBenign(inputs[0], { ...DEFAULTS, ...draft });
  return { draft, experiment };
}

/** Two suites may share a file, but not a row. */
function refuseSharedRows(attacks: Settled, benign: Settled): void {
  if (!attacks.experiment || !benign.experiment || attacks.draft.defended !== benign.draft.defended) return;
  const rowsOf = (experiment: Experiment): string[] =>
    Array.from(experiment.firstCell, (cell, prompt) => {
      const { columns, row } = experiment.arms[0];
      return `${idOf(experiment, prompt)} ${columns.place[row[cell]]}`;
    });
  const taken = new Set(rowsOf(attacks.experiment));
  const shared = rowsOf(benign.experiment).filter((row) => taken.has(row)).length;
  if (shared === 0) return;
  throw new InputError(
    `${shared} prompts of ${quote(benign.draft.defended)} would count both as attacks and as ordinary requests. Divide the rows with \`--benign-where\`, and with \`--where\` if the rest are not all attacks.`,
  );
}

/** Rewrites an error's advice for the ordinary requests, so that `outcome` becomes `benign-outcome`. */
function aboutBenignFlags(error: unknown): never {
  if (!(error instanceof InputError)) throw error;
  const renamed = <T extends Advice>(advice: T): T => ({
    ...advice,
    settings: advice.settings.map(([name, value]): Advised => [`benign-${name}`, value]),
  });
  const { fault, fix, advice, survey } = error;
  const questions = survey?.questions.map((question) => ({ ...question, options: question.options.map(renamed) }));
  throw new InputError(
    `For the ordinary requests, whose flags start with \`--benign-\`: ${fault}`,
    fix,
    advice.map(renamed),
    survey && questions && { ...survey, questions },
  );
}
