import type { Result } from '../gate/result.js';
import { shellWord } from '../model/advice.js';
import { kebab, pick, spellValue } from '../settings/parse.js';
import { SETTINGS_SCHEMA, type Settings } from '../settings/schema.js';

function flagsFor(flags: Readonly<Record<string, unknown>>): string {
  return Object.entries(flags)
    .filter(([, value]) => value !== undefined && value !== null)
    .flatMap(([name, value]) =>
      spellValue(value).map((word) => `--${kebab(name)}${word.startsWith('-') ? '=' : ' '}${shellWord(word)}`),
    )
    .join(' ');
}

/** The command line that gives the same result. Branch names move, so commits are given by their hashes. */
export function commandFor(
  { plan, commits, label, suites }: Result,
  overrides: Partial<Settings>,
  isGated: boolean,
): string {
  const [commit, ...others] = new Set(suites.map(({ baselineSource: own }) => (own?.release ? null : own?.commit)));
  const needsPin = commit && others.length === 0 && !isGated;
  const settings = pick(SETTINGS_SCHEMA, needsPin ? { ...overrides, baselineRef: commit } : overrides);
  const context = {
    plan: plan?.path ?? 'none',
    planRef: plan?.overridden ? null : plan?.commit,
    base: isGated ? commits.base : null,
    label: label?.name,
    failedSample: suites.flatMap(({ name, redraws }) => Array(redraws?.fails ?? 0).fill(name)),
  };
  return `asr-gate check ${flagsFor({ ...context, ...settings })}`;
}
