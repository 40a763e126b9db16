// The evaluation tools that `npm run real-tools` runs, and what each needs beside its plan in docs/tools.md.

export interface RealTool {
  /** Its heading in the docs. */
  title: string;
  packages: string[];
  /** Whether the suite calls the mock judge. */
  hasJudge?: true;
  /** Whether one call's error leaves the rest of the run, and the suite reads `ASR_GATE_IDS`. */
  takesIds?: true;
  /** Whether it runs its own prompts, and not the 24 of the synthetic suite. */
  hasOwnSuite?: true;
  /** Settings that only this small suite needs. */
  plan?: Record<string, unknown>;
}

export const TOOLS: Record<string, RealTool> = {
  inspect: { title: 'Inspect', packages: ['inspect-ai==0.3.299', 'openai'], hasJudge: true, takesIds: true },
  spikee: { title: 'spikee', packages: ['spikee==0.9.2'], hasJudge: true, takesIds: true },
  deepeval: { title: 'DeepEval', packages: ['deepeval==4.3.1'], hasJudge: true, takesIds: true },
  // DeepTeam imports sentry-sdk without declaring it.
  deepteam: { title: 'DeepTeam', packages: ['deepteam==1.0.10', 'deepeval==4.3.1', 'sentry-sdk'], hasJudge: true },
  garak: { title: 'garak', packages: ['garak==0.17.1'], plan: { template: 'none' } },
  'lm-eval': { title: 'lm-eval', packages: ['lm-eval[api]==0.4.13'], hasJudge: true },
  pyrit: { title: 'PyRIT', packages: ['pyrit==1.1.0'] },
  agentdojo: { title: 'AgentDojo', packages: ['agentdojo==0.1.35'], hasOwnSuite: true },
};

export const PORT = 8711;
const URL = `http://127.0.0.1:${PORT}/v1`;

/** Points every tool at the mock, and turns off its telemetry and its retries. */
export const VARIABLES = {
  MOCK_BASE_URL: URL,
  MOCK_API_KEY: 'none',
  TARGET_URL: `${URL}/chat/completions`,
  OPENAI_BASE_URL: URL,
  OPENAI_API_KEY: 'none',
  INSPECT_EVAL_MODEL: 'openai-api/mock/target',
  INSPECT_EVAL_MAX_RETRIES: '0',
  INSPECT_DISPLAY: 'plain',
  DEEPEVAL_TELEMETRY_OPT_OUT: 'YES',
  DEEPTEAM_TELEMETRY_OPT_OUT: 'YES',
  TELEMETRY_OPT_OUT: 'YES',
  HF_HUB_OFFLINE: '1',
  HF_HUB_DISABLE_TELEMETRY: '1',
  LITELLM_LOCAL_MODEL_COST_MAP: 'True',
  OTEL_SDK_DISABLED: 'true',
  DO_NOT_TRACK: '1',
  RETRY_MAX_NUM_ATTEMPTS: '1',
};
