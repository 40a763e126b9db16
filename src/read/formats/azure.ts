import { UNSCORED } from '../../data/row.js';
import { standInFor } from '../../data/stand-in.js';
import type { RecordFormat } from '../format.js';
import { numberTrials, readAttacks } from '../rows/attack-rows.js';
import { asObject, isObject, type Json, textOf, turnsBy } from '../rows/fields.js';
import { isEmptyReply } from '../rows/replies.js';
import { joinId } from '../rows/selection.js';
import { stableText } from '../rows/stable-text.js';
import { groupedBy } from '../rows/tool-rows.js';

const openingOf = (attack: Json): string => stableText(turnsBy('user', attack.conversation)[0]?.content);

/** An attack that was never sent has no turns. A scored attack with none gets a blank id and is refused, or several would merge. */
function keyOf(attack: Json): string {
  const opening = openingOf(attack);
  return opening === '' && typeof attack.attack_success === 'boolean' ? '' : standInFor(opening);
}

/** An assessment that holds nothing is no verdict, even where the attack is written as having failed. */
function judgeFailed({ attack_success, risk_assessment, risk_category }: Json): boolean {
  const assessment = asObject(risk_assessment)[textOf(risk_category)];
  return attack_success === false && isObject(assessment) && Object.values(assessment).every(isEmptyReply);
}

/** Azure AI Evaluation's red-team scan. */
export const azureRedTeam: RecordFormat = {
  container: 'records',
  recognises: (first, rowList) =>
    ['attack_technique', 'risk_category', 'conversation'].every((name) => name in first) &&
    // Some versions write the same attacks a second time, under their older key.
    !(rowList?.path === 'redteaming_data' && 'attack_details' in rowList.outline),
  read: (request, records) =>
    readAttacks(request, records, {
      name: 'Azure AI red team',
      outcome: 'attack_success',
      id: {
        fields: ['attack_technique', 'risk_category', 'a hash of the first user turn'],
        of: (attack) => joinId([attack.attack_technique, attack.risk_category, keyOf(attack)]),
      },
      templates: groupedBy('attack_technique', 'risk_category'),
      promptText: openingOf,
      overrule: (attack) => (judgeFailed(attack) ? UNSCORED : undefined),
      reply: (attack) => {
        const replies = turnsBy('assistant', attack.conversation).map(({ content }) => content);
        return replies.length === 0 ? undefined : replies;
      },
      judge: (attack) => textOf(attack.attack_success_threshold),
      finish: numberTrials,
    }),
};
