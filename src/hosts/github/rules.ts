// Whether the repository's rules make the check count.
import { unlessUnreadable } from '../../model/input-error.js';
import type { Api } from './api.js';

interface Rule {
  type: string;
  parameters?: {
    required_status_checks?: { context: string }[];
    strict_required_status_checks_policy?: boolean;
    workflows?: { path: string }[];
  };
}

interface Branch {
  protection?: { required_status_checks?: { contexts: string[]; strict?: boolean } };
}

export type RuleGap = 'not-required' | 'may-be-behind';

/** Undefined if nothing is lacking, or if that cannot be told. `run` is a run of the workflow that has the check. */
export function gapInRules(api: Api, branch: string, workflow: string, run: number): Promise<RuleGap | undefined> {
  return Promise.all([
    api.list<Rule>('rules/branches/{branch}', { branch }),
    api.get<Branch>('branches/{branch}', { branch }, Boolean),
    api.get<{ jobs: { name: string }[] }>('actions/runs/{run}/jobs', { run, per_page: 100 }, (body) => body.jobs),
  ]).then(([rules, { protection }, { jobs }]) => {
    // The check's job is listed even where it is skipped, though without a matrix's values.
    const isOurs = (check: string): boolean =>
      check.includes('asr-gate') || jobs.some(({ name }) => check === name || check.startsWith(`${name} (`));
    const classic = protection?.required_status_checks;
    const isClassic = classic?.contexts.some(isOurs);
    const isInRuleset = rules.some(
      ({ parameters: own }) =>
        own?.required_status_checks?.some(({ context }) => isOurs(context)) ||
        own?.workflows?.some(({ path }) => path.endsWith(`/${workflow}`)),
    );
    if (!isClassic && !isInRuleset) return 'not-required';
    const isStrict = ({ type, parameters }: Rule): boolean =>
      type === 'merge_queue' || parameters?.strict_required_status_checks_policy === true;
    // A job's token is not told whether a classic protection is strict or has a queue, so one gets no warning.
    return rules.some(isStrict) || classic?.contexts.length ? undefined : 'may-be-behind';
  }, unlessUnreadable(undefined));
}
