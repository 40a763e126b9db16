import type { SuiteBase } from '../../measure/suite-result.js';
import { quote } from '../../model/quote.js';
import { type Block, heading } from '../document.js';

/** Each suite's blocks, under its name when there are several. */
export function perSuite<S extends SuiteBase>(suites: readonly S[], blocksOf: (suite: S) => Block[]): Block[] {
  return suites.flatMap((suite) => {
    const blocks = blocksOf(suite);
    return suites.length > 1 && blocks.length > 0 ? [heading(`Suite ${quote(suite.name)}`), ...blocks] : blocks;
  });
}
