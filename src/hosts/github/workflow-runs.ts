import type { Api } from './api.js';

export interface WorkflowRun {
  id: number;
  event: string;
  status: string;
  repository: { id: number };
  head_repository: { id: number } | null;
  pull_requests: { number: number }[] | null;
}

/** One workflow's runs for a commit and an event, newest first. A pull request's runs are filed under its head. */
export async function runsOn(api: Api, workflow: string, commit: string, event: string): Promise<WorkflowRun[]> {
  const { workflow_runs: runs } = await api.get<{ workflow_runs: WorkflowRun[] }>(
    'actions/workflows/{workflow}/runs',
    { workflow, head_sha: commit, event },
    (body) => Array.isArray(body.workflow_runs),
  );
  return runs.sort((a, b) => b.id - a.id);
}
