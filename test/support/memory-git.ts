// A repository whose commits, branches and history are in memory. Only the files that a reader opens are on disk.
import { createHash } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { workspaceAt } from '../../src/hosts/local/workspace.js';
import { filesAmong } from '../../src/hosts/paths.js';
import { InputError } from '../../src/model/input-error.js';
import { folder } from './folder.js';

const hashOf = (text) =>
  createHash('sha1')
    .update(`blob ${Buffer.byteLength(text)}\0${text}`)
    .digest('hex');
const textOf = (file) => file.linkTo ?? file.runs ?? file;
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const liesIn = (path, folder) => folder === '.' || path === folder || path.startsWith(`${folder}/`);
const differing = (a, b) =>
  [...new Set([...Object.keys(a), ...Object.keys(b)])].filter((path) => !same(a[path], b[path]));

/** Line by line, which is what git does while no line is added in the middle. A conflict takes `ours`. */
function mergeFile(fork, ours, theirs) {
  if (same(fork, theirs)) return ours;
  if (same(fork, ours)) return theirs;
  const [was, own, other] = [fork, ours, theirs].map((text = '') => text.split('\n'));
  return (own.length > other.length ? own : other).map((_, i) => (own[i] === was[i] ? other[i] : own[i])).join('\n');
}

/** A file is its text, `{ linkTo }` for a symlink, or `{ runs }` for text with the run bit. Null removes one. */
export class MemoryGit {
  root = folder();
  blobs = folder();
  commits = new Map();
  refs = {};
  branch = 'main';
  /** What git tracks, as the working tree has it. */
  files = {};

  /** Edits tracked files, or adds them. */
  write(files) {
    for (const [path, file] of Object.entries(files)) {
      if (file === null) delete this.files[path];
      else this.files[path] = file;
      this.writeUntracked({ [path]: file });
    }
  }

  writeUntracked(files) {
    for (const [path, file] of Object.entries(files)) {
      mkdirSync(dirname(join(this.root, path)), { recursive: true });
      if (file === null) rmSync(join(this.root, path), { force: true });
      else writeFileSync(join(this.root, path), textOf(file));
    }
  }

  add(files, parents) {
    const id = hashOf(`commit ${this.commits.size}`);
    this.commits.set(id, { files: { ...files }, parents: parents.filter(Boolean), order: this.commits.size });
    return id;
  }

  commit(files = {}, otherParent = undefined) {
    this.write(files);
    this.refs[this.branch] = this.add(this.files, [this.refs[this.branch], otherParent]);
    return this.refs[this.branch];
  }

  resolve(ref) {
    const id = this.refs[ref] ?? this.refs[`tags/${ref}`] ?? ref;
    if (!this.commits.has(id)) throw new InputError(`There is no commit ${ref}.`);
    return id;
  }

  filesAt(ref) {
    return this.commits.get(this.resolve(ref)).files;
  }

  show(files) {
    this.write(Object.fromEntries(differing(this.files, files).map((path) => [path, files[path] ?? null])));
  }

  /** With `from`, the branch starts anew there. */
  checkout(branch, from = undefined) {
    if (from) this.refs[branch] = this.resolve(from);
    this.branch = branch;
    this.show(this.filesAt(branch));
  }

  ancestors(ref) {
    const found = new Set([this.resolve(ref)]);
    for (const id of found) for (const parent of this.commits.get(id).parents) found.add(parent);
    return [...found].sort((a, b) => this.commits.get(b).order - this.commits.get(a).order);
  }

  fork(a, b) {
    return this.ancestors(a).find((id) => this.ancestors(b).includes(id));
  }

  /** Merges into the working tree, and gives the commit to name as the second parent. */
  merge(ref) {
    const [fork, theirs] = [this.filesAt(this.fork(this.branch, ref)), this.filesAt(ref)];
    const merged = differing(fork, theirs).map((path) => [
      path,
      mergeFile(fork[path], this.files[path], theirs[path]) ?? null,
    ]);
    this.write(Object.fromEntries(merged));
    return this.resolve(ref);
  }

  /** Checks out a branch merged into `main`, as a pull request's job does. */
  testMerge(branch) {
    this.checkout('test merge', 'main');
    this.commit({}, this.merge(branch));
  }

  /** As git does, it follows only a parent that has the path unchanged, if there is one. */
  history(from, path) {
    const [queue, found] = [new Set([from]), []];
    for (const id of queue) {
      const { files, parents } = this.commits.get(id);
      const isSame = (before) => !differing(before, files).some((own) => liesIn(own, path));
      const twin = parents.find((parent) => isSame(this.filesAt(parent)));
      if (!twin && (parents.length > 0 || !isSame({}))) found.push(id);
      for (const parent of twin ? [twin] : parents) queue.add(parent);
    }
    return found.sort((a, b) => this.commits.get(b).order - this.commits.get(a).order);
  }

  tree(files, commit) {
    const entries = Object.entries(files).map(([path, file]) => ({
      path,
      kind: file.linkTo ? 'symlink' : 'file',
      isExecutable: file.runs !== undefined,
      isTracked: true,
      id: () => hashOf(textOf(file)),
      target: async () => file.linkTo,
    }));
    const copy = (text) => {
      writeFileSync(join(this.blobs, hashOf(text)), text);
      return join(this.blobs, hashOf(text));
    };
    return {
      root: this.root,
      commit,
      entries: async () => entries,
      list: (globs) => filesAmong(entries, globs),
      fetch: async (path) => (path in files ? copy(textOf(files[path])) : undefined),
    };
  }

  open(ref) {
    return this.tree(this.filesAt(ref), this.resolve(ref));
  }

  /** With `base`, the working tree is a pull request into it. `more` is laid over the change. */
  host({ base = undefined, labels = [], ...more } = {}) {
    const head = this.refs[this.branch];
    return async () => ({
      files: workspaceAt(this.root),
      tracked: this.tree({ ...this.files }, null),
      rescan: () => this.tree({ ...this.files }, null),
      exclude: async () => false,
      isGated: base !== undefined,
      base: async () => this.open(base),
      at: async (ref) => this.open(ref),
      open: (commit) => this.open(commit),
      head: async () => head,
      parents: async (commit) => this.commits.get(commit).parents,
      uncommitted: async () => differing(this.filesAt(head), this.files),
      history: async (commit, path, since) =>
        this.history(commit, path).filter((id) => !since || !this.history(since, path).includes(id)),
      folder: () => '.',
      branch: async (name) => (name in this.refs ? [this.open(name)] : []),
      changedFiles: base && (async () => differing(this.filesAt(this.fork(head, base)), this.files)),
      labels: async () => labels,
      ...more,
    });
  }

  archive() {
    return {
      isMerged: (commit) => this.ancestors('main').includes(commit),
      dateOf: (commit) => new Date(Date.UTC(2027, 0, 1, 0, this.commits.get(commit).order)),
      subjectOf: (commit) => `Commit ${this.commits.get(commit).order}`,
      releaseBefore: () => undefined,
      sharesHistory: () => false,
      add: async ({ branch, files }) => {
        const tip = this.refs[branch];
        this.refs[branch] = this.add({ ...(tip && this.filesAt(tip)), ...files }, [tip]);
      },
    };
  }
}
