import { setOutput } from '@actions/core';
import { workspaceAt } from '../hosts/local/workspace.js';
import { explain, InputError } from '../model/input-error.js';
import { type FileRanking, rankFiles } from '../rank/files.js';
import { rankingDocument } from '../report/answers/ranking.js';
import { pick } from '../settings/parse.js';
import { ARMS_SCHEMA, RANK_SCHEMA } from '../settings/rank.js';
import { READ_SCHEMA } from '../settings/reading.js';
import { defaultsOf } from '../settings/setting.js';
import { keepComment } from './comment.js';
import { readOverrides } from './inputs.js';
import { publish } from './publish.js';
import type { Step } from './step.js';

/** Posts a ranking. It gates nothing, so it fails only when it cannot rank. */
export async function rankStep(step: Step): Promise<number> {
  const figures = await rank(step).catch(async (error) => {
    // An earlier ranking must not stay in the comment as if it were this commit's.
    const words = { headline: 'Could not rank the arms', finding: explain(error) };
    const document = { mark: 'error' as const, ...words, warnings: [], overview: [], sections: [] };
    await keepComment(step, () => ({ document, isFailure: true }));
    throw error;
  });
  const document = rankingDocument(figures);
  await keepComment(step, () => ({ document, isFailure: false }));
  const { jsonPath, htmlPath } = await publish(document, figures);
  setOutput('json-path', jsonPath);
  setOutput('html-path', htmlPath);
  return 0;
}

async function rank({ root, settings, event }: Step): Promise<FileRanking> {
  if (event.runsOnDefaultBranch)
    throw new InputError(
      "This event checks out the default branch, so its files are not the pull request's. Run `rank` on `pull_request`.",
    );
  const given = {
    ...defaultsOf({ ...READ_SCHEMA, ...RANK_SCHEMA }),
    ...readOverrides(),
    ...pick(ARMS_SCHEMA, settings),
  };
  return rankFiles(workspaceAt(root), settings.arms ?? [], given);
}
