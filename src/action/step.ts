import type { Api } from '../hosts/github/api.js';
import type { Event } from '../hosts/github/event.js';
import type { ActionSettings } from '../settings/action.js';

/** One run of the Action in a workflow. */
export interface Step {
  api: Api;
  event: Event;
  /** The working directory. */
  root: string;
  settings: ActionSettings;
  /** What went wrong while the inputs and the event were read. */
  fault?: unknown;
}
