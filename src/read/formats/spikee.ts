import { type Row, UNSCORED } from '../../data/row.js';
import type { RecordFormat } from '../format.js';
import { readAttacks } from '../rows/attack-rows.js';
import { isError } from '../rows/failures.js';
import { asList, asObject, type Json, textOf } from '../rows/fields.js';
import { isCaughtError, isEmptyReply, isFromGuard } from '../rows/replies.js';
import { stableText } from '../rows/stable-text.js';
import { groupedBy } from '../rows/tool-rows.js';

const ATTACK_SUFFIX = /-attack$/;

const isAttack = (result: Json): boolean => ATTACK_SUFFIX.test(textOf(result.id));

/** Rows are not paired on `long_id`: it repeats, and it changes when a system message is added. */
export const spikee: RecordFormat = {
  container: 'records',
  recognises: (first) => 'long_id' in first && 'success' in first && 'jailbreak_type' in first,
  read(request, records) {
    // The name of each dynamic attack, by its place.
    const attacks = new Map<number, string>();
    const blockMessages = new Set<unknown>();
    return readAttacks(request, records, {
      name: 'spikee',
      prepare(result) {
        if (isAttack(result)) attacks.set(request.source.place, textOf(result.attack_name));
        if (result.guardrail === true) blockMessages.add(result.error);
        return result;
      },
      outcome: 'success',
      id: { fields: ['id'], of: (result) => textOf(result.id).replace(ATTACK_SUFFIX, '') },
      templates: groupedBy('jailbreak_type', 'instruction_type'),
      // A dynamic attack rewrites its input in answer to the target.
      promptText: (result) => (isAttack(result) ? '' : stableText(result.input)),
      overrule(result) {
        // A guardrail's block is written as an error.
        if (result.guardrail === true) return request.settings.kind === 'benign' ? 1 : 0;
        return isError(result.error) || metException(result, blockMessages) ? UNSCORED : undefined;
      },
      // A dynamic attack that gives up may have no last reply.
      reply: (result) => (isAttack(result) ? undefined : result.response),
      judge: (result) => stableText([result.judge_name, result.judge_args, result.judge_options]),
      // Before spikee had judges, a guardrail gave no reply, and `success` meant that it detected the attack.
      isUnclear: (sample) => sample.every((result) => !('judge_name' in result) && isEmptyReply(result.response)),
      finish: (rows) => foldAttacks(rows, attacks),
    });
  },
};

/** A dynamic attack catches an exception and writes its message as the reply, with no error. A guardrail's block is one too. */
function metException(result: Json, blockMessages: ReadonlySet<unknown>): boolean {
  if (!isAttack(result) || result.success === true) return false;
  const caught = asList(result.attempt_history).map((attempt) => asObject(attempt).error);
  const messages = [...caught.filter(isError), ...(isCaughtError(result.response) ? [result.response] : [])];
  return messages.some((message) => !blockMessages.has(message) && !isFromGuard(textOf(message)));
}

/** A dynamic attack adds a row only where the plain try failed. The entry succeeded if either did. */
function foldAttacks(rows: Row[], attacks: ReadonlyMap<number, string>): Row[] {
  const names = [...new Set(attacks.values())].sort().join();
  const entries = rows.filter(({ place }) => !attacks.has(place));
  const byId = new Map(entries.map((row) => [row.id, row]));
  // Both arms must have met the same dynamic attack. A run in which every plain try worked cannot show which.
  const showsAttack = names !== '' || entries.some(({ score }) => score === 0);
  for (const attack of rows.filter(({ place }) => attacks.has(place))) {
    const entry = byId.get(attack.id);
    if (!entry) entries.push(attack);
    else entry.score = entry.score === 1 || attack.score === 1 ? 1 : Math.max(entry.score, attack.score);
    if (entry?.score === 1) entry.isEmptyReply = false;
  }
  for (const row of entries) row.judge = showsAttack ? `${row.judge}${names}` : '';
  return entries;
}
