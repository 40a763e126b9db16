import { closeSync, openSync, writeSync } from 'node:fs';
import { context, getOctokit } from '@actions/github';
import { InputError } from '../../model/input-error.js';
import { ApiError, LONGEST_WAIT_MS, retrying } from '../api-error.js';
import { scratchFile } from '../scratch.js';

const REPOSITORY = '/repos/{owner}/{repo}';
const PAGE = 100;
/** An answer that keeps trickling in is given up after this many timeouts. */
const TIMEOUTS_TO_DEADLINE = 4;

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

  /** One request, not retried, whose body goes to `take` as it arrives. */
  private async stream(route: string, parameters: RouteParameters, take: (chunk: Uint8Array) => void): Promise<void> {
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
  private async json<T>(route: string, parameters: RouteParameters, isWhole: (body: T) => unknown): Promise<T> {
    const chunks: Uint8Array[] = [];
    await this.stream(route, parameters, (chunk) => chunks.push(chunk));
    try {
      const body = JSON.parse(Buffer.concat(chunks).toString());
      if (isWhole(body)) return body;
    } catch {
      // A body that is not JSON, or not of the right shape, is an answer that was not whole.
    }
    throw new ApiError('GitHub', 0);
  }

  get<T>(path: string, parameters: RouteParameters, isWhole: (body: T) => unknown): Promise<T> {
    return retrying(() => this.json(`GET ${REPOSITORY}/${path}`, parameters, isWhole));
  }

  /** A write that seemed to fail may have gone through, so it is not retried. */
  write(method: 'POST' | 'PATCH', path: string, parameters: RouteParameters): Promise<void> {
    return this.stream(`${method} ${REPOSITORY}/${path}`, parameters, () => {});
  }

  /** Saves a body, and resolves to its path on this machine. */
  async download(path: string, parameters: RouteParameters): Promise<string> {
    const local = scratchFile();
    await retrying(async () => {
      const file = openSync(local, 'w');
      await this.stream(`GET ${REPOSITORY}/${path}`, parameters, (chunk) => writeSync(file, chunk)).finally(() =>
        closeSync(file),
      );
    });
    return local;
  }

  /** A GraphQL query, which is also given `$owner` and `$repo`. A field that the token may not read is null. */
  async query<T>(query: string, variables: object): Promise<T> {
    const route = `POST ${context.apiUrl.replace(/(\/v3)?\/?$/, '/graphql')}`;
    const parameters = { query, variables: { ...this.repository, ...variables } };
    return (await retrying(() => this.json<{ data: T }>(route, parameters, (body) => body.data))).data;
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

/** For `catch`: says what could not be read, so that it is never taken for something that is not there. */
export function cannotRead(what: string, ifDenied = 'Check that it exists, and that the job has `contents: read`.') {
  return (error: unknown): never => {
    if (!(error instanceof ApiError)) throw error;
    const fix = error.isDenied || error.status === 422 ? ifDenied : 'Run the job again.';
    throw new InputError(`Could not read ${what}: ${error.message} ${fix}`);
  };
}

function classify(error: unknown): ApiError {
  const { response, message = '' } = (error ?? {}) as {
    message?: string;
    response?: { status: number; headers: Record<string, string | undefined> };
  };
  if (!response) return new ApiError('GitHub', 0);
  const { status, headers } = response;
  const exhausted = headers['x-ratelimit-remaining'] === '0';
  const saysLimited = exhausted || headers['retry-after'] !== undefined || /rate limit/i.test(message);
  if (status !== 429 && !(status === 403 && saysLimited)) return new ApiError('GitHub', status);
  const untilReset = exhausted ? 1000 * Number(headers['x-ratelimit-reset']) - Date.now() + 1000 : Number.NaN;
  const wait = [1000 * Number(headers['retry-after']), untilReset].find((ms) => !Number.isNaN(ms));
  // With neither header, GitHub asks for a minute's wait.
  return new ApiError('GitHub', status, Math.max(0, wait ?? LONGEST_WAIT_MS), true);
}
