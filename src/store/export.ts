import { stringify } from 'csv-stringify/sync';
import { type Experiment, type Grouping, idOf } from '../data/experiment.js';
import { shorterFirst, standInForName } from '../data/names.js';
import { ENDINGS, MATCHED } from '../data/row.js';
import { shownName } from '../data/shown-name.js';
import { standInFor, standInOfHash } from '../data/stand-in.js';
import { joinArms } from '../gate/pairing.js';
import type { ReadArm } from '../read/arm.js';
import { appliedSettings, HASH_COLUMNS, templateColumn } from '../read/export/columns.js';
import { stampLine } from '../read/export/stamp.js';
import type { ArmInput } from '../read/input.js';
import type { ReadSettings } from '../settings/reading.js';

type Column = [name: string, textAt: (cell: number) => string];

/** A spreadsheet would run this as a formula. */
const FORMULA = /^[=+@-](?!\d+$)/;

/** An id that is safe in a spreadsheet, and still pairs. */
export function harmlessId(id: string): string {
  return FORMULA.test(id) ? standInFor(id) : id;
}

/**
 * Outcomes as a sorted table with no prompt or reply text. `settings` are those that they were read with, and `extra`
 * goes into the stamp. Without `showNames`, every id and template is a stand-in.
 */
export function exportOf(
  arm: ReadArm,
  settings: ReadSettings,
  extra: Record<string, string>,
  showNames: boolean,
): string {
  const experiment = joinArms([arm], settings);
  const columns = columnsOf(experiment, showNames);
  const [{ row }] = experiment.arms;
  const rows: string[][] = [];
  for (let cell = 0; cell < row.length; cell++)
    if (row[cell] >= 0) rows.push(columns.map(([, textAt]) => textAt(cell)));
  const trial = columns.findIndex(([name]) => name === 'trial');
  rows.sort((a, b) => shorterFirst(a[0], b[0]) || shorterFirst(a[trial] ?? '', b[trial] ?? ''));
  const stamp = stampLine(stampFields(experiment, arm.input, settings, extra));
  return stamp + stringify([columns.map(([name]) => name), ...rows]);
}

function columnsOf(experiment: Experiment, showNames: boolean): Column[] {
  const { promptOfCell, trialOfCell, trialNames, groupings, by, hashes, arms } = experiment;
  const harmless = (names: string[]): string[] =>
    names.map((name) => (FORMULA.test(name) ? standInForName(name) : name));
  const grouped = (column: string, { names, ofPrompt }: Grouping): Column => {
    const shown = showNames ? harmless(names) : names.map(standInForName);
    return [column, (cell) => shown[ofPrompt[promptOfCell[cell]]]];
  };
  const id = (cell: number): string => (showNames ? harmlessId : standInFor)(idOf(experiment, promptOfCell[cell]));
  const trials = harmless(trialNames);
  const { score } = arms[0];
  const columns: Column[] = [['prompt_id', id], ...groupings.map((own, i) => grouped(templateColumn(i), own))];
  if (by) columns.push(grouped('by', by));
  if (trials.length > 0) columns.push(['trial', (cell) => trials[trialOfCell[cell]] ?? '']);
  columns.push(['success', (cell) => (Number.isNaN(score[cell]) ? '' : String(score[cell]))]);
  const { endings } = arms[0].columns;
  if (endings) columns.push(['reply', (cell) => ENDINGS[endings[arms[0].row[cell]]]]);
  for (const name of MATCHED) {
    const own = hashes[name];
    if (own)
      columns.push([
        HASH_COLUMNS[name],
        (cell) => (own[promptOfCell[cell]] ? standInOfHash(own[promptOfCell[cell]]) : ''),
      ]);
  }
  return columns;
}

/** More models than this say no more than that the file mixes them. */
const MOST_MODELS = 20;

function stampFields(
  { arms, groupings, by }: Experiment,
  input: ArmInput,
  settings: ReadSettings,
  extra: Record<string, string>,
): URLSearchParams {
  const { models, emptyReplies } = arms[0].columns.facts;
  const fields = new URLSearchParams([...Object.entries(extra), ...appliedSettings(settings)]);
  for (const model of [...models].sort().slice(0, MOST_MODELS)) fields.append('model', shownName(model, 'model'));
  for (const { field } of groupings) fields.append('template', field);
  if (by) fields.set('by', by.field);
  if (settings.where) fields.set('filtered', 'true');
  if (emptyReplies > 0) fields.set('empty-replies', String(emptyReplies));
  if (input.hasOtherLabels) fields.set('other-labels', 'true');
  fields.set('counted', input.success);
  return fields;
}
