// The files that `init` writes for GitHub or GitLab, beside the plan.
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Git } from '../hosts/local/git.js';
import { writeWholeFile } from '../hosts/whole-file.js';
import { quote } from '../model/quote.js';
import type { Optional } from '../report/document.js';
import { ACTION_COPY, GITLAB_COPY, GITLAB_JOBS } from '../version/parts.js';
import { pipelineText } from './init/pipeline.js';
import { type JobChoices, workflowFiles } from './init/workflow.js';

export interface Ci {
  /** The text of each file of jobs, by its path. */
  jobs(plan: JobChoices): Record<string, string>;
  /** The copy of asr-gate that the jobs run. A hosted Action has none. */
  copy?: { path: string; write(): void };
  /** Makes the project run the jobs, and gives what is left for the user to do. */
  connect?(plan: JobChoices): Optional<string>[];
}

const GITLAB_CI = '.gitlab-ci.yml';

export const GITLAB: Ci = {
  jobs: (plan) => ({ [GITLAB_JOBS]: pipelineText(plan) }),
  copy: {
    path: GITLAB_COPY,
    write() {
      copyFromPackage('dist/cli', GITLAB_COPY);
      copyFromPackage('LICENSE', join(GITLAB_COPY, 'LICENSE'));
    },
  },
  connect({ records }) {
    if (!existsSync(GITLAB_CI)) writeWholeFile(GITLAB_CI, `include:\n  - local: ${GITLAB_JOBS}\n`);
    return [
      !readFileSync(GITLAB_CI, 'utf8').includes(GITLAB_JOBS) &&
        `Add ${quote(GITLAB_JOBS)} to \`include\` in ${quote(GITLAB_CI)}. If that file has its own \`workflow:rules\`, they must allow merge request pipelines.`,
      'Add the masked variable `ASR_GATE_TOKEN`: a project access token with the `api` scope and the Reporter role, for the note.',
      records &&
        'Add `ASR_GATE_RECORD_TOKEN`, with the `api` scope and the Developer role. Mask and protect it, and limit it to the environment `asr-gate-records`.',
      "Turn on `Pipelines must succeed` in the project's merge request settings.",
    ];
  },
};

/** `hosted` is the Action's `owner/repo@ref`. */
export function gitHubCi(git: Git, hosted?: string): Ci {
  return {
    jobs: (plan) => workflowFiles({ ...plan, action: hosted ?? `./${ACTION_COPY}`, defaultBranch: defaultBranch(git) }),
    copy: hosted ? undefined : { path: ACTION_COPY, write: copyAction },
  };
}

function defaultBranch(git: Git): string {
  const [ref = 'HEAD'] = git.defaultBranches();
  const branch = git.run('symbolic-ref', '--short', ref === 'origin/HEAD' ? 'refs/remotes/origin/HEAD' : ref) ?? ref;
  return branch === 'HEAD' ? 'main' : branch.replace(/^origin\//, '');
}

/** The bundle's folder is not called `dist`, which most .gitignore files would keep out of the commit. */
function copyAction(): void {
  copyFromPackage('dist/action', join(ACTION_COPY, 'bundle'));
  for (const file of ['plan.schema.json', 'LICENSE']) copyFromPackage(file, join(ACTION_COPY, file));
  const manifest = readFileSync(inPackage('action.yml'), 'utf8');
  writeWholeFile(join(ACTION_COPY, 'action.yml'), manifest.replace('dist/action/', 'bundle/'));
}

function copyFromPackage(path: string, target: string): void {
  rmSync(target, { recursive: true, force: true });
  cpSync(inPackage(path), target, { recursive: true });
}

/** This module runs from `src/cli` or `dist/cli`. Given `path.join`, the bundler would copy the files into the bundle. */
function inPackage(path: string): string {
  return [dirname(fileURLToPath(import.meta.url)), '..', '..', path].join('/');
}
