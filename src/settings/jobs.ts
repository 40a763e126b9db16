// The order in which users meet the settings, in the reference and in `--help`. The schemas' own order is stored in files.
import type { Settings } from './schema.js';

type Names = readonly (keyof Settings)[];

/** All that a team needs to get to a required check. */
export const FIRST_SETTINGS: Names = ['evaluate', 'setup', 'defended', 'defencePaths', 'evaluationPaths'];

/** Every setting, under the job that it serves. */
export const SETTINGS_BY_JOB: Record<string, Names> = {
  'Start with these five': FIRST_SETTINGS,
  'Say what must hold': ['require', 'labels', 'margin', 'minReduction', 'maxRate', 'plannedN', 'plannedTemplates'],
  'Check ordinary requests': ['kind', 'prevalence'],
  'Handle incidents and trade-offs': ['pinned', 'acceptors'],
  'Find the baseline': ['records', 'baseline', 'baselineRef', 'ignorePaths'],
  'Pay less': ['maxRuns', 'looks'],
  'Find the rows in a file': ['rows', 'id', 'trial', 'promptText', 'where', 'baselineWhere', 'defendedWhere'],
  'Read the outcome': ['outcome', 'outcomeMeans', 'successValues', 'threshold', 'scoreRange', 'unscored', 'emptyReply'],
  'Group the prompts': ['template', 'templatePattern', 'prompts', 'by', 'showTemplates'],
  'Tune the statistics': ['confidence', 'trials', 'correlation', 'audit', 'method', 'resamples', 'seed'],
};
