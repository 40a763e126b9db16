import { InputError } from '../model/input-error.js';
import { quote } from '../model/quote.js';
import { completeGateSettings } from './complete.js';
import type { Kind } from './gate.js';
import { entriesOf, kebab, pick, spellValue } from './parse.js';
import {
  DEFAULTS,
  PLAN_SCHEMA,
  type PlanSettings,
  SETTINGS_SCHEMA,
  type Settings,
  SUITE_SCHEMA,
  type SuiteSettings,
} from './schema.js';

/** A difference between two plans. Null where the setting is absent. */
export interface PlanEdit {
  setting: string;
  from: string | null;
  to: string | null;
}

/** A plan as it was written. */
export interface WrittenPlan {
  top: Partial<Settings>;
  suites?: Record<string, Partial<SuiteSettings>>;
}

export interface PlannedSuite {
  name: string;
  settings: SuiteSettings;
}

/** A plan with every default filled in. */
export interface Plan extends PlanSettings {
  suites: PlannedSuite[];
}

export const NO_PLAN: WrittenPlan = { top: {} };

export function defaultName(kind?: Kind): string {
  return kind === 'benign' ? 'ordinary-requests' : 'attacks';
}

/** Each suite's name, with all that the plan says about it. */
function writtenSuites({ top, suites }: WrittenPlan, overrides: Partial<Settings> = {}): [string, Partial<Settings>][] {
  if (!suites) {
    const settings = { ...top, ...overrides };
    return [[defaultName(settings.kind), settings]];
  }
  return Object.entries(suites).map(([name, own]) => {
    // A rule set for all suites is about attacks: no one means that a filter must also refuse fewer ordinary requests.
    const { require, audit, ...shared } = { ...top, ...overrides };
    const isLikeTop = own.kind !== 'benign' || top.kind === 'benign';
    const inherits = require !== undefined && isLikeTop;
    const rule = inherits ? (overrides.require ?? own.require ?? require) : own.require;
    const audited = isLikeTop ? (overrides.audit ?? own.audit ?? audit) : own.audit;
    return [name, pick(SETTINGS_SCHEMA, { ...shared, ...own, ...overrides, require: rule, audit: audited })];
  });
}

export function resolvePlan(written: WrittenPlan, overrides: Partial<Settings>): Plan {
  const shared = pick(PLAN_SCHEMA, { ...DEFAULTS, ...written.top, ...overrides }) as PlanSettings;
  const suites = writtenSuites(written, overrides).map(([name, given]) => {
    if (given.defended === undefined) {
      const subject = written.suites ? `Suite ${quote(name)} has no \`defended\`` : 'Nothing to check';
      throw new InputError(
        `${subject}. Set \`defended\` to the file of outcomes with the change, or run \`asr-gate init\`.`,
      );
    }
    const gate = completeGateSettings(given);
    if (!shared.showTemplates && given.pinned?.some((pin) => /[*?]/.test(pin)))
      throw new InputError(
        'With `show-templates: false`, ids are stored as hashes, which no glob can match. List each entry of `pinned` in full.',
      );
    // A label that could never be applied is a fault in the plan, and should surface before someone needs it.
    if (gate.kind === 'attack')
      for (const require of Object.values(shared.labels ?? {})) completeGateSettings({ ...gate, require });
    // Where more runs can be made, the margin can follow the suite.
    if (shared.evaluate) gate.margin ??= 'auto';
    // Filters that tell the arms apart mean that one file holds both.
    const baseline = given.baseline ?? (given.baselineWhere && !given.baselineRef ? given.defended : undefined);
    return { name, settings: pick(SUITE_SCHEMA, { ...given, ...gate, baseline }) as SuiteSettings };
  });
  // A table of prompts chooses and groups the rows, so a change to it is a change to the evaluation.
  const tables = suites.flatMap(({ settings }) => settings.prompts ?? []);
  if (tables.length > 0) shared.evaluationPaths = [...new Set([...(shared.evaluationPaths ?? []), ...tables])];
  return { ...shared, suites };
}

/** Inputs that cannot lower the bar, so a workflow may give them where the plan is silent. */
const HARMLESS: (keyof Settings)[] = ['defended', 'plannedN', 'plannedTemplates', 'prevalence', 'showTemplates'];

/** The inputs that neither repeat the plan or its defaults nor are harmless, each with the sentence that refuses it. */
export function departuresFrom(
  written: WrittenPlan,
  inputs: Partial<Settings>,
): { setting: string; refusal: string }[] {
  const departures = [];
  for (const [name, given] of writtenSuites(written)) {
    const planned: Partial<Settings> = { ...DEFAULTS, ...given, ...completeGateSettings(given) };
    for (const [key] of entriesOf(SETTINGS_SCHEMA)) {
      if (inputs[key] === undefined || show(inputs[key]) === show(planned[key])) continue;
      const namesFiles = given.defended === undefined && (key === 'baseline' || key === 'baselineRef');
      if (given[key] === undefined && (HARMLESS.includes(key) || namesFiles)) continue;
      const theirs = planned[key] === undefined ? 'leaves it unset' : `gives ${quote(show(planned[key]) ?? '')}`;
      departures.push({
        setting: kebab(key),
        refusal: `The setting ${quote(`${kebab(key)}: ${show(inputs[key])}`)} contradicts the plan, which ${theirs} for suite ${quote(name)}. Remove that input or flag, and make the change in the plan file.`,
      });
    }
  }
  return departures;
}

export function editsBetween(before: WrittenPlan, after: WrittenPlan): PlanEdit[] {
  const [from, to] = [flatten(before), flatten(after)];
  return [...new Set([...from.keys(), ...to.keys()])]
    .map((setting) => ({ setting, from: from.get(setting) ?? null, to: to.get(setting) ?? null }))
    .filter((edit) => edit.from !== edit.to);
}

function flatten({ top, suites = {} }: WrittenPlan): Map<string, string | undefined> {
  const lines = (prefix: string, settings: object): [string, string | undefined][] =>
    Object.entries(settings).map(([key, value]) => [prefix + kebab(key), show(value)]);
  return new Map([
    ...lines('', top),
    ...Object.entries(suites).flatMap(([name, own]) => lines(`suites.${name}.`, own)),
  ]);
}

function show(value: unknown): string | undefined {
  return value === undefined ? undefined : spellValue(value).join(', ');
}

/** Every path or glob of outcomes that the settings name. */
export function outcomePaths(written: WrittenPlan, overrides: Partial<Settings>): string[] {
  return outcomePathsIn(writtenSuites(written, overrides).map(([, settings]) => settings));
}

export function outcomePathsIn(suites: readonly Partial<SuiteSettings>[]): string[] {
  return suites.flatMap(({ baseline, defended, audit }) => [baseline ?? [], defended ?? [], audit ?? []].flat());
}
