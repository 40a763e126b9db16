import { gitLab } from '../hosts/gitlab/change.js';
import { type Pipeline, pipelineIn } from '../hosts/gitlab/pipeline.js';
import { pick } from '../settings/parse.js';
import { PLAN_FILE, SETTINGS_SCHEMA } from '../settings/schema.js';
import { type SettingsOf, setting } from '../settings/setting.js';
import { listOf, text } from '../settings/values.js';
import type { ReviewRequest } from '../version/review.js';
import { say } from './terminal.js';

/** The flags that say which change to look at, and under which plan. */
export const CHANGE_FLAGS = {
  plan: PLAN_FILE,
  base: setting(
    text,
    "Takes the working tree as a pull request into this commit, whose plan and outcomes then count. In a GitLab merge request's job, that is the default. In CI, flags may not depart from that plan.",
  ),
  planRef: setting(
    text,
    'Reads the plan at this commit and refuses flags that depart from it, as the Action does. `base` means the base commit.',
  ),
  label: setting(listOf(text), "A label of the pull request, for the plan's `labels`."),
  failedSample: setting(
    listOf(text),
    "A suite's name, once for each earlier sample of this defence that failed in a job. Each raises the confidence that a pass needs.",
  ),
  ...SETTINGS_SCHEMA,
};

type ChangeFlags = SettingsOf<typeof CHANGE_FLAGS>;

/** `marker` identifies the note that `check` keeps on a GitLab merge request. */
export function reviewRequest(
  flags: Partial<ChangeFlags>,
  pipeline: Pipeline = pipelineIn(process.env),
  marker?: string,
): ReviewRequest {
  return {
    plan: flags.plan,
    planRef: flags.planRef ?? (pipeline.request && 'base'),
    failedSamples: flags.failedSample,
    settings: pick(SETTINGS_SCHEMA, flags),
    host: gitLab(pipeline, { base: flags.base, labels: flags.label, marker, say }),
  };
}
