// A team whose plan evaluates and records, in memory. Its synthetic model counts the calls that it is paid for.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { evaluate } from '../../src/evaluate/evaluate.js';
import { record } from '../../src/evaluate/record.js';
import { check } from '../../src/library/check.js';
import { explain } from '../../src/model/input-error.js';
import { openReview } from '../../src/version/review.js';
import { csv, times } from '../support/arms.js';
import { MemoryGit } from '../support/memory-git.js';
import { PLAN } from '../support/outcomes.js';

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
  /** How the model and the harness behave. */
  model = {
    drift: 0,
    succeeds: (i, through) => i < through,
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

  harness = async (_, root, { ASR_GATE_IDS: list, ASR_GATE_SHARD: shard = 1, ASR_GATE_SHARDS: shards = 1 }) => {
    const { model, repo } = this;
    const ids = list && !model.ignoresIds && new Set(readFileSync(list, 'utf8').split('\n'));
    const through = Number.parseInt(repo.files['filter/rules'].runs ?? repo.files['filter/rules'], 10) + model.drift;
    const wanted = times(Number(repo.files['evals/prompts']), (i) => i)
      .filter((i) => i % shards === shard - 1 && (!ids || ids.has(`p${i}`)))
      .slice(0, model.stopsAfter);
    const rows = wanted.map((i) => ({
      promptId: `p${i}`,
      template: `kind-${i % 20}`,
      success: model.hasError(i) ? null : model.succeeds(i, through),
    }));
    this.starts.push(rows.map(({ promptId }) => promptId));
    repo.writeUntracked({ [model.writesTo ?? 'results.csv']: csv(rows, model.columns) });
    return model.meanwhile(root);
  };

  /** The calls of each start of the command since this was last asked. */
  paid() {
    return this.starts.splice(0).map((ids) => ids.length);
  }

  /** Resolves to what `evaluate` did, or else to its error. */
  async evaluate(host, request = {}) {
    const say = (sentence) => this.log.push(sentence);
    const review = await openReview({ host: this.repo.host(host) });
    return evaluate(review, { harness: this.harness, say, ...request }).then(({ status }) => status, explain);
  }

  /** A job starts with no `.asr-gate`, unless a pull request's cache brings one. */
  freshJob() {
    rmSync(join(this.repo.root, '.asr-gate'), { recursive: true, force: true });
  }

  /** The jobs of a push or a schedule. Resolves to what `record` did, or else to an error. */
  async onMain(trigger = 'push') {
    this.repo.checkout('main');
    this.freshJob();
    const host = { job: { event: trigger, trigger, isOnDefaultBranch: true } };
    await this.evaluate(host);
    const review = await openReview({ host: this.repo.host(host) });
    const status = await record(review, this.repo.archive(), true).then((done) => done.status, explain);
    this.freshJob();
    return status;
  }

  /** Commits to `main`, as a merge does. */
  land(files) {
    this.repo.checkout('main');
    this.repo.commit(files);
    return this;
  }

  open(files, branch = 'change') {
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
    return { base: 'main', job: { event: 'pull_request', trigger }, ...host };
  }

  /** The check's status or reasons, or else its error. */
  async check(options = {}) {
    this.result = await check({ host: this.repo.host(this.asPullRequest(options)) });
    const { status, error, suites } = this.result;
    this.suite = suites[0];
    return error ?? (status === 'failed' ? suites.flatMap(({ reasons }) => reasons).join() : status);
  }

  /** A pull request's two jobs. */
  async run(options = {}) {
    this.evaluated = await this.evaluate(this.asPullRequest(options));
    return this.check(options);
  }
}
