// Builds dist/: one bundle each for the Action, the command and the library, and the library's types.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import ncc, { type StatsModule } from '@vercel/ncc';
import { generateDtsBundle } from 'dts-bundle-generator';
import { minify } from 'terser';
import { compiledAtOnce } from './compiled-at-once.js';

const BUNDLES = { action: 'action.js', cli: 'cli.js', lib: 'index.js' };

/**
 * Where the target of each `import()` goes; the first match counts. Left alone, ncc would write some thirty files for
 * each bundle. One file would be slow to start, as Node.js scans all of it. A chunk's libraries may get a second file.
 */
const PLACES: [target: RegExp, hint: string][] = [
  [/\/(main|check|check-step|arm|layout)\.js$/, 'webpackMode: "eager"'],
  [/\/(parquet|workbook)\.js$/, 'webpackChunkName: "binary tables"'],
  // Node.js takes 20 ms just to scan wrap-ansi's patterns.
  [/\/screen\.js$/, 'webpackChunkName: "terminal"'],
  [/\/plan-file\.js$/, 'webpackChunkName: "yaml"'],
  [/^(picomatch|tinyglobby|fdir)/, 'webpackChunkName: "globs"'],
  [/\/(evaluate|record|trend)(-step)?\.js$/, 'webpackChunkName: "records"'],
  [/\/(html\/page|prompts-csv)\.js$/, 'webpackChunkName: "saved reports"'],
  [/^\.\/(rate|precision|export|audit|fingerprint)\.js$/, 'webpackChunkName: "quick commands"'],
  [/\/zip\.js$|^[^.]/, 'webpackChunkName: "reading libraries"'],
  [/./, 'webpackChunkName: "other commands"'],
];

/**
 * ncc's own minifying keeps the parts of a library that nothing uses, a quarter of what Node.js would scan at each start.
 * The comments go too, as licenses.txt has each licence once.
 */
async function minified(code: string, isModule: boolean): Promise<string> {
  const options = { module: isModule, keep_classnames: true, format: { comments: false, ascii_only: true } };
  return compiledAtOnce((await minify(code, options)).code as string);
}

function placeImports(file: string): void {
  const place = (call: string, path: string): string =>
    `${call}/* ${PLACES.find(([target]) => target.test(path))?.[1]} */ `;
  writeFileSync(file, readFileSync(file, 'utf8').replace(/\bimport\((?=['"](?!node:)([^'"]+))/g, place));
}

/** One file, with only the declarations that the entry point reaches. The rest name packages that users do not install. */
function writeTypes(): void {
  const entry = { filePath: 'build/src/index.d.ts', output: { noBanner: true, exportReferencedTypes: false } };
  mkdirSync('dist/types', { recursive: true });
  writeText('dist/types/index.d.ts', generateDtsBundle([entry], { preferredConfigPath: 'tsconfig.json' })[0]);
}

/** Some libraries have CRLF line ends. Git would convert them, and a fresh clone would then differ from a fresh build. */
function writeText(path: string, text: string, mode = 0o644): void {
  writeFileSync(path, text.replaceAll('\r\n', '\n'), { mode });
}

function packageFolders({ nameForCondition, modules = [] }: StatsModule): string[] {
  const own = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(nameForCondition?.replaceAll('\\', '/') ?? '');
  return [...(own ? [own[0]] : []), ...modules.flatMap(packageFolders)];
}

/** ncc's own licence file misses packages that webpack has concatenated. Equal texts are given once. */
function licences(modules: StatsModule[]): string {
  const byText = new Map<string, Set<string>>();
  for (const folder of [...new Set(modules.flatMap(packageFolders))].sort()) {
    const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    if (name === '@vercel/ncc') continue;
    const files = readdirSync(folder)
      .filter((file) => /^(licen[cs]e|notice)/i.test(file))
      .sort();
    const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').replaceAll('\r', '').trim());
    // seedrandom keeps its licence at the end of its README.
    const readme = (): string =>
      /^LICENSE[\s\S]*/m.exec(readFileSync(join(folder, 'README.md'), 'utf8'))?.[0] ?? license;
    for (const text of texts.length > 0 ? texts : [readme()])
      byText.set(text, (byText.get(text) ?? new Set()).add(name));
  }
  return [...byText].map(([text, names]) => `${[...names].join('\n')}\n\n${text}\n`).join(`\n${'='.repeat(80)}\n\n`);
}

for (const folder of ['dist', 'build']) rmSync(folder, { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--declaration'], { stdio: 'inherit' });
writeTypes();
for (const file of readdirSync('build/src', { recursive: true, encoding: 'utf8' }))
  if (file.endsWith('.js')) placeImports(join('build/src', file));
for (const [name, entry] of Object.entries(BUNDLES)) {
  // CommonJS starts sooner, and only the library is imported by anyone.
  const isModule = name === 'lib';
  const { code, assets, stats } = await ncc(resolve('build/src', entry), {
    cache: false,
    quiet: true,
    minify: false,
    esm: isModule,
  });
  mkdirSync(join('dist', name));
  for (const [file, { source }] of Object.entries({ ...assets, 'index.js': { source: code } })) {
    const text = source.toString();
    writeText(
      join('dist', name, file),
      file.endsWith('.js') ? await minified(text, isModule) : text,
      name === 'cli' && file === 'index.js' ? 0o755 : 0o644,
    );
  }
  writeFileSync(join('dist', name, 'package.json'), `${JSON.stringify({ type: isModule ? 'module' : 'commonjs' })}\n`);
  const { modules } = stats.toJson({
    all: false,
    modules: true,
    nestedModules: true,
    cachedModules: true,
    dependentModules: true,
  });
  writeFileSync(join('dist', name, 'licenses.txt'), licences(modules));
}
