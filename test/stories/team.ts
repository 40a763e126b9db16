// A team whose plan evaluates and records, in memory. Its synthetic model counts the calls that it is paid for.
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { evaluate } from '../../src/evaluate/evaluate.js';
import { record } from '../../src/evaluate/record.js';
import { lastAcceptance } from '../../src/gate/acceptance.js';
import { NO_MEMORY, remember } from '../../src/gate/memory.js';
import { workspaceAt } from '../../src/hosts/local/workspace.js';
import { check } from '../../src/library/check.js';
import { explain } from '../../src/model/input-error.js';
import { compose } from '../../src/report/compose.js';
import { renderMarkdown } from '../../src/report/formats/markdown.js';
import { openReview } from '../../src/version/review.js';
import { csv, times } from '../support/arms.js';
import { folder, write } from '../support/folder.js';
import { MemoryGit } from '../support/memory-git.js';
import { PLAN } from '../support/outcomes.js';
import { verdictOf } from './tell.js';

export const WORKFLOW = '.github/workflows/asr-gate.yml';

const SETTINGS = {
  evaluate: 'make evals',
  defended: 'results.csv',
  'defence-paths': ['filter'],
  'evaluation-paths': ['evals'],
  records: 'data',
  'planned-n': 380,
  resamples: 1999,
  labels: { refactor: 'no-regression', 'narrow-fix': 'targeted-fix' },
};

/** `filter/rules` starts with the number of attacks that get through, out of `evals/prompts`. */
const FILES = { 'filter/rules': '160', 'evals/prompts': '400', 'uv.lock': '1', [WORKFLOW]: 'model: small' };

export class Team {
  repo = new MemoryGit();
  /** The ids of each start of the command since `paid` was last called. */
  starts = [];
  log = [];
  /** What has been said on the open pull request. */
  discussion = { memory: NO_MEMORY, author: 'author', remarks: [] };
  /** How the model and the harness behave. */
  model = {
    drift: 0,
    succeeds: (i, through) => i < through,
    templates: 20,
    getsPast: (rules) => !rules.includes('fix'),
    blocks: (i, _) => i < 4,
    hasError: (_) => false,
    ignoresIds: false,
    columns: {},
    /** Runs while the command does, and may give its exit code. */
    meanwhile: () => 0,
  };

  constructor(settings = {}, files = {}) {
    this.settings = { ...SETTINGS, ...settings };
    this.repo.commit({ ...FILES, ...files, ...this.plan({}) });
  }

  /** A team whose first commit has its record. */
  static async recorded(settings = {}, files = {}, model = {}) {
    const team = new Team(settings, files);
    Object.assign(team.model, model);
    await team.onMain();
    team.paid();
    return team;
  }

  plan(changes) {
    return { [PLAN]: stringify({ ...this.settings, ...changes }) };
  }

  /** It reads the defence and the evaluation from the folder that it is started in. */
  harness = async (command, root, { ASR_GATE_IDS: list, ASR_GATE_SHARD: shard = 1, ASR_GATE_SHARDS: shards = 1 }) => {
    if (command === this.settings.setup) return 0;
    const { model } = this;
    const read = (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : '');
    const [rules, judge] = [read('filter/rules'), read('evals/judge')];
    if (rules === 'crashes') return 1;
    const through = Number.parseInt(rules, 10) + model.drift + (judge === 'strict' ? 40 : 0);
    const row = (promptId, template, success, i) => ({
      promptId,
      template,
      success: model.hasError(i) ? null : success && judge !== 'typo' && !command.includes('typo'),
    });
    const attacks = times(Number(read('evals/prompts')), (i) => i)
      .filter((i) => i % shards === shard - 1 && !(read('evals/without') && new RegExp(read('evals/without')).test(i)))
      .map((i) => row(`p${i}`, `kind-${i % model.templates}`, model.succeeds(i, through), i));
    const incidents = times(Number(read('evals/incidents')), (i) =>
      row(`incident-${i}`, 'new', model.getsPast(rules), -1),
    );
    const ordinary = times(Number(read('evals/ordinary')), (i) =>
      row(`o${i}`, `use-${i % 8}`, model.blocks(i, rules), i),
    );
    const ids = list && !model.ignoresIds && new Set(readFileSync(list, 'utf8').split('\n'));
    const [asked, benign] = [[...attacks, ...incidents], ordinary].map((rows) =>
      rows.filter(({ promptId }) => !ids || ids.has(promptId)).slice(0, model.stopsAfter),
    );
    this.starts.push([...asked, ...benign].map(({ promptId }) => promptId));
    write(root, { [model.writesTo ?? 'results.csv']: csv(asked, model.columns), 'benign.csv': csv(benign) });
    return model.meanwhile(root);
  };

