// A folder of outcomes is listed, copied from git and hashed in bulk. git and tinyglobby, one file at a time, say what is right.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { glob } from 'tinyglobby';
import { expect, onTestFinished, test, vi } from 'vitest';
import { splitBlobs } from '../../src/hosts/local/blobs.js';
import { Git } from '../../src/hosts/local/git.js';
import { commitTree, trackedFiles } from '../../src/hosts/local/trees.js';
import { workspaceAt } from '../../src/hosts/local/workspace.js';
import { csv, times } from '../support/arms.js';
import { json } from '../support/cli.js';
import { commit, folder, git, repository, write } from '../support/folder.js';
import { outcomes } from '../support/outcomes.js';

const CONTENTS = { empty: '', line: '\n', header: 'abc blob 3\nxyz\n', crlf: 'é\r\n', long: 'x'.repeat(200_000) };
const textsOf = (paths) => paths.map((path) => readFileSync(path, 'utf8'));

test("a commit's files are copied whole, whatever they hold", async () => {
  const { root, base } = repository(CONTENTS, {});
  const names = [...Object.keys(CONTENTS), 'empty'];
  const copies = await commitTree(new Git(root), base).fetchListed(names);
  expect(textsOf(copies)).toEqual(names.map((name) => CONTENTS[name]));
});

test("git's output may come in any pieces, and a blob that is cut short is not kept", async () => {
  const { long: _, ...short } = CONTENTS;
  const { root } = repository(short, {});
  const input = Object.keys(short).map((name) => `HEAD:${name}\n`);
  const printed = execFileSync('git', ['cat-file', '--batch'], { cwd: root, input: input.join('') });
  const inPieces = (bytes, size) =>
    times(Math.ceil(bytes.length / size), (i) => bytes.subarray(i * size, (i + 1) * size));
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 70 }), fc.nat(5), async (size, cut) => {
      const copies = await splitBlobs(inPieces(printed.subarray(0, printed.length - cut), size));
      expect(textsOf(copies)).toEqual(Object.values(short).slice(0, cut > 0 ? -1 : undefined));
    }),
    { numRuns: 60 },
  );
});

test('a commit that lacks one of its blobs cannot be read', async () => {
  const { root, base } = repository(CONTENTS, {});
  const id = git(root, 'rev-parse', 'HEAD:header');
  rmSync(join(root, '.git/objects', id.slice(0, 2), id.slice(2)));
  const tree = commitTree(new Git(root), base);
  await expect(tree.fetchListed(Object.keys(CONTENTS))).rejects.toThrow('git cannot read the commit');
  expect(textsOf([await tree.fetch('crlf')])).toEqual([CONTENTS.crlf]);
});

test('files on disk get the hashes that git gives them when they are added, from any folder', async () => {
  const { root } = repository({ '.gitattributes': '* text\n', 'sub/edited': '1' }, {});
  const many = Object.fromEntries(times(130, (i) => [`sub/new ${i}`, `${i}\r\n`]));
  write(root, { ...many, 'sub/edited': '2', '-above': '3', 'sub/link': { linkTo: 'edited' } });
  const entries = await trackedFiles(new Git(join(root, 'sub'))).entries();
  const ids = Object.fromEntries(entries.map(({ path, id }) => [path, id()]));
  git(root, 'add', '-A');
  const staged = git(join(root, 'sub'), 'ls-files', '--stage', ':/').split('\n');
  expect(ids).toEqual(Object.fromEntries(staged.map((line) => [line.split('\t')[1], line.split(' ')[1]])));
});

test.each(['runs', '../runs', 'linked'])('the folder %s lists as a glob of it does', async (path) => {
  const files = ['a.json', '.hidden', 'deep/er/b.json', '.git/config', 'module/.git', 'x.git/c'];
  const top = folder({
    ...Object.fromEntries(files.flatMap((name) => ['runs', 'root/runs'].map((home) => [`${home}/${name}`, '1']))),
    'elsewhere/d.json': '1',
    'root/runs/shared': { linkTo: '../../elsewhere' },
    'root/runs/e.json': { linkTo: 'a.json' },
    'root/runs/broken': { linkTo: 'nothing' },
    'root/linked': { linkTo: 'runs' },
  });
  const tree = workspaceAt(join(top, 'root'));
  const listed = (await tree.list([path])).sort();
  const globbed = await glob(`${path}/**`, { cwd: tree.root, dot: true });
  expect(listed).toEqual(globbed.filter((found) => !found.split('/').includes('.git')).sort());
  expect(listed).toContain(`${path}/deep/er/b.json`);
  expect(await tree.fetchListed(listed)).toEqual(listed.map((found) => join(tree.root, found)));
});

test('git is started about as often for 150 committed files as for 12', async () => {
  const spies = ['runWith', 'stream'].map((method) => vi.spyOn(Git.prototype, method));
  onTestFinished(() => void vi.restoreAllMocks());
  const startsFor = async (files) => {
    const rows = (success) =>
      Object.fromEntries(times(files, (i) => [`out/${i}.csv`, csv([{ promptId: i, template: `t${i}`, success }])]));
    const plan = 'defended: out\nplanned-n: 12\nresamples: 1999\ndefence-paths: [filter]\n';
    const { root } = repository({ '.github/asr-gate.yml': plan, filter: '1', ...rows(true) }, { filter: '2' });
    for (const spy of spies) spy.mockClear();
    expect((await json(write(root, rows(false)), 'check --base main')).status).toBe('passed');
    commit(root, {});
    expect((await json(root, 'check --base main')).status).toBe('passed');
    return spies[0].mock.calls.length + spies[1].mock.calls.length;
  };
  expect((await startsFor(150)) - (await startsFor(12))).toBeLessThan(3);
});

test("the outcomes under review are not copied from git again as one of the change's earlier samples", async () => {
  const plan = 'defended: out\nplanned-n: 500\nresamples: 1999\ndefence-paths: [filter]\n';
  const { root } = repository(
    { '.github/asr-gate.yml': plan, filter: '1', 'out/a.csv': outcomes(240) },
    { filter: '2', 'out/a.csv': outcomes(239) },
  );
  commit(root, { 'out/a.csv': outcomes(100) });
  const spy = vi.spyOn(Git.prototype, 'stream');
  onTestFinished(() => spy.mockRestore());
  expect((await json(root, 'check --base main')).suites[0]).toMatchObject({ passed: true, redraws: { fails: 1 } });
  const copied = spy.mock.calls.map(([input]) => input).join('');
  expect(['HEAD^', 'HEAD'].map((ref) => copied.includes(git(root, 'rev-parse', `${ref}:out/a.csv`)))).toEqual([
    true,
    false,
  ]);
});
