import { execFile, type SpawnSyncOptions, spawn, spawnSync } from 'node:child_process';
import { InputError } from '../../model/input-error.js';
import { quote } from '../../model/quote.js';
import { within } from '../paths.js';

const DIFF_NAMES = ['diff', '-z', '--name-only', '--no-renames', '--no-relative'];
const MOST_OUTPUT = 2 ** 29;

const environment = (): NodeJS.ProcessEnv => ({ ...process.env, GIT_TERMINAL_PROMPT: '0' });

const itemsOf = (printed: string): string[] => printed.split('\0').filter(Boolean);

const DEFAULT_BRANCHES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];
const NETWORK_MS = 60_000;

/** How far back a path's history is read. */
export const MOST_COMMITS = 100;

/** The git program, run in one folder. */
export class Git {
  private prefix?: string;
  private fileMode?: string;
  /** The hashes of commits that this clone is known to have, which git need not be asked about again. */
  private readonly found = new Set<string | undefined>();

  constructor(readonly root: string) {}

  /** What git printed; undefined if it failed. */
  run(...args: string[]): string | undefined {
    return this.runWith({}, ...args);
  }

  runWith(options: SpawnSyncOptions, ...args: string[]): string | undefined {
    const env = { ...environment(), ...options.env };
    const { status, stdout } = spawnSync('git', args, { cwd: this.root, maxBuffer: MOST_OUTPUT, ...options, env });
    return status === 0 ? String(stdout ?? '').replace(/\n$/, '') : undefined;
  }

  /** What git prints for `input`, as it comes. It ends early if git fails. */
  stream(input: string, ...args: string[]): AsyncIterable<Buffer> {
    const child = spawn('git', args, { cwd: this.root, env: environment(), stdio: ['pipe', 'pipe', 'ignore'] });
    for (const part of [child, child.stdin]) part.on('error', () => {});
    child.stdin.end(input);
    return child.stdout;
  }

  /** The items that a command prints with `-z`. */
  items(...args: string[]): string[] | undefined {
    const printed = this.run(...args);
    return printed === undefined ? undefined : itemsOf(printed);
  }

  commitOf(ref: string): string | undefined {
    if (this.found.has(ref)) return ref;
    const commit = this.run('rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`);
    this.found.add(commit);
    return commit;
  }

  /** The commit that each of these full ref names points to, if there is such a ref. */
  private commitsOf(refs: readonly string[]): (string | undefined)[] {
    const lines = this.run('for-each-ref', '--format=%(refname) %(objectname)', ...refs)?.split('\n') ?? [];
    const commits = new Map(lines.map((line) => line.split(' ') as [string, string]));
    for (const commit of commits.values()) this.found.add(commit);
    return refs.map((ref) => commits.get(ref));
  }

  /** At depth 1 `HEAD^1` fails, but the commit object still names its parents. */
  parentsOf(commit: string): string[] {
    const [header] = (this.run('cat-file', '-p', commit) ?? '').split('\n\n');
    return [...header.matchAll(/^parent (\w+)/gm)].map((match) => match[1]);
  }

  /** The refs that may be the default branch, the likeliest first. */
  defaultBranches(): string[] {
    const commits = this.commitsOf(
      DEFAULT_BRANCHES.map((name) => `refs/${name.includes('/') ? 'remotes' : 'heads'}/${name}`),
    );
    return DEFAULT_BRANCHES.filter((_, i) => commits[i]);
  }

  isShallow(): boolean {
    return this.run('rev-parse', '--is-shallow-repository') === 'true';
  }

  /** False where the file system has no run bits, as on Windows. */
  seesModes(): boolean {
    this.fileMode ??= this.run('config', '--bool', 'core.fileMode') ?? 'true';
    return this.fileMode === 'true';
  }

  /** This folder as a path from the repository's root, with a slash at its end. Empty at the root. */
  folder(): string {
    this.prefix ??= this.run('rev-parse', '--show-prefix') ?? '';
    return this.prefix;
  }

  /** A path from the repository's root, as a path from this folder. */
  fromRoot(path: string): string {
    return within(this.folder()).fromRoot(path);
  }

  /** Tracked files that differ from a commit, with both names of a renamed file. */
  editedSince(commit: string): string[] | undefined {
    const paths = this.items(...DIFF_NAMES, commit, '--');
    return paths?.map((path) => this.fromRoot(path));
  }

  /** Those that differ from `HEAD`, while this thread does other work. In a large checkout, git takes as long as the check does. */
  uncommittedMeanwhile(): Promise<string[]> {
    return new Promise((resolve) => {
      execFile('git', [...DIFF_NAMES, 'HEAD', '--'], { cwd: this.root, maxBuffer: MOST_OUTPUT }, (error, stdout) =>
        resolve(error ? [] : itemsOf(stdout).map((path) => this.fromRoot(path))),
      );
    });
  }

  history(commit: string, path: string, since?: string): string[] {
    const range = since ? `${since}..${commit}` : commit;
    const listed = this.run('--literal-pathspecs', 'rev-list', `-n${MOST_COMMITS}`, range, '--', path);
    if (listed === undefined) throw new InputError(`git cannot read the history of ${quote(commit)}. Fetch it again.`);
    return listed.split('\n').filter(Boolean);
  }

  isAncestor(commit: string, of: string): boolean {
    return commit === of || this.run('merge-base', '--is-ancestor', commit, of) !== undefined;
  }

  /** A branch at `origin`, then here if it has commits that were never pushed. */
  tipsOf(branch: string): string[] {
    const [remote, local] = this.commitsOf([`refs/remotes/origin/${branch}`, `refs/heads/${branch}`]);
    return [remote ?? [], local && !(remote && this.isAncestor(local, remote)) ? local : []].flat();
  }

  /** Brings `origin/<branch>` up to date, if there is such a remote and branch. Gives git's reason if it cannot. */
  fetch(branch: string): string | undefined {
    const refspec = `+refs/heads/${branch}:refs/remotes/origin/${branch}`;
    const fault = this.overNetwork('fetch', '--quiet', '--no-tags', 'origin', refspec);
    return /couldn't find remote ref|^'origin' does not appear/i.test(fault ?? '') ? undefined : fault;
  }

  /** Never forces, so it fails if someone else has pushed first. Gives the server's reason, or git's, if it fails. */
  push(commit: string, branch: string): string | undefined {
    return this.overNetwork('push', '--quiet', 'origin', `${commit}:refs/heads/${branch}`);
  }

  /** What went wrong, on one line and without the credentials that an address may hold. Undefined if nothing did. */
  private overNetwork(...args: string[]): string | undefined {
    const env = { ...environment(), LC_ALL: 'C' };
    const { status, stderr } = spawnSync('git', args, { cwd: this.root, env, timeout: NETWORK_MS });
    if (status === 0) return undefined;
    const lines = String(stderr ?? '').split('\n');
    const reasons = lines.filter((line) => !/^(hint:|To |error: failed to push)/.test(line));
    const said = reasons.map((line) => line.replace(/^(remote|fatal):/, '')).join(' ');
    const withoutCredentials = said.replace(/\/\/\S*@/g, '//');
    return withoutCredentials.replace(/\s+/g, ' ').trim() || 'no answer';
  }
}
