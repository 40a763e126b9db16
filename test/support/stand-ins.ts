// GitHub's checkout, cache and artifact actions, by their documented behaviour.
import { cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { zip } from '../../fixtures/formats.js';
import { shallowCheckout } from './action.js';
import { folder, git } from './folder.js';

let artifacts = 0;

/** A folder's files as a zip, each with `prefix` before its path. */
export function zipOf(root, prefix = '') {
  const files = readdirSync(root, { recursive: true }).filter((path) => statSync(join(root, path)).isFile());
  return zip(
    files.map((path) => [prefix + path, readFileSync(join(root, path))]),
    8,
  );
}

export function standIns({ github, caches, run, workspace, token }) {
  const copy = (from, to, filter = () => true) => cpSync(from, to, { recursive: true, filter });
  const stored = (path, filter = undefined) => {
    const kept = folder();
    copy(join(workspace, path), kept, filter);
    return kept;
  };
  const exists = (path) => existsSync(join(workspace, path));
  return {
    'actions/checkout'(given) {
      if (!github.tokens.get(token).contents) throw new Error('The job may not read the repository.');
      shallowCheckout(github.root, given.ref ?? run.sha, workspace);
      git(workspace, 'remote', 'set-url', 'origin', github.origin);
      if (given['persist-credentials'] !== false)
        git(workspace, 'config', 'http.extraheader', `AUTHORIZATION: basic ${btoa(`x-access-token:${token}`)}`);
    },
    'actions/cache/restore'(given) {
      const newestOn = (ref) =>
        caches.findLast((cache) => cache.ref === ref && cache.key.startsWith(given['restore-keys']));
      const hit = newestOn(run.ref) ?? newestOn('refs/heads/main');
      if (hit) copy(hit.folder, join(workspace, given.path));
    },
    'actions/cache/save'({ key, path }) {
      const isTaken = caches.some((cache) => cache.ref === run.ref && cache.key === key);
      if (exists(path) && !isTaken) caches.push({ ref: run.ref, key, folder: stored(path) });
    },
    'actions/upload-artifact'(given) {
      if (!exists(given.path)) return;
      if (run.artifacts.has(given.name) && !given.overwrite) throw new Error('An artifact has this name already.');
      const kept = stored(given.path, (path) => given['include-hidden-files'] || !basename(path).startsWith('.'));
      run.artifacts.set(given.name, { id: ++artifacts, folder: kept, zip: zipOf(kept), expired: false });
    },
    'actions/download-artifact'(given) {
      for (const [name, { folder: kept, expired }] of run.artifacts)
        if (!expired && name.startsWith(given.pattern.replace('*', '')))
          copy(kept, join(workspace, given.path, given['merge-multiple'] ? '' : name));
    },
  };
}
