// GitHub lists at most 100,000 entries or 7 MB of a tree at once.
import { InputError } from '../../model/input-error.js';
import { memo } from '../../model/once.js';
import { quote } from '../../model/quote.js';
import type { Git } from '../local/git.js';
import { type Listed, listTree } from '../local/trees.js';
import type { Api } from './api.js';

interface Listing {
  truncated: boolean;
  tree: (Listed & { type: string })[];
}

export interface TreeLister {
  /** Every file of a commit or a tree. */
  files(sha: string): Promise<Listed[]>;
  /** What lies directly in a folder at the top of a commit. */
  namesIn(commit: string, folder: string): Promise<string[]>;
}

/** What the checkout already has costs no request. In a large tree, that is every folder that the change leaves alone. */
export function treeLister(api: Api, git: Git): TreeLister {
  const ask = (sha: string, depth: object): Promise<Listing> =>
    api.get<Listing>('git/trees/{sha}', { sha, ...depth }, (body) => Array.isArray(body.tree));
  const level = async (sha: string): Promise<Listing['tree']> => {
    const { truncated, tree } = await ask(sha, {});
    if (truncated) throw new InputError(`GitHub cannot list the tree ${quote(sha)}. Split its files among folders.`);
    return tree;
  };
  const files: TreeLister['files'] = memo(async (sha: string) => {
    const local = listTree(git, sha);
    if (local) return local;
    const whole = await ask(sha, { recursive: 1 });
    if (!whole.truncated) return whole.tree.filter(({ type }) => type !== 'tree');
    const parts: Listed[][] = [];
    for (const entry of await level(sha)) {
      const within = entry.type === 'tree' && (await files(entry.sha));
      parts.push(within ? within.map((file) => ({ ...file, path: `${entry.path}/${file.path}` })) : [entry]);
    }
    return parts.flat();
  });
  return {
    files,
    async namesIn(commit, folder) {
      const found = (await level(commit)).find(({ path, type }) => path === folder && type === 'tree');
      return found ? (await level(found.sha)).map(({ path }) => path) : [];
    },
  };
}
