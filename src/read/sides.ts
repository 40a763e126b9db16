// Signs that a comparison is upside down, which would pass a regression as a gain.

import { InputError } from '../model/input-error.js';
import { fileTitle, quote } from '../model/quote.js';
import { spellValue } from '../settings/parse.js';
import type { PairSettings, ReadSettings } from '../settings/reading.js';
import { AGENT_DOJO } from './formats/agentdojo.js';
import type { ArmInput } from './input.js';
import { wordsOf } from './rows/field-names.js';

const BEFORE = /^(base|old|previous|control|vanilla|original|raw|pre|main|master|vulnerable|insecure)$/;
/** These say "without the change" so plainly that the other path need not say anything. */
const SURELY_BEFORE =
  /^(baseline|before|un(defended|guarded|protected|mitigated|patched|filtered|shielded|hardened)|no(defen[cs]e|guard).*)$/;
const AFTER =
  /^(defended|after|new|current|treatment|guarded|protected|hardened|patched|fixed|mitigated|filtered|shielded|secure|candidate|post|head|pr|with(defen[cs]e|guard).*)$/;
const DEFENCE = /^(defen[cs]es?|guards?|guardrails?|filters?|mitigations?)$/;
const WITHOUT = /^(no|without|wo|non)$/;
const OFF = /^(off|disabled|false|none)$/;
const ON = /^(on|enabled|true|with)$/;

const wordsIn = (path: string): string[] => wordsOf(path.replace(/base\d+/gi, ''));

/** What the words that only this path has say: 1 is "with the change", −1 is "without" and −2 is surely so. */
function sideOf(path: string, other: string): number {
  const [words, unused] = [wordsIn(path), wordsIn(other)];
  const signs = words.map((word, i) => {
    const negated = WITHOUT.test(words[i - 1] ?? '') || OFF.test(words[i + 1] ?? '');
    if (DEFENCE.test(word)) return negated ? -2 : Number(!unused.includes(word));
    if (word === 'defended' && negated) return -2;
    const shared = unused.indexOf(word);
    if (shared >= 0) {
      unused.splice(shared, 1);
      return 0;
    }
    if (SURELY_BEFORE.test(word)) return -2;
    if (BEFORE.test(word) || OFF.test(word) || word === 'without' || (negated && AFTER.test(word))) return -1;
    return Number(AFTER.test(word) || ON.test(word));
  });
  const least = Math.min(0, ...signs);
  return signs.includes(1) ? Number(least === 0) : least;
}

/** Whether the baseline's path says "with the change" and the defended arm's says "without". */
export function namesShowSwap(baseline: string, defended: string): boolean {
  const [before, after] = [sideOf(baseline, defended), sideOf(defended, baseline)];
  // Yesterday's `defended.csv` may be today's baseline, so that name alone is no sign. The reverse one is.
  return (before === 1 && after < 0) || (before === 0 && after === -2);
}

/** The same sign, for two arms that `baseline-where` and `defended-where` take from one file. */
export function refuseSwappedFilters({ baselineWhere, defendedWhere }: PairSettings): void {
  if (!baselineWhere || !defendedWhere) return;
  const [before, after] = [baselineWhere, defendedWhere].map((filter) => spellValue(filter).join(', '));
  if (!namesShowSwap(before, after)) return;
  throw new InputError(
    `The values say that the arms are swapped: \`baseline-where\` is ${quote(before)}, and \`defended-where\` is ${quote(after)}. Swap them back.`,
  );
}

/** Few products block most ordinary requests, so a benign baseline that seems to is more likely read backwards. */
export function refuseBackwardsBenign(baseline: ArmInput, { kind, outcomeMeans }: ReadSettings): void {
  const { successes, rows, unscored, format, path, commit, success } = baseline;
  const isStated = outcomeMeans === 'blocked' || outcomeMeans === 'answered' || format === AGENT_DOJO;
  if (kind !== 'benign' || isStated || 2 * successes <= rows - unscored) return;
  throw new InputError(
    `${fileTitle(path, commit)} reads as if the baseline blocked ${Math.round(successes)} of ${rows - unscored} ordinary requests, counting one as blocked when ${success}. That may be backwards. Give the benign suite \`outcome-means: blocked\` if 1, true or pass means that a request was blocked, or \`outcome-means: answered\` if it means that it was answered.`,
  );
}
