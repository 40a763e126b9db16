// The suites that `init` puts in the plan: the attacks, and the ordinary requests if there are any.
import { countCopies } from '../../data/copies.js';
import type { Experiment } from '../../data/experiment.js';
import { completeSample } from '../../data/sample.js';
import { treePath } from '../../hosts/paths.js';
import { tallyArm } from '../../measure/arm-totals.js';
import { countsOf } from '../../measure/rates.js';
import { InputError } from '../../model/input-error.js';
import { quote } from '../../model/quote.js';
import { clausesOf, oppositeOf } from '../../settings/filter.js';
import { entriesOf, kebab, pick } from '../../settings/parse.js';
import { READ_SCHEMA } from '../../settings/reading.js';
import { DEFAULTS, type Settings, SUITE_SCHEMA, type SuiteSettings } from '../../settings/schema.js';
import { type SettingsOf, setting } from '../../settings/setting.js';
import { text } from '../../settings/values.js';

/** A suite as it will be written, with no defaults. */
export type Draft = Partial<SuiteSettings> & { defended: string };

const { kind: _, ...reading } = READ_SCHEMA;
const OWN_SETTINGS = { ...reading, baseline: SUITE_SCHEMA.baseline, plannedN: SUITE_SCHEMA.plannedN };
type OwnSettings = typeof OWN_SETTINGS;

const flagFor = (key: string): string => `benign${key[0].toUpperCase()}${key.slice(1)}`;

export const BENIGN_FLAGS = {
  benign: setting(
    text,
    'The outcomes of ordinary requests, for a second suite. If they share the file of attacks, give `--benign-where` instead.',
  ),
  ...(Object.fromEntries(
    entriesOf(OWN_SETTINGS as never).map(([key, own]) => [
      flagFor(key),
      setting(own, `${quote(kebab(key))} for the ordinary requests.`),
    ]),
  ) as { [K in keyof OwnSettings as `benign${Capitalize<K>}`]: OwnSettings[K] }),
};

export type SuiteFlags = Partial<Settings & SettingsOf<typeof BENIGN_FLAGS>>;

/** These say where things are in a file. What an outcome means differs between the two kinds of row. */
const SAME_IN_ONE_FILE = [
  ...['baseline', 'baselineRef', 'baselineWhere', 'defendedWhere'],
  ...['rows', 'id', 'prompts', 'promptText', 'trial', 'outcome', 'unscored', 'threshold', 'scoreRange'],
];

export function attackDraft(flags: SuiteFlags): Draft {
  const { defended, baseline, benignWhere, evaluate, showTemplates, kind } = flags;
  if (defended === undefined)
    throw new InputError(
      "Name the outcome file that your evaluation writes, as in `asr-gate init --evaluate 'make evals' --defended results.json`.",
    );
  const [clause, ...others] = clausesOf(sharesFile(flags) ? benignWhere : {});
  if (others.length > 0 && !flags.where)
    throw new InputError('`--benign-where` names several fields, so say which rows are attacks with `--where`.');
  // With `show-templates: false` records hold hashes, which no glob can match.
  const canPin = evaluate !== undefined && showTemplates !== false && kind !== 'benign';
  return pick(SUITE_SCHEMA, {
    pinned: canPin ? ['incident-*'] : undefined,
    ...flags,
    where: clause && others.length === 0 ? { ...oppositeOf(clause), ...flags.where } : flags.where,
    defended: inRepository(defended),
    baseline: baseline && inRepository(baseline),
  }) as Draft;
}

export function benignDraft(flags: SuiteFlags): Draft | undefined {
  const own: Partial<SuiteSettings> = Object.fromEntries(
    Object.keys(OWN_SETTINGS).flatMap((key) => {
      const value = flags[flagFor(key) as keyof SuiteFlags];
      return value === undefined ? [] : [[key, value]];
    }),
  );
  if (flags.benign === undefined && Object.keys(own).length === 0) return undefined;
  if (flags.benign === undefined && !own.where)
    throw new InputError(
      'Name the ordinary requests: their file with `--benign`, or their rows with `--benign-where`.',
    );
  const attacks = attackDraft(flags);
  const isShared = sharesFile(flags);
  const inherited = Object.entries(attacks).filter(([key]) => isShared && SAME_IN_ONE_FILE.includes(key));
  // A filter that chooses a model or a run holds for both suites. One on the field that divides them does not.
  const dividing = clausesOf(own.where).map(({ field }) => field);
  const common = Object.entries(isShared ? (flags.where ?? {}) : {}).filter(
    ([key]) => !dividing.includes(clausesOf({ [key]: [] })[0].field),
  );
  return pick(SUITE_SCHEMA, {
    ...Object.fromEntries(inherited),
    ...own,
    ...(own.where && { where: { ...Object.fromEntries(common), ...own.where } }),
    ...(own.baseline && { baseline: inRepository(own.baseline) }),
    kind: 'benign',
    defended: inRepository(flags.benign ?? attacks.defended),
  } as Draft) as Draft;
}

export function sharesFile({ benign, defended = '' }: SuiteFlags): boolean {
  return benign === undefined || treePath(benign) === treePath(defended);
}

function inRepository(path: string): string {
  const relative = treePath(path);
  if (relative.startsWith('../'))
    throw new InputError(
      `${quote(path)} is outside the repository, where a workflow cannot read it. Copy it in first.`,
    );
  return relative;
}

/** The share of the suite that the plan asks for. The rest may time out, and then counts against the change. */
const PLANNED_SHARE = 0.95;

/** The planned size follows the suite as it stands, so that a later run cannot quietly be much smaller. */
export function sized(draft: Draft, experiment: Experiment): Draft {
  const sample = completeSample(experiment, DEFAULTS.trials);
  const tallies = tallyArm(sample, 0);
  const withSlack = (size: number): number => Math.max(1, Math.floor(PLANNED_SHARE * size));
  // One error removes a template only if it has one prompt.
  const templates = tallies[0].some(({ prompts }) => prompts === 1) ? withSlack(tallies[0].length) : tallies[0].length;
  return pick(SUITE_SCHEMA, {
    plannedN: withSlack(countsOf(tallies).prompts - countCopies(experiment, sample)),
    plannedTemplates: experiment.groupings.length === 0 ? undefined : templates,
    ...draft,
  }) as Draft;
}
