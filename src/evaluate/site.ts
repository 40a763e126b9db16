// Where the team's command runs: in the working tree for the head, and in a checkout of its own for the base's defence.
import type { Target } from '../gate/evidence.js';
import type { CheckOut, Checkout } from '../hosts/local/worktree.js';
import { InputError } from '../model/input-error.js';
import { quoteAll } from '../model/quote.js';
import { versionFor } from '../store/kept-runs.js';
import { filesBetween, type Identified, identify } from '../version/identify.js';
import { memberOf } from '../version/parts.js';
import type { Review } from '../version/review.js';
import type { Harness } from './shell.js';

export interface Site extends Checkout {
  /** What a run here is stamped with. */
  stamped: Identified;
  /** In CI, and after `setup`, an install may have rewritten a lock file. The environment is still the commit's. */
  isInstalled: boolean;
}

export async function headSite(review: Review): Promise<Site> {
  const { files, rescan, job } = review.change;
  return { files, rescan, remove() {}, stamped: await review.head(), isInstalled: job !== undefined };
}

export async function baseSite(review: Review, target: Target, checkOut: CheckOut, harness: Harness): Promise<Site> {
  const [base, head] = [await review.base(), await review.head()];
  const [wasDefence, isDefence] = [await memberOf(base.parts.defence), await memberOf(head.parts.defence)];
  const isOfBase = (path: string): boolean => target === 'remade' || wasDefence(path) || isDefence(path);
  const checkout = await checkOut([
    ...(await base.tree.entries()).filter(({ path }) => isOfBase(path)).map((entry) => ({ entry, from: base.tree })),
    ...(await head.tree.entries())
      .filter(({ path, isTracked }) => isTracked && !isOfBase(path))
      .map((entry) => ({ entry, from: head.tree })),
  ]);
  try {
    const found = await identify(checkout.rescan(), { ...base.layout, isTrackedOnly: true }, review.plan);
    const site = { ...checkout, stamped: { ...found, version: await versionFor(review, target) }, isInstalled: true };
    const exitCode = await harness(review.plan.setup as string, checkout.files.root, {});
    if (exitCode !== 0)
      throw new InputError(
        `The \`setup\` command ${exitCode === null ? 'was stopped' : `exited with ${exitCode}`} in a checkout of the base's defence. Look at its output above.`,
      );
    await refuseIfEdited(review, site, 'setup');
    return site;
  } catch (error) {
    checkout.remove();
    throw error;
  }
}

/** A run is of the version that it began with, and void if that has changed. */
export async function refuseIfEdited({ plan }: Review, site: Site, command: 'setup' | 'evaluate'): Promise<void> {
  const { stamped, rescan, isInstalled } = site;
  const now = await identify(rescan(), stamped.layout, plan);
  const { environment } = (isInstalled ? stamped : now).version;
  const files = await filesBetween(stamped, { ...now, version: { ...now.version, environment } });
  if (files.length > 0)
    throw new InputError(
      `${quoteAll(files, 3)} changed while the \`${command}\` command ran, so the outcomes would be of no one version, and were not kept. Run it again, and leave the files and the branch alone meanwhile. If the command itself writes them, add them to \`ignore-paths\`.`,
    );
}
