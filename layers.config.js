// For dependency-cruiser. A folder of src/ imports only those that come before it in this list.
const FOLDERS = [
  ...['model', 'stats', 'rules', 'data', 'settings', 'wording', 'read', 'measure', 'planner', 'gate'],
  ...['hosts', 'rank', 'version', 'store', 'trend', 'evaluate', 'report', 'library', 'cli', 'action'],
];

/** These work on values alone, so tests can run them in memory. */
const PURE = ['model', 'stats', 'rules', 'data', 'settings', 'wording', 'measure', 'planner', 'gate', 'report'];

const inAny = (folders) => `^src/(${folders.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...FOLDERS.map((folder, place) =>
      forbid('one-way', { path: inAny([folder]) }, { path: '^src/', pathNot: inAny(FOLDERS.slice(0, place + 1)) }),
    ),
    forbid('folder-not-listed', { path: '^src/[^/]+/', pathNot: inAny(FOLDERS) }, {}),
    forbid('no-input-or-output', { path: inAny(PURE) }, { dependencyTypes: ['core'], pathNot: '^(node:)?crypto$' }),
    forbid(
      'only-the-action-uses-github',
      { pathNot: '^src/(action|hosts/github)' },
      { path: '@actions/|hosts/github/' },
    ),
  ],
  options: { tsPreCompilationDeps: true, tsConfig: { fileName: 'tsconfig.json' }, doNotFollow: 'node_modules' },
};
