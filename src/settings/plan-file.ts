import { parseDocument } from 'yaml';
import { InputError } from '../model/input-error.js';
import { quote } from '../model/quote.js';
import { isTypoOf, parseSettings } from './parse.js';
import type { WrittenPlan } from './plan.js';
import { SETTINGS_SCHEMA, SUITE_SCHEMA } from './schema.js';

/** Reads the text of a plan file. `source` names it in errors. */
export function parsePlan(text: string, source: string): WrittenPlan {
  const document = parseDocument(text.replace(/\r\n?/g, '\n'), { merge: true });
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) {
    const cause = fault.code === 'DUPLICATE_KEY' ? 'a key is given twice' : 'this is not valid YAML';
    throw new InputError(
      `${source}, line ${fault.linePos?.[0].line ?? 1}: ${cause}. Indent with spaces, and put quotes round a value that starts with \`*\` or \`!\`.`,
    );
  }
  const { suites, ...rest } = mapping(contents(document, source), source);
  const mistyped = Object.keys(rest).find((key) => isTypoOf(key, 'suites'));
  if (mistyped) throw new InputError(`${source}: ${quote(mistyped)} is not known here. Did you mean \`suites\`?`);
  const top = parseSettings(SETTINGS_SCHEMA, rest, source);
  if (suites === undefined) return { top };
  const named = Object.entries(mapping(suites, `${source}, \`suites\``)).map(([name, suite]) => {
    const within = `${source}, suite ${quote(name)}`;
    return [name, parseSettings(SUITE_SCHEMA, mapping(suite, within), within)];
  });
  return { top, suites: Object.fromEntries(named) };
}

function contents(document: ReturnType<typeof parseDocument>, source: string): unknown {
  try {
    return document.toJS();
  } catch {
    throw new InputError(`${source}: a YAML alias cannot be resolved. Put quotes round a glob that starts with \`*\`.`);
  }
}

function mapping(value: unknown, source: string): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value) || Object.keys(value).length === 0) {
    throw new InputError(`${source} must hold one or more \`name: value\` lines.`);
  }
  return value as Record<string, unknown>;
}
