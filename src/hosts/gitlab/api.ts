import { ApiError, BACKOFF_MS, retrying } from '../api-error.js';
import { scratchCopy } from '../scratch.js';

const TIMEOUT_MS = 60_000;

/** GitLab's API for one project. No message holds the token, or anything that the server wrote. */
export class GitLabApi {
  /** `address` ends in `/api/v4`, and `project` is a path such as `team/app`. */
  constructor(
    private readonly address: string,
    private readonly project: string,
    private readonly token: string,
  ) {}

  get<T>(path: string): Promise<T> {
    return retrying(() => this.request('GET', this.urlOf(path))).then(parsed<T>);
  }

  /** Saves a body, and resolves to its path on this machine. */
  async download(path: string): Promise<string> {
    return scratchCopy(await retrying(() => this.request('GET', this.urlOf(path))));
  }

  /** A POST that seemed to fail may have gone through, so it is not repeated. */
  async send(method: 'POST' | 'PUT', path: string, body: object = {}): Promise<void> {
    const attempt = (): Promise<Buffer> => this.request(method, this.urlOf(path), body);
    await (method === 'PUT' ? retrying(attempt) : attempt());
  }

  /** A GraphQL query, which is also given `$project`. */
  async query<T>(query: string, variables: object): Promise<T | undefined> {
    const body = { query, variables: { project: this.project, ...variables } };
    const url = this.address.replace(/v4\/?$/, 'graphql');
    return parsed<{ data?: T }>(await retrying(() => this.request('POST', url, body))).data;
  }

  private urlOf(path: string): string {
    return `${this.address}/projects/${encodeURIComponent(this.project)}/${path}`;
  }

  private async request(method: string, url: string, body?: object): Promise<Buffer> {
    // Unlike `PRIVATE-TOKEN`, this header does not follow a redirect to the host that stores artifacts.
    const headers = { authorization: `Bearer ${this.token}`, 'content-type': 'application/json' };
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(url, { method, headers, signal, body: JSON.stringify(body) }).catch(() => undefined);
    const bytes = await response?.arrayBuffer().catch(() => undefined);
    if (response?.ok && bytes) return Buffer.from(bytes);
    const status = response && !response.ok ? response.status : 0;
    const wait = 1000 * Number(response?.headers.get('retry-after')) || BACKOFF_MS;
    throw new ApiError('GitLab', status, status === 0 || status === 429 || status >= 500 ? wait : null);
  }
}

function parsed<T>(bytes: Buffer): T {
  try {
    return JSON.parse(String(bytes));
  } catch {
    throw new ApiError('GitLab', 0);
  }
}
