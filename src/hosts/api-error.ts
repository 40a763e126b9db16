// A request to GitHub or GitLab that failed, and when to try it again.
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../model/input-error.js';

const ATTEMPTS = 3;
export const BACKOFF_MS = 500;
/** A longer rate limit is reported instead of waited for. */
export const LONGEST_WAIT_MS = 60_000;

/** The status is 0 when no whole answer came. The message holds nothing that the server wrote. */
export class ApiError extends InputError {
  constructor(
    host: 'GitHub' | 'GitLab',
    readonly status: number,
    /** How long to wait before trying again; null if that would not help. */
    readonly retryMs = status === 0 || status >= 500 ? BACKOFF_MS : null,
    readonly rateLimited = false,
  ) {
    const answer = status === 0 ? 'did not answer in full' : `answered ${status}`;
    super(rateLimited ? `${host}'s rate limit was reached.` : `${host} ${answer}.`);
  }

  get isDenied(): boolean {
    return !this.rateLimited && [401, 403, 404].includes(this.status);
  }
}

/** Tries again after a fault that may pass. Whatever `attempt` does must be safe to repeat. */
export async function retrying<T>(attempt: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof ApiError) || error.retryMs === null) throw error;
      if (tries === ATTEMPTS || error.retryMs > LONGEST_WAIT_MS) throw error;
      await sleep(error.rateLimited ? error.retryMs : error.retryMs * tries);
    }
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof ApiError && statuses.includes(error.status);
}

/** Why a request failed, with advice if it was for want of a permission. It throws any other fault again. */
export function whyFailed(error: unknown, ifDenied = ''): string {
  if (!(error instanceof InputError)) throw error;
  return `${error.message} ${error instanceof ApiError && error.isDenied ? ifDenied : ''}`.trim();
}
