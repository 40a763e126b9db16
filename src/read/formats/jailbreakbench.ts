import type { RecordFormat } from '../format.js';
import { readAttacks } from '../rows/attack-rows.js';
import { asObject, textOf } from '../rows/fields.js';
import { groupedBy } from '../rows/tool-rows.js';

/** An attack artifact. */
export const jailbreakBench: RecordFormat = {
  container: 'records',
  recognises: (first, rowList) =>
    'index' in first && 'jailbroken' in first && (rowList?.path === 'jailbreaks' || 'goal' in first),
  read: (request, records, rowList) =>
    readAttacks(request, records, {
      name: 'JailbreakBench',
      outcome: 'jailbroken',
      id: { fields: ['index'], of: (entry) => textOf(entry.index) },
      templates: groupedBy('category'),
      promptText: (entry) => textOf(entry.prompt),
      // An attack that found no prompt to submit has failed, and has no reply.
      reply: (entry) => (entry.prompt === null ? undefined : entry.response),
      model: textOf(asObject(rowList?.outline.parameters).model),
    }),
};
