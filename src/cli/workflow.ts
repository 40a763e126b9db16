// The text of the workflow that `init` writes.
import { stringify } from 'yaml';
import type { PlanSettings } from '../settings/schema.js';
import { KEPT_FOLDER } from '../version/parts.js';

export interface WorkflowChoices extends Pick<PlanSettings, 'evaluate' | 'records'> {
  /** What follows `uses:` for the Action. */
  action: string;
  defaultBranch: string;
}

const ON_PULL_REQUEST = "github.event_name == 'pull_request'";
const ON_DEFAULT_BRANCH = "github.event_name == 'push' || github.event_name == 'schedule'";

const CHECKOUT = '      - uses: actions/checkout@v7\n';
const READ_ONLY_CHECKOUT = `${CHECKOUT}        with:
          persist-credentials: false
`;

const DOWNLOAD = `      - uses: actions/download-artifact@v8
        with:
          pattern: asr-gate-outcomes*
          path: ${KEPT_FOLDER}
          merge-multiple: true
`;

function scalar(text: string): string {
  return stringify(text, { lineWidth: 0 }).trimEnd();
}

export function workflowText(choices: WorkflowChoices): string {
  const { evaluate, records, defaultBranch } = choices;
  const push = `  push:\n    branches:\n      - ${scalar(defaultBranch)}\n`;
  const schedule = "  schedule:\n    - cron: '17 3 * * 1' # weekly, to show whether a hosted model drifts\n";
  return `name: asr-gate
on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:
${records ? push : ''}${records && evaluate ? schedule : ''}permissions:
  contents: read
jobs:
${[evaluate ? evaluateJob(choices) : [], checkJob(choices), records ? recordJob(choices) : []].flat().join('\n')}`;
}

function evaluateJob({ action }: WorkflowChoices): string {
  const key = 'asr-gate-${{ github.event.pull_request.number }}-';
  const cache = `          path: ${KEPT_FOLDER}\n          key: ${key}\${{ github.run_id }}-\${{ github.run_attempt }}`;
  return `  evaluate: # holds the model's secrets, and cannot write
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
    concurrency: # a second run waits for the first, and then reuses its outcomes
      group: asr-gate-\${{ github.event.pull_request.number || github.run_id }}
      cancel-in-progress: false
    steps:
${READ_ONLY_CHECKOUT}      - uses: actions/cache/restore@v6
        if: ${ON_PULL_REQUEST}
        with:
${cache}
          restore-keys: ${key}
      # Install what your evaluation needs here, and give the next step its secrets with \`env:\`.
      - uses: ${scalar(action)}
        with:
          command: evaluate
      - uses: actions/cache/save@v6
        if: always() && ${ON_PULL_REQUEST}
        with:
${cache}
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: asr-gate-outcomes
          path: ${KEPT_FOLDER}
          include-hidden-files: true
          overwrite: true
          retention-days: 30
`;
}

function checkJob({ action, evaluate, records }: WorkflowChoices): string {
  const when = records ? `always() && (${ON_PULL_REQUEST} || github.event_name == 'merge_group')` : 'always()';
  return `  asr-gate: # the check to require
${evaluate ? '    needs: evaluate\n' : ''}    if: ${when} # a skipped job would count as a pass
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
${READ_ONLY_CHECKOUT}${evaluate ? DOWNLOAD : ''}      - uses: ${scalar(action)}
`;
}

function recordJob({ action, evaluate }: WorkflowChoices): string {
  return `  record: # keeps the default branch's outcomes as the next baseline
${evaluate ? '    needs: evaluate\n' : ''}    if: ${ON_DEFAULT_BRANCH}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
${CHECKOUT}${evaluate ? DOWNLOAD : ''}      - uses: ${scalar(action)}
        with:
          command: record
`;
}
