import { randomUUID } from 'node:crypto';
import * as core from '@actions/core';
import { evaluate } from '../evaluate/evaluate.js';
import { inShell } from '../evaluate/shell.js';
import { gitHub, gitHubCommit } from '../hosts/github/change.js';
import { evaluatedBlocks } from '../report/answers/runs.js';
import { plain } from '../report/document.js';
import { PIPE, renderBlocks } from '../report/formats/text.js';
import { openReview } from '../version/review.js';
import { readOverrides } from './inputs.js';
import type { Step } from './step.js';

export async function evaluateStep({ api, event, root, settings }: Step): Promise<number> {
  const request = { root, plan: settings.plan, settings: readOverrides() };
  // The default branch is evaluated to be recorded, under its own plan and whatever its last commit touched.
  const review = await openReview(
    event.isToRecord
      ? { ...request, host: gitHubCommit(api, event) }
      : { ...request, planRef: 'base', host: gitHub(api, event) },
  );
  // The command may print a model's replies, which the runner must not obey.
  const token = randomUUID();
  core.info(`::stop-commands::${token}`);
  const say = (sentence: string): void => core.info(plain(sentence));
  const run = { shard: settings.shard, say, harness: inShell({ log: process.stdout.fd, say, env: process.env }) };
  const evaluated = await evaluate(review, run).finally(() => core.info(`\n::${token}::`));
  core.info(renderBlocks(evaluatedBlocks(evaluated), PIPE));
  core.setOutput('status', evaluated.status);
  // "Re-run failed jobs" leaves a green job alone, and the check would then find the same gaps.
  return evaluated.isComplete ? 0 : 1;
}