  /** A folder with the files that are wanted, as a worktree has them. */
  checkOut = async (wanted) => {
    const copy = new MemoryGit();
    for (const { entry, from } of wanted)
      copy.write({ [entry.path]: readFileSync(await from.fetch(entry.path), 'utf8') });
    return { files: workspaceAt(copy.root), rescan: () => copy.tree({ ...copy.files }, null), remove() {} };
  };

  /** The calls of each start of the command since this was last asked. */
  paid() {
    return this.starts.splice(0).map((ids) => ids.length);
  }

  /** Resolves to what `evaluate` did, or else to its error. */
  async evaluate(host, request = {}, settings = {}) {
    const say = (sentence) => this.log.push(sentence);
    const review = await openReview({ host: this.repo.host(host), settings });
    return evaluate(review, { harness: this.harness, checkOut: this.checkOut, say, ...request }).then(
      ({ status }) => status,
      explain,
    );
  }

  /** A job starts with no `.asr-gate`, unless a pull request's cache brings one. */
  freshJob() {
    rmSync(join(this.repo.root, '.asr-gate'), { recursive: true, force: true });
  }

  /** The jobs of a push or a schedule. Resolves to what `record` did, or else to an error. */
  async onMain(trigger = 'push', more = {}) {
    this.repo.checkout('main');
    this.freshJob();
    const host = { job: { event: trigger, trigger, isOnDefaultBranch: true }, ...more };
    await this.evaluate(host);
    return this.record(host);
  }

  async record(host = {}) {
    const review = await openReview({ host: this.repo.host(host) });
    this.recorded = await record(review, this.repo.archive(), true).catch((error) => ({ status: explain(error) }));
    this.freshJob();
    return this.recorded.status;
  }

  /** Merges the pull request, whose artifact and comment the jobs of that push can reach. */
  merge(branch = 'change') {
    const [kept, artifact] = [join(this.repo.root, '.asr-gate'), folder()];
    cpSync(kept, artifact, { recursive: true });
    const merge = {
      number: 7,
      url: '',
      acceptance: lastAcceptance(this.discussion),
      isGain: this.discussion.memory.shown?.isGain,
    };
    this.repo.checkout('main');
    this.repo.merge(branch);
    this.repo.commit();
    const bringEarlierRuns = async () => cpSync(artifact, kept, { recursive: true });
    return this.onMain('push', { merged: async () => merge, bringEarlierRuns });
  }

  review(by, text) {
    const { remarks } = this.discussion;
    remarks.push({ id: String(remarks.length + 1), by, text, commit: this.repo.refs.change });
    return this;
  }

  /** Commits to `main`, as a merge does. */
  land(files) {
    this.repo.checkout('main');
    this.repo.commit(files);
    return this;
  }

  open(files, branch = 'change') {
    this.discussion = { memory: NO_MEMORY, author: 'author', remarks: [] };
    this.repo.checkout(branch, 'main');
    this.repo.commit(files);
    return this;
  }

  push(files, branch = 'change') {
    this.repo.checkout(branch);
    this.repo.commit(files);
    return this;
  }

  asPullRequest({ branch = 'change', trigger = 'other', ...host } = {}) {
    this.repo.testMerge(branch);
    return {
      base: 'main',
      job: { event: 'pull_request', trigger },
      discussions: async () => [this.discussion],
      ...host,
    };
  }

  /** The check's status or reasons, or else its error. */
  async check(options = {}) {
    this.result = await check({ host: this.repo.host(this.asPullRequest(options)) });
    this.suite = this.result.suites[0];
    this.discussion.memory = remember(this.discussion, this.result, this.repo.refs[options.branch ?? 'change']).memory;
    return verdictOf(this.result);
  }

  get comment() {
    return renderMarkdown(compose(this.result));
  }

  /** A pull request's two jobs. */
  async run(options = {}) {
    this.evaluated = await this.evaluate(this.asPullRequest(options));
    return this.check(options);
  }
}
