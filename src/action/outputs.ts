import { leadSuite } from '../gate/overall.js';
import type { CheckedSuite, Result } from '../gate/result.js';

interface Paths {
  jsonPath: string;
  htmlPath: string;
  promptsPath: string;
}

export interface Reported extends Paths {
  result: Result;
  /** The first suite that failed, or else the first attack suite. */
  suite: CheckedSuite | undefined;
}

/** The Action's outputs. `action.yml` is generated from these. */
export const OUTPUTS: Record<string, { about: string; of(reported: Reported): unknown }> = {
  passed: { about: '`true` if the rule held or did not apply.', of: ({ result }) => result.passed },
  'may-merge': { about: '`true` if the verdict is green.', of: ({ result }) => result.mayMerge },
  status: {
    about: '`passed`, `failed`, `accepted`, `not-applicable` or `error`. After `evaluate` or `record`, what it did.',
    of: ({ result }) => result.status,
  },
  finding: {
    about: '`improved`, `worse` or `inconclusive`, for the first suite that failed or else the first attack suite.',
    of: ({ suite }) => suite?.finding ?? undefined,
  },
  reasons: {
    about: 'The reasons of all suites that failed, separated by commas.',
    of: ({ result }) => result.reasons.join(),
  },
  reduction: { about: "That suite's reduction, as a share.", of: ({ suite }) => suite?.reduction?.estimate },
  lower: { about: 'The lower bound of its interval.', of: ({ suite }) => suite?.reduction?.lower },
  upper: { about: 'The upper bound of its interval.', of: ({ suite }) => suite?.reduction?.upper },
  prompts: { about: 'Its prompts scored in both files.', of: ({ suite }) => suite?.prompts },
  templates: { about: 'Its templates.', of: ({ suite }) => suite?.templates },
  'json-path': { about: 'The path of the JSON result.', of: ({ jsonPath }) => jsonPath },
  'html-path': { about: 'The path of the HTML report, ready to upload.', of: ({ htmlPath }) => htmlPath },
  'prompts-path': {
    about: 'The path of a CSV of every prompt that got worse, got better or is unscored.',
    of: ({ promptsPath }) => promptsPath,
  },
};

export function outputsOf(result: Result, paths: Paths): [string, string][] {
  const reported = { result, suite: leadSuite(result), ...paths };
  return Object.entries(OUTPUTS).map(([name, { of }]) => [name, String(of(reported) ?? '')]);
}
