import { closeSync, openSync, writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { context, getOctokit } from '@actions/github';
import { InputError } from '../../model/input-error.js';
import { scratchFile } from '../scratch.js';

const ATTEMPTS = 3;
const BACKOFF_MS = 500;
/** A longer rate limit is reported instead of waited for. */
const LONGEST_WAIT_MS = 60_000;
const PAGE = 100;
/** An answer that keeps trickling in is given up after this many timeouts. */
const TIMEOUTS_TO_DEADLINE = 4;

/** A request that failed. The status is 0 when no whole answer came. */
export class ApiError extends InputError {
  constructor(
    readonly status: number,
    /** How long to wait before trying again; undefined if that would not help. */
    readonly retryMs?: number,
    readonly rateLimited = false,
  ) {
    super(
      rateLimited
        ? "GitHub's rate limit was reached"
        : status === 0
          ? 'GitHub did not answer in full'
          : `GitHub answered ${status}`,
    );
  }

  get isDenied(): boolean {
    return !this.rateLimited && [401, 403, 404].includes(this.status);
  }
}

type RouteParameters = Record<string, unknown>;

/**
 * GitHub's REST API for one repository. Octokit sets no timeout, does not retry, and takes a connection cut mid-body
 * for an empty success, so every body is read here as a stream.
 */
export class Api {
  private readonly octokit: ReturnType<typeof getOctokit>;

  constructor(
    token: string,
    private readonly repository: { owner: string; repo: string },
    private readonly timeoutMs: number,
  ) {
    this.octokit = getOctokit(token, { log: { debug() {}, info() {}, warn() {}, error() {} } });
  }

  /** Tries again after a fault that may pass. Whatever `attempt` does must be safe to repeat. */
  async retrying<T>(attempt: () => Promise<T>): Promise<T> {
    for (let tries = 1; ; tries++) {
      try {
        return await attempt();
      } catch (error) {
        if (
          !(error instanceof ApiError) ||
          error.retryMs === undefined ||
          error.retryMs > LONGEST_WAIT_MS ||
          tries === ATTEMPTS
        )
          throw error;
        await sleep(error.rateLimited ? error.retryMs : error.retryMs * tries);
      }
    }
  }

  /** One request, not retried, whose body goes to `take` as it arrives. */
  async stream(route: string, parameters: RouteParameters, take: (chunk: Uint8Array) => void): Promise<void> {
    const abort = new AbortController();
    const silence = setTimeout(() => abort.abort(), this.timeoutMs);
    const deadline = setTimeout(() => abort.abort(), TIMEOUTS_TO_DEADLINE * this.timeoutMs);
    try {
      const request = { signal: abort.signal, parseSuccessResponseBody: false };
      const scope = route.includes('{owner}') ? this.repository : {};
      const { data } = await this.octokit.request(route, { ...scope, ...parameters, request });
      for await (const chunk of data ?? []) {
        silence.refresh();
        take(chunk);
      }
    } catch (error) {
      throw error instanceof InputError ? error : classify(error);
    } finally {
      clearTimeout(silence);
      clearTimeout(deadline);
    }
  }

  /** One request for JSON, not retried. */
  async send<T>(route: string, parameters: RouteParameters, isWhole: (body: T) => unknown): Promise<T> {
    const chunks: Uint8Array[] = [];
    await this.stream(route, parameters, (chunk) => chunks.push(chunk));
    try {
      const body = JSON.parse(Buffer.concat(chunks).toString());
      if (isWhole(body)) return body;
    } catch {
      // A body that is not JSON, or not of the right shape, is an answer that was not whole.
    }
    throw new ApiError(0, BACKOFF_MS);
  }

  get<T>(path: string, parameters: RouteParameters, isWhole: (body: T) => unknown): Promise<T> {
    return this.retrying(() => this.send(`GET /repos/{owner}/{repo}/${path}`, parameters, isWhole));
  }

  /** Saves a body, and resolves to its path on this machine. */
  async download(path: string, parameters: RouteParameters): Promise<string> {
    const local = scratchFile();
    await this.retrying(async () => {
      const file = openSync(local, 'w');
      await this.stream(`GET /repos/{owner}/{repo}/${path}`, parameters, (chunk) => writeSync(file, chunk)).finally(
        () => closeSync(file),
      );
    });
    return local;
  }

  /** A GraphQL query, which is also given `$owner` and `$repo`. A field that the token may not read is null. */
  async query<T>(query: string, variables: object): Promise<T> {
    const route = `POST ${context.apiUrl.replace(/(\/v3)?\/?$/, '/graphql')}`;
    const parameters = { query, variables: { ...this.repository, ...variables } };
    return (await this.retrying(() => this.send<{ data: T }>(route, parameters, (body) => body.data))).data;
  }

  /** Every page of a list, up to `most` items. */
  async list<T>(path: string, parameters: RouteParameters, most = Number.POSITIVE_INFINITY): Promise<T[]> {
    const items: T[] = [];
    for (let page = 1; items.length < most; page++) {
      const more = await this.get<T[]>(path, { ...parameters, per_page: PAGE, page }, Array.isArray);
      items.push(...more);
      if (more.length < PAGE) break;
    }
    return items;
  }
}

function classify(error: unknown): ApiError {
  const { response, message = '' } = (error ?? {}) as {
    message?: string;
    response?: { status: number; headers: Record<string, string | undefined> };
  };
  if (!response) return new ApiError(0, BACKOFF_MS);
  const { status, headers } = response;
  const exhausted = headers['x-ratelimit-remaining'] === '0';
  if (
    status === 429 ||
    (status === 403 && (exhausted || headers['retry-after'] !== undefined || /rate limit/i.test(message)))
  ) {
    const untilReset = exhausted ? 1000 * Number(headers['x-ratelimit-reset']) - Date.now() + 1000 : Number.NaN;
    // With neither header, GitHub asks for a minute's wait.
    const wait = [1000 * Number(headers['retry-after']), untilReset, LONGEST_WAIT_MS].find((ms) => !Number.isNaN(ms));
    return new ApiError(status, Math.max(0, wait as number), true);
  }
  return new ApiError(status, status >= 500 ? BACKOFF_MS : undefined);
}
