import type { AnySuite } from '../../measure/suite-result.js';

export interface Wording<Suite = AnySuite> {
  headline(suite: Suite): string;
  /** The cause where the headline does not give it, and the next step. */
  advice(suite: Suite): string;
}
