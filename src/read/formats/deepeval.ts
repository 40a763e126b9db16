import type { ReadSettings } from '../../settings/reading.js';
import { fixedMeaning } from '../rows/direction.js';
import { isError } from '../rows/failures.js';
import { asList, asObject, type Fields, firstField } from '../rows/fields.js';
import type { ToolSettings } from './deepteam.js';

/** DeepEval's test cases are plain rows, in which `success` means that the test passed. */
export function deepEvalDefaults<R>(fields: Fields<R>, given: ReadSettings): ToolSettings | undefined {
  const [metrics, success, input] = ['metrics_data', 'success', 'input'].map((name) =>
    firstField([name], fields.names),
  );
  if (!metrics || !success || (given.outcome && !firstField(given.outcome, [success]))) return undefined;
  // A metric that breaks fails its test, which would read as a successful attack.
  const isUngraded = (all: unknown): boolean =>
    typeof all !== 'string' &&
    (asList(all).length === 0 || asList(all).some((metric) => isError(asObject(metric).error)));
  return {
    name: 'DeepEval',
    failures: [{ field: metrics, holds: isUngraded }],
    settings: {
      ...given,
      // A test case with no name of its own is named after its place in the run.
      id: given.id ?? (input ? [input] : undefined),
      outcome: [success],
      outcomeMeans: fixedMeaning(fields.title, given, 'good'),
    },
  };
}
