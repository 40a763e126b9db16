// A git repository for the commands that need one. Its evaluation only copies a file, so the time is asr-gate's own.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gate, type Program } from './measure.js';
import { action } from './speed-action.js';

const GIT_ENV = { GIT_AUTHOR_NAME: 'bench', GIT_COMMITTER_NAME: 'bench', EMAIL: 'bench@example.com' };

export class Project {
  private readonly root: string;
  private version = 0;

  /** Without `outcomes` to evaluate, they are committed in the folder `runs`. */
  constructor(folder: string, outcomes?: string) {
    this.root = mkdtempSync(join(folder, 'project-'));
    const source = outcomes
      ? { evaluate: `cp "${outcomes}" out.csv`, defended: 'out.csv', records: 'data' }
      : { defended: 'runs' };
    const plan = { ...source, 'defence-paths': ['filter.txt'], 'planned-n': 1 };
    mkdirSync(join(this.root, '.github'));
    writeFileSync(join(this.root, '.github/asr-gate.yml'), JSON.stringify(plan));
    writeFileSync(join(this.root, '.gitignore'), 'out.csv\n');
    this.run(['git', 'init', '-q', '-b', 'main']);
  }

  /** The command `name`, with a new version of the defence and the commands `before` it ahead of each run. */
  afterChange(name: string, ...before: string[]): Program {
    return { ...this.command(name), prepare: () => this.change(...before) };
  }

  /** The same through the Action, as the job that a push starts. */
  onPush(name: string, ...before: string[]): Program {
    const origin = `${this.root}.git`;
    this.run(['git', 'init', '-q', '--bare', origin]);
    this.run(['git', 'remote', 'add', 'origin', origin]);
    const { words, env = {} } = action(dirname(this.root), 'push', {}, { command: name });
    const prepare = (): void => {
      this.change(...before);
      env.GITHUB_SHA = this.run(['git', 'rev-parse', 'HEAD']);
    };
    return { words, env, cwd: this.root, prepare };
  }

  withRecords(count: number): this {
    for (let i = 0; i < count; i++) this.change('evaluate', 'record');
    return this;
  }

  /** Commits each folder of outcomes in turn, with a new version of the defence. */
  withCommitted(arms: string[]): this {
    for (const arm of arms) {
      cpSync(arm, join(this.root, 'runs'), { recursive: true });
      this.change();
    }
    return this;
  }

  command(...words: string[]): Program {
    return { ...gate(...words), cwd: this.root, env: GIT_ENV };
  }

  private change(...commands: string[]): void {
    writeFileSync(join(this.root, 'filter.txt'), `version ${++this.version}\n`);
    this.run(['git', 'add', '.']);
    this.run(['git', '-c', 'gc.auto=0', 'commit', '-q', '-m', 'Change the filter']);
    for (const name of commands) this.run(gate(name).words);
  }

  private run([program, ...args]: string[]): string {
    const env = { PATH: process.env.PATH, ...GIT_ENV };
    return execFileSync(program, args, { cwd: this.root, env, stdio: 'pipe', encoding: 'utf8' }).trim();
  }
}
