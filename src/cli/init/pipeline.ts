// The GitLab jobs that `init --host gitlab` writes.
import { GITLAB_COPY, KEPT_FOLDER } from '../../version/parts.js';
import { type JobChoices, scalar } from './workflow.js';

const RUN = `node ${GITLAB_COPY}/index.js`;
const ON_REQUEST = '$CI_PIPELINE_SOURCE == "merge_request_event"';
const ON_DEFAULT_BRANCH = '$CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH && $CI_PIPELINE_SOURCE =~ /^(push|schedule|web)$/';

export function pipelineText(choices: JobChoices): string {
  const { evaluate, records } = choices;
  return `# Only a merge request's own pipeline counts for its merge. These rules put the project's other jobs in it too.
workflow:
  rules:
    - if: ${ON_REQUEST}
    - if: $CI_OPEN_MERGE_REQUESTS && $CI_PIPELINE_SOURCE == "push" && $CI_COMMIT_BRANCH && $CI_COMMIT_BRANCH != $CI_DEFAULT_BRANCH
      when: never
    - when: always

.asr-gate:
  image: node:24
  timeout: 15m
  needs: [${evaluate ? 'asr-gate-evaluate' : ''}]
  before_script: []
  variables: { GIT_DEPTH: '0' }

${[evaluate ? evaluateJob(choices) : [], CHECK_JOB, records ? RECORD_JOB : []].flat().join('\n')}`;
}

function evaluateJob({ records, setup }: JobChoices): string {
  return `asr-gate-evaluate: # holds the model's secrets; its image needs Node.js, git and what your evaluation uses
  extends: .asr-gate
  timeout: 3h
  needs: []
  environment: { name: asr-gate-model, action: access }
  resource_group: asr-gate-$CI_COMMIT_REF_SLUG # a second pipeline waits for the first, and then reuses its outcomes
  rules:
    - if: ${ON_REQUEST}
${records ? `    - if: ${ON_DEFAULT_BRANCH}\n` : ''}  script:
${setup ? `    - ${scalar(setup)} # the plan's \`setup\`\n` : ''}    - ${RUN} evaluate
  cache: { key: asr-gate-$CI_COMMIT_REF_SLUG, paths: [${KEPT_FOLDER}], when: always }
  artifacts: { paths: [${KEPT_FOLDER}], when: always, expire_in: 30 days }
`;
}

const CHECK_JOB = `asr-gate: # the check, which keeps one note up to date
  extends: .asr-gate
  rules:
    - if: ${ON_REQUEST}
      when: always
  script:
    - ${RUN} check --output asr-gate.xml --output asr-gate.html
  artifacts: { paths: [asr-gate.html], reports: { junit: asr-gate.xml }, when: always }
`;

/** `git remote set-url` would leave the token in a clone that the runner may give to the next job. */
const RECORD_JOB = `asr-gate-record: # keeps the default branch's outcomes as the next baseline
  extends: .asr-gate
  environment: { name: asr-gate-records, action: access }
  rules:
    - if: ${ON_DEFAULT_BRANCH}
  script:
    - export GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=remote.origin.pushurl
    - export GIT_CONFIG_VALUE_0="$CI_SERVER_PROTOCOL://asr-gate:$ASR_GATE_RECORD_TOKEN@\${CI_PROJECT_URL#*://}.git"
    - ${RUN} record --push
`;
