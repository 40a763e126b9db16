import { csv, times } from './arms.js';

export const PLAN = '.github/asr-gate.yml';

/** Twenty templates of 25 prompts, with the successes spread evenly. `only` keeps one quarter of the templates. */
export function outcomes(successes, { prompts = 500, only = undefined, ...columns } = {}) {
  const rows = times(prompts, (i) => ({
    promptId: `p${i}`,
    template: `t${i % 20}`,
    success: i < successes || i >= 500,
  }));
  return csv(
    rows.filter((_, i) => only === undefined || i % 4 === only),
    columns,
  );
}
