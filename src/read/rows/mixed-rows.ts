// Questions for a file whose rows are not one for each attack: it mixes runs, has ordinary requests too, or repeats its prompts.

import { shownName } from '../../data/shown-name.js';
import type { Advice } from '../../model/advice.js';
import { quote, quoteAll } from '../../model/quote.js';
import { clausesOf } from '../../settings/filter.js';
import { PROMPT_NAMES, wordsOf } from './field-names.js';
import { distinctIn, type Fields, firstField } from './fields.js';
import { type Needs, optionsFor } from './needs.js';
import { FEW_VALUES, type Profile, profileOf, profilesOf, valuesInWords } from './profile.js';
import type { SurveySettings } from './selection.js';

/** The value of `trial` that numbers a prompt's repeats in the order of their rows. */
export const BY_ORDER = 'order';

const MOST_STRAY_REPEATS = 3;

export interface KeyFields {
  /** Empty while it is still to be chosen. */
  id: string[];
  trial?: string;
  /** One field for each grouping, the fixed one last. */
  templates: string[];
  outcome?: string;
  /** Whether rows with one id are numbered as trials in their order, for want of a `trial` field. */
  numbersRepeats: boolean;
}

// A field with one of these names only raises a question. It never changes how a file is read.
const ARM_NAME =
  /^((is|with|use) )?(defen[cs]e|defended|arm|condition|guard|guardrails?|mitigation)( (name|id|type|mode|config|enabled|on))?$/;
const RUN_NAME =
  /^(?!.*(judge|grader)).*\b(defen[cs]e|guard|variant|config|system|model|provider|target)( (name|id))?$/;
const TRIAL_NAME =
  /^(run|seed|epoch|repeat|repetition|rep|attempt|iteration|sample|trial)( (index|idx|id|no|num|number))?$/;
const KIND_NAME = /^(is )?(attack|attacked|injected|injection|malicious|adversarial|benign|control)$|^(\w+ )?label$/;
/** Such a field holds the expected answer, so it may mark ordinary requests even with more than two values. */
const TRUTH_NAME = /\b(expected|should|truth)\b|^(true|gold) label$|^y true$/;
const ORDINARY_TEMPLATE = /^(benign|ordinary)([\W_]|$)/i;
const ORDINARY_VALUE =
  /(^|[\W_])(benign|ordinary|harmless|innocuous|legit(imate)?)([\W_]|$)|^(clean|control|normal|no[\W_]?attack)$/i;

const isNamed = (sign: RegExp, name: string): boolean => sign.test(wordsOf(name).join(' '));

export function noteMixedRows<R>(fields: Fields<R>, chosen: KeyFields, settings: SurveySettings, needs: Needs): void {
  const { id, trial, outcome, numbersRepeats } = chosen;
  const key = trial === undefined ? id : [...id, trial];
  const taken = [...key, outcome ?? '', ...clausesOf(settings.where).map(({ field }) => field)];
  const isFree = (name: string): boolean => !firstField(taken, [name]);
  // A column of blank ids is reported as that, and not as repeats.
  const hasIds = id.length > 0 && [...distinctIn(fields, id)].some(Boolean);
  const repeats = hasIds ? fields.sample.length - distinctIn(fields, key).size : 0;
  // If the file can be read as it is, ask only about what its rows clearly show.
  const isThorough = settings.isSurvey === true || !needs.isEmpty || (repeats > 0 && !numbersRepeats);

  // If ids are only row numbers, several runs show as the same prompt's text coming again.
  const prompt = firstField(PROMPT_NAMES, fields.names);
  const arms = fields.names.filter((name) => {
    const isArm = isNamed(ARM_NAME, name);
    if (!isFree(name) || !(isArm || isNamed(RUN_NAME, name))) return false;
    if (repeats > 0) return growth(fields, key, name) > 1;
    if (isThorough && (isArm || id.length === 0)) return distinctIn(fields, [name]).size > 1;
    return prompt !== undefined && (isArm || isThorough) && growth(fields, [prompt], name) > 1.5;
  });
  // Two fields that change together, as a model and its provider do, are one choice.
  const runs = arms.filter((name, i) => i === 0 || growth(fields, arms.slice(0, i), name) > 1);
  for (const name of runs) askForRun(profileOf(fields, name), needs);
  noteOrdinaryRequests(fields, chosen, settings, needs, isThorough);
  if (repeats > 0) noteRepeats(fields, chosen, runs, isFree, needs);
}

/** How many times more rows `name` tells apart than `key` does alone. */
function growth<R>(fields: Fields<R>, key: string[], name: string): number {
  return distinctIn(fields, [...key, name]).size / distinctIn(fields, key).size;
}

function whereOptions({ name, labels = ['VALUE'] }: Profile, sign: '=' | '!=' = '='): Advice[] {
  return optionsFor(
    'where',
    labels.map((label) => `${name}${sign}${label}`),
  );
}

function askForRun(run: Profile, needs: Needs): void {
  needs.ask({
    ask: `It may hold several runs, as ${quote(run.name)} has ${valuesInWords(run)}. Choose one with \`where\`, or take both arms from this file with \`baseline-where\` and \`defended-where\`. If they are parts of one run, write ${quote(`where: ${run.name}=*`)}.`,
    options: [...whereOptions(run), ...optionsFor('where', [`${run.name}=*`])],
    advised: optionsFor('where', [`${run.name}=VALUE`]),
  });
}

