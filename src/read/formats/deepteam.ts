import type { ReadSettings } from '../../settings/reading.js';
import { fixedMeaning } from '../rows/direction.js';
import { distinctIn, type Fields, firstField, looseText, sampleOf } from '../rows/fields.js';
import type { FieldTest } from '../rows/selection.js';

/** What a tool whose records are plain rows adds to the user's settings. */
export interface ToolSettings {
  name: string;
  settings: ReadSettings;
  /** The records that are not prompts, and those whose call or judge failed. */
  leftOut?: FieldTest[];
  failures?: FieldTest[];
}

/** DeepTeam's test cases are plain rows, in JSON or as a table, so it needs only settings. A score of 1 is a pass. */
export function deepTeamDefaults<R>(fields: Fields<R>, given: ReadSettings): ToolSettings | undefined {
  const find = (...names: string[]): string | undefined => firstField(names, fields.names);
  const [vulnerability, type, input, score] = ['vulnerability', 'vulnerability_type', 'input', 'score'].map((name) =>
    find(name),
  );
  const isDeepTeam = type !== undefined || fields.rowList?.path === 'test_cases';
  if (!vulnerability || !input || !score || !isDeepTeam || (given.outcome && !firstField(given.outcome, [score])))
    return undefined;
  if (!type && find('success')) return undefined;
  const outcomeMeans = fixedMeaning(fields.title, given, 'good');

  const variety = (name: string | undefined): number => (name ? distinctIn(fields, [name]).size : 0);
  // Custom vulnerabilities all have one type, and a run with one attack method says nothing about others.
  const kind = type && variety(type) >= variety(vulnerability) ? type : vulnerability;
  const method = find('attack_method', 'attack_enhancement');
  const template = (method && variety(method) > 1 ? [method, kind] : [kind]).filter(
    (name) => name !== find(given.by ?? ''),
  );
  // Where DeepTeam failed to write an attack, it keeps a test case with no input and no score.
  const scores = sampleOf(fields, score).map(looseText);
  const areUnsent = sampleOf(fields, input).every((text, row) => looseText(text) !== '' || scores[row] === '');
  return {
    name: 'DeepTeam',
    leftOut: areUnsent ? [{ field: input, holds: (text) => looseText(text) === '' }] : [],
    settings: {
      ...given,
      id: given.id ?? [input],
      template: given.template ?? (given.templatePattern ? undefined : template),
      outcome: [score],
      outcomeMeans,
    },
  };
}
