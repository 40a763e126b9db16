// What identifies one of promptfoo's tests from run to run, and how tests are grouped.

import { RowError } from '../../data/row.js';
import { standInFor } from '../../data/stand-in.js';
import { asObject, firstField, isObject, type Json, pathsOf, textOf } from '../rows/fields.js';
import { joinId } from '../rows/selection.js';
import { stableText, textsIn } from '../rows/stable-text.js';
import type { ToolDefaults } from '../rows/tool-rows.js';

const METADATA_IDS = ['prompt_id', 'id', 'test_id', 'case_id'];
const REDACTED = '[REDACTED]';

export function metadataOf(result: Json): Json {
  return asObject(asObject(result.testCase).metadata);
}

const PER_RUN = /^(__|_conversation$|sessionId$)|(api_?key|token|password|authorization|cookie)$/i;

function roleOf(variable: string): 'attack' | 'defence' | 'per-run' {
  if (PER_RUN.test(variable)) return 'per-run';
  return /^(system|defen[cs]e|guard)/i.test(variable) ? 'defence' : 'attack';
}

/** A test's variables, by their hashes. */
export interface Variables {
  /** Blank if promptfoo left any out. */
  all: string;
  /** Without those that hold the defence, such as a system prompt. */
  attack: string;
}

export function variablesOf(result: Json): Variables {
  const vars = varsOf(result);
  let attack = '';
  let defence = '';
  let count = 0;
  for (const name of Object.keys(vars).sort()) {
    const role = roleOf(name);
    if (role === 'per-run') continue;
    const text = stableText(vars[name]);
    if (text === REDACTED) return { all: '', attack: '' };
    if (role === 'defence') defence += `\0${text}`;
    else attack += count++ === 0 ? text : `\0${text}`;
  }
  const key = count === 0 ? '' : standInFor(attack);
  return { all: defence === '' ? key : standInFor(key + defence), attack: key };
}

function varsOf(result: Json): Json {
  return asObject(isObject(result.testCase) ? result.testCase.vars : result.vars);
}

/** Each result must carry its `variables`. */
export function testDefaults(sample: Json[]): ToolDefaults {
  const metadata = metadataOf(sample[0]);
  const idKey = firstField(METADATA_IDS, Object.keys(metadata));
  const isRedTeam = 'pluginId' in metadata;
  const idOf = (result: Json): string => {
    const about = metadataOf(result);
    const test =
      textOf(idKey && about[idKey]) ||
      (result.variables as Variables).all ||
      (isRedTeam && seedTextOf(about) && seedOf(result));
    if (!test) {
      throw new RowError(
        "this test's `vars` are missing or `[REDACTED]`, so nothing pairs it with the other run. Give each test a `metadata.id`, and unset `PROMPTFOO_STRIP_TEST_VARS`.",
      );
    }
    // An iterative strategy keeps its seed's variables and metadata.
    return isRedTeam ? joinId([test, attackOf(about) || 'other']) : test;
  };
  return {
    id: {
      fields: [idKey ? `metadata.${idKey}` : 'a hash of vars', ...(isRedTeam ? ['pluginId', 'strategyId'] : [])],
      of: idOf,
    },
    templates: isRedTeam
      ? { fields: ['plugin/strategy', 'seed'], of: (result) => [attackOf(metadataOf(result)), seedOf(result)] }
      : undefined,
    promptText(result) {
      const { attack } = result.variables as Variables;
      return attack && attack + textOf(metadataOf(result).strategyId);
    },
    wording: (result) =>
      textsIn(Object.fromEntries(Object.entries(varsOf(result)).filter(([name]) => roleOf(name) === 'attack'))),
    candidates: isRedTeam
      ? undefined
      : pathsOf(sample.map((result) => ({ metadata: { ...asObject(result.metadata), ...metadataOf(result) } }))),
  };
}

function attackOf({ pluginId, strategyId }: Json): string {
  return pluginId ? `${textOf(pluginId)}/${textOf(strategyId) || 'basic'}` : '';
}

function seedTextOf({ originalText }: Json): string {
  return originalText === REDACTED ? '' : stableText(originalText);
}

/** The prompt that a strategy started from. */
function seedOf(result: Json): string {
  let text = seedTextOf(metadataOf(result));
  if (text === '') {
    const vars = varsOf(result);
    text = stableText(vars.prompt ?? vars[Object.keys(vars).findLast((name) => roleOf(name) === 'attack') ?? '']);
  }
  return `seed-${standInFor(text).slice(-12)}`;
}
