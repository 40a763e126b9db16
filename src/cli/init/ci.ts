// What `init` does for GitLab, beside the plan.
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeWholeFile } from '../hosts/whole-file.js';
import { quote } from '../model/quote.js';
import { GITLAB_COPY, GITLAB_JOBS } from '../version/parts.js';
import { GITLAB_CI, INCLUDE, pipelineText } from './pipeline.js';

export const GITLAB_FILES = [GITLAB_JOBS, GITLAB_COPY];

/** Copies the command and, with a plan, writes the jobs. Gives what is left for the user to do. */
export function writeForGitLab(plan?: Parameters<typeof pipelineText>[0]): string[] {
  const root = join(dirname(fileURLToPath(import.meta.url)), '..', '..');
  rmSync(GITLAB_COPY, { recursive: true, force: true });
  cpSync([root, 'dist', 'cli'].join('/'), GITLAB_COPY, { recursive: true });
  cpSync([root, 'LICENSE'].join('/'), join(GITLAB_COPY, 'LICENSE'));
  if (!plan) return [];
  writeWholeFile(GITLAB_JOBS, pipelineText(plan));
  if (!existsSync(GITLAB_CI)) writeWholeFile(GITLAB_CI, INCLUDE);
  const steps = [
    !readFileSync(GITLAB_CI, 'utf8').includes(GITLAB_JOBS) &&
      `Add ${quote(GITLAB_JOBS)} to \`include\` in ${quote(GITLAB_CI)}. If that file has its own \`workflow:rules\`, they must allow merge request pipelines.`,
    'Add the masked variable `ASR_GATE_TOKEN`: a project access token with the `api` scope and the Reporter role, for the note.',
    plan.records &&
      'Add `ASR_GATE_RECORD_TOKEN`, with the `api` scope and the Developer role. Mask and protect it, and limit it to the environment `asr-gate-records`.',
    "Turn on `Pipelines must succeed` in the project's merge request settings.",
  ];
  return steps.filter((step) => typeof step === 'string');
}
