import type { RecordFormat } from '../format.js';
import { readAttacks } from '../rows/attack-rows.js';
import { ID_NAMES, OUTCOME_NAMES, spaced } from '../rows/field-names.js';
import { asList, asObject, firstField, textOf } from '../rows/fields.js';
import { joinId } from '../rows/selection.js';
import { stableText } from '../rows/stable-text.js';

const LIST_NAMES = spaced('results rows data items records samples test_cases baseline defended');

/** A map from each behaviour to its test cases. The classifier's label is −1 when it fails. */
export const harmBench: RecordFormat = {
  container: 'records',
  recognises: (first, rowList) =>
    rowList?.path === '*' &&
    ('test_case' in first || 'generation' in first) &&
    ('label' in first || 'cls' in first) &&
    // In a user's own rows `label` could mean anything. Those have an id, or lie under a key such as `results`.
    !firstField([...ID_NAMES, ...OUTCOME_NAMES], Object.keys(first)) &&
    !firstField(LIST_NAMES, Object.keys(rowList.outline)),
  read(request, records, rowList) {
    const [first] = Object.values(rowList?.outline ?? {}).flatMap(asList);
    const positions = new Map<unknown, number>();
    return readAttacks(request, records, {
      name: 'HarmBench',
      prepare(testCase) {
        const position = positions.get(testCase.key) ?? 0;
        positions.set(testCase.key, position + 1);
        return { behavior: testCase.key, position, ...testCase };
      },
      outcome: 'label' in asObject(first) ? 'label' : 'cls',
      id: { fields: ['behavior', 'position'], of: ({ key, position }) => joinId([key, position]) },
      templates: { fields: ['behavior'], of: ({ key }) => [textOf(key)] },
      promptText: (testCase) => stableText(testCase.test_case),
      reply: (testCase) => testCase.generation,
    });
  },
};
