import { resolve } from 'node:path';
import * as core from '@actions/core';
import { context } from '@actions/github';
import { Api } from '../hosts/github/api.js';
import { readEvent } from '../hosts/github/event.js';
import { withPullRequest } from '../hosts/github/pull-request.js';
import { explain, InputError } from '../model/input-error.js';
import type { ActionSettings } from '../settings/action.js';
import { readActionSettings } from './inputs.js';
import type { Step } from './step.js';

/** What each value of the `command` input runs. Each resolves to the exit code. */
const COMMANDS: Record<ActionSettings['command'], (step: Step) => Promise<number>> = {
  check: async (step) => (await import('./check-step.js')).checkStep(step),
  evaluate: async (step) => (await import('./evaluate-step.js')).evaluateStep(step),
  record: async (step) => (await import('./record-step.js')).recordStep(step),
  recheck: async (step) => (await import('./recheck-step.js')).recheckStep(step),
  rank: async (step) => (await import('./rank-step.js')).rankStep(step),
};

/** Resolves to the exit code. */
export async function main(): Promise<number> {
  try {
    const step = await readStep();
    // A check reports a fault in its comment, so that an earlier green one does not stay.
    if (step.fault && step.settings.command !== 'check') throw step.fault;
    return await COMMANDS[step.settings.command](step);
  } catch (error) {
    core.error(explain(error), { title: 'asr-gate' });
    return 2;
  }
}

async function readStep(): Promise<Step> {
  const { settings, fault } = readActionSettings();
  const root = resolve(process.env.GITHUB_WORKSPACE || '.', settings.workingDirectory);
  if (!settings.githubToken)
    throw new InputError(
      "`github-token` is empty, so the base commit cannot be read. Remove that input to use the job's token.",
    );
  const api = new Api(settings.githubToken, context.repo, 1000 * settings.requestTimeout);
  const step = { api, event: readEvent(process.env.GITHUB_WORKFLOW_REF), root, settings, fault };
  return withPullRequest(api, step.event).then(
    (event) => ({ ...step, event }),
    (error) => ({ ...step, fault: error }),
  );
}