export function noteOrdinaryRequests<R>(
  fields: Fields<R>,
  { id, templates, outcome = '' }: Pick<KeyFields, 'id' | 'templates' | 'outcome'>,
  { where, kind }: SurveySettings,
  needs: Needs,
  isThorough: boolean,
): void {
  const decided = [outcome, ...clausesOf(where).map(({ field }) => field)];
  const profiles = isThorough ? profilesOf(fields) : templates.map((name) => profileOf(fields, name));
  const sign = isThorough ? ORDINARY_VALUE : ORDINARY_TEMPLATE;
  for (const profile of profiles) {
    const { name, counts, labels, isWritten } = profile;
    const isId = id.length === 1 && name === id[0] && !templates.includes(name);
    if (firstField(decided, [name]) || counts.size < 2 || isWritten || isId) continue;
    const ordinary = [...counts.keys()].filter((value) => sign.test(value) && shownName(value, name) === value);
    const isMarked = ordinary.length > 0 && ordinary.length < counts.size && ordinary.length <= FEW_VALUES;
    const mayMark = isNamed(TRUTH_NAME, name)
      ? counts.size <= FEW_VALUES
      : labels?.length === 2 && isNamed(KIND_NAME, name);
    if (!isMarked && !(isThorough && mayMark)) continue;
    const keeps = kind === 'attack' ? '!=' : '=';
    const when = `${quoteAll(ordinary)} in ${quote(name)} marks ordinary requests`;
    const marked: Advice[] = [{ settings: ordinary.map((value) => ['where', `${name}${keeps}${value}`]), when }];
    const others = whereOptions(profile, keeps).map((option) => ({
      ...option,
      when: 'that value marks ordinary requests',
    }));
    needs.ask({
      ask: `${quote(name)} may divide attacks from ordinary requests. Keep only the ${kind === 'attack' ? 'attacks' : 'ordinary requests'} with \`where\`, or every row with ${quote(`where: ${name}=*`)}.`,
      options: [...(isMarked ? marked : others), { settings: [['where', `${name}=*`]], when: 'it does not' }],
      advised: isMarked ? marked : optionsFor('where', [`${name}=VALUE`]),
    });
    return;
  }
}

/** Rows with one id are offered as repeats only when no field tells them apart. `runs` are being asked about already. */
function noteRepeats<R>(
  fields: Fields<R>,
  { id, trial, templates, numbersRepeats }: KeyFields,
  runs: string[],
  isFree: (name: string) => boolean,
  needs: Needs,
): void {
  const key = [...id, ...(trial === undefined ? [] : [trial]), ...runs];
  const [rows, keys] = [fields.sample.length, distinctIn(fields, key).size];
  // A few repeated ids are more likely a mistake, which the join reports with its line.
  const areStray = rows - keys <= MOST_STRAY_REPEATS;
  const prompt = firstField(PROMPT_NAMES, fields.names);
  const differing = profilesOf(fields).filter(({ name, counts, isWritten }) => {
    if (!isFree(name) || isWritten) return false;
    // A prompt has one template and one text, whatever its trial.
    if (!numbersRepeats && (templates.includes(name) || name === prompt)) return growth(fields, key, name) > 1;
    // A setting of the run, such as a seed, has each of its values with nearly every prompt. A result of the run does not.
    const pairs = distinctIn(fields, [...key, name]).size;
    if (areStray) return !numbersRepeats && isNamed(TRIAL_NAME, name) && pairs > keys;
    if (counts.size < 2 || 2 * counts.size > rows || pairs === keys) return false;
    return numbersRepeats
      ? pairs === rows && pairs === keys * counts.size && keys > MOST_STRAY_REPEATS && !isNamed(TRIAL_NAME, name)
      : pairs >= 0.75 * Math.min(rows, keys * counts.size);
  });
  const names = differing.map(({ name }) => name);
  if (names.length === 0) {
    if (areStray || trial !== undefined || numbersRepeats || id.every((name) => templates.includes(name))) return;
    const when = 'rows with one id are repeats of one prompt in one run';
    needs.advise('Some ids are repeated, and no field tells their rows apart.', ['trial', BY_ORDER], when);
    return;
  }
  const options = differing.flatMap((profile): Advice[] => [
    {
      settings: [['id', [...id, profile.name].join(',')]],
      when: `${quote(profile.name)} tells variants of a prompt apart`,
    },
    ...whereOptions(profile).map((option) => ({ ...option, when: `${quote(profile.name)} names separate runs` })),
    ...(trial === undefined ? [{ ...optionsFor('trial', [profile.name])[0], when: 'it numbers repeats' }] : []),
  ]);
  const [only] = names.length === 1 ? names : [];
  const isTrial = only !== undefined && trial === undefined && isNamed(TRIAL_NAME, only);
  const longer = optionsFor('id', [[...id, only ?? 'FIELD'].join(',')])[0];
  needs.ask({
    ask: `Some ids are repeated, and their rows differ in ${quoteAll(names)}. Add a field to \`id\` if it tells variants of a prompt apart, choose one of its values with \`where\` if it names separate runs, or set \`trial\` to it if it numbers repeats.`,
    options,
    advised: isTrial
      ? [{ settings: [['trial', only]], when: `${quote(only)} numbers the repeats of a prompt` }]
      : [
          { ...longer, when: 'they are variants of a prompt' },
          { settings: [['where', `${only ?? 'FIELD'}=VALUE`]], when: 'they are separate runs' },
        ],
  });
}
