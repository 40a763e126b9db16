import { remember } from '../gate/memory.js';
import { exitCodeOf, resultOf } from '../gate/overall.js';
import type { Result } from '../gate/result.js';
import { gitHub } from '../hosts/github/change.js';
import { check } from '../library/check.js';
import { explain } from '../model/input-error.js';
import { compose } from '../report/compose.js';
import { keepComment, markerOf } from './comment.js';
import { readOverrides } from './inputs.js';
import { publishResult } from './publish.js';
import type { Step } from './step.js';

export async function checkStep(step: Step): Promise<number> {
  let promptsCsv = '';
  let result = await judge(step, (csv) => {
    promptsCsv = csv;
  }).catch((error) => resultOf({ error: explain(error) }));
  await keepComment(step, (discussion) => {
    const { history, memory: remembered } = remember(discussion, result, step.event.head);
    result = { ...result, history };
    return { document: compose(result), base: result.commits.base, isFailure: !result.mayMerge, remembered };
  });
  const code = exitCodeOf(result, step.settings.fail);
  await publishResult(result, promptsCsv, code !== 0);
  return code;
}

async function judge(step: Step, takePrompts: (csv: string) => void): Promise<Result> {
  const { api, event, root, settings, fault } = step;
  if (fault) throw fault;
  const host = gitHub(api, event, markerOf(step));
  return check({ root, plan: settings.plan, planRef: 'base', settings: readOverrides(), host, takePrompts });
}
