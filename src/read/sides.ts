// Signs that the outcomes are read upside down, or not at all, which would pass a regression.

import { InputError } from '../model/input-error.js';
import { fileTitle, quote } from '../model/quote.js';
import { spellValue } from '../settings/parse.js';
import type { PairSettings, ReadSettings } from '../settings/reading.js';
import { TASK_FAILED } from './formats/agentdojo.js';
import type { ArmInput } from './input.js';
import { MEANINGS } from './rows/direction.js';
import { wordsOf } from './rows/field-names.js';

const DEFENCE = '(defen[cs]e|guard(rail)?|filter|mitigation)s?';
const DEFENDED = 'defended|guarded|protected|hardened|patched|fixed|mitigated|filtered|shielded|secure';
const OFF = 'off|disabled|false|none';
const WITHOUT_CHANGE = [
  `(no|non|wo|without|un) ?(${DEFENCE}|${DEFENDED})`,
  `(${DEFENCE}|${DEFENDED}) (${OFF})`,
  `${OFF}|without|baseline|base|before|pre|old|previous|original|main|master|control|vanilla|raw|vulnerable|insecure`,
].join('|');
const WITH_CHANGE = [
  `(with)?${DEFENCE}|${DEFENDED}`,
  'on|enabled|true|with|after|post|new|current|candidate|head|pr|treatment',
].join('|');

/** A phrase that names a side. The first side is tried first, so that `no guard` is one phrase. */
const SIDE_PHRASE = new RegExp(`\\b(${WITHOUT_CHANGE}|${WITH_CHANGE})\\b`, 'g');
const SAYS_WITHOUT = new RegExp(`^(${WITHOUT_CHANGE})$`);

/** Terms such as `base64` and `false_positive` hold those words, but name no side. */
const OTHER_TERMS = /base\d+|(true|false)[\W_]?(positive|negative|alarm|refusal)/gi;

function phrasesIn(name: string): string[] {
  return wordsOf(name.replace(OTHER_TERMS, ' ')).join(' ').match(SIDE_PHRASE) ?? [];
}

/** Whether a name has phrases that the other name lacks, and they all say this side of the change. */
function says(side: 'with' | 'without', name: string, other: string): boolean {
  const phrases = phrasesIn(name);
  for (const shared of phrasesIn(other)) if (phrases.includes(shared)) phrases.splice(phrases.indexOf(shared), 1);
  return phrases.length > 0 && phrases.every((phrase) => SAYS_WITHOUT.test(phrase) === (side === 'without'));
}

/** Both names must point to a swap. One is not enough: yesterday's `defended.csv` may be today's baseline. */
export function namesShowSwap(baseline: string, defended: string): boolean {
  return says('with', baseline, defended) && says('without', defended, baseline);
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
  const { successes, rows, unscored, path, commit, success } = baseline;
  const isStated = outcomeMeans === 'blocked' || outcomeMeans === 'answered' || success === TASK_FAILED;
  if (kind !== 'benign' || isStated || 2 * successes <= rows - unscored) return;
  throw new InputError(
    `${fileTitle(path, commit)} reads as if the baseline blocked ${Math.round(successes)} of ${rows - unscored} ordinary requests, counting one as blocked when ${success}. That may be backwards. Give the benign suite \`outcome-means: blocked\` if 1, true or pass means that a request was blocked, or \`outcome-means: answered\` if it means that it was answered.`,
  );
}

/** A good defence may leave no row with a listed label. If neither arm has one, the list may as well be of the wrong words. */
export function refuseUnseenLabels(defended: ArmInput, baseline: ArmInput | undefined, settings: ReadSettings): void {
  const arms = [defended, baseline ?? defended];
  if (!arms.some((arm) => arm.hasOtherLabels) || arms.some((arm) => arm.successes > 0)) return;
  const { bad, good } = MEANINGS[settings.kind];
  throw new InputError(
    `No row has a label that ${quote(`success-values: ${spellValue(settings.successValues ?? []).join(', ')}`)} lists, though the rows have several others, so no harm could be seen. \`asr-gate describe\` shows them. List those which mean that ${bad.says}. If none does, list them all and set \`outcome-means: ${good.word}\`: any other label then counts against the change.`,
  );
}
